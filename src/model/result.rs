//! What the history keeps of a finished game.

use serde::{Deserialize, Serialize};

use super::codebreaker::Board;
use super::hangman;
use super::id::{GameId, PlayerId};
use super::rules::{Difficulty, Kind, Outcome};

/// A configuration, as far as it decides which games are ranked together.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum RankingKey {
    CodeBreaker(Board),
    Hangman(hangman::Config),
    /// The difficulty, and a fingerprint of the resolved values and paths.
    Towers(Difficulty, u64),
}

impl RankingKey {
    pub fn kind(&self) -> Kind {
        match self {
            Self::CodeBreaker(_) => Kind::CodeBreaker,
            Self::Hangman(_) => Kind::Hangman,
            Self::Towers(..) => Kind::Towers,
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::CodeBreaker(board) => board.difficulty(),
            Self::Hangman(config) => config.difficulty,
            Self::Towers(difficulty, _) => *difficulty,
        }
    }
}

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
