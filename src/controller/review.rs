//! Going through a finished game of Code Breaker with the coach.

use super::{Effect, Key, World};
use crate::model::codebreaker::CodeBreaker;
use crate::model::codebreaker::coach::Verdict;
use crate::model::engine::{Game, Side};

/// The review screen.
#[derive(Debug)]
pub struct Review {
    pub game: Game<CodeBreaker>,
    /// As many as the coach has given so far.
    pub verdicts: Vec<Verdict>,
    pub selected: usize,
    pub top: Option<usize>,
}

/// What can be done in a review.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Select(usize),
    Scroll(usize),
}

impl Review {
    pub(super) fn new(game: Game<CodeBreaker>) -> Box<Self> {
        Box::new(Self {
            game,
            verdicts: Vec::new(),
            selected: 0,
            top: None,
        })
    }

    pub(super) fn enter(&self, world: &mut World) {
        if self.verdicts.len() < self.game.moves().len() {
            world.run(Effect::Review(
                *self.game.config(),
                self.game.state().clues().to_vec(),
            ));
        }
    }

    pub(super) fn hear(&mut self, index: usize, verdict: Verdict) {
        if index == self.verdicts.len()
            && self.game.state().clues().get(index) == Some(&verdict.clue)
        {
            self.verdicts.push(verdict);
        }
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        match key {
            Key::Arrow(Side::North) => Some(Message::Select(self.selected.saturating_sub(1))),
            Key::Arrow(Side::South) => Some(Message::Select(self.selected + 1)),
            _ => None,
        }
    }

    pub(super) fn update(&mut self, message: Message) {
        match message {
            Message::Select(row) => {
                (self.selected, self.top) =
                    (row.min(self.game.moves().len().saturating_sub(1)), None)
            }
            Message::Scroll(top) => self.top = Some(top),
        }
    }
}
