//! The form for a custom Code Breaker board.

use super::{World, home};
use crate::model::codebreaker::{Board, BoardError, Dimension};
use crate::model::games::Kind;

/// The three numbers as typed.
#[derive(Debug)]
pub struct Form {
    pub typed: [String; 3],
    pub repeats: bool,
}

/// What can be done in the form.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(Dimension, String),
    Step(Dimension, i32),
    Repeats(bool),
    Save,
    Play,
}

impl Form {
    pub(super) fn new(board: Board) -> Self {
        Self {
            typed: board.typed(),
            repeats: board.repeats(),
        }
    }

    pub fn board(&self) -> Result<Board, Vec<BoardError>> {
        Board::parse(self.typed.each_ref().map(String::as_str), self.repeats)
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) -> Option<super::Message> {
        match message {
            Message::Type(dimension, typed) => self.typed[dimension as usize] = typed,
            Message::Step(dimension, step) => {
                let (typed, limits) = (&mut self.typed[dimension as usize], dimension.limits());
                let number = typed
                    .trim()
                    .parse::<u32>()
                    .unwrap_or(0)
                    .saturating_add_signed(step);
                *typed = number.clamp(limits.min, limits.max).to_string();
            }
            Message::Repeats(repeats) => self.repeats = repeats,
            Message::Save | Message::Play => {
                world.set_board(self.board().ok()?);
                return Some(if message == Message::Play {
                    home::Message::Play(Kind::CodeBreaker).into()
                } else {
                    super::Message::Back
                });
            }
        }
        None
    }
}
