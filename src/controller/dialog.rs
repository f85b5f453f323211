//! Small questions that stand over a screen.

use std::path::PathBuf;

use super::files::FileAction;
use super::{Effect, Key, World, home};
use crate::external::FileError;
use crate::model::codebreaker;
use crate::model::engine::GameId;
use crate::model::games::{Kind, Setup};
use crate::model::hangman::{Source, Word, WordError, note};
use crate::model::players::Name;

/// What is asked before something that cannot be taken back.
#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    GiveUp,
    /// Help keeps the game out of the rankings.
    AcceptHelp,
    DeletePlayer(Name),
    Delete(Name),
    Unsaved,
    Overwrite(PathBuf),
}

/// A page of help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Recreo,
    Game(Kind),
    Review,
    Solver,
    Lists,
    Paths,
    Records,
}

/// What a [`Prompt`] asks for.
#[derive(Debug, Clone, PartialEq)]
pub enum Purpose {
    Number(Kind),
    /// One player's secret for the other to guess.
    Secret(Kind),
    File(FileAction),
}

/// Why what was typed will not do.
#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    Number,
    Code(codebreaker::Rejection),
    Word(WordError),
    NoFile,
    File(FileError),
}

/// A question with a typed answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Prompt {
    pub purpose: Purpose,
    pub typed: String,
    pub clue: String,
    /// Whether a secret is shown as it is typed.
    pub revealed: bool,
    pub fault: Option<Fault>,
}

/// What stands over the screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Dialog {
    Confirm(Question, Box<super::Message>),
    /// A new game was asked for while this one is unfinished.
    Unfinished(GameId, home::Request),
    Help(Subject),
    /// A game's other ways to play.
    More(Kind),
    /// All of the player's unfinished games.
    Games,
    Prompt(Box<Prompt>),
}

impl Dialog {
    pub fn prompt(purpose: Purpose, typed: String) -> Self {
        Self::Prompt(Box::new(Prompt {
            purpose,
            typed,
            clue: String::new(),
            revealed: false,
            fault: None,
        }))
    }
}

/// What can be done in a dialog.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Accept,
    Cancel,
    Type(String),
    TypeClue(String),
    Reveal,
    Browse,
    /// The system's file dialog was closed, perhaps long after ours.
    BrowseCancelled,
}

pub(super) fn key(key: Key) -> Option<Message> {
    match key {
        Key::Enter => Some(Message::Accept),
        Key::Escape | Key::Help => Some(Message::Cancel),
        _ => None,
    }
}

pub(super) fn update(message: Message, world: &mut World) -> Option<super::Message> {
    match (world.dialog.take()?, message) {
        (_, Message::Cancel) => None,
        (dialog, Message::BrowseCancelled) => {
            let is_untouched = |prompt: &Prompt| matches!(&prompt.purpose, Purpose::File(action) if action.suggested_name(world.language()).unwrap_or_default() == prompt.typed);
            world.dialog = Some(dialog)
                .filter(|dialog| !matches!(dialog, Dialog::Prompt(prompt) if is_untouched(prompt)));
            None
        }
        (Dialog::Confirm(_, then), Message::Accept) => Some(*then),
        (Dialog::Unfinished(id, _), Message::Accept) => Some(home::Message::Resume(id).into()),
        (Dialog::Prompt(mut prompt), message) => {
            let mut next = None;
            prompt.fault = None;
            match (message, &prompt.purpose) {
                (Message::Type(typed), _) => prompt.typed = typed,
                (Message::TypeClue(clue), _) => prompt.clue = clue,
                (Message::Reveal, _) => prompt.revealed ^= true,
                (Message::Browse, Purpose::File(action)) => {
                    world.run(Effect::Browse(action.clone()))
                }
                _ => {
                    next = answer(&prompt, world)
                        .map_err(|fault| prompt.fault = Some(fault))
                        .ok()
                }
            }
            // It stays until what it asked for has worked, so that nothing typed is lost.
            world.dialog = Some(Dialog::Prompt(prompt));
            next
        }
        _ => None,
    }
}

fn answer(prompt: &Prompt, world: &World) -> Result<super::Message, Fault> {
    let typed = prompt.typed.trim();
    let (setup, number) = match &prompt.purpose {
        Purpose::File(_) if typed.is_empty() => return Err(Fault::NoFile),
        Purpose::File(action) => {
            return Ok(super::Message::File {
                action: Box::new(action.clone()),
                path: typed.trim_matches('"').into(),
                overwrite: false,
            });
        }
        Purpose::Number(kind) => {
            let number = typed
                .replace([' ', '#', '.', ','], "")
                .parse()
                .map_err(|_| Fault::Number)?;
            (home::setup(world, *kind), Some(number))
        }
        Purpose::Secret(Kind::Hangman) => {
            let source = Source::secret(Word::new(typed).map_err(Fault::Word)?, note(&prompt.clue));
            (
                Setup::Hangman(
                    source.config(world.preferences.hangman, world.language()),
                    source,
                ),
                None,
            )
        }
        Purpose::Secret(_) => (
            Setup::CodeBreaker(
                world.board,
                Some(world.board.read(typed).map_err(Fault::Code)?),
            ),
            None,
        ),
    };
    Ok(home::Message::Start(home::Request {
        setup,
        number,
        usual: false,
    })
    .into())
}
