//! Setting the code for a turn of a match.

use super::row::{Edit, Row};
use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::codebreaker::Board;
use crate::model::games::Setup;

/// The screen on which one player lays out a code for the other.
#[derive(Debug)]
pub struct Screen {
    pub row: Row,
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Edit(Edit),
    /// Fills the row by chance.
    Shuffle,
    Done,
}

impl Screen {
    pub(super) fn new(board: Board) -> Self {
        Self {
            row: Row::new(board),
        }
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        let board = self.row.board;
        let cue = match message {
            Message::Edit(edit) => self.row.edit(edit),
            Message::Shuffle => self
                .row
                .edit(Edit::Copy(board.random_code(&mut context.dice()))),
            Message::Done => match self.row.submit() {
                Some(code) => return vec![Action::PlayTurn(Setup::CodeBreaker(board, Some(code)))],
                None => Some(Cue::Refused),
            },
        };
        Vec::from_iter(cue.map(Action::Cue))
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        match key {
            Key::Enter => Some(Message::Done),
            _ => self.row.key(key).map(Message::Edit),
        }
    }
}
