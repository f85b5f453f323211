//! The results that streaks of days, puzzle levels, lessons, stars and assignments are worked out from.
//!
//! Nothing else is stored of those, so they merge and travel just as the history does.

use std::collections::HashMap;

use super::players::Player;
use super::stats::GameResult;

/// Everyone's puzzles, maps, games of the day and games of assignments, in the order learnt.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Progress(Vec<GameResult>);

impl Progress {
    /// Takes those of some results that matter here.
    pub fn of(results: impl IntoIterator<Item = GameResult>) -> Self {
        let matters = |result: &GameResult| {
            result.day.is_some() || result.task.is_some() || !result.ranking_key.kind().is_game()
        };
        let mut kept: Vec<_> = results.into_iter().filter(matters).collect();
        // Collecting can reuse the room of the whole history, and this lasts as long as the window.
        kept.shrink_to_fit();
        Self(kept)
    }

    /// Adds the games that it lacks, and takes the better copy of those that it has.
    pub fn merge(&mut self, other: Self) {
        if self.0.is_empty() {
            *self = other;
            return;
        }
        let places: HashMap<_, _> = self
            .0
            .iter()
            .map(|result| result.game)
            .zip(0_usize..)
            .collect();
        for result in other.0 {
            match places.get(&result.game).map(|place| &mut self.0[*place]) {
                Some(known) if result.merit() > known.merit() => *known = result,
                Some(_) => {}
                None => self.0.push(result),
            }
        }
    }

    pub fn all(&self) -> &[GameResult] {
        &self.0
    }

    /// A player's own results.
    pub fn own(&self, player: &Player) -> Vec<&GameResult> {
        self.0
            .iter()
            .filter(|result| player.is(result.player))
            .collect()
    }
}
