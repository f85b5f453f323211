//! The squares of a board.

use serde::{Deserialize, Serialize};

use crate::model::engine::Side;

/// A square of the board: row, then column, from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell(pub u8, pub u8);

impl Cell {
    pub fn row(self) -> u8 {
        self.0
    }

    pub fn column(self) -> u8 {
        self.1
    }

    /// Whether a board with so many cells along each edge has it.
    pub fn is_within(self, size: u8) -> bool {
        self.row() < size && self.column() < size
    }

    /// Steps along rows and columns.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row().abs_diff(other.row()))
            + u32::from(self.column().abs_diff(other.column()))
    }

    /// Whether another cell is this one, or one of the 8 round it.
    pub fn touches(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) <= 1 && self.column().abs_diff(other.column()) <= 1
    }

    /// The next cell towards a side, or this one at the edge of a board.
    pub fn towards(self, side: Side, size: u8) -> Self {
        let Self(row, column) = self;
        match side {
            Side::North => Self(row.saturating_sub(1), column),
            Side::South => Self((row + 1).min(size - 1), column),
            Side::West => Self(row, column.saturating_sub(1)),
            Side::East => Self(row, (column + 1).min(size - 1)),
        }
    }
}
