//! How a game is going, and how it ended.

use serde::{Deserialize, Serialize};

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
}

/// How well a game has gone so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Standing {
    pub score: u32,
    /// What the records chart counts: guesses, misses or the score.
    pub measure: u32,
    /// Breaks ties in games where speed does not: more is better.
    pub reserve: u32,
    /// Where a game has them, the miss and critical percentages of one race, then of the other.
    pub odds: Option<[u8; 4]>,
}
