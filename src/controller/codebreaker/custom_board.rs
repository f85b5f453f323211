//! The form for a custom board.

use super::choose_board;
use crate::controller::{Action, Context, Key, ScreenState};
use crate::model::codebreaker::{Board, BoardError, Dimension, coach};
use crate::model::engine::Difficulty;
use crate::model::games::Kind;
use crate::model::preferences::Choice;

/// The form's screen.
#[derive(Debug)]
pub struct Screen {
    /// The numbers as typed, in the order of [`Dimension::ALL`].
    typed: [String; 3],
    pub repeats: bool,
}

/// What can be done in the form.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(Dimension, String),
    /// Adds to a number, keeping within its limits.
    Step(Dimension, i32),
    AllowRepeats(bool),
    Save,
    Play,
}

impl Screen {
    /// The form with the board in use if that is a custom one, and otherwise the player's last.
    pub(super) fn new(context: &Context) -> Self {
        let in_use = context.games.board;
        let board = match context.personal().custom_board {
            Some(last) if in_use.difficulty() != Difficulty::Custom => last,
            _ => in_use,
        };
        Self {
            typed: board.typed(),
            repeats: board.repeats(),
        }
    }

    pub fn typed(&self, dimension: Dimension) -> &str {
        &self.typed[dimension as usize]
    }

    pub fn board(&self) -> Result<Board, Vec<BoardError>> {
        Board::parse(self.typed.each_ref().map(String::as_str), self.repeats)
    }

    /// A fair number of attempts for the rest of the form, unless that has a fault.
    pub fn fair_attempts(&self) -> Option<usize> {
        let typed = [
            self.typed(Dimension::Length),
            self.typed(Dimension::Letters),
            "1",
        ];
        Board::parse(typed, self.repeats)
            .ok()
            .map(coach::fair_attempts)
    }

    /// Chooses the board and goes on, unless a number is wrong.
    fn save_and(&self, next: Action) -> Vec<Action> {
        let Ok(board) = self.board() else {
            return Vec::new();
        };
        let mut actions = choose_board(board);
        actions.extend([Action::Choose(Choice::CustomBoard(board)), next]);
        actions
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        match message {
            Message::Type(dimension, typed) => self.typed[dimension as usize] = typed,
            Message::Step(dimension, step) => {
                let limits = dimension.limits();
                let before: u32 = self.typed(dimension).trim().parse().unwrap_or(0);
                let after = before.saturating_add_signed(step);
                self.typed[dimension as usize] = after.clamp(limits.min, limits.max).to_string();
            }
            Message::AllowRepeats(repeats) => self.repeats = repeats,
            Message::Save => return self.save_and(Action::Back),
            Message::Play => return self.save_and(Action::PlayChosen(Kind::CodeBreaker)),
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        (key == Key::Enter).then_some(Message::Play)
    }
}
