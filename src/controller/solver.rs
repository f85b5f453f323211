//! The computer breaks the player's code, from the answers that the player gives.

use super::{Effect, Key, World};
use crate::model::codebreaker::coach::{Contradiction, Hint};
use crate::model::codebreaker::{Board, Clue, Code, Feedback};
use crate::model::engine::Side;

/// The screen on which the computer guesses.
#[derive(Debug)]
pub struct Solver {
    pub board: Board,
    pub clues: Vec<Clue>,
    /// The coach's answer to the clues, once it has come.
    pub thought: Option<Result<Hint, Contradiction>>,
    /// The row being answered: an earlier one that is being corrected, or the next.
    pub row: usize,
    pub answer: Feedback,
    /// Whether digits and arrows change the misplaced count rather than the exact one.
    pub on_misplaced: bool,
    pub impossible: bool,
    pub top: Option<usize>,
}

/// What can be done while the computer guesses.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Set { misplaced: bool, count: u8 },
    Digit(u8),
    Switch,
    Confirm,
    Select(usize),
    Scroll(usize),
    Restart,
}

impl Solver {
    pub(super) fn new(board: Board) -> Self {
        let answer = Feedback::default();
        Self {
            board,
            clues: Vec::new(),
            thought: None,
            row: 0,
            answer,
            on_misplaced: false,
            impossible: false,
            top: None,
        }
    }

    /// The code, once an answer has said that every letter is in place and no other denies it.
    pub fn solution(&self) -> Option<Code> {
        let won = self
            .clues
            .iter()
            .find(|clue| usize::from(clue.feedback.exact) == self.board.length())?;
        self.clues
            .iter()
            .all(|clue| clue.admits(&won.guess))
            .then_some(won.guess)
    }

    /// The guess that is waiting for its answer.
    pub fn next_guess(&self) -> Option<Code> {
        Some(self.thought.as_ref()?.as_ref().ok()?.guess).filter(|_| self.solution().is_none())
    }

    /// How many rows there are to choose from.
    pub fn rows(&self) -> usize {
        self.clues.len() + usize::from(self.next_guess().is_some())
    }

    pub(super) fn think(&mut self, world: &mut World) {
        self.thought = None;
        self.select(self.clues.len());
        world.run(Effect::Hint(self.board, self.clues.clone()));
    }

    pub(super) fn hear(&mut self, clues: &[Clue], thought: Result<Hint, Contradiction>) {
        if clues == self.clues
            && thought
                .as_ref()
                .map_or(true, |hint| self.board.check(&hint.guess).is_ok())
        {
            if thought.is_err() {
                self.select(clues.len().saturating_sub(1));
            }
            self.thought = Some(thought);
        }
    }

    fn select(&mut self, row: usize) {
        self.answer = self
            .clues
            .get(row)
            .map(|clue| clue.feedback)
            .unwrap_or_default();
        (self.row, self.on_misplaced, self.impossible, self.top) = (row, false, false, None);
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        let count = if self.on_misplaced {
            self.answer.misplaced
        } else {
            self.answer.exact
        };
        let set = |count| Message::Set {
            misplaced: self.on_misplaced,
            count,
        };
        Some(match key {
            Key::Text('+') | Key::Arrow(Side::East) => set(count + 1),
            Key::Text('-') | Key::Arrow(Side::West) => set(count.saturating_sub(1)),
            Key::Text(' ' | ',') => Message::Switch,
            Key::Text(digit) => Message::Digit(digit.to_digit(10)? as u8),
            Key::Backspace => set(0),
            Key::Arrow(Side::North) => Message::Select(self.row.saturating_sub(1)),
            Key::Arrow(Side::South) => Message::Select(self.row + 1),
            Key::Enter => Message::Confirm,
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) {
        let length = self.board.length() as u8;
        match message {
            Message::Set { misplaced, count } => {
                *(if misplaced {
                    &mut self.answer.misplaced
                } else {
                    &mut self.answer.exact
                }) = count.min(length);
                (self.on_misplaced, self.impossible) = (misplaced, false);
            }
            Message::Digit(digit) => {
                let before = if self.on_misplaced {
                    self.answer.misplaced
                } else {
                    self.answer.exact
                };
                let count = before
                    .checked_mul(10)
                    .and_then(|tens| tens.checked_add(digit))
                    .filter(|count| *count <= length);
                self.update(
                    Message::Set {
                        misplaced: self.on_misplaced,
                        count: count.unwrap_or(digit),
                    },
                    world,
                );
                // One digit is a whole number on a short board, so "21" is a whole answer.
                self.on_misplaced ^= length < 10;
            }
            Message::Switch => self.on_misplaced ^= true,
            Message::Confirm => {
                let Feedback { exact, misplaced } = self.answer;
                self.impossible =
                    exact + misplaced > length || (exact, misplaced) == (length - 1, 1);
                let guess = self
                    .clues
                    .get(self.row)
                    .map(|clue| clue.guess)
                    .or(self.next_guess());
                if let (Some(guess), false) = (guess, self.impossible) {
                    let end = (self.row + 1).min(self.clues.len());
                    self.clues.splice(
                        self.row.min(end)..end,
                        [Clue {
                            guess,
                            feedback: self.answer,
                        }],
                    );
                    self.think(world);
                }
            }
            Message::Select(row) => self.select(row.min(self.rows().saturating_sub(1))),
            Message::Scroll(top) => self.top = Some(top),
            Message::Restart => {
                *self = Self::new(self.board);
                self.think(world);
            }
        }
    }
}
