//! Plain data about what lies outside the program: how it was launched, the date, and people's files.

mod arrivals;
pub mod calendar;
mod draft;
mod encoding;
mod file_error;
mod launch;
pub mod table;

pub mod codebreaker;
pub mod hangman;
pub mod towers;

use std::path::PathBuf;

pub use arrivals::{Arrival, Arrivals};
pub use draft::{Draft, DraftId, MOST_WORDS_IN_DRAFT};
pub use encoding::Encoding;
pub use file_error::{FileError, FileErrorKind, IoError};
pub use launch::{Launch, Opening, has_display, is_wayland};
use serde::{Deserialize, Serialize};

use crate::model::towers::{self as towers_model, Routes};

/// A problem with a kind of file that one game has.
#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum GameFileError {
    CodeBreaker(codebreaker::BoardFileError),
    Hangman(hangman::ListError),
    Towers(towers::TowersFileError),
}

impl GameFileError {
    fn is_remark(&self) -> bool {
        matches!(
            self,
            Self::Towers(
                towers::TowersFileError::GeneratedLevels(_) | towers::TowersFileError::EmptyConfig
            )
        )
    }
}

/// A file that has been read, and that one of a game's editors can show.
#[derive(Debug, Clone, PartialEq)]
pub enum OpenedFile {
    List(hangman::ListSource, hangman::Preview),
    Names(hangman::ClassList),
    Paths(PathBuf, Routes),
    Config(PathBuf, towers_model::Draft),
}

/// What one of the games' editors holds, right or wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Editor {
    List(hangman::TypedList),
    Assignment(hangman::TypedAssignment),
    Config(towers::TypedConfig),
    Paths(towers::DrawnPaths),
}

impl Editor {
    /// Where it saves, if it is of a kind that can save to a file.
    pub fn file_mut(&mut self) -> Option<&mut Option<PathBuf>> {
        match self {
            Self::List(_) | Self::Assignment(_) => None,
            Self::Config(config) => Some(&mut config.file),
            Self::Paths(paths) => Some(&mut paths.file),
        }
    }
}
