//! The kinds of enemy, and one of them on its way.

use serde::Deserialize;

use super::Race;

/// Marching is counted in halves of a cell, which is what a troll walks in a turn.
pub const HALVES: usize = 2;
/// A blow of the wrong weapon does its damage divided by this.
const WRONG_WEAPON_DIVISOR: u32 = 6;

/// A kind of enemy. The classic game has only orcs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Enemy {
    Orc,
    Runner,
    ShieldBearer,
    Swarm,
    Troll,
}

impl Enemy {
    /// The name in JSON, which also picks its phrases.
    pub fn key(self) -> &'static str {
        match self {
            Self::Orc => "orc",
            Self::Runner => "runner",
            Self::ShieldBearer => "shield",
            Self::Swarm => "swarm",
            Self::Troll => "troll",
        }
    }

    /// How many halves of a cell it marches in a turn.
    pub fn stride(self) -> usize {
        match self {
            Self::Troll => 1,
            Self::Orc | Self::ShieldBearer | Self::Swarm => HALVES,
            Self::Runner => 2 * HALVES,
        }
    }

    /// Whether a race's blows do little to it.
    pub fn resists(self, race: Race) -> bool {
        matches!(
            (self, race),
            (Self::ShieldBearer, Race::Elf) | (Self::Swarm, Race::Dwarf)
        )
    }

    /// What is left of a blow's damage once this enemy has warded it off.
    pub fn wound(self, race: Race, damage: u32) -> u32 {
        if self.resists(race) {
            damage / WRONG_WEAPON_DIVISOR
        } else {
            damage
        }
    }
}

/// An orc, or any other enemy, on its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Orc {
    pub enemy: Enemy,
    pub path: usize,
    /// How many halves of a cell it has come.
    pub marched: usize,
    pub life: u32,
    pub full_life: u32,
}

impl Orc {
    /// Whether another is this one, as it was after some other blow of the same turn.
    pub fn is_same_enemy(&self, other: &Self) -> bool {
        Self {
            life: other.life,
            ..*self
        } == *other
    }

    /// Which cell of its path it is on.
    pub fn step(&self) -> usize {
        self.marched / HALVES
    }
}
