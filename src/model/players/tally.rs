//! Games won and lost.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use crate::model::engine::{Difficulty, Outcome};
use crate::model::games::Kind;

/// Which of a player's counts a finished game goes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TallyKey(pub Kind, pub Difficulty, pub Outcome);

/// A count of games won and lost.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

impl Tally {
    pub fn count(&mut self, outcome: Outcome) {
        self.add(outcome, 1);
    }

    pub fn add(&mut self, outcome: Outcome, games: u32) {
        match outcome {
            Outcome::Won => self.won = self.won.saturating_add(games),
            Outcome::Lost => self.lost = self.lost.saturating_add(games),
        }
    }

    pub fn played(self) -> u32 {
        self.won.saturating_add(self.lost)
    }

    /// The share of games won, to the nearest percent.
    pub fn percent(self) -> Option<u64> {
        let played = u64::from(self.played());
        (u64::from(self.won) * 100 + played / 2).checked_div(played)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            won: sum.won.saturating_add(tally.won),
            lost: sum.lost.saturating_add(tally.lost),
        })
    }
}
