//! The lines above a table: Anki's `#` lines, Excel's `sep=` line, comments and a code fence.

use crate::external::hangman::Separator;

/// What stands round a list copied from a chat or a Markdown page.
const FENCE: &str = "```";
/// The most columns that a file can declare to be ignored.
const MOST_IGNORED_COLUMNS: usize = 8;

/// What a preamble declares.
#[derive(Default)]
pub struct Declared {
    pub separator: Option<Separator>,
    /// Whether the cells are HTML.
    pub html: bool,
    /// Anki's columns for the deck, tags and so on, which are not fields of a card. They count from
    /// 0.
    pub ignored: Vec<usize>,
}

/// Gives what the preamble declares, and the text with it blanked so that line numbers hold.
pub fn read(text: &str) -> (Declared, String) {
    let mut declared = Declared::default();
    let mut rest = text;
    let mut body = String::new();
    while let Some((line, after)) = rest.split_once('\n') {
        let line = line.to_lowercase();
        if !is_preamble(&line) {
            break;
        }
        declared.take_in(&line);
        body.push('\n');
        rest = after;
    }
    body.push_str(rest.trim_end().strip_suffix(FENCE).unwrap_or(rest));
    (declared, body)
}

/// Whether a lower-case line can stand above the table.
fn is_preamble(line: &str) -> bool {
    is_comment(line)
        || line.starts_with("sep=")
        || line.starts_with(FENCE)
        || line.trim().is_empty()
}

/// Whether a line starts with a `#` that is not a cell of its own, heading a column of numbers.
fn is_comment(line: &str) -> bool {
    line.starts_with('#') && !line[1..].starts_with([',', ';', '\t'])
}

impl Declared {
    /// Records what a lower-case line of the preamble declares, if anything.
    fn take_in(&mut self, line: &str) {
        if let Some(name) = line.strip_prefix("sep=") {
            self.separator = named_separator(name);
        } else if is_comment(line)
            && let Some((key, value)) = line.split_once(':')
        {
            match key {
                "#separator" => self.separator = named_separator(value),
                "#html" => self.html = value.trim() == "true",
                _ if key.ends_with(" column") => self.ignore_column(value),
                _ => {}
            }
        }
    }

    /// Ignores a column, given its number as written, counting from 1.
    fn ignore_column(&mut self, written: &str) {
        if self.ignored.len() < MOST_IGNORED_COLUMNS
            && let Ok(number) = written.trim().parse::<usize>()
            && number > 0
        {
            self.ignored.push(number - 1);
        }
    }
}

/// The separator that a declaration names or shows.
fn named_separator(name: &str) -> Option<Separator> {
    match name.trim_matches(' ') {
        "tab" | "\t" => Some(Separator::Tab),
        "semicolon" | ";" => Some(Separator::Semicolon),
        "comma" | "," => Some(Separator::Comma),
        "pipe" | "|" => Some(Separator::Bar),
        "colon" | ":" => Some(Separator::Colon),
        _ => None,
    }
}
