//! Why a command stops early, and the exit status that says so.

use crate::external::FileError;
use crate::model::input::excerpt;
use crate::text::{Text, tr};

/// The exit status of a command that did its work.
pub const SUCCESS: u8 = 0;
const BAD_DATA: u8 = 1;
const BAD_USAGE: u8 = 2;

/// Why a command stopped early.
#[derive(Debug)]
pub enum CommandError {
    /// The command was written wrongly.
    Usage(String),
    /// A file is bad.
    File(FileError),
    /// Something other than a file is bad, such as clues that no code fits.
    Data(String),
    /// Nobody is reading the output any more, which counts as success.
    OutputClosed,
}

impl CommandError {
    /// An argument that the command does not take.
    pub fn unexpected(text: Text, argument: &str) -> Self {
        Self::Usage(tr!(text, "usage-unknown", argument = excerpt(argument)))
    }

    /// An argument that the command needs, and was not given.
    pub fn missing(text: Text, argument: &str) -> Self {
        Self::Usage(tr!(text, "usage-missing", argument = argument))
    }

    /// An option that makes no sense with `other`, which is an option or a game.
    pub fn conflict(text: Text, option: &str, other: &str) -> Self {
        Self::Usage(tr!(text, "usage-conflict", option = option, other = other))
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::Usage(_) => BAD_USAGE,
            Self::File(_) | Self::Data(_) => BAD_DATA,
            Self::OutputClosed => SUCCESS,
        }
    }

    /// What to tell the player, if anything.
    pub fn message(&self, text: Text) -> Option<String> {
        match self {
            Self::Usage(message) | Self::Data(message) => Some(message.clone()),
            Self::File(error) => Some(text.file_error(error)),
            Self::OutputClosed => None,
        }
    }
}

impl From<FileError> for CommandError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}
