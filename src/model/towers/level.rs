//! The four levels, their cells and their two kinds of defender.

use serde::{Deserialize, Serialize};

use crate::model::engine::Side;

/// A square of the board: row, then column, from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell(pub u8, pub u8);

impl Cell {
    /// Steps along rows and columns.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.0.abs_diff(other.0)) + u32::from(self.1.abs_diff(other.1))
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

/// A kind of defender.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Race {
    Dwarf,
    Elf,
}

impl Race {
    pub const ALL: [Self; 2] = [Self::Dwarf, Self::Elf];

    /// The name in commands, JSON and phrase ids.
    pub fn key(self) -> &'static str {
        match self {
            Self::Dwarf => "dwarf",
            Self::Elf => "elf",
        }
    }

    /// Whether a defender on `post` can attack `target`.
    pub fn reaches(self, post: Cell, target: Cell) -> bool {
        match self {
            Self::Dwarf => post.0.abs_diff(target.0) <= 1 && post.1.abs_diff(target.1) <= 1,
            Self::Elf => post.distance(target) <= 3,
        }
    }

    pub fn damage(self, critical: bool) -> u32 {
        match (self, critical) {
            (Self::Dwarf, false) => 60,
            (Self::Dwarf, true) => 100,
            (Self::Elf, false) => 30,
            (Self::Elf, true) => 70,
        }
    }
}

/// What never changes about a level.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    pub size: u8,
    /// Where generated paths begin.
    pub entrance: Side,
    /// The tower that each path leads to.
    pub towers: &'static [usize],
    /// On all paths together.
    pub orcs: u32,
    /// An extra is offered after this many orcs.
    pub interval: u32,
    pub extras: &'static [Race],
}

/// The levels, in the order played.
pub const LEVELS: [Level; 4] = [
    Level {
        size: 15,
        entrance: Side::East,
        towers: &[0],
        orcs: 100,
        interval: 25,
        extras: &[Race::Dwarf],
    },
    Level {
        size: 15,
        entrance: Side::West,
        towers: &[1],
        orcs: 200,
        interval: 50,
        extras: &[Race::Elf],
    },
    Level {
        size: 20,
        entrance: Side::North,
        towers: &[0, 1],
        orcs: 300,
        interval: 50,
        extras: &Race::ALL,
    },
    Level {
        size: 20,
        entrance: Side::South,
        towers: &[0, 1],
        orcs: 500,
        interval: 50,
        extras: &Race::ALL,
    },
];

impl Level {
    pub fn contains(&self, cell: Cell) -> bool {
        cell.0 < self.size && cell.1 < self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell(row, column)))
    }
}
