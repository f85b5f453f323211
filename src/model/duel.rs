//! A match: two players take turns to set a secret and to find it, and their scores add up.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::engine::{GameId, PlayerId};
use super::games::RankingKey;
use super::stats::GameResult;

/// A match between two players. In a round, each sets one secret.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    /// The first sets the first secret.
    pub players: [PlayerId; 2],
    /// What every turn is played with.
    pub config: RankingKey,
    /// The score of each finished turn.
    scores: Vec<u32>,
    /// The game that has been dealt for this turn.
    pub game: Option<GameId>,
}

impl Duel {
    pub fn new(players: [PlayerId; 2], config: RankingKey) -> Self {
        Self {
            players,
            config,
            scores: Vec::new(),
            game: None,
        }
    }

    /// Who sets the secret of this turn.
    pub fn setter(&self) -> PlayerId {
        self.players[self.scores.len() % 2]
    }

    /// Who has to find it.
    pub fn finder(&self) -> PlayerId {
        self.players[(self.scores.len() + 1) % 2]
    }

    /// The round that this turn is in, from 1.
    pub fn round(&self) -> usize {
        self.scores.len() / 2 + 1
    }

    /// Whether both have had as many turns, and at least one.
    pub fn is_between_rounds(&self) -> bool {
        !self.scores.is_empty() && self.scores.len().is_multiple_of(2)
    }

    /// Each round that has a finished turn, with what each player scored in it.
    pub fn rounds(&self) -> impl Iterator<Item = [Option<u32>; 2]> {
        // The second player is the first to score.
        self.scores
            .chunks(2)
            .map(|turns| [turns.get(1).copied(), turns.first().copied()])
    }

    pub fn totals(&self) -> [u32; 2] {
        let total = |side: usize| {
            self.rounds()
                .filter_map(|round| round[side])
                .fold(0, u32::saturating_add)
        };
        [total(0), total(1)]
    }

    /// Who has the higher total, unless they are level.
    pub fn leader(&self) -> Option<PlayerId> {
        let [first, second] = self.totals();
        match first.cmp(&second) {
            Ordering::Greater => Some(self.players[0]),
            Ordering::Less => Some(self.players[1]),
            Ordering::Equal => None,
        }
    }

    /// Ends the turn if this is the result of its game, and returns whether it was. Help halves
    /// the score, which is rounded up so that a win is never worth nothing.
    pub fn record(&mut self, result: &GameResult, was_helped: bool) -> bool {
        let is_turn = self.game.take_if(|game| *game == result.game).is_some();
        if is_turn {
            let divisor = if was_helped { 2 } else { 1 };
            self.scores.push(result.score.div_ceil(divisor));
        }
        is_turn
    }
}
