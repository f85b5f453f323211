//! Cutting a text into cells, once its separator is known.

use super::LineCounter;
use crate::external::hangman::{ListError, Separator};
use crate::formats::hangman::grid::{self, Grid, Row};
use crate::formats::hangman::separator;

/// Adds a row for each line, with the cells that `cut` finds in it.
pub fn lines<'a, Cells: Iterator<Item = &'a str>>(
    text: &'a str,
    grid: &mut Grid,
    cut: impl Fn(&'a str) -> Cells,
) -> Result<(), ListError> {
    for (number, line) in (1..).zip(text.lines()) {
        grid.push(Row::new(number, grid::cells(cut(line).map(unquote))?))?;
    }
    Ok(())
}

/// Adds a row for each card. Cards end with a semicolon, and have a tab or a comma in the middle.
pub fn cards(text: &str, grid: &mut Grid) -> Result<(), ListError> {
    for (number, line) in (1..).zip(text.lines()) {
        for card in line.split(';') {
            let middle = if card.contains('\t') { '\t' } else { ',' };
            let sides = card.splitn(2, middle).map(unquote);
            grid.push(Row::new(number, sides.collect()))?;
        }
    }
    Ok(())
}

/// Adds CSV records. Quotes that no spreadsheet would write, as Quizlet leaves them, are text.
pub fn csv(text: &str, between: Separator, grid: &mut Grid) -> Result<(), ListError> {
    let Some(delimiter) = separator::byte(between) else {
        return lines(text, grid, |line| separator::split(line.trim(), between));
    };
    let quoting = is_well_quoted(text.as_bytes(), delimiter);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    // Given no headers, the reader keeps two copies of the first record, however long it is.
    reader.set_headers(csv::StringRecord::new());
    // The reader does not see a quote that follows a space as opening a cell.
    let cell_text = |cell: &str| {
        if quoting && !cell.starts_with(' ') {
            cell.to_owned()
        } else {
            unquote(cell)
        }
    };
    let mut counter = LineCounter::new(text);
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).unwrap_or(false) {
        let offset = record.position().map_or(0, csv::Position::byte) as usize;
        if text.as_bytes().get(offset) == Some(&b'\n') {
            grid.push_blank();
        }
        let cells = grid::cells(record.iter().map(cell_text))?;
        grid.push(Row::new(counter.at(offset), cells))?;
    }
    Ok(())
}

/// A cell without the quotes round it, if it has them, and then with its doubled quotes made
/// single.
fn unquote(cell: &str) -> String {
    if let Some(opened) = cell.trim().strip_prefix('"')
        && let Some(inside) = opened.strip_suffix('"')
        && inside.split("\"\"").all(|part| !part.contains('"'))
    {
        inside.replace("\"\"", "\"")
    } else {
        cell.to_owned()
    }
}

/// Whether each cell that opens with a quote also closes with one.
fn is_well_quoted(text: &[u8], delimiter: u8) -> bool {
    let ends_cell = |byte: u8| byte == delimiter || byte == b'\n';
    let mut in_quotes = false;
    let mut at_cell_start = true;
    let mut bytes = text.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        if byte == b'"' && !in_quotes {
            in_quotes = at_cell_start;
        } else if byte == b'"' {
            let is_doubled = bytes.next_if_eq(&b'"').is_some();
            if !is_doubled {
                in_quotes = false;
                // Only spaces may come between the closing quote and the end of the cell.
                while delimiter != b' ' && bytes.next_if_eq(&b' ').is_some() {}
                if bytes.peek().is_some_and(|next| !ends_cell(*next)) {
                    return false;
                }
            }
        }
        at_cell_start = ends_cell(byte);
    }
    !in_quotes
}
