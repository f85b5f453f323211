//! What a player can do, what it makes happen, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::{Attack, Cell, Mood, Odds, Race};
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
    Occupied,
    NotAvailable(Race),
    /// The extra's cost would bring a tower down.
    TooCostly(Race),
}

/// What a move made happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// The mood gave the dwarves' odds and the elves'.
    OddsSet([Odds; 2]),
    Placed(Race, Cell),
    /// A placement was undone.
    Withdrawn(Race, Cell),
    Attacked(Attack),
    OrcFell(Cell),
    /// An orc reached a tower, counting from 0, and took its life off it.
    Breached {
        tower: usize,
        damage: u32,
    },
    /// An extra defender is on offer.
    Offered,
    OfferDeclined,
    /// This level, counting from 0, has no orcs left.
    LevelCleared(usize),
}
