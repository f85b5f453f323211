//! Everything that can happen to the window.

use std::path::PathBuf;
use std::sync::Arc;

use super::dialog::Dialog;
use super::files::FileAction;
use super::screen::Destination;
use super::{
    board, campaigns, codebreaker, configuration, dialog, files, hangman, home, list, paths,
    players, records, replay, review, solver, table, topics, towers,
};
use crate::external::FileError;
use crate::model::codebreaker::coach::{Contradiction, Hint, Verdict};
use crate::model::codebreaker::{Board, Clue};
use crate::model::engine::Side;
use crate::model::games::AnyGame;
use crate::model::hangman::WordList;
use crate::model::players::{Name, Roster};
use crate::model::preferences::Choice;
use crate::model::stats::GameResult;
use crate::model::towers::SavedConfig;

/// A key that no widget took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// What the key typed, whatever the layout.
    Text(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Arrow(Side),
    Help,
    Undo,
    Save,
    Paste,
    Larger,
    Smaller,
    UsualSize,
    Quit,
}

/// What the shell has to report.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Stored {
        roster: Roster,
        unfinished: Vec<AnyGame>,
        board: Board,
    },
    Shelves(Vec<Arc<WordList>>, Vec<SavedConfig>),
    FileErrors(Vec<FileError>),
    /// The game to play, or `None` if it could not be had.
    Dealt(Option<AnyGame>),
    Results(Vec<GameResult>),
    Recording(AnyGame),
    /// The name under which a list or a configuration was kept.
    LibraryItem(Name),
    Hint(Vec<Clue>, Result<Hint, Contradiction>),
    /// The verdict on the guess with this index.
    Verdict(usize, Verdict),
    File(files::FileOutcome),
    SystemDark(bool),
}

/// Lists the screens' own messages, each of which converts into a [`Message`].
macro_rules! messages {
    ($($variant:ident($module:ident)),*) => {
        /// Something that happened.
        #[derive(Debug, Clone, PartialEq)]
        pub enum Message {
            Key(Key),
            Tick,
            Answer(Answer),
            Go(Destination),
            /// Goes back, asking first if work would be lost.
            Back,
            Leave,
            /// Closes the window, asking first if work would be lost.
            Close,
            Quit,
            Choose(Choice),
            /// The window has this size now, before any scaling of ours.
            Resized(u16, u16),
            Open(Box<Dialog>),
            DismissNotice,
            /// Asks which file an errand is for.
            FileAction(Box<FileAction>),
            File { action: Box<FileAction>, path: PathBuf, overwrite: bool },
            $($variant($module::Message),)*
        }

        $(impl From<$module::Message> for Message {
            fn from(message: $module::Message) -> Self {
                Self::$variant(message)
            }
        })*
    };
}
messages!(
    Dialog(dialog),
    Home(home),
    Players(players),
    Board(board),
    Table(table),
    CodeBreaker(codebreaker),
    Review(review),
    Solver(solver),
    Hangman(hangman),
    Topics(topics),
    List(list),
    Towers(towers),
    Campaigns(campaigns),
    Paths(paths),
    Configuration(configuration),
    Records(records),
    Replay(replay)
);

macro_rules! wrap {
    ($($inner:ty => $wrap:expr),*) => {
        $(impl From<$inner> for Message {
            fn from(inner: $inner) -> Self {
                $wrap(inner.into())
            }
        })*
    };
}
wrap!(Dialog => Self::Open, FileAction => Self::FileAction, Destination => Self::Go, Choice => Self::Choose, Answer => Self::Answer);
