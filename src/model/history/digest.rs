//! The sum of a history, which stays small however long the history grows.

use serde::{Deserialize, Serialize};

use super::{Change, Floor, Placeholder};
use crate::model::engine::PlayerId;
use crate::model::players::{Player, Roster};

/// How many games a digest names.
pub const NAMED_GAMES: usize = 200;

/// The players with their tallies, and which games the latest of those count.
///
/// That is enough to count a new game without the history, and to hold the places of its results
/// if it is lost.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    players: Roster,
    /// Every counted game that was started after `until`, the oldest first.
    latest: Vec<Placeholder>,
    /// When the last of the other games was started, if there are any.
    until: Option<i64>,
}

impl Digest {
    /// The digest of tallies that count these games, and perhaps others started up to `until`.
    pub fn new(players: Roster, games: Vec<Placeholder>, until: Option<i64>) -> Self {
        let mut digest = Self {
            players,
            latest: games,
            until,
        };
        digest.keep_latest();
        digest
    }

    /// The players as they are stored, with namesakes apart.
    pub fn players(&self) -> &Roster {
        &self.players
    }

    /// The players as people see them.
    pub fn into_roster(self) -> Roster {
        self.players.joining_namesakes()
    }

    /// Whether it can tell, without the history, what a change does to the tallies.
    pub fn can_add(&self, change: &Change) -> bool {
        match change {
            Change::Finished(result) => {
                Some(result.started) > self.until && !self.names(&result.into())
            }
            other => !other.is_about_games(),
        }
    }

    /// Adds a change, and returns whether it was news. See [`Self::can_add`].
    pub fn add(&mut self, change: &Change) -> bool {
        if let Change::Finished(result) = change {
            let game = Placeholder::from(result);
            if self.names(&game) {
                return false;
            }
            self.latest.push(game);
            self.keep_latest();
        }
        self.players.apply(change)
    }

    /// The players, and the games that it names.
    pub fn facts(&self) -> Vec<Change> {
        let players = self.players.all().iter().map(Player::profile);
        let games = self.latest.iter().copied().map(Change::Placeholder);
        players.map(Change::Known).chain(games).collect()
    }

    /// What the tallies say of the games that it does not name.
    pub fn floors(&self) -> Vec<Floor> {
        let Some(until) = self.until else {
            return Vec::new();
        };
        let mut floors = Vec::new();
        for player in self.players.all() {
            let ids: Vec<PlayerId> = player.ids().collect();
            for (key, games) in player.counts() {
                let is_counted = |game: &&Placeholder| game.key == key && player.is(game.player);
                let named = self.latest.iter().filter(is_counted).count();
                floors.push(Floor {
                    player: player.id,
                    key,
                    games: games.saturating_sub(named as u32),
                    until,
                    ids: ids.clone(),
                });
            }
        }
        floors
    }

    fn names(&self, game: &Placeholder) -> bool {
        self.latest.iter().any(|named| named.game == game.game)
    }

    /// Stops naming all but the latest games.
    fn keep_latest(&mut self) {
        self.latest.sort_by_key(|game| (game.started, game.game));
        let last_dropped = self.latest.iter().nth_back(NAMED_GAMES);
        self.until = self.until.max(last_dropped.map(|game| game.started));
        self.latest.retain(|game| Some(game.started) > self.until);
        self.latest.shrink_to_fit();
    }
}
