//! Plain text, CSV, TSV and flashcard exports: finding the separator and the columns.

use std::collections::BTreeSet;

use super::header::Columns;
use super::{Found, LineCounter, Row, header, markup};
use crate::external::hangman::{Layout, Separator};

/// How many lines decide the layout.
const SAMPLE: usize = 200;
/// What stands round a list copied from a chat or a Markdown page.
const FENCE: &str = "```";

/// The cells of one line or record.
pub struct Line {
    pub number: usize,
    cells: Vec<String>,
}

impl Line {
    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(String::as_str)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }
}

/// What Anki's `#` lines and Excel's `sep=` line declare.
#[derive(Default)]
struct Declared {
    separator: Option<Separator>,
    html: bool,
    /// Anki's columns for the deck, tags and so on, which are not fields of a card.
    ignored: Vec<usize>,
}

/// Reads a text in the given layout, or in the likeliest.
pub fn read(text: &str, chosen: Option<Layout>) -> Found {
    let (declared, body) = declarations(text);
    let layouts = layouts(
        &body,
        declared
            .separator
            .filter(|separator| find(&body, *separator).is_some()),
    );
    let layout = chosen
        .filter(|layout| layouts.contains(layout))
        .unwrap_or(layouts[0]);
    let mut lines = split(&body, layout);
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
    let header = header::find(&lines).filter(|_| declared.ignored.is_empty());
    let start = header.map_or_else(
        || usize::from(header::has_title(&lines)),
        |(index, _)| index + 1,
    );
    let title = lines
        .first()
        .filter(|_| start > usize::from(header.is_some()))
        .and_then(|line| line.filled().next());
    let (title, lines) = (title.map(|cell| cell.1.into()), &lines[start..]);
    let mut columns = header.map_or_else(|| used_columns(lines), |(_, columns)| columns);
    if matches!(layout, Layout::Swapped(_)) {
        columns.swap(0, 1);
    }
    let rows = if matches!(layout, Layout::Cells(_)) {
        let row = |line: &Line, word: &str| Row {
            line: line.number,
            cells: [word, "", ""].map(String::from),
        };
        lines
            .iter()
            .flat_map(|line| line.filled().map(move |(_, word)| row(line, word)))
            .collect()
    } else {
        let cell = |line: &Line, column: Option<usize>| {
            column
                .and_then(|c| line.cells.get(c))
                .cloned()
                .unwrap_or_default()
        };
        lines
            .iter()
            .map(|line| Row {
                line: line.number,
                cells: columns.map(|column| cell(line, column)),
            })
            .collect()
    };
    Found {
        title,
        rows,
        layout,
        layouts,
    }
}

/// Reads the declarations at the top, and blanks them so that line numbers hold.
fn declarations(text: &str) -> (Declared, String) {
    let mut declared = Declared::default();
    let (mut rest, mut blanked) = (text, 0);
    while let Some((line, after)) = rest.split_once('\n') {
        let line = line.to_lowercase();
        let is_comment = line.starts_with('#') && !line[1..].starts_with([',', ';', '\t']);
        match line
            .strip_prefix("sep=")
            .map(|value| ("#separator", value))
            .or(line.split_once(':'))
        {
            Some(("#separator", value)) => {
                declared.separator = match value.trim_matches(' ') {
                    "tab" | "\t" => Some(Separator::Tab),
                    "semicolon" | ";" => Some(Separator::Semicolon),
                    "comma" | "," => Some(Separator::Comma),
                    "pipe" | "|" => Some(Separator::Bar),
                    "colon" | ":" => Some(Separator::Colon),
                    _ => None,
                }
            }
            Some(("#html", value)) => declared.html = value.trim() == "true",
            Some((key, value))
                if is_comment && key.ends_with(" column") && declared.ignored.len() < 8 =>
            {
                declared.ignored.extend(
                    value
                        .trim()
                        .parse::<usize>()
                        .ok()
                        .and_then(|column| column.checked_sub(1)),
                );
            }
            _ if is_comment || line.trim().is_empty() || line.starts_with(FENCE) => {}
            _ => break,
        }
        (rest, blanked) = (after, blanked + 1);
    }
    (
        declared,
        "\n".repeat(blanked) + rest.trim_end().strip_suffix(FENCE).unwrap_or(rest),
    )
}

/// The ways in which a separator is written.
fn spellings(separator: Separator) -> &'static [&'static str] {
    match separator {
        Separator::Tab => &["\t"],
        Separator::Semicolon => &[";"],
        Separator::Comma => &[","],
        Separator::Bar => &["|"],
        Separator::Dash => &[" - ", " – ", " — ", " = "],
        Separator::Colon => &[":"],
    }
}

/// Where a separator first appears in a line, and its length.
fn find(line: &str, separator: Separator) -> Option<(usize, usize)> {
    spellings(separator)
        .iter()
        .filter_map(|text| Some((line.find(text)?, text.len())))
        .min()
}

/// Every reasonable layout, the likeliest first.
///
/// A word seldom holds a separator and a clue often does, so each line votes for its first one.
fn layouts(text: &str, declared: Option<Separator>) -> Vec<Layout> {
    use Separator::{Bar, Colon, Comma, Dash, Semicolon, Tab};
    let unquoted = |line: &str| line.split('"').step_by(2).collect::<Vec<_>>().join("q");
    let sample: Vec<_> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take(SAMPLE)
        .map(unquoted)
        .collect();
    let vote = |line: &String| {
        let found = [Semicolon, Comma, Bar, Dash, Colon]
            .into_iter()
            .filter_map(|s| Some((find(line, s)?, s)));
        if line.contains('\t') {
            Some(Tab)
        } else {
            found.min_by_key(|(place, _)| *place).map(|(_, s)| s)
        }
    };
    let votes: Vec<_> = sample.iter().filter_map(vote).collect();
    let count = |separator: &Separator| votes.iter().filter(|vote| *vote == separator).count();
    let winner = [Colon, Dash, Comma, Bar, Semicolon, Tab]
        .into_iter()
        .max_by_key(count)
        .filter(|s| count(s) > 0);
    // Spreadsheets end a row that has no clue with a tab, and a phrase may well hold a comma.
    let tabbed = text
        .lines()
        .take(SAMPLE)
        .filter(|line| line.contains('\t'))
        .count()
        * 2
        > sample.len();
    let Some(separator) = declared
        .or((tabbed && count(&Tab) > 0).then_some(Tab))
        .or(winner)
    else {
        return vec![Layout::Lines];
    };
    let mut layouts = vec![
        Layout::Columns(separator),
        Layout::Swapped(separator),
        Layout::Cells(separator),
        Layout::Lines,
    ];
    let in_prose = |line: &String| vote(line) != Some(Comma) || line.contains(", ");
    match &sample[..] {
        _ if declared.is_some() || separator == Tab && sample.len() > 1 => {}
        [only]
            if only.contains(';')
                && only
                    .split_terminator(';')
                    .all(|card| card.contains([',', '\t'])) =>
        {
            layouts.insert(0, Layout::Cards);
        }
        [only] if only.matches(spellings(separator)[0]).count() >= 2 => {
            layouts[..3].rotate_right(1)
        }
        _ if matches!(separator, Comma | Dash | Colon)
            && count(&separator) * 2 < sample.len()
            && sample.iter().all(in_prose) =>
        {
            layouts.rotate_right(1);
        }
        _ => {}
    }
    layouts
}

fn split(text: &str, layout: Layout) -> Vec<Line> {
    let numbered = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let pair = |number, line: &str, place: Option<(usize, usize)>| {
        let cells = place.map_or(vec![line], |(start, length)| {
            vec![&line[..start], &line[start + length..]]
        });
        Line {
            number,
            cells: cells.into_iter().map(unquote).collect(),
        }
    };
    match layout {
        Layout::Lines | Layout::Kvtml => numbered
            .map(|(number, line)| pair(number, line, None))
            .collect(),
        Layout::Cards => {
            let card = |number, card: &str| {
                pair(
                    number,
                    card,
                    find(card, Separator::Tab).or(find(card, Separator::Comma)),
                )
            };
            numbered
                .flat_map(|(number, line)| line.split(';').map(move |text| card(number, text)))
                .collect()
        }
        Layout::Columns(separator) | Layout::Swapped(separator) | Layout::Cells(separator) => {
            match separator {
                Separator::Dash | Separator::Colon => numbered
                    .map(|(number, line)| pair(number, line, find(line, separator)))
                    .collect(),
                _ => records(text, spellings(separator)[0].as_bytes()[0]),
            }
        }
    }
}

fn unquote(cell: &str) -> String {
    let inside = cell
        .trim()
        .strip_prefix('"')
        .and_then(|cell| cell.strip_suffix('"'));
    inside.map_or_else(|| cell.to_owned(), |inside| inside.replace("\"\"", "\""))
}

/// Reads CSV records. Quotes that no spreadsheet would write, as Quizlet leaves them, are text.
fn records(text: &str, delimiter: u8) -> Vec<Line> {
    let quoting = well_quoted(text.as_bytes(), delimiter);
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    let mut lines = LineCounter::new(text);
    let line = |record: csv::StringRecord| Line {
        number: lines.at(record
            .position()
            .map_or(0, |position| position.byte() as usize)),
        cells: record
            .iter()
            .map(|cell| {
                if quoting && !cell.starts_with(' ') {
                    cell.into()
                } else {
                    unquote(cell)
                }
            })
            .collect(),
    };
    reader.into_records().flatten().map(line).collect()
}

/// Whether each cell that opens with a quote also closes with one.
fn well_quoted(text: &[u8], delimiter: u8) -> bool {
    let (mut inside, mut at_start) = (false, true);
    let mut bytes = text.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        if byte == b'"' && !inside {
            inside = at_start;
        } else if byte == b'"' && bytes.next_if_eq(&b'"').is_none() {
            inside = false;
            while bytes.next_if_eq(&b' ').is_some() {}
            if bytes
                .peek()
                .is_some_and(|next| ![delimiter, b'\n'].contains(next))
            {
                return false;
            }
        }
        at_start = byte == delimiter || byte == b'\n';
    }
    !inside
}

/// The first three columns in use, leaving out one that only numbers the rows.
fn used_columns(lines: &[Line]) -> Columns {
    let first_word = |line: &Line| {
        line.filled()
            .find(|(_, cell)| cell.contains(char::is_alphabetic))
            .map(|cell| cell.0)
    };
    let word = lines.iter().filter_map(first_word).min().unwrap_or(0);
    let mut rest = BTreeSet::new();
    for line in lines {
        rest.extend(
            line.filled()
                .map(|cell| cell.0)
                .filter(|column| *column > word)
                .take(2),
        );
    }
    // A table with words and categories but no clues still has its empty clue column.
    match rest.first() {
        Some(first) if *first == word + 2 && rest.len() == 1 => [Some(word), None, Some(*first)],
        _ => [
            Some(word),
            rest.first().copied(),
            rest.iter().nth(1).copied(),
        ],
    }
}
