//! Where the computer puts a defender when it is asked to.

use super::combat::Field;
use super::land::MOST_PATHS;
use super::{Cell, Race};

/// The life that a path's defenders must take from each orc before more of them matter little.
const ENOUGH: u64 = 300;

/// Weights for an elf's arrow and a dwarf's blow, near their mean damage. Changing one needs a new
/// `Rules::VERSION`.
const ELF_WEIGHT: u64 = 25;
const DWARF_WEIGHT: u64 = 54;
/// Keeps small differences in danger from being lost to whole-number division.
const PRECISION: u64 = 1000;

/// The free cell where a defender helps most, favouring the less defended path.
///
/// This choice is part of the rules, since a recording keeps only that it was asked for.
pub fn best_post(field: &Field, race: Race) -> Option<Cell> {
    let mut strength = [0; MOST_PATHS];
    for defender in &field.defenders {
        let mut steps = [0; MOST_PATHS];
        for (path, covered) in field.coverage(defender.race, defender.at).enumerate() {
            steps[path] = covered as u64;
        }
        let added = damage(defender.race, steps);
        strength = std::array::from_fn(|path| strength[path] + added[path]);
    }
    // Danger falls with the cube of a path's strength, so the weaker path gains more from a post.
    let danger = |strength: u64| ENOUGH.pow(4) * PRECISION / (strength + ENOUGH).pow(3);
    let posts = survey(field, race);
    let (best, _) = field
        .land
        .cells()
        .zip(&posts)
        .filter(|(_, post)| post.is_free)
        .min_by_key(|(_, post)| {
            let added = damage(race, post.steps);
            let left: u64 = (0..field.land.paths.len())
                .map(|path| danger(strength[path] + added[path]))
                .sum();
            (left, post.steps_from_tower)
        })?;
    Some(best)
}

/// What a cell would be worth to a defender.
#[derive(Clone, Copy)]
struct Post {
    is_free: bool,
    /// How many steps of each path it reaches, as [`Field::coverage`] counts them.
    steps: [u64; MOST_PATHS],
    /// Among equal posts, the one nearest a tower also catches the orcs already on their way.
    steps_from_tower: usize,
}

/// Every cell as a post for a race, row by row.
///
/// It works outwards from the paths, which is many times quicker than asking each cell in turn, and
/// loading a game repeats every choice made in it.
fn survey(field: &Field, race: Race) -> Vec<Post> {
    let size = field.land.size;
    let index =
        |cell: Cell| usize::from(cell.row()) * usize::from(size) + usize::from(cell.column());
    let unseen = Post {
        is_free: true,
        steps: [0; MOST_PATHS],
        steps_from_tower: usize::MAX,
    };
    let mut posts = vec![unseen; usize::from(size).pow(2)];
    let held = field.defenders.iter().map(|defender| &defender.at);
    for &cell in held
        .chain(field.land.rivers.iter().flatten())
        .chain(&field.land.rocks)
    {
        posts[index(cell)].is_free = false;
    }
    let nearby =
        |middle: u8| middle.saturating_sub(race.range())..size.min(middle + race.range() + 1);
    for (path, cells) in field.land.paths.iter().enumerate() {
        for (from_tower, &cell) in cells.iter().rev().enumerate() {
            posts[index(cell)].is_free = false;
            for row in nearby(cell.row()) {
                for column in nearby(cell.column()) {
                    if race.reaches(Cell(row, column), cell) {
                        let post = &mut posts[index(Cell(row, column))];
                        post.steps[path] += u64::from(from_tower > 0);
                        post.steps_from_tower = post.steps_from_tower.min(from_tower);
                    }
                }
            }
        }
    }
    posts
}

/// Roughly the life that a defender takes from each orc of each path.
///
/// An elf shoots on every step in range. A dwarf strikes once a turn while one orc enters a turn,
/// so more steps only keep him from standing idle.
fn damage(race: Race, steps: [u64; MOST_PATHS]) -> [u64; MOST_PATHS] {
    let total: u64 = steps.iter().sum();
    steps.map(|steps| match race {
        Race::Elf => ELF_WEIGHT * steps,
        Race::Dwarf => DWARF_WEIGHT * steps / (total + 1),
    })
}
