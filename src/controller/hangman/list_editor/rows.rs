//! The editor's rows as they are typed, and the list that they make.

use std::collections::HashMap;

use crate::model::hangman::{Entry, Word, WordError, WordList, clean_line};
use crate::model::players::{Name, NameError};

/// An entry as typed.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Row {
    word: String,
    clue: String,
    category: String,
}

/// A column of the editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Word,
    Clue,
    Category,
}

/// Why a list cannot be kept.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KeepError {
    Name(NameError),
    /// The word in this row, counting from 0.
    Word(usize, WordError),
    /// The first row has the second's word, and a clue that would be lost.
    Repeated(usize, usize),
    NoWords,
}

impl KeepError {
    /// The row that is at fault.
    pub fn row(self) -> Option<usize> {
        match self {
            Self::Word(row, _) | Self::Repeated(row, _) => Some(row),
            Self::Name(_) | Self::NoWords => None,
        }
    }
}

impl From<[String; 3]> for Row {
    fn from([word, clue, category]: [String; 3]) -> Self {
        Self {
            word,
            clue,
            category,
        }
    }
}

impl From<Row> for [String; 3] {
    fn from(row: Row) -> Self {
        [row.word, row.clue, row.category]
    }
}

impl Row {
    pub fn cell(&self, column: Column) -> &str {
        match column {
            Column::Word => &self.word,
            Column::Clue => &self.clue,
            Column::Category => &self.category,
        }
    }

    /// Fills a cell. `word; clue; category` in the first fills all three.
    pub(super) fn set(&mut self, column: Column, typed: &str) {
        let typed = typed.trim_start().to_owned();
        match column {
            Column::Word if let Some((word, rest)) = typed.split_once(';') => {
                self.word = word.trim_end().into();
                let (clue, category) = rest.split_once(';').unwrap_or((rest, ""));
                for (cell, part) in [(&mut self.clue, clue), (&mut self.category, category)] {
                    if !part.trim().is_empty() {
                        *cell = part.trim().into();
                    }
                }
            }
            Column::Word => self.word = typed,
            Column::Clue => self.clue = typed,
            Column::Category => self.category = typed,
        }
    }

    fn is_blank(&self) -> bool {
        [&self.word, &self.clue, &self.category]
            .iter()
            .all(|cell| cell.trim().is_empty())
    }
}

/// A list's rows, and a blank one after them.
pub fn rows_of(list: &WordList) -> Vec<Row> {
    let row = |entry: &Entry| Row {
        word: entry.word.as_str().into(),
        clue: entry.clue.as_deref().unwrap_or_default().into(),
        category: entry.category.as_deref().unwrap_or_default().into(),
    };
    let mut rows: Vec<_> = list.entries.iter().map(row).collect();
    rows.push(Row::default());
    rows
}

/// The list as typed, without blank rows or repeats.
pub fn list(name: &str, rows: &[Row]) -> Result<WordList, KeepError> {
    let name = Name::new(name).map_err(KeepError::Name)?;
    let mut entries = Vec::new();
    let mut seen = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        if row.is_blank() {
            continue;
        }
        let entry = Entry {
            word: Word::new(&row.word).map_err(|error| KeepError::Word(index, error))?,
            clue: clean_line(&row.clue),
            category: clean_line(&row.category),
        };
        let key = (entry.word.capitals(), entry.category.clone());
        let first = *seen.entry(key).or_insert(index);
        if first == index {
            entries.push(entry);
        } else if entry.clue.is_some() && entry.clue != clean_line(&rows[first].clue) {
            return Err(KeepError::Repeated(index, first));
        }
    }
    if entries.is_empty() {
        return Err(KeepError::NoWords);
    }
    Ok(WordList { name, entries })
}
