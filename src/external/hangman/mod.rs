//! How the file of a word list is laid out, and what reading it found.

use std::path::PathBuf;
use std::sync::Arc;

use crate::model::hangman::{WordError, WordList};

/// Where a list is read from.
#[derive(Debug, Clone, PartialEq)]
pub enum ListSource {
    File(PathBuf),
    Pasted(Arc<str>),
}

/// What stands between a word and its clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Dash,
    Colon,
}

/// A way to read a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Each line is one word or phrase.
    Lines,
    /// Word, clue and category in columns.
    Columns(Separator),
    /// The word is in the second column and its clue in the first, as on many flashcards.
    Swapped(Separator),
    /// Every cell is a word.
    Cells(Separator),
    /// Cards end with a semicolon and have a comma in the middle, as Quizlet can export them.
    Cards,
    Kvtml,
}

/// Why a line was left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    Unplayable(WordError),
    /// The word was already on this line.
    Repeated(usize),
}

/// What a file would give if it were imported.
#[derive(Debug, Clone, PartialEq)]
pub struct Preview {
    pub list: WordList,
    /// Line numbers, counting from 1.
    pub skipped: Vec<(usize, Skip)>,
    pub layout: Layout,
    /// Every reasonable way to read the file, `layout` among them.
    pub layouts: Vec<Layout>,
}

/// Why a file is not a word list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListError {
    NoWords,
    NotKvtml,
}
