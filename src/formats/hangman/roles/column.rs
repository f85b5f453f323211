//! What a column of a grid is like.

use std::collections::HashSet;

use crate::formats::hangman::clean::word;
use crate::formats::hangman::grid::{HALF, MOST, NEARLY_ALL, Row, mean, share};
use crate::formats::hangman::vocabulary::{
    ColumnName, has_letter, is_capitalised, is_small_word, title_weight, word_count,
};

/// How many columns are looked at. Any more are like the last.
pub const MOST_COLUMNS: usize = 256;
/// The fewest cells that can show what a column is like.
pub const FEWEST_CELLS: usize = 4;
/// A column of words has at most so many in a cell on average, and one of phrases at least.
const SHORT_CELLS: f32 = 1.8;
const LONG_CELLS: f32 = 3.0;
/// The most characters in an article, or in a letter that stood for a bullet.
const LONGEST_SMALL_WORD: usize = 2;

/// A column that has text in it.
pub struct Column<'a> {
    pub index: usize,
    pub name: Option<ColumnName>,
    /// Its cells that have letters.
    pub cells: Vec<&'a str>,
    /// The line of the first.
    pub line: usize,
    /// The mean number of words in them.
    pub length: f32,
    /// How many of them differ.
    different: usize,
    /// Whether it has at least half as many cells as the fullest.
    pub is_full: bool,
}

impl<'a> Column<'a> {
    /// The columns that are mostly text. One that only holds titles or headings is not among them.
    pub fn all(body: &[&'a Row], names: &[Option<ColumnName>]) -> Vec<Self> {
        let mut rows = body.to_vec();
        let wide_rows = body
            .iter()
            .filter(|row| row.filled().nth(2).is_some())
            .count();
        if share(body, |row| row.lone().is_none()) >= HALF || wide_rows > 1 {
            rows.retain(|row| row.lone().is_none());
        }
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut columns = Vec::new();
        for index in 0..width.min(MOST_COLUMNS) {
            let mut filled = rows.clone();
            filled.retain(|row| !row.cell(index).is_empty());
            let mut cells: Vec<_> = filled.iter().map(|row| row.cell(index)).collect();
            cells.retain(|cell| has_letter(cell));
            if cells.is_empty() || (cells.len() * 2 < filled.len() && width > 1) {
                continue;
            }
            let different = HashSet::<&&str>::from_iter(&cells).len();
            let lengths = cells
                .iter()
                .map(|cell| word_count(word::split_aside(cell).0));
            columns.push(Self {
                index,
                name: names.get(index).copied().flatten(),
                line: filled[0].line,
                length: mean(lengths),
                different,
                is_full: false,
                cells,
            });
        }
        let fullest = columns.iter().map(|column| column.cells.len()).max();
        for column in &mut columns {
            column.is_full = Some(column.cells.len() * 2) >= fullest;
        }
        columns
    }

    /// Whether it holds articles, or a letter that stood for a bullet.
    pub fn is_small_words(&self) -> bool {
        let is_small =
            |cell: &&str| cell.chars().count() <= LONGEST_SMALL_WORD || is_small_word(cell);
        self.repeats() && share(&self.cells, is_small) > NEARLY_ALL
    }

    /// Whether it holds single letters, such as each word's initial.
    pub fn is_letters(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().count() == 1)
    }

    /// Whether it holds the likes of "Week 2" or "Monday", which say what each row is of.
    pub fn is_labels(&self) -> bool {
        share(&self.cells, |cell| {
            is_capitalised(cell) && title_weight(cell) > 0
        }) > MOST
    }

    /// Whether its cells are single words, mostly, and differ from one another.
    pub fn is_short(&self) -> bool {
        !self.repeats() && self.length <= SHORT_CELLS
    }

    /// Whether it has a few values over and over, as categories do.
    pub fn repeats(&self) -> bool {
        self.cells.len() >= FEWEST_CELLS && self.different * 2 <= self.cells.len()
    }

    /// Whether any value comes twice.
    pub fn has_any_value_twice(&self) -> bool {
        self.different < self.cells.len()
    }

    pub fn is_capitalised(&self) -> bool {
        share(&self.cells, |cell| is_capitalised(cell)) > HALF
    }

    pub fn is_long(&self) -> bool {
        self.length >= LONG_CELLS
    }

    pub fn is_language(&self) -> bool {
        matches!(self.name, Some(ColumnName::Language(_)))
    }

    /// Whether its name leaves its role open.
    pub fn is_free(&self) -> bool {
        matches!(self.name, None | Some(ColumnName::Subject)) || self.is_language()
    }
}
