//! Playing Hangman.

use super::table::Table;
use super::{Key, World};
use crate::model::hangman::{Hangman, Move, Rejection};

/// The Hangman screen.
#[derive(Debug)]
pub struct Guessing {
    pub table: Table<Hangman>,
    /// The whole word, while it is being typed.
    pub saying: Option<String>,
    pub refusal: Option<Rejection>,
    /// Whether a hint has shown the clue.
    pub clue_shown: bool,
}

/// What can be done in Hangman.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// A key of either keyboard: a try, or the next letter of the whole word.
    Letter(char),
    /// Starts or changes the whole word, or gives it up.
    Saying(Option<String>),
    Erase,
    Say,
    Hint,
}

impl Guessing {
    pub(super) fn new(table: Table<Hangman>) -> Box<Self> {
        Box::new(Self {
            table,
            saying: None,
            refusal: None,
            clue_shown: false,
        })
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        Some(match (key, self.saying.is_some()) {
            _ if self.table.game.is_over() => return None,
            (Key::Text('?'), false) => Message::Hint,
            (Key::Text(letter), _) => Message::Letter(letter),
            (Key::Enter, false) => Message::Saying(Some(String::new())),
            (Key::Enter, true) => Message::Say,
            (Key::Backspace, true) => Message::Erase,
            (Key::Escape, true) => Message::Saying(None),
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) {
        self.refusal = None;
        match (message, &mut self.saying) {
            (Message::Letter(letter), Some(word)) if word.len() < 400 => word.push(letter),
            (Message::Letter(letter), None) => {
                self.refusal = self.table.play(Move::Letter(letter), world)
            }
            (Message::Erase, Some(word)) => drop(word.pop()),
            (Message::Saying(word), _) => self.saying = word,
            (Message::Say, Some(word)) => {
                if !word.trim().is_empty() {
                    self.refusal = self.table.play(Move::read(word), world);
                }
                self.saying.take_if(|_| self.refusal.is_none());
            }
            (Message::Hint, _) if self.table.allows_help(Message::Hint, world) => {
                let state = self.table.game.state();
                if state.entry().clue.is_some() && state.free_clue().is_none() && !self.clue_shown {
                    self.clue_shown = true;
                } else if let Some(letter) = state.hidden_letter() {
                    self.table.play(Move::Letter(letter), world);
                }
            }
            _ => {}
        }
    }
}
