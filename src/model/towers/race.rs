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

    /// Whether a defender on `post` can attack `target`.
    pub fn reaches(self, post: Cell, target: Cell) -> bool {
        match self {
            Self::Dwarf => {
                post.row().abs_diff(target.row()) <= 1
                    && post.column().abs_diff(target.column()) <= 1
            }
            Self::Elf => post.distance(target) <= 3,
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
