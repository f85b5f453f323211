//! The levels, which are data in `resources/towers/levels.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Cell, Race};
use crate::model::engine::Side;

/// How many levels a game has.
pub const LEVEL_COUNT: usize = 4;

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
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.size && cell.column() < self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell(row, column)))
    }
}
