//! The puzzles that a player's own recordings hold.

use crate::model::codebreaker::puzzle::{Config, Request};
use crate::model::engine::{Outcome, PlayerId, Stop};
use crate::model::games::{AnyGame, Kind, RankingKey};
use crate::store::Store;

/// How many of a player's latest games are looked through.
const LATEST_GAMES: usize = 30;

impl Store {
    /// The positions at which a player missed a code that they could have known, and which they
    /// have not solved as puzzles since. The latest comes first.
    pub fn missed_positions(&mut self, player: PlayerId, stop: &Stop) -> Vec<Request> {
        let history = self.history();
        let roster = history.shown_players();
        let Some(player) = roster.get(player) else {
            return Vec::new();
        };
        let mut own: Vec<_> = history
            .results()
            .filter(|result| player.is(result.player))
            .collect();
        own.sort_by_key(|result| result.started);
        let is_solved = |game| {
            let key = RankingKey::Puzzle(Config::Missed(game));
            own.iter()
                .any(|result| result.outcome == Outcome::Won && result.ranking_key == key)
        };
        let games = own
            .iter()
            .rev()
            .filter(|result| result.ranking_key.kind() == Kind::CodeBreaker);
        let mut missed = Vec::new();
        for result in games
            .take(LATEST_GAMES)
            .filter(|result| !is_solved(result.game))
        {
            if let Ok(AnyGame::CodeBreaker(game)) = self.finished(result.game) {
                missed.extend(Request::missed_in(&game, stop));
            }
        }
        missed
    }
}
