//! Cutting a text into lines of cells, once its layout is known.

use super::separator::{self, Span};
use crate::external::hangman::{Layout, Separator};
use crate::formats::hangman::LineCounter;

/// The cells of one line or record.
pub struct Line {
    /// The line of the text on which it starts, counting from 1.
    pub number: usize,
    pub(super) cells: Vec<String>,
}

impl Line {
    /// The two cells on either side of a separator, or the whole text as one cell if there is none.
    fn cut(number: usize, text: &str, separator: Option<Span>) -> Self {
        let cells = match separator {
            Some(Span { start, end }) => vec![unquote(&text[..start]), unquote(&text[end..])],
            None => vec![unquote(text)],
        };
        Self { number, cells }
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(String::as_str)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }
}

/// The lines of a text, cut into cells as the layout says.
pub fn split(text: &str, layout: Layout) -> Vec<Line> {
    let numbered = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    match layout {
        Layout::Lines | Layout::Kvtml => numbered
            .map(|(number, line)| Line::cut(number, line, None))
            .collect(),
        Layout::Cards => {
            let mut cards = Vec::new();
            for (number, line) in numbered {
                for card in line.split(';') {
                    let tab = separator::find(card, Separator::Tab);
                    let comma = separator::find(card, Separator::Comma);
                    cards.push(Line::cut(number, card, tab.or(comma)));
                }
            }
            cards
        }
        Layout::Columns(between) | Layout::Swapped(between) | Layout::Cells(between) => {
            match between {
                Separator::Dash | Separator::Colon => numbered
                    .map(|(number, line)| Line::cut(number, line, separator::find(line, between)))
                    .collect(),
                _ => records(text, separator::usual_spelling(between).as_bytes()[0]),
            }
        }
    }
}

/// A cell without the quotes round it, if it has them, and then with its doubled quotes made
/// single.
fn unquote(cell: &str) -> String {
    if let Some(opened) = cell.trim().strip_prefix('"')
        && let Some(inside) = opened.strip_suffix('"')
    {
        inside.replace("\"\"", "\"")
    } else {
        cell.to_owned()
    }
}

/// Reads CSV records. Quotes that no spreadsheet would write, as Quizlet leaves them, are text.
fn records(text: &str, delimiter: u8) -> Vec<Line> {
    let quoting = is_well_quoted(text.as_bytes(), delimiter);
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    // The reader does not see a quote that follows a space as opening a cell.
    let cell_text = |cell: &str| {
        if quoting && !cell.starts_with(' ') {
            cell.to_owned()
        } else {
            unquote(cell)
        }
    };
    let mut counter = LineCounter::new(text);
    let mut lines = Vec::new();
    for record in reader.into_records().flatten() {
        let offset = record.position().map_or(0, csv::Position::byte);
        lines.push(Line {
            number: counter.at(offset as usize),
            cells: record.iter().map(cell_text).collect(),
        });
    }
    lines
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
                while bytes.next_if_eq(&b' ').is_some() {}
                if bytes.peek().is_some_and(|next| !ends_cell(*next)) {
                    return false;
                }
            }
        }
        at_cell_start = ends_cell(byte);
    }
    !in_quotes
}
