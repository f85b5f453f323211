//! Opening and saving the files that the player names.

use std::path::PathBuf;

use super::games::GameFileAction;
use crate::external::{Arrivals, FileError, OpenedFile};
use crate::model::games::{AnyGame, Kind};
use crate::model::players::{Name, Player};

/// Something to do with a file, once it is known which.
#[derive(Debug, Clone, PartialEq)]
pub enum FileAction {
    /// Opens a file that was dropped on the window or double-clicked, as whatever it seems to be.
    OpenAny,
    OpenRecording,
    ImportBackup,
    /// Brings in assignments and their results: from files, or from a whole folder.
    BringFiles,
    BringFolder,
    SaveRecording(AnyGame),
    SaveRanking(Vec<RankingRow>),
    /// Saves these players' tallies in one game.
    SaveTallies(Kind, Vec<Player>),
    ExportBackup,
    Game(GameFileAction),
}

/// An action, and the file that it is for.
#[derive(Debug, Clone, PartialEq)]
pub struct FileRequest {
    pub action: FileAction,
    /// As it was typed.
    pub path: PathBuf,
    /// Whether a file that is already there may be replaced without asking.
    pub overwrite: bool,
}

/// Who made a request. It comes back with each answer. The default is nobody in particular.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Ticket {
    /// The screen's visit to the front.
    pub(super) visit: Option<u64>,
    /// The number of the prompt, if one asked for the file.
    pub(super) prompt: Option<u64>,
    pub(super) is_transfer: bool,
}

/// An export or an import, which runs while the player does other things.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Transfer {
    pub is_export: bool,
    /// `None` until the file is known to be usable.
    pub percent: Option<u8>,
}

/// A row of a saved ranking.
#[derive(Debug, Clone, PartialEq)]
pub enum RankingRow {
    /// One game, with its start in milliseconds since 1970.
    Game {
        name: Name,
        score: u32,
        started: i64,
    },
    /// A player's mean score over their last games.
    Form { name: Name, mean: f64, games: usize },
}

/// How a [`FileAction`] went.
#[derive(Debug, Clone, PartialEq)]
pub enum FileOutcome {
    Opened(Box<OpenedFile>),
    Recording(AnyGame),
    /// The file that was to be opened is a backup.
    Backup(PathBuf),
    Written(PathBuf),
    Exported(PathBuf),
    /// A backup brought so many new finished games.
    Imported(usize),
    Brought(Arrivals),
    /// Nothing was written, since a file of this name is already there.
    Exists(Box<FileAction>, PathBuf),
    Failed(FileError),
}

impl FileAction {
    /// Whether it is an export or an import.
    pub fn is_transfer(&self) -> bool {
        matches!(self, Self::ExportBackup | Self::ImportBackup)
    }

    /// Whether it writes a file rather than reading one.
    pub fn saves(&self) -> bool {
        match self {
            Self::OpenAny
            | Self::OpenRecording
            | Self::ImportBackup
            | Self::BringFiles
            | Self::BringFolder => false,
            Self::SaveRecording(_)
            | Self::SaveRanking(_)
            | Self::SaveTallies(..)
            | Self::ExportBackup => true,
            Self::Game(action) => action.saves(),
        }
    }
}

impl<A: Into<GameFileAction>> From<A> for FileAction {
    fn from(action: A) -> Self {
        Self::Game(action.into())
    }
}
