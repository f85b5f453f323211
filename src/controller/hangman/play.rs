//! Playing Hangman.

use super::tries::{self, Tries};
use crate::controller::session::Session;
use crate::controller::{Action, Context, Key, ScreenState};
use crate::model::hangman::{Hangman, Move};

/// The screen on which Hangman is played.
#[derive(Debug)]
pub struct Screen {
    pub session: Session<Hangman>,
    pub tries: Tries,
    /// Whether a hint has shown the clue.
    pub shows_clue: bool,
}

/// What can be done in Hangman.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Try(tries::Message),
    Hint,
}

impl Screen {
    pub(super) fn new(session: Session<Hangman>) -> Self {
        Self {
            // The first hint is always the clue, so a game that had help has shown it.
            shows_clue: session.game.header().helped,
            session,
            tries: Tries::default(),
        }
    }

    /// Shows the clue if there is a hidden one, and otherwise plays a letter of the word.
    fn hint(&mut self) -> Vec<Action> {
        self.tries.rejection = None;
        if let Err(question) = self.session.try_take_help(Message::Hint) {
            return vec![*question];
        }
        let state = self.session.game.state();
        if state.entry().clue.is_some() && state.free_clue().is_none() && !self.shows_clue {
            self.shows_clue = true;
            return self.session.save_progress();
        }
        let played = state
            .hidden_letter()
            .map(|letter| self.session.play(Move::Letter(letter)));
        played.and_then(Result::ok).unwrap_or_default()
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        match message {
            _ if self.session.game.is_over() => Vec::new(),
            Message::Try(message) => self.tries.update(message, |play| self.session.play(play)),
            Message::Hint => self.hint(),
        }
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        match key {
            _ if self.session.game.is_over() => None,
            Key::Text('?') if self.tries.whole_word.is_none() => Some(Message::Hint),
            key => self.tries.key(key).map(Message::Try),
        }
    }
}
