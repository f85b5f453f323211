//! What a player can do, what it makes happen, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::{Blow, Cell, Enemy, Mood, Odds, Race};
use crate::model::engine::Outcome;

/// What the game is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Mood,
    Placing,
    Battle,
    Offer,
    Over(Outcome),
}

impl Phase {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            Self::Mood | Self::Placing | Self::Battle | Self::Offer => None,
        }
    }
}

/// A decision, or the passing of turns.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Mood(Mood),
    Place(Race, Cell),
    Undo,
    /// Places the remaining defenders, or takes an offer, where the computer thinks best.
    Auto,
    Step,
    /// Turns up to the next decision.
    Run,
    /// Declines an offer.
    Skip,
    /// Strengthens the defender on a cell. This move and those after it are the campaign's alone.
    Upgrade(Cell),
    /// Takes a defender from one cell to another.
    Relocate(Cell, Cell),
    Repair,
    Volley(Cell),
}

/// A kind of move that the player picks first, and then perhaps aims at a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Order {
    Recruit(Race),
    Upgrade,
    Relocate,
    Repair,
    Volley,
}

impl Order {
    /// The word that its move starts with in the terminal.
    pub fn key(self) -> &'static str {
        match self {
            Self::Recruit(race) => race.key(),
            Self::Upgrade => "upgrade",
            Self::Relocate => "move",
            Self::Repair => "repair",
            Self::Volley => "volley",
        }
    }
}

/// Why a move is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rejection {
    WrongPhase(Phase),
    NothingToUndo,
    BadMood,
    OffBoard {
        size: u8,
    },
    OnPath,
    InWater,
    OnRock,
    Occupied,
    NotAvailable(Race),
    /// The extra's cost would bring a tower down.
    TooCostly(Race),
    NoDefender,
    FullyUpgraded,
    NothingToRepair,
    /// This wave has had its volley.
    VolleySpent,
    /// The volley would hit nobody.
    NoTarget,
}

/// What a move made happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// The mood gave the dwarves' odds and the elves'.
    OddsSet([Odds; 2]),
    Placed(Race, Cell),
    /// A placement was undone.
    Withdrawn(Race, Cell),
    /// A choice between waves was undone.
    ChoiceUndone,
    Upgraded(Race),
    Relocated(Race, Cell),
    Repaired,
    Attacked(Blow),
    Fell(Enemy),
    /// An enemy reached a tower, counting from 0, and took its life off it.
    Breached {
        enemy: Enemy,
        tower: usize,
        damage: u32,
    },
    /// An extra defender is on offer.
    Offered,
    OfferDeclined,
    /// This level, counting from 0, has no orcs left.
    LevelCleared(usize),
    /// The same for a wave.
    WaveCleared(usize),
}
