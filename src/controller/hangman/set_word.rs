//! Setting the word for a turn of a match.

use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::engine::Difficulty;
use crate::model::games::Setup;
use crate::model::hangman::{Source, Word, WordError, clean_line};

/// The screen on which one player types a word for the other.
#[derive(Debug)]
pub struct Screen {
    difficulty: Difficulty,
    pub word: String,
    pub clue: String,
    /// Whether the word is shown as it is typed.
    pub is_shown: bool,
    pub error: Option<WordError>,
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    TypeWord(String),
    TypeClue(String),
    /// A key of the keyboard on screen.
    Letter(char),
    Erase,
    ToggleShown,
    Done,
}

impl Screen {
    pub(super) fn new(difficulty: Difficulty) -> Self {
        Self {
            difficulty,
            word: String::new(),
            clue: String::new(),
            is_shown: false,
            error: None,
        }
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        self.error = None;
        match message {
            Message::TypeWord(word) => self.word = word,
            Message::TypeClue(clue) => self.clue = clue,
            Message::Letter(letter) => self.word.push(letter),
            Message::Erase => {
                self.word.pop();
            }
            Message::ToggleShown => self.is_shown = !self.is_shown,
            Message::Done => match Word::new(&self.word) {
                Ok(word) => {
                    let source = Source::secret(word, clean_line(&self.clue));
                    let config = source.config(self.difficulty, context.language());
                    return vec![Action::PlayTurn(Setup::Hangman(config, source))];
                }
                Err(error) => {
                    self.error = Some(error);
                    return vec![Action::Cue(Cue::Refused)];
                }
            },
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        match key {
            Key::Enter => Some(Message::Done),
            Key::Text(letter) => Some(Message::Letter(letter)),
            Key::Backspace => Some(Message::Erase),
            _ => None,
        }
    }
}
