//! Small questions that stand over a screen.

use std::path::PathBuf;

use super::files::FileAction;
use super::games;
use super::{Action, Context, Effect, GameRequest, Key};
use crate::external::FileError;
use crate::model::engine::GameId;
use crate::model::games::Kind;
use crate::model::players::Name;

/// What stands over the screen.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(
    test,
    strum_discriminants(name(DialogKind), derive(Hash, strum::VariantArray))
)]
pub enum Dialog {
    /// A question, and the message to send if the player agrees.
    Confirm(Question, Box<super::Message>),
    /// A new game was asked for while this one is unfinished.
    Unfinished(GameId, GameRequest),
    /// The rules and keys of the screen behind.
    Help,
    /// A game's other ways to play.
    OtherWays(Kind),
    /// The player's unfinished games, to pick one from.
    Continue,
    /// The games of the day, where the home screen has no room for them.
    Today,
    Prompt(Box<Prompt>),
    /// Quitting would lose something that this fault keeps from being saved.
    CannotSave(FileError),
}

/// What is asked before something that cannot be taken back.
#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    GiveUp,
    /// A map of the campaign is in no record, so giving it up costs only the moves made.
    GiveUpMap,
    /// Help keeps the game out of the rankings.
    AcceptHelp,
    /// Help halves what a turn of a match scores.
    AcceptHelpInTurn,
    /// Help is told in the result of a game of the day.
    AcceptHelpToday,
    /// Help forgoes a puzzle's star.
    AcceptHelpInPuzzle,
    /// Help is told in the report of an assignment.
    AcceptHelpInTask,
    /// The row is the same as this earlier guess, counting from 1.
    RepeatGuess(usize),
    /// The match would end in the middle of a round.
    EndDuel,
    /// The match would end while this player is looking for a secret.
    EndDuelInTurn(Name),
    DeletePlayer(Name),
    /// The other player is to become one with the one who is kept.
    MergePlayers {
        other: Name,
        kept: Name,
    },
    DeleteFromLibrary(Name),
    /// An assignment's words are about to show to someone who may have yet to play them.
    ShowWords(Name),
    /// A new assignment has the name of one that is here.
    ReplaceAssignment(Name),
    DeleteAssignment(Name),
    /// The teams' score would be lost.
    LeaveTeams,
    LoseChanges,
    /// A list is to be read again, over words that were edited by hand.
    LoseEdits,
    Overwrite(PathBuf),
    /// A backup has been dropped on the window.
    Import(PathBuf),
}

impl Question {
    /// Whether Enter must not agree: it follows one that was probably a mistake, or would throw work away.
    pub fn is_declined_by_enter(&self) -> bool {
        matches!(
            self,
            Self::RepeatGuess(_) | Self::LoseChanges | Self::LoseEdits | Self::LeaveTeams
        )
    }
}

/// A question with a typed answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Prompt {
    pub purpose: Purpose,
    pub typed: String,
    pub error: Option<PromptError>,
    /// The name offered for a file to be saved.
    suggested: String,
}

/// What a [`Prompt`] asks for.
#[derive(Debug, Clone, PartialEq)]
pub enum Purpose {
    GameNumber(Kind),
    File(FileAction),
}

/// Why what was typed will not do.
#[derive(Debug, Clone, PartialEq)]
pub enum PromptError {
    NotANumber,
    NoFile,
    File(FileError),
}

/// What can be done in a dialog.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Accept,
    Cancel,
    Type(String),
    /// Opens the system's file dialog.
    Browse,
    /// A name for the file to be saved, in the player's language.
    Suggest(String),
}

impl Dialog {
    /// A prompt with nothing typed.
    pub fn prompt(purpose: Purpose) -> Self {
        Self::Prompt(Box::new(Prompt::new(purpose)))
    }

    /// What a key means in the dialog.
    pub(super) fn key(&self, key: Key) -> Option<Message> {
        let enter_declines = match self {
            Self::Confirm(question, _) => question.is_declined_by_enter(),
            _ => false,
        };
        match key {
            Key::Enter if enter_declines => Some(Message::Cancel),
            Key::Enter => Some(Message::Accept),
            Key::Escape | Key::Help => Some(Message::Cancel),
            _ => None,
        }
    }

    /// Whether a message closes the dialog.
    ///
    /// A prompt stays until what it asked for has worked, so that nothing typed is lost.
    pub(super) fn is_closed_by(&self, message: &Message) -> bool {
        match (self, message) {
            (_, Message::Cancel) => true,
            (Self::Prompt(_), _) => false,
            (_, message) => *message == Message::Accept,
        }
    }

    pub(super) fn update(&mut self, message: Message, context: &Context) -> Option<Action> {
        let is_accepted = message == Message::Accept;
        match self {
            Self::Confirm(_, then) => is_accepted.then(|| Action::Send(then.clone())),
            Self::Unfinished(id, _) => is_accepted.then_some(Action::Resume(*id)),
            Self::CannotSave(_) => is_accepted.then(|| Action::run(Effect::Quit)),
            Self::Help | Self::OtherWays(_) | Self::Continue | Self::Today => None,
            Self::Prompt(prompt) => prompt.update(message, context),
        }
    }
}

impl Prompt {
    pub(super) fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            typed: String::new(),
            error: None,
            suggested: String::new(),
        }
    }

    /// Whether the player has typed nothing of their own.
    pub(super) fn is_untouched(&self) -> bool {
        self.typed == self.suggested
    }

    fn update(&mut self, message: Message, context: &Context) -> Option<Action> {
        self.error = None;
        match message {
            Message::Accept => match self.accept(context) {
                Ok(action) => return Some(action),
                Err(error) => self.error = Some(error),
            },
            Message::Type(typed) => self.typed = typed,
            Message::Browse => return Some(Action::Browse),
            Message::Suggest(name) => {
                if self.is_untouched() {
                    self.typed.clone_from(&name);
                }
                self.suggested = name;
            }
            Message::Cancel => {}
        }
        None
    }

    /// What to do with the typed answer.
    fn accept(&self, context: &Context) -> Result<Action, PromptError> {
        let typed = self.typed.trim();
        match &self.purpose {
            Purpose::GameNumber(kind) => {
                let digits = typed.replace([' ', '#', '.', ','], "");
                let number = digits.parse().map_err(|_| PromptError::NotANumber)?;
                let setup = games::chosen_setup(*kind, context);
                Ok(Action::start(setup, Some(number)))
            }
            Purpose::File(_) if typed.is_empty() => Err(PromptError::NoFile),
            Purpose::File(action) => {
                // Windows puts a copied path in quotes.
                let path = typed.trim_matches('"').into();
                Ok(Action::use_file(action.clone(), path, false))
            }
        }
    }
}
