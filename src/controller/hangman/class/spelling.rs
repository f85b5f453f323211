//! Look, cover, write, check: a word of an assignment, written from memory.

use super::after_word;
use crate::controller::hangman::tries::MOST_TYPED_BYTES;
use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::spelling::Spelling;
use crate::model::stats::GameResult;

/// The screen on which a word is written.
#[derive(Debug)]
pub struct Screen {
    /// The game that the word was played in.
    pub game: Box<GameResult>,
    pub stage: Stage,
    pub typed: String,
    /// The keys of the keyboard on screen.
    pub keys: String,
}

/// How far the pupil has got.
#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    /// The word shows, for a pupil who left before writing it.
    Looking,
    Writing,
    Checked(Spelling),
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(String),
    /// A key of either keyboard.
    Letter(char),
    Erase,
    /// Covers the word, checks it or leaves it, as the stage has it.
    GoOn,
}

impl Screen {
    pub(super) fn new(game: Box<GameResult>, is_seen: bool, context: &Context) -> Self {
        let assignment = game
            .task
            .and_then(|task| context.games.assignment(task.assignment));
        Self {
            keys: assignment
                .map(|assignment| assignment.writing_keys())
                .unwrap_or_default(),
            game,
            stage: if is_seen {
                Stage::Writing
            } else {
                Stage::Looking
            },
            typed: String::new(),
        }
    }

    pub fn word(&self) -> &str {
        self.game.word.as_deref().unwrap_or_default()
    }

    fn check(&mut self) -> Vec<Action> {
        let Some(spelling) = Spelling::new(self.word(), &self.typed) else {
            return vec![Action::Cue(Cue::Refused)];
        };
        let written = Action::SaveSpelling(Box::new(self.game.with_spelling(&spelling)));
        // As after a game, these keep a double press of Enter from skipping the answer.
        let cue = if spelling.is_right() {
            Cue::Won
        } else {
            Cue::Lost
        };
        self.stage = Stage::Checked(spelling);
        vec![written, Action::Cue(cue)]
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match (message, &self.stage) {
            (Message::GoOn, Stage::Looking) => self.stage = Stage::Writing,
            (Message::GoOn, Stage::Writing) => return self.check(),
            (Message::GoOn, Stage::Checked(_)) => {
                return Vec::from_iter(
                    self.game
                        .task
                        .map(|task| after_word(task, self.game.game, context)),
                );
            }
            (_, Stage::Looking | Stage::Checked(_)) => {}
            (Message::Type(typed), _) => self.typed = typed,
            (Message::Letter(letter), _) if self.typed.len() < MOST_TYPED_BYTES => {
                self.typed.extend(letter.to_lowercase())
            }
            (Message::Letter(_), _) => {}
            (Message::Erase, _) => drop(self.typed.pop()),
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        match key {
            Key::Enter => Some(Message::GoOn),
            Key::Text(letter) => Some(Message::Letter(letter)),
            Key::Backspace => Some(Message::Erase),
            _ => None,
        }
    }
}
