//! The roads that orcs follow: what makes one valid, and how to generate one.

use serde::{Deserialize, Serialize};

use super::level::{LEVELS, Level};
use super::{Cell, LEVEL_COUNT};
use crate::model::engine::{Dice, Side};

/// The most cells in a path.
pub const LONGEST_PATH: usize = 200;

/// Cells from an entrance to a tower.
pub type Path = Vec<Cell>;

/// Why paths, or a line of a paths file, cannot be played. Levels and paths count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RouteError {
    TooShort,
    TooLong,
    OffBoard {
        size: u8,
    },
    Jump {
        from: Cell,
        to: Cell,
    },
    PathCount {
        level: usize,
        expected: usize,
    },
    /// A line that is not a level, a path or a cell.
    Unknown(String),
    BadLevel,
    BadPath,
    /// A cell before any path, or a path before any level.
    Misplaced,
    Repeated,
    Empty,
}

/// Valid paths for each level; a level that has none is left to chance.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    try_from = "[Vec<Path>; LEVEL_COUNT]",
    into = "[Vec<Path>; LEVEL_COUNT]"
)]
pub struct Routes([Vec<Path>; LEVEL_COUNT]);

impl Routes {
    /// Checks the paths of all four levels, naming the level at fault.
    pub fn new(levels: [Vec<Path>; LEVEL_COUNT]) -> Result<Self, (usize, RouteError)> {
        for (index, paths) in levels.iter().enumerate() {
            check_level(index, paths).map_err(|error| (index, error))?;
        }
        Ok(Self(levels))
    }

    pub fn levels(&self) -> &[Vec<Path>; LEVEL_COUNT] {
        &self.0
    }

    /// These routes with generated paths on every level that had none.
    pub fn completed(&self, dice: &mut Dice) -> Self {
        Self(std::array::from_fn(|index| match &self.0[index] {
            paths if paths.is_empty() => generate(&LEVELS[index], dice),
            paths => paths.clone(),
        }))
    }
}

impl TryFrom<[Vec<Path>; LEVEL_COUNT]> for Routes {
    type Error = &'static str;

    fn try_from(levels: [Vec<Path>; LEVEL_COUNT]) -> Result<Self, Self::Error> {
        Self::new(levels).map_err(|_| "invalid paths")
    }
}

impl From<Routes> for [Vec<Path>; LEVEL_COUNT] {
    fn from(routes: Routes) -> Self {
        routes.0
    }
}

/// Checks one level's paths; having none is allowed.
pub fn check_level(index: usize, paths: &[Path]) -> Result<(), RouteError> {
    let level = &LEVELS[index];
    if !paths.is_empty() && paths.len() != level.towers.len() {
        return Err(RouteError::PathCount {
            level: index + 1,
            expected: level.towers.len(),
        });
    }
    for path in paths {
        if path.len() < 2 {
            return Err(RouteError::TooShort);
        }
        for (step, &cell) in path.iter().enumerate() {
            check_step(level, &path[..step], cell)?;
        }
    }
    Ok(())
}

/// Checks that a cell may follow those before it.
pub fn check_step(level: &Level, before: &[Cell], cell: Cell) -> Result<(), RouteError> {
    match before.last() {
        _ if !cell.is_within(level.size) => Err(RouteError::OffBoard { size: level.size }),
        _ if before.len() >= LONGEST_PATH => Err(RouteError::TooLong),
        Some(last) if last.distance(cell) != 1 => Err(RouteError::Jump {
            from: *last,
            to: cell,
        }),
        _ => Ok(()),
    }
}

/// Winding paths from the level's entrance to the opposite edge, each in a band of its own.
pub fn generate(level: &Level, dice: &mut Dice) -> Vec<Path> {
    let last = u32::from(level.size) - 1;

    let cell = |(along, across): (u32, u32)| match level.entrance {
        Side::North => Cell(along as u8, across as u8),
        Side::South => Cell((last - along) as u8, across as u8),
        Side::West => Cell(across as u8, along as u8),
        Side::East => Cell(across as u8, (last - along) as u8),
    };
    level
        .bands
        .iter()
        .map(|band| {
            wind(last, *band, level.longest_run, dice)
                .into_iter()
                .map(cell)
                .collect()
        })
        .collect()
}

/// Alternates runs forward with sweeps across the band. A run of two keeps sweeps from touching.
fn wind(last: u32, (low, high): (u32, u32), longest_run: u32, dice: &mut Dice) -> Vec<(u32, u32)> {
    const SHORTEST_SWEEP: u32 = 3;
    let mut across = dice.within(low..=high);
    let mut cells = vec![(0, across)];
    let mut next_sweep = dice.within(1..=2);
    for along in 1..=last {
        cells.push((along, across));
        if along == next_sweep && along < last {
            next_sweep += dice.within(2..=longest_run);
            let goals: Vec<u32> = (low..=high)
                .filter(|goal| goal.abs_diff(across) >= SHORTEST_SWEEP)
                .collect();
            let goal = goals[dice.below(goals.len())];
            while across != goal {
                across = if goal > across {
                    across + 1
                } else {
                    across - 1
                };
                cells.push((along, across));
            }
        }
    }
    cells
}
