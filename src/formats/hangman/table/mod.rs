//! Plain text, CSV, TSV and flashcard exports: finding the title, the columns and the rows.

mod layout;
mod line;
mod preamble;
mod separator;

use std::collections::BTreeSet;

pub use line::Line;
use preamble::Declared;

use super::header::{self, Columns};
use super::{Found, Row, markup};
use crate::external::hangman::Layout;

/// Reads a text in the given layout, or in the likeliest.
pub fn read(text: &str, chosen: Option<Layout>) -> Found {
    let (declared, body) = preamble::read(text);
    let declared_separator = declared
        .separator
        .filter(|declared| separator::find(&body, *declared).is_some());
    let layouts = layout::candidates(&body, declared_separator);
    let layout = chosen
        .filter(|layout| layouts.contains(layout))
        .unwrap_or(layouts[0]);
    let lines = clean(line::split(&body, layout), &declared);

    let header = if declared.ignored.is_empty() {
        header::find(&lines)
    } else {
        None
    };
    let has_title = match header {
        Some((index, _)) => index > 0,
        None => header::has_title(&lines),
    };
    let title = if has_title {
        lines[0].filled().next().map(|(_, cell)| cell.to_owned())
    } else {
        None
    };
    let first_row = match header {
        Some((index, _)) => index + 1,
        None => usize::from(has_title),
    };
    let lines = &lines[first_row..];
    let mut columns = match header {
        Some((_, columns)) => columns,
        None => used_columns(lines),
    };
    if matches!(layout, Layout::Swapped(_)) {
        std::mem::swap(&mut columns.word, &mut columns.clue);
    }
    let rows = match layout {
        Layout::Cells(_) => row_per_cell(lines),
        _ => row_per_line(lines, columns),
    };
    Found {
        title,
        rows,
        layout,
        layouts,
    }
}

/// Strips markup, empties the ignored columns, and drops the lines that are left with nothing.
fn clean(mut lines: Vec<Line>, declared: &Declared) -> Vec<Line> {
    for line in &mut lines {
        for (column, cell) in line.cells.iter_mut().enumerate() {
            *cell = if declared.ignored.contains(&column) {
                String::new()
            } else {
                markup::strip(cell, declared.html)
            };
        }
    }
    lines.retain(|line| line.filled().next().is_some());
    lines
}

/// Takes every filled cell as a word, with no clue or category.
fn row_per_cell(lines: &[Line]) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in lines {
        for (_, word) in line.filled() {
            rows.push(Row {
                line: line.number,
                cells: [word, "", ""].map(String::from),
            });
        }
    }
    rows
}

/// Takes each line's word, clue and category from the given columns.
fn row_per_line(lines: &[Line], columns: Columns) -> Vec<Row> {
    let cell = |line: &Line, column: Option<usize>| line.cells.get(column?).cloned();
    let row = |line: &Line| Row {
        line: line.number,
        cells: [columns.word, columns.clue, columns.category]
            .map(|column| cell(line, column).unwrap_or_default()),
    };
    lines.iter().map(row).collect()
}

/// The first three columns in use, leaving out one that only numbers the rows.
fn used_columns(lines: &[Line]) -> Columns {
    let first_with_letters = |line: &Line| {
        line.filled()
            .find(|(_, cell)| cell.contains(char::is_alphabetic))
            .map(|(column, _)| column)
    };
    let word = lines
        .iter()
        .filter_map(first_with_letters)
        .min()
        .unwrap_or(0);
    let mut after_word = BTreeSet::new();
    for line in lines {
        let filled = line.filled().map(|(column, _)| column);
        after_word.extend(filled.filter(|column| *column > word).take(2));
    }
    let mut clue = after_word.pop_first();
    let mut category = after_word.pop_first();
    // A table with words and categories but no clues still has its empty clue column.
    if clue == Some(word + 2) && category.is_none() {
        category = clue.take();
    }
    Columns {
        word: Some(word),
        clue,
        category,
    }
}
