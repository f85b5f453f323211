//! The levels, which are data in `resources/towers/levels.ron`.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use super::combat::Arrival;
use super::{Enemy, Land, Path, Race, Scenery};
use crate::model::engine::Side;

/// How many levels a game has.
pub const LEVEL_COUNT: usize = 4;

/// The life that an orc can enter with.
const ORC_LIFE: RangeInclusive<u32> = 200..=300;

/// The levels, in the order played.
pub static LEVELS: LazyLock<[Level; LEVEL_COUNT]> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../resources/towers/levels.ron"))
        .expect("the tests read the embedded levels")
});

/// What never changes about a level.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Level {
    /// Cells along each edge.
    pub size: u8,
    pub scenery: Scenery,
    /// Where generated paths begin.
    pub entrance: Side,
    /// The tower that each path leads to, counting from 0.
    pub towers: Vec<usize>,
    /// The first and last row or column within which each generated path winds.
    pub bands: Vec<(u32, u32)>,
    /// The most cells that a generated path goes straight on.
    pub longest_run: u32,
    /// How many orcs come, on all paths together.
    pub orcs: u32,
    /// An extra is offered each time that so many more orcs have entered.
    pub interval: u32,
    /// The races that are offered.
    pub extras: Vec<Race>,
}

impl Level {
    /// The level with these paths on it.
    pub fn land(&self, paths: Vec<Path>) -> Land {
        Land {
            size: self.size,
            scenery: self.scenery,
            paths,
            towers: self.towers.clone(),
            rivers: Vec::new(),
            rocks: Vec::new(),
        }
    }

    /// Its orcs: one on each path, at every turn.
    pub(super) fn arrivals(&self) -> Vec<Arrival> {
        let paths = self.towers.len();
        let arrival = |index: usize| Arrival {
            turn: (index / paths) as u32,
            path: index % paths,
            enemy: Enemy::Orc,
            life: ORC_LIFE,
        };
        (0..self.orcs as usize).map(arrival).collect()
    }
}
