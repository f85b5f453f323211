//! What the controller asks of the world outside, and what it hears back, both as plain data.

use std::path::PathBuf;

use super::Cue;
use super::files::{FileAction, FileOutcome, FileRequest, Ticket};
use super::games::{GameAnswer, GameEffect};
use crate::external::{Draft, DraftId, FileError};
use crate::model::daily::Today;
use crate::model::duel::Duel;
use crate::model::engine::{GameId, PlayerId};
use crate::model::games::AnyGame;
use crate::model::history::Change;
use crate::model::new_game::NewGame;
use crate::model::players::{Avatar, Name, Roster};
use crate::model::preferences::Choice;
use crate::model::progress::Progress;
use crate::model::stats::{GameResult, News};

/// A request to the shell. Those that touch files start in order.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Rereads the players, the unfinished games and the games' files that people may edit.
    Refresh,
    /// Rereads what players have made and named, such as word lists.
    ReadLibrary,
    /// Looks for results that the history lacks, as after a sync.
    CheckHistory,
    /// Does the same, and reads every result.
    ReadResults,
    /// Works out what a finished game means beside the others, and then its accuracy.
    ReadNews(GameResult),
    /// Works out and stores the accuracy of a game that has none yet.
    Rate(GameId),
    ReadRecording(GameId),
    /// Stores a choice, which if it is personal is this player's.
    Choose(Option<PlayerId>, Choice),
    /// Makes the files that people may edit hold this player's choices.
    HandFilesTo(PlayerId),
    ChangePlayers(Vec<Change>),
    Deal {
        new_game: NewGame,
        /// Whether a game's file that people may edit is read again, and overrides the setup.
        reread_files: bool,
    },
    Resume(GameId),
    Save(AnyGame),
    SaveSpelling(Box<GameResult>),
    /// Gives up a game that is not on screen.
    Resign(GameId),
    /// Drops a game in which nothing has been played. It gets no result.
    Withdraw(GameId),
    /// Stores the match, or that it is over.
    SaveDuel(Option<Duel>),
    /// Reads the work that editors held when a window ended without asking.
    ReadDrafts,
    KeepDraft(Draft),
    DiscardDraft(DraftId),
    /// Unlocks the game that was being played, so that another running copy may open it.
    Release,
    File(Ticket, FileRequest),
    /// Calls off the export or import that is running.
    CancelTransfer,
    /// Opens the system's file dialog.
    Browse(Ticket, FileAction),
    /// Asks what an avatar is called in the player's language.
    NameAvatar(Avatar),
    Sound(Cue),
    /// Fills the screen, or goes back to a window.
    FullScreen(bool),
    /// Reads the clipboard.
    Paste,
    /// Copies a game's result, without spoilers, to the clipboard.
    Copy(AnyGame),
    /// Copies the results of the day in the same way.
    CopyToday(Box<Today>),
    /// Abandons any long computation, such as a hint.
    StopThinking,
    /// Ends the program once everything is saved, or answers [`Answer::CannotSave`].
    Quit,
    /// Ends the program even if something cannot be saved.
    QuitAnyway,
    Game(GameEffect),
}

/// What came of an [`Effect`], or changed outside.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Refreshed {
        roster: Roster,
        unfinished: Vec<AnyGame>,
    },
    FileErrors(Vec<FileError>),
    /// The game to play, or `None` if it could not be had.
    Dealt(Option<AnyGame>),
    Results(Vec<GameResult>),
    News(GameId, News),
    /// The accuracy of a game, if it can be told.
    Rated(GameId, Option<u8>),
    AvatarName(String),
    Recording(AnyGame),
    /// Something has been put in the library under this name.
    Kept(Name),
    File(Ticket, FileOutcome),
    /// What the screen in front asked to have saved is in this file.
    Written(PathBuf),
    /// The files chosen in the system's dialog, which are none if that was cancelled.
    Browsed(Ticket, Vec<PathBuf>),
    /// An export or an import is so many percent done.
    Progress(Ticket, u8),
    /// The history has been checked, so the tallies may have changed.
    HistoryChecked(Progress),
    /// The program has not ended, since this would lose something.
    CannotSave(FileError),
    /// The clipboard's text, which is empty if it has none.
    Pasted(String),
    Drafts(Vec<Draft>),
    /// Whether the window is maximised, now that its size has changed.
    Maximized(bool),
    /// Whether the desktop's theme is dark.
    SystemDark(bool),
    Game(GameAnswer),
}

impl<E: Into<GameEffect>> From<E> for Effect {
    fn from(effect: E) -> Self {
        Self::Game(effect.into())
    }
}

impl Answer {
    /// An answer that only one game understands.
    pub fn game(answer: impl Into<GameAnswer>) -> Self {
        Self::Game(answer.into())
    }
}
