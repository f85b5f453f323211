//! Plain data about what lies outside the program: how it was launched, and people's files.

mod file_error;
mod launch;

pub mod hangman;

pub use file_error::{FileError, FileErrorKind, IoError};
pub use launch::{Launch, Opening};
