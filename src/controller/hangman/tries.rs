//! From keys to tries at a word, for a player and for teams alike.

use crate::controller::{Action, Cue, Key};
use crate::model::hangman::{Move, Rejection};

/// A typed word stops growing at this many bytes, which is well past the longest word.
pub(super) const MOST_TYPED_BYTES: usize = 400;

/// The try that is being made.
#[derive(Debug, Default)]
pub struct Tries {
    /// The whole word, while it is being typed.
    pub whole_word: Option<String>,
    /// Why the last try was not made.
    pub rejection: Option<Rejection>,
}

/// What can be done towards a try.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// A key of either keyboard: a try, or the next letter of the whole word.
    Letter(char),
    /// Starts or changes the whole word.
    TypeWord(String),
    CancelWord,
    Erase,
    SayWord,
}

impl Tries {
    /// Has `play` make the try that a message completes, if it does. A whole word that is rejected
    /// stays, to be corrected.
    pub(super) fn update(
        &mut self,
        message: Message,
        play: impl FnOnce(Move) -> Result<Vec<Action>, Rejection>,
    ) -> Vec<Action> {
        self.rejection = None;
        match self.take(message).map(play) {
            None => Vec::new(),
            Some(Ok(actions)) => {
                self.whole_word = None;
                actions
            }
            Some(Err(rejection)) => {
                self.rejection = Some(rejection);
                vec![Action::Cue(Cue::Refused)]
            }
        }
    }

    fn take(&mut self, message: Message) -> Option<Move> {
        match (message, &mut self.whole_word) {
            (Message::Letter(letter), None) => return Some(Move::Letter(letter)),
            (Message::Letter(letter), Some(word)) if word.len() < MOST_TYPED_BYTES => {
                word.push(letter)
            }
            (Message::TypeWord(word), _) => self.whole_word = Some(word),
            (Message::Erase, Some(word)) => drop(word.pop()),
            (Message::SayWord, Some(word)) if !word.trim().is_empty() => {
                return Some(Move::read(word));
            }
            (Message::SayWord | Message::CancelWord, _) => self.whole_word = None,
            (Message::Letter(_) | Message::Erase, _) => {}
        }
        None
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        let is_typing_word = self.whole_word.is_some();
        Some(match key {
            Key::Text(letter) => Message::Letter(letter),
            Key::Enter if is_typing_word => Message::SayWord,
            Key::Enter => Message::TypeWord(String::new()),
            Key::Backspace if is_typing_word => Message::Erase,
            Key::Escape if is_typing_word => Message::CancelWord,
            _ => return None,
        })
    }
}
