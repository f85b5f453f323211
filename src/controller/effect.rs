//! What the controller asks of the world outside, as data. Effects on files happen in order.

use std::path::PathBuf;

use super::files::FileAction;
use super::list::Source;
use crate::external::hangman::Layout;
use crate::model::codebreaker::{Board, Clue};
use crate::model::engine::GameId;
use crate::model::games::AnyGame;
use crate::model::hangman::WordList;
use crate::model::new_game::NewGame;
use crate::model::players::{Change, Name};
use crate::model::preferences::Choice;
use crate::model::towers::SavedConfig;

/// A request to the shell.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Rereads the players, the unfinished games and the board.
    Refresh,
    ReadShelves,
    ReadResults,
    ReadRecording(GameId),
    Choose(Choice),
    SetBoard(Board),
    Change(Change),
    /// With `reread_board`, Code Breaker's board is whatever `settings.ron` says by then.
    Deal {
        new_game: NewGame,
        reread_board: bool,
    },
    Resume(GameId),
    Save(AnyGame),
    /// Gives up a game that is not on screen.
    Resign(GameId),
    Release,
    KeepList {
        list: WordList,
        replaces: Option<Name>,
    },
    /// Rereads the paths file first, looking beside `file`.
    KeepConfiguration {
        saved: Box<SavedConfig>,
        replaces: Option<Name>,
        file: Option<PathBuf>,
    },
    DiscardList(Name),
    DiscardConfiguration(Name),
    Preview(Source, Option<Layout>),
    File {
        action: FileAction,
        path: PathBuf,
        overwrite: bool,
    },
    /// Opens the system's file dialog.
    Browse(FileAction),
    Paste,
    /// Copies a game's spoiler-free result.
    Copy(AnyGame),
    Hint(Board, Vec<Clue>),
    Review(Board, Vec<Clue>),
    StopCoach,
    /// Ends the program once everything before it has been written.
    Quit,
}
