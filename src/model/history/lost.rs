//! What stands in for results that are lost, until they come back.

use serde::{Deserialize, Serialize};

use crate::model::engine::{GameId, PlayerId};
use crate::model::players::TallyKey;
use crate::model::stats::GameResult;

/// As much of a result as a tally needs. It holds the place of that very game.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Placeholder {
    pub game: GameId,
    pub player: PlayerId,
    pub key: TallyKey,
    /// Milliseconds since 1970.
    pub started: i64,
}

impl From<&GameResult> for Placeholder {
    fn from(result: &GameResult) -> Self {
        Self {
            game: result.game,
            player: result.player,
            key: result.tally_key(),
            started: result.started,
        }
    }
}

/// Says that a player has at least so many games, without saying which.
///
/// Any game that could be one of them takes a place, so a floor never counts a game twice.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Floor {
    pub player: PlayerId,
    pub key: TallyKey,
    pub games: u32,
    /// None of the games was started after this, in milliseconds since 1970.
    pub until: i64,
    /// None was played under any other id.
    pub ids: Vec<PlayerId>,
}

impl Floor {
    /// Whether a game of this floor's player could be one of those that it counts.
    pub(super) fn could_hold(&self, game: &Placeholder) -> bool {
        game.key == self.key && game.started <= self.until && self.ids.contains(&game.player)
    }

    /// Whether this says all that another floor does.
    pub(super) fn implies(&self, other: &Self) -> bool {
        (self.player, self.key) == (other.player, other.key)
            && self.games >= other.games
            && self.until <= other.until
            && self.ids.iter().all(|id| other.ids.contains(id))
    }
}
