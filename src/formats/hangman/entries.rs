//! The fifth step: the rows' cells become words, clues and categories.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;

use super::clean::word;
use super::doubts::WordCheck;
use super::grid::{MOST_ROWS, MOST_TEXT, Row};
use super::roles::Roles;
use crate::external::hangman::{ColumnRole, ListError, RowRole, Skip, Skipped};
use crate::model::hangman::{Entry, Word, clean_line};

/// The most words in a list.
const MOST_WORDS: usize = MOST_ROWS;

/// What the rows gave.
#[derive(Default)]
pub struct Found {
    pub title: Option<String>,
    pub entries: Vec<Entry>,
    pub skipped: Skipped,
    pub check: WordCheck,
}

/// Takes the words out of the rows. With `is_whole`, a word keeps any brackets after it.
pub fn collect(rows: Vec<Row>, roles: &Roles, is_whole: bool) -> Result<Found, ListError> {
    let columns = words_and_clues(roles);
    let category_column = roles.columns_of(ColumnRole::Category).next();
    // A category on the left is often written once, or in merged cells, for the rows below it.
    let fills_down = category_column < columns.first().map(|(word, _)| *word);

    let mut collector = Collector::default();
    let mut headings = Vec::new();
    let mut category = None;
    for (row, role) in rows.into_iter().zip(&roles.rows) {
        match role {
            RowRole::Header | RowRole::LeftOut => {}
            RowRole::Title => {
                let title = &mut collector.found.title;
                *title = title.take().or_else(|| heading(row.first()));
            }
            RowRole::Heading => {
                headings = headings_over(&row, &columns);
                category = None;
            }
            RowRole::Words => {
                let own = category_column.and_then(|column| clean_line(row.cell(column)));
                category = own.or(category.filter(|_| fills_down));
                for (place, cell, clue) in cells_of(&row, &columns, roles) {
                    let (word, aside) = if is_whole {
                        (cell, "")
                    } else {
                        word::split_aside(cell)
                    };
                    let clue = if clue.is_empty() { aside } else { clue };
                    let over = if let [only] = &headings[..] {
                        Some(only)
                    } else {
                        headings.get(place)
                    };
                    let category = category.as_ref().or(over.and_then(Option::as_ref));
                    collector.add(&row, word::bare(word), clue, category)?;
                }
            }
        }
    }
    Ok(collector.found)
}

/// Each column of words, with that of their clues.
fn words_and_clues(roles: &Roles) -> Vec<(usize, Option<usize>)> {
    let mut columns = Vec::new();
    for (column, role) in roles.columns.iter().enumerate() {
        match (role, columns.last_mut()) {
            (ColumnRole::Word, _) => columns.push((column, None)),
            (ColumnRole::Clue, Some((_, clue @ None))) => *clue = Some(column),
            _ => {}
        }
    }
    if let [(_, clue @ None)] = &mut columns[..] {
        *clue = roles.columns_of(ColumnRole::Clue).next();
    }
    columns
}

/// A row's words, each with its place among the columns of words and with its clue.
fn cells_of<'a>(
    row: &'a Row,
    columns: &[(usize, Option<usize>)],
    roles: &Roles,
) -> Vec<(usize, &'a str, &'a str)> {
    let clue_in = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    if let [(word, clue)] = *columns {
        // Among marked items, a word with no mark stands where the marks do.
        let is_with_marks = |own: usize| own < word && roles.columns[own] == ColumnRole::Ignored;
        let unmarked = row.lone().filter(|(own, _)| is_with_marks(*own));
        let cell = unmarked.map_or(row.cell(word), |(_, cell)| cell);
        return vec![(0, cell, clue_in(clue))];
    }
    let in_row = columns
        .iter()
        .take_while(|(word, _)| *word < row.cells.len());
    let cells = in_row
        .enumerate()
        .map(|(place, (word, clue))| (place, row.cell(*word), clue_in(*clue)));
    cells.filter(|(_, cell, _)| !cell.is_empty()).collect()
}

/// What a row of headings puts over each column of words, or else its one heading for them all.
fn headings_over(row: &Row, columns: &[(usize, Option<usize>)]) -> Vec<Option<String>> {
    let in_row = columns
        .iter()
        .take_while(|(word, _)| *word < row.cells.len());
    let headings: Vec<_> = in_row.map(|(word, _)| heading(row.cell(*word))).collect();
    if headings.len() > 1 && row.lone().is_none() {
        headings
    } else {
        vec![heading(row.first())]
    }
}

fn heading(cell: &str) -> Option<String> {
    clean_line(word::bare(cell))
}

/// Gathers words, each once in a category, within the limits.
#[derive(Default)]
struct Collector {
    found: Found,
    /// The line of each word, by its capitals and its category.
    first_lines: HashMap<Box<str>, usize>,
    /// The bytes of clues and categories, which a heading repeats for every word.
    text: usize,
}

impl Collector {
    /// Keeps a word, or notes why not. The row's copies are all skipped.
    fn add(
        &mut self,
        row: &Row,
        word: &str,
        clue: &str,
        category: Option<&String>,
    ) -> Result<(), ListError> {
        let mut lines = row.line..row.line + 1 + row.copies as usize;
        let skip = match Word::new(word) {
            Err(error) => Skip::Unplayable(error),
            Ok(word) => {
                let key = format!(
                    "{}\n{}",
                    word.capitals(),
                    category.map_or("", String::as_str)
                );
                match self.first_lines.entry(key.into()) {
                    Slot::Occupied(first) => {
                        self.found.check.note_repeat(*first.get());
                        Skip::Repeated(*first.get())
                    }
                    Slot::Vacant(slot) => {
                        slot.insert(row.line);
                        self.keep(row.line, word, clue, category.cloned())?;
                        lines.start += 1;
                        Skip::Repeated(row.line)
                    }
                }
            }
        };
        self.found.skipped.add(lines, skip);
        Ok(())
    }

    fn keep(
        &mut self,
        line: usize,
        word: Word,
        clue: &str,
        category: Option<String>,
    ) -> Result<(), ListError> {
        let clue = clean_line(&word::hide_answer(word::without_label(clue), word.as_str()));
        self.text += [&clue, &category]
            .into_iter()
            .flatten()
            .map(String::len)
            .sum::<usize>();
        if self.found.entries.len() == MOST_WORDS || self.text > MOST_TEXT {
            return Err(ListError::TooMuch);
        }
        let entry = Entry {
            word,
            clue,
            category,
        };
        self.found.check.look_at(line, entry.word.as_str());
        self.found.entries.push(entry);
        Ok(())
    }
}
