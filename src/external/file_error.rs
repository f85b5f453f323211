//! What can go wrong with a file, as data that any language can explain.

use std::path::{Path, PathBuf};

use crate::model::codebreaker::BoardError;
use crate::model::engine::RecordError;
use crate::model::towers::{ConfigError, RouteError};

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
    /// The game is open in another running copy.
    Busy,
    NotRecording,
    NotBackup,
    Record(RecordError),
    /// `settings.ron` is not written as it should be.
    Settings,
    Board(BoardError),
    /// A workbook or another file that is not text.
    Workbook,
    NotText,
    NoWords,
    NotKvtml,
    Config(ConfigError),
    Route(RouteError),
    /// A missing configuration, replaced by the defaults.
    DefaultConfig,
    /// These levels, counting from 1, are absent from a paths file and get generated paths.
    GeneratedLevels(Vec<usize>),
}

impl FileError {
    pub fn new(file: &Path, kind: FileErrorKind) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            kind,
        }
    }

    pub fn at(file: &Path, line: usize, kind: FileErrorKind) -> Self {
        Self {
            file: file.to_owned(),
            line: Some(line),
            kind,
        }
    }

    pub fn is_missing(&self) -> bool {
        self.kind == FileErrorKind::Unreadable(IoError::Missing)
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
