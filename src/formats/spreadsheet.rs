//! Rows for a spreadsheet, in which a name is never taken for a formula.

use crate::external::table::{Cell, Table};

/// The characters with which a spreadsheet may take a cell to start a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
/// Tells Excel that a file is in UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Writes rows separated by semicolons, as the C version's rankings are.
pub fn write(rows: &[Vec<String>]) -> String {
    let escaped = |row: &Vec<String>| {
        row.iter()
            .map(|cell| escape_formulas(cell, &[',']))
            .collect()
    };
    records(rows.iter().map(escaped), b';')
}

/// Writes a table as CSV with a header, for a spreadsheet that expects this separator.
pub fn csv(table: &Table, separator: u8) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Text(text) | Cell::Toned(text, _) if looks_like_figure(text) => format!("'{text}"),
        Cell::Text(text) | Cell::Toned(text, _) => escape_formulas(text, &[',', ';']),
        Cell::Whole(number) => number.to_string(),
        Cell::Figure(figure) => figure.clone(),
    };
    let rows = table.rows.iter().map(|row| row.iter().map(field).collect());
    let lines = records([table.headings.clone()].into_iter().chain(rows), separator);
    format!("{BYTE_ORDER_MARK}{lines}")
}

fn records(rows: impl Iterator<Item = Vec<String>>, separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row);
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Whether a spreadsheet would make a number or a date of a text, as of "007" or "1/2".
fn looks_like_figure(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
        && text
            .chars()
            .all(|character| character.is_ascii_digit() || " .,/-:%".contains(character))
}

/// Marks as text whatever could start a formula, also for a reader that splits at `separators`.
fn escape_formulas(cell: &str, separators: &[char]) -> String {
    let escape = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        if start.starts_with(FORMULA_STARTS) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    cell.split_inclusive(separators).map(escape).collect()
}
