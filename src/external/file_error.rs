//! What can go wrong with a file, as data that any language can explain.

use std::path::{Path, PathBuf};

use super::GameFileError;
use crate::model::engine::RecordError;
use crate::model::players::Name;

/// A problem with a file, and where in it.
#[derive(Debug, Clone, PartialEq)]
pub struct FileError {
    pub file: PathBuf,
    /// Counting from 1.
    pub line: Option<usize>,
    pub kind: FileErrorKind,
}

/// Why the system refused to read or write.
#[derive(Debug, Clone, PartialEq)]
pub enum IoError {
    Missing,
    Denied,
    Full,
    ReadOnly,
    Folder,
    NotFolder,
    /// The system's own words.
    Other(String),
}

/// The reason for a [`FileError`].
#[derive(Debug, Clone, PartialEq)]
pub enum FileErrorKind {
    Unreadable(IoError),
    Unwritable(IoError),
    /// Over this many megabytes.
    TooLarge(u64),
    /// From a later Recreo, and so left alone.
    Newer,
    Damaged,
    /// Damaged, and kept under this name.
    SetAside(String),
    /// Lost or cut short, and made again from the other files.
    Rebuilt,
    /// It counted some games twice. It has been corrected, and the old file kept under this name.
    Recounted(String),
    /// It lacked results that other files had, as after a sync, and now has them.
    Completed,
    /// This backup lacks its end.
    CutShort,
    /// This backup is not as it was exported, though every game in it is legal.
    Edited,
    /// This backup has added games to the tallies without saying which they are.
    UnprovenTallies,
    /// A backup or a sync says that a player was deleted, so now they are here too.
    DeletesPlayer(Name),
    /// The same for a change from the first name to the second.
    RenamesPlayer(Name, Name),
    /// The game is open in another running copy.
    Busy,
    /// The game has ended since it was listed.
    AlreadyFinished,
    NotRecording,
    NotBackup,
    /// It is neither an assignment nor the results of one.
    NotAssignment,
    /// This assignment, or its results, is not as it was saved.
    Tampered,
    /// This folder has neither assignments nor their results.
    NoAssignments,
    /// The game's result is here, and its recording is not.
    NoReplay,
    /// It is one of the data folder's files, and so is not written over.
    InDataFolder,
    /// The same command reads it, and so it is not written over.
    IsInput,
    /// It is not replaced by a backup of this folder, which has nothing in it.
    NothingToExport(PathBuf),
    /// It is not replaced, since it has results or replays that the data folder has lost.
    HoldsLostGames,
    /// This data folder has been backed up, but has nothing in it.
    EmptyFolder,
    /// No backup is written, since this fault would leave something out.
    IncompleteExport(Box<FileError>),
    /// The player called the work off.
    Cancelled,
    /// A bug in Recreo stopped the work.
    Internal,
    Record(RecordError),

    /// A spreadsheet or another archive.
    Workbook,
    NotText,
    /// Something that only one game's files can have.
    Game(GameFileError),
}

impl FileErrorKind {
    /// Whether the fault is in the file's contents, so that reading it again cannot help.
    pub fn is_damage(&self) -> bool {
        match self {
            Self::TooLarge(_)
            | Self::Damaged
            | Self::CutShort
            | Self::NotRecording
            | Self::NotBackup
            | Self::NotAssignment
            | Self::Tampered
            | Self::Record(_)
            | Self::Workbook
            | Self::NotText
            | Self::Game(_) => true,
            Self::Unreadable(_)
            | Self::Unwritable(_)
            | Self::Newer
            | Self::SetAside(_)
            | Self::Rebuilt
            | Self::Recounted(_)
            | Self::Completed
            | Self::Edited
            | Self::UnprovenTallies
            | Self::DeletesPlayer(_)
            | Self::RenamesPlayer(..)
            | Self::NoAssignments
            | Self::NoReplay
            | Self::Busy
            | Self::AlreadyFinished
            | Self::InDataFolder
            | Self::IsInput
            | Self::NothingToExport(_)
            | Self::HoldsLostGames
            | Self::EmptyFolder
            | Self::IncompleteExport(_)
            | Self::Cancelled
            | Self::Internal => false,
        }
    }
}

impl FileError {
    pub fn new(file: &Path, kind: impl Into<FileErrorKind>) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            kind: kind.into(),
        }
    }

    pub fn at(file: &Path, line: usize, kind: impl Into<FileErrorKind>) -> Self {
        Self {
            file: file.to_owned(),
            line: Some(line),
            kind: kind.into(),
        }
    }

    /// Whether it only says what was done instead, so that there is nothing to put right.
    pub fn is_remark(&self) -> bool {
        match &self.kind {
            FileErrorKind::Game(error) => error.is_remark(),
            kind => matches!(
                kind,
                FileErrorKind::AlreadyFinished | FileErrorKind::Cancelled | FileErrorKind::NoReplay
            ),
        }
    }

    pub fn is_missing(&self) -> bool {
        self.kind == FileErrorKind::Unreadable(IoError::Missing)
    }
}

impl<E: Into<GameFileError>> From<E> for FileErrorKind {
    fn from(error: E) -> Self {
        Self::Game(error.into())
    }
}

impl From<std::io::Error> for IoError {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind;
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::IsADirectory => Self::Folder,
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Self::NotFolder,
            _ => Self::Other(error.to_string()),
        }
    }
}
