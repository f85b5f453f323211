//! Where the computer puts a defender when it is asked to.

use super::combat::Field;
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
    let mut strength = [0; 2];
    for defender in &field.defenders {
        let added = damage(field, defender.race, defender.at);
        strength = [strength[0] + added[0], strength[1] + added[1]];
    }
    // Danger falls with the cube of a path's strength, so the weaker path gains more from a post.
    let danger = |strength: u64| ENOUGH.pow(4) * PRECISION / (strength + ENOUGH).pow(3);
    field.free_cells().min_by_key(|post| {
        let added = damage(field, race, *post);
        let left: u64 = (0..field.paths.len())
            .map(|path| danger(strength[path] + added[path]))
            .sum();
        (left, steps_from_tower(field, race, *post))
    })
}

/// Roughly the life that a defender takes from each orc of each path.
///
/// An elf shoots on every step in range. A dwarf strikes once a turn while one orc enters a turn,
/// so more steps only keep him from standing idle.
fn damage(field: &Field, race: Race, post: Cell) -> [u64; 2] {
    let mut steps = [0; 2];
    for (path, covered) in steps.iter_mut().zip(field.coverage(race, post)) {
        *path = covered as u64;
    }
    let total = steps[0] + steps[1];
    steps.map(|steps| match race {
        Race::Elf => ELF_WEIGHT * steps,
        Race::Dwarf => DWARF_WEIGHT * steps / (total + 1),
    })
}

/// Among equal posts, the one nearest a tower also catches the orcs already on their way.
fn steps_from_tower(field: &Field, race: Race, post: Cell) -> usize {
    let nearest = |path: &Vec<Cell>| path.iter().rev().position(|cell| race.reaches(post, *cell));
    field
        .paths
        .iter()
        .filter_map(nearest)
        .min()
        .unwrap_or(usize::MAX)
}
