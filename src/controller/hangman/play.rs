//! Playing Hangman.

use crate::controller::session::Session;
use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::hangman::{Hangman, Move, Rejection};

/// The whole word stops growing at this many bytes, which is well past the longest word.
const MOST_TYPED_BYTES: usize = 400;

/// The screen on which Hangman is played.
#[derive(Debug)]
pub struct Screen {
    pub session: Session<Hangman>,
    /// The whole word, while it is being typed.
    pub whole_word: Option<String>,
    /// Why the last try was not made.
    pub rejection: Option<Rejection>,
    /// Whether a hint has shown the clue.
    pub shows_clue: bool,
}

/// What can be done in Hangman.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// A key of either keyboard: a try, or the next letter of the whole word.
    Letter(char),
    /// Starts or changes the whole word.
    TypeWord(String),
    CancelWord,
    Erase,
    SayWord,
    Hint,
}

impl Screen {
    pub(super) fn new(session: Session<Hangman>) -> Self {
        Self {
            // The first hint is always the clue, so a game that had help has shown it.
            shows_clue: session.game.header().helped,
            session,
            whole_word: None,
            rejection: None,
        }
    }

    fn play(&mut self, play: Move) -> Vec<Action> {
        match self.session.play(play) {
            Ok(actions) => actions,
            Err(rejection) => {
                self.rejection = Some(rejection);
                vec![Action::Cue(Cue::Refused)]
            }
        }
    }

    /// Tries the whole word. One that is rejected stays, to be corrected.
    fn say_word(&mut self) -> Vec<Action> {
        let actions = match &self.whole_word {
            Some(word) if !word.trim().is_empty() => self.play(Move::read(word)),
            _ => Vec::new(),
        };
        if self.rejection.is_none() {
            self.whole_word = None;
        }
        actions
    }

    /// Shows the clue if there is a hidden one, and otherwise plays a letter of the word.
    fn hint(&mut self) -> Vec<Action> {
        if let Err(question) = self.session.try_take_help(Message::Hint) {
            return vec![*question];
        }
        let state = self.session.game.state();
        if state.entry().clue.is_some() && state.free_clue().is_none() && !self.shows_clue {
            self.shows_clue = true;
            return self.session.save_progress();
        }
        match state.hidden_letter() {
            Some(letter) => self.play(Move::Letter(letter)),
            None => Vec::new(),
        }
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        self.rejection = None;
        if self.session.game.is_over() {
            return Vec::new();
        }
        match message {
            Message::Letter(letter) => match &mut self.whole_word {
                Some(word) if word.len() < MOST_TYPED_BYTES => word.push(letter),
                Some(_) => {}
                None => return self.play(Move::Letter(letter)),
            },
            Message::TypeWord(word) => self.whole_word = Some(word),
            Message::CancelWord => self.whole_word = None,
            Message::Erase => {
                if let Some(word) = &mut self.whole_word {
                    word.pop();
                }
            }
            Message::SayWord => return self.say_word(),
            Message::Hint => return self.hint(),
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        if self.session.game.is_over() {
            return None;
        }
        let is_typing_word = self.whole_word.is_some();
        Some(match key {
            Key::Text('?') if !is_typing_word => Message::Hint,
            Key::Text(letter) => Message::Letter(letter),
            Key::Enter if is_typing_word => Message::SayWord,
            Key::Enter => Message::TypeWord(String::new()),
            Key::Backspace if is_typing_word => Message::Erase,
            Key::Escape if is_typing_word => Message::CancelWord,
            _ => return None,
        })
    }
}
