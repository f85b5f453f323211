//! How the file of a word list is read, and what reading it found.

mod choices;
mod doubt;
mod typed;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

pub use choices::{Choices, ColumnRole, Cut, Layout, RowRole, Separator};
pub use doubt::{Doubt, DoubtKind};
pub use typed::{TypedAssignment, TypedList};

use super::Encoding;
use crate::model::hangman::{WordError, WordList};
use crate::model::players::Name;

/// Where a list is read from.
#[derive(Debug, Clone, PartialEq)]
pub enum ListSource {
    File(PathBuf),
    Pasted(Arc<str>),
}

/// What a file would give if it were imported.
#[derive(Debug, Clone, PartialEq)]
pub struct Preview {
    pub list: WordList,
    pub skipped: Skipped,
    /// Empty for a clean list.
    pub doubts: Vec<Doubt>,
    pub reading: Box<Reading>,
}

/// The grid that a file became, and what each part of it was taken for.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    /// What the player had settled.
    pub choices: Choices,
    /// The first rows.
    pub rows: Vec<ShownRow>,
    /// How many more the grid has.
    pub unshown_rows: usize,
    pub columns: Vec<ColumnRole>,
    pub cut: Cut,
    /// Every cut that would make sense of this file, `cut` among them.
    pub cuts: Vec<Cut>,
    pub layout: Layout,
    /// Every layout that can be asked for, `layout` among them.
    pub layouts: Vec<Layout>,
    /// The names of a workbook's sheets that have something in them.
    pub sheets: Vec<String>,
    /// Which of them was read.
    pub sheet: usize,
    /// `None` for a workbook or pasted text.
    pub encoding: Option<Encoding>,
}

/// A row of the grid, with its cells cleaned and cut short.
#[derive(Debug, Clone, PartialEq)]
pub struct ShownRow {
    /// Counting from 1. Several rows can come from one line.
    pub line: usize,
    pub cells: Vec<String>,
    pub role: RowRole,
}

impl ShownRow {
    /// The first cell that holds something.
    pub fn first(&self) -> &str {
        let first = self.cells.iter().find(|cell| !cell.is_empty());
        first.map_or("", String::as_str)
    }

    /// Whether no other cell holds anything.
    pub fn is_lone(&self) -> bool {
        self.cells.iter().filter(|cell| !cell.is_empty()).count() <= 1
    }
}

/// The names that a class list would add.
#[derive(Debug, Clone, PartialEq)]
pub struct ClassList {
    /// Each way to read it that gives other names, the likeliest first. There is at least one.
    pub readings: Vec<(RowReading, Vec<Name>)>,
    /// Whether the first name may be the list's title.
    pub has_title: bool,
    /// Whether any name was too long, and has been cut short.
    pub is_shortened: bool,
}

/// What a row of several cells is taken for, in a class list with no header.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowReading {
    /// The parts of one name.
    Whole,
    /// A name, and notes about the pupil.
    FirstCell,
    /// Several names.
    EachCell,
}

/// Why a word was left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    Unplayable(WordError),
    /// The word was already on this line.
    Repeated(usize),
}

/// The words that were left out.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Skipped {
    /// The first of them, by their lines.
    pub listed: Vec<(usize, Skip)>,
    pub count: usize,
}

impl Skipped {
    /// The most that are listed, so that memory follows the words that are kept.
    const MOST_LISTED: usize = 100_000;

    /// Whether a word on this line is listed.
    pub fn has_line(&self, line: usize) -> bool {
        self.listed
            .binary_search_by_key(&line, |(own, _)| *own)
            .is_ok()
    }

    /// How many are counted and not listed.
    pub fn unlisted(&self) -> usize {
        self.count - self.listed.len()
    }

    /// Notes that each of some lines was skipped for one reason.
    pub fn add(&mut self, lines: Range<usize>, skip: Skip) {
        self.count += lines.len();
        let room = Self::MOST_LISTED - self.listed.len();
        self.listed
            .extend(lines.take(room).map(|line| (line, skip)));
    }
}

/// Why a file is not a word list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListError {
    NoWords,
    NotKvtml,
    /// Its words have to be copied out of it.
    Document(Document),
    /// An `.xls`, or a workbook with a password.
    OldWorkbook,
    /// An archive that is damaged, or is neither a workbook nor a document.
    NotWorkbook,
    /// A workbook that unpacks to over this many megabytes.
    Swells(u64),
    /// It has more rows, cells or text than a list can.
    TooMuch,
    /// A class list has no name, or more than a class can.
    NoNames,
    TooManyNames,
}

/// A kind of file that is made to be read by people.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Document {
    Word,
    Writer,
    Rtf,
    Pdf,
}
