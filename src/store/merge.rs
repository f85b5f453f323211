//! Gathering changes from several sources, so that each game counts once.

use std::collections::HashSet;

use crate::model::engine::GameId;
use crate::model::games::AnyGame;
use crate::model::players::{Change, Roster};

/// A roster, and the changes that have been added to it.
pub(super) struct Merge {
    pub roster: Roster,
    pub counted: HashSet<GameId>,
    pub changes: Vec<Change>,
}

impl Merge {
    pub fn new(roster: Roster, counted: HashSet<GameId>) -> Self {
        Self {
            roster,
            counted,
            changes: Vec::new(),
        }
    }

    /// Takes in the changes that are news: no game twice, and none of an unknown player.
    pub fn add(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            let wanted = match &change {
                Change::Finished(result) => {
                    self.roster.get(result.player).is_some() && self.counted.insert(result.game)
                }
                Change::Added(id, _) => self.roster.get(*id).is_none(),
                _ => true,
            };
            if wanted {
                self.roster.apply(&change);
                self.changes.push(change);
            }
        }
    }

    /// Counts a finished game, adding its player if nobody knows them.
    pub fn add_game(&mut self, game: &AnyGame) {
        let player = Change::Added(game.header().player, game.header().name.clone());
        self.add(
            [player]
                .into_iter()
                .chain(game.result().map(Change::Finished)),
        );
    }
}
