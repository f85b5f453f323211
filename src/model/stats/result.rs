//! What the history keeps of a finished game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::model::engine::{Day, Game, GameId, Outcome, PlayerId, Task, is_default};
use crate::model::games::{Listed, RankingKey};
use crate::model::players::TallyKey;
use crate::model::spelling::Spelling;

/// One finished game, without its moves.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub game: GameId,
    pub player: PlayerId,
    #[serde(rename = "bracket")]
    pub ranking_key: RankingKey,
    pub outcome: Outcome,
    pub score: u32,
    /// This field and the next two are those of the game's [`Standing`](crate::model::engine::Standing).
    pub measure: u32,

    #[serde(default, skip_serializing_if = "is_default")]
    pub reserve: u32,

    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub odds: Option<[u8; 4]>,
    pub ranked: bool,
    /// Milliseconds since 1970.
    pub started: i64,
    /// Milliseconds spent playing.
    pub spent: u64,
    /// Present for a game of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Day>,
    /// Whether a game of the day or of an assignment had help. For other games, `ranked` tells as much as is needed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: bool,
    /// From 0 to 100. It takes long to work out, so it comes in a later copy of the result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<u8>,
    /// The word that was to be found, in a game that has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// Present for a game of an assignment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
    /// What was then written from memory. It too comes in a later copy of the result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelt: Option<String>,
}

impl GameResult {
    pub fn tally_key(&self) -> TallyKey {
        let key = &self.ranking_key;
        TallyKey(key.kind(), key.difficulty(), self.outcome)
    }

    /// Whether its word has yet to be written from memory.
    pub fn awaits_spelling(&self) -> bool {
        self.task.is_some_and(|task| task.spelling) && self.spelt.is_none()
    }

    /// The later copy of it that has what was written from memory.
    pub fn with_spelling(&self, spelling: &Spelling) -> Self {
        Self {
            spelt: Some(spelling.typed().to_owned()),
            ..self.clone()
        }
    }

    /// Of two endings of one game, as on two computers, the one with more merit stands.
    ///
    /// It covers all that can differ between them, so that every computer picks the same.
    pub fn merit(&self) -> impl Ord + use<> {
        (
            self.outcome == Outcome::Won,
            (self.score, self.reserve, self.ranked),
            (Reverse(self.spent), self.measure, self.odds),
            (!self.helped, self.accuracy, self.word.is_some()),
            self.spelt.clone(),
        )
    }
}

impl<R: Listed> Game<R> {
    /// What the history keeps of this game, once it is over.
    pub fn result(&self) -> Option<GameResult> {
        let header = self.header();
        let standing = self.state().standing();
        Some(GameResult {
            game: header.id,
            player: header.player,
            ranking_key: self.ranking_key(),
            outcome: self.outcome()?,
            score: standing.score,
            measure: standing.measure,
            reserve: standing.reserve,
            odds: standing.odds,
            ranked: header.ranked(),
            started: header.started,
            spent: header.spent,
            day: header.day,
            helped: header.has_reported_help(),
            accuracy: None,
            word: self.state().word(),
            task: header.task,
            spelt: header.spelt.clone(),
        })
    }
}
