//! What a history is made of.

use serde::{Deserialize, Serialize};

use super::{Floor, Placeholder};
use crate::model::engine::PlayerId;
use crate::model::games::AnyGame;
use crate::model::players::{Name, Profile, Revision};
use crate::model::stats::GameResult;

/// One line of the history.
///
/// The first five are what someone did to the players here, and depend on their order. The rest
/// are facts, which hold anywhere, in any order and any number of times. Only facts travel.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// A new player, or another id for the player who already has this name.
    Added(PlayerId, Name),
    /// The first id is another id of the second.
    Joined(PlayerId, PlayerId),
    Renamed(PlayerId, Name),
    Deleted(PlayerId),
    Restored(PlayerId),

    Known(Profile),
    Finished(GameResult),
    Placeholder(Placeholder),
    Floor(Floor),
}

impl Change {
    /// The facts that a game holds: who played it, and its result if it is over.
    pub fn facts_of(game: &AnyGame) -> Vec<Self> {
        let header = game.header();
        let player = Profile::new(header.player, header.name.clone(), Revision::FROM_A_GAME);
        let mut facts = vec![Self::Known(player)];
        facts.extend(game.result().map(Self::Finished));
        facts
    }

    /// Whether it is about games rather than about players.
    pub fn is_about_games(&self) -> bool {
        matches!(
            self,
            Self::Finished(_) | Self::Placeholder(_) | Self::Floor(_)
        )
    }
}
