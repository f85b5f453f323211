//! What a record says about a game apart from its rules.

use serde::{Deserialize, Serialize};

use super::{Day, GameId, PlayerId, Task, is_default};
use crate::model::players::Name;

/// Game numbers drawn by chance stay below this, so that they are easy to dictate.
pub const SHORT_NUMBERS: usize = 1_000_000;

/// Where a deal came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// Chance drew this game number.
    Chance(u64),
    /// Someone entered this game number.
    Number(u64),
    /// No number dealt it, as when someone chose the secret.
    Chosen,
}

impl Origin {
    pub fn number(self) -> Option<u64> {
        match self {
            Self::Chance(number) | Self::Number(number) => Some(number),
            Self::Chosen => None,
        }
    }
}

/// Whose game it is, when it was played, and whether it was played fairly.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub id: GameId,
    pub player: PlayerId,
    /// The player's name at the start, for computers that do not know the id.
    pub name: Name,
    /// Milliseconds since 1970.
    pub started: i64,
    /// Milliseconds spent playing.
    pub spent: u64,
    pub origin: Origin,
    pub helped: bool,
    pub resigned: bool,
    /// What the player has jotted down, such as crossed-out letters. The rules never read it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// Present in a game of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Day>,
    /// How many of the moves came with the deal, as when a game is tried again from its middle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub given: usize,
    /// Present in a game of an assignment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
    /// The word as it was written from memory once such a game had ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelt: Option<String>,
}

impl Header {
    /// The header of an ordinary game that has just been dealt.
    pub fn new(id: GameId, player: PlayerId, name: Name, started: i64, origin: Origin) -> Self {
        Self {
            id,
            player,
            name,
            started,
            spent: 0,
            origin,
            helped: false,
            resigned: false,
            notes: String::new(),
            day: None,
            given: 0,
            task: None,
            spelt: None,
        }
    }

    /// Whether the game may enter a ranking.
    pub fn ranked(&self) -> bool {
        matches!(self.origin, Origin::Chance(_)) && !self.helped
    }

    /// Whether it has had help that others are told of, as in a game of the day or an assignment.
    pub fn has_reported_help(&self) -> bool {
        self.helped && (self.day.is_some() || self.task.is_some())
    }
}
