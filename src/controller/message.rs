//! Everything that can happen to the window.

use super::dialog::{self, Dialog};
use super::files::FileAction;
use super::{Action, Answer, Destination, Key, ScreenMessage, session};
use crate::model::preferences::Choice;

/// Something that happened.
#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum Message {
    Key(Key),
    /// Time has passed while something moves.
    Tick,
    /// The window has this size now, before any zoom of ours.
    #[from(skip)]
    Resized {
        width: u16,
        height: u16,
    },
    Answer(Answer),
    /// For the screen in front. One meant for a screen that has since gone is dropped.
    #[from(skip)]
    Screen(ScreenMessage),
    /// For the game being played.
    Session(session::Message),
    /// For the open dialog.
    Dialog(dialog::Message),
    /// From a button that needs nothing from its screen.
    Action(Action),
}

impl<M: Into<ScreenMessage>> From<M> for Message {
    fn from(message: M) -> Self {
        Self::Screen(message.into())
    }
}

impl From<Destination> for Message {
    fn from(destination: Destination) -> Self {
        Action::Go(destination).into()
    }
}

impl From<Dialog> for Message {
    fn from(dialog: Dialog) -> Self {
        Action::show(dialog).into()
    }
}

impl From<FileAction> for Message {
    fn from(action: FileAction) -> Self {
        Action::ask_for_file(action).into()
    }
}

impl From<Choice> for Message {
    fn from(choice: Choice) -> Self {
        Action::Choose(choice).into()
    }
}
