//! The grid that a file or a pasted text became, and the player's corrections to how it is read.

use crate::external::Encoding;
use crate::external::hangman::{Choices, ColumnRole, Cut, Doubt, ListSource, Reading, RowRole};

/// A source as it was last read.
#[derive(Debug)]
pub struct Table {
    pub source: ListSource,
    pub reading: Box<Reading>,
    pub doubts: Vec<Doubt>,
    /// Which of them is showing.
    pub shown_doubt: usize,
    /// The columns that have something in them.
    pub columns: Vec<usize>,
    /// The place among those of the first that is showing.
    pub first_column: usize,
    /// What is showing its options.
    pub picker: Option<Picker>,
}

/// Something about a reading that has options to pick from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Picker {
    Cut,
    Sheet,
    Encoding,
    Column(usize),
    Row(usize),
}

/// A correction to a reading.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Cut(Cut),
    Sheet(usize),
    Encoding(Encoding),
    Column(usize, ColumnRole),
    AllColumnsWords,
    Row(usize, RowRole),
}

impl Table {
    pub fn new(source: ListSource, reading: Box<Reading>, doubts: Vec<Doubt>) -> Self {
        let is_filled = |column: &usize| {
            let mut cells = reading.rows.iter().filter_map(|row| row.cells.get(*column));
            cells.any(|cell| !cell.is_empty())
        };
        let width = reading.rows.iter().map(|row| row.cells.len()).max();
        Self {
            source,
            columns: (0..width.unwrap_or(0)).filter(is_filled).collect(),
            reading,
            doubts,
            shown_doubt: 0,
            first_column: 0,
            picker: None,
        }
    }

    /// Whether a doubt is about this line.
    pub fn is_in_doubt(&self, line: usize) -> bool {
        self.doubts.iter().any(|doubt| doubt.line == Some(line))
    }

    /// The first row of the line that the showing doubt is about.
    pub fn doubted_row(&self) -> Option<usize> {
        let line = self.doubts.get(self.shown_doubt)?.line?;
        self.reading.rows.iter().position(|row| row.line >= line)
    }

    /// The choices so far, and one more.
    pub fn choices_with(&self, change: Change) -> Choices {
        let mut choices = self.reading.choices.clone();
        // Another sheet or cut makes another grid, to which the old roles do not apply.
        let for_new_grid = Choices {
            encoding: choices.encoding,
            sheet: choices.sheet,
            ..Choices::default()
        };
        match change {
            Change::Cut(cut) => {
                choices = for_new_grid;
                choices.cut = Some(cut);
            }
            Change::Sheet(sheet) => {
                choices = for_new_grid;
                choices.sheet = Some(sheet);
            }
            Change::Encoding(encoding) => choices.encoding = Some(encoding),
            Change::Column(column, role) => choices.columns = Some(self.roles_with(column, role)),
            Change::AllColumnsWords => {
                choices.columns = Some(vec![ColumnRole::Word; self.reading.columns.len()]);
            }
            Change::Row(row, role) => {
                choices.rows.insert(row, role);
            }
        }
        choices
    }

    /// The columns' roles once one has been given another.
    fn roles_with(&self, column: usize, role: ColumnRole) -> Vec<ColumnRole> {
        let mut roles = self.reading.columns.clone();
        let Some(&old_role) = roles.get(column) else {
            return roles;
        };
        let words = roles.iter().filter(|own| **own == ColumnRole::Word).count();
        let displaces_holder = match role {
            ColumnRole::Category => true,
            ColumnRole::Clue => words == 1,
            ColumnRole::Word => words == 1 && old_role == ColumnRole::Clue,
            ColumnRole::Ignored => false,
        };
        if displaces_holder && let Some(holder) = roles.iter().position(|own| *own == role) {
            // The two change places, so that one pick turns words and clues round.
            roles[holder] = old_role;
        }
        roles[column] = role;
        roles
    }
}
