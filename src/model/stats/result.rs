//! What the history keeps of a finished game.

use serde::{Deserialize, Serialize};

use crate::model::engine::{GameId, Outcome, PlayerId};
use crate::model::games::RankingKey;

/// One finished game, without its moves.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub game: GameId,
    pub player: PlayerId,
    #[serde(rename = "bracket")]
    pub ranking_key: RankingKey,
    pub outcome: Outcome,
    pub score: u32,
    /// Guesses, misses or the score: what the records chart counts.
    pub measure: u32,
    /// The resistance that the towers had left.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub reserve: u32,
    /// The dwarves' miss and critical chances, then the elves'.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub odds: Option<[u8; 4]>,
    pub ranked: bool,
    /// Milliseconds since 1970.
    pub started: i64,
    /// Milliseconds spent playing.
    pub spent: u64,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}
