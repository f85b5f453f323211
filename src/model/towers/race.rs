//! Dwarves and elves: how far they reach and how hard they hit.

use serde::{Deserialize, Serialize};

use super::Cell;

/// A kind of defender.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Race {
    Dwarf,
    Elf,
}

impl Race {
    pub const ALL: [Self; 2] = [Self::Dwarf, Self::Elf];

    /// The name in commands and JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Dwarf => "dwarf",
            Self::Elf => "elf",
        }
    }

    /// How far a defender reaches along a row or a column.
    pub fn range(self) -> u8 {
        match self {
            Self::Dwarf => 1,
            Self::Elf => 3,
        }
    }

    /// Whether a defender on `post` can attack `target`. Only a dwarf's range is the same diagonally.
    pub fn reaches(self, post: Cell, target: Cell) -> bool {
        let rows = (i32::from(post.row()) - i32::from(target.row())).abs();
        let columns = (i32::from(post.column()) - i32::from(target.column())).abs();
        let distance = match self {
            Self::Dwarf => rows.max(columns),
            Self::Elf => rows + columns,
        };
        distance <= self.range().into()
    }

    /// What each upgrade adds to a blow.
    pub fn upgrade(self) -> u32 {
        match self {
            Self::Dwarf => 40,
            Self::Elf => 20,
        }
    }

    /// The life that one blow takes.
    pub fn damage(self, critical: bool) -> u32 {
        match (self, critical) {
            (Self::Dwarf, false) => 60,
            (Self::Dwarf, true) => 100,
            (Self::Elf, false) => 30,
            (Self::Elf, true) => 70,
        }
    }
}
