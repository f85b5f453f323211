//! What programs write round a text: Anki's `#` lines, Excel's `sep=`, Markdown's front matter and
//! fences, and a chat's stamps.

use crate::external::hangman::Separator;
use crate::formats::hangman::vocabulary::starts_with_digit;

/// What stands round Markdown's front matter.
const FRONT_MATTER: &str = "---\n";
/// The most columns that a file can declare to be ignored.
const MOST_IGNORED_COLUMNS: usize = 8;
/// The most bytes in the date and time of a message.
const LONGEST_STAMP: usize = 32;
/// What Anki says about a whole deck.
const DECK_KEYS: [&str; 4] = ["#tags", "#notetype", "#deck", "#if matches"];

/// What a preamble declares.
#[derive(Default)]
pub struct Declared<'a> {
    pub separator: Option<Separator>,
    /// Whether it has any of Anki's lines.
    pub is_anki: bool,
    /// Whether the cells are HTML.
    pub is_html: bool,
    /// The line that names the columns, with its number.
    pub header: Option<(usize, &'a str)>,
    /// Anki's columns for the deck, tags and so on, which are not fields of a card. They count from
    /// 0.
    pub ignored: Vec<usize>,
}

/// Gives what the preamble declares, and the text with it blanked so that line numbers hold.
pub fn read(text: &str) -> (Declared<'_>, String) {
    let mut declared = Declared::default();
    let mut body = "\n".repeat(front_matter_lines(text));
    let mut lines = (1..).zip(text.split_inclusive('\n')).skip(body.len());
    for (number, line) in lines.by_ref() {
        let bare = line.trim_end_matches('\n');
        if declared.take_in(number, bare) || is_fence(bare) {
            body.push('\n');
            continue;
        }
        body.push_str(message(line));
        if !bare.trim().is_empty() && !bare.starts_with('#') {
            break;
        }
    }
    body.extend(lines.map(|(_, line)| if is_fence(line) { "\n" } else { message(line) }));
    (declared, body)
}

/// A line without the date, the time and the sender that a chat puts before it, as in
/// `[3/2/26, 9:15] Ana: ` or `3/2/26, 9:15 - Ana: `.
fn message(line: &str) -> &str {
    let without_stamp = || {
        let (stamp, rest) = match line.strip_prefix('[') {
            Some(opened) => opened.split_once("] ")?,
            None if starts_with_digit(line) => line.split_once(" - ")?,
            None => return None,
        };
        let is_stamp = stamp.len() <= LONGEST_STAMP && stamp.contains('/') && stamp.contains(':');
        Some(rest.split_once(": ").filter(|_| is_stamp)?.1)
    };
    without_stamp().unwrap_or(line)
}

/// Whether a line is one of those that stand round code copied from a chat or a Markdown page.
fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```");
    language.is_some_and(|language| language.chars().all(|letter| letter.is_ascii_lowercase()))
}

/// How many lines at the top are front matter: `key: value` lines between two rules.
fn front_matter_lines(text: &str) -> usize {
    let inside = text
        .strip_prefix(FRONT_MATTER)
        .and_then(|rest| rest.split_once(FRONT_MATTER));
    match inside {
        Some((fields, after))
            if fields.lines().next().is_some_and(|line| line.contains(':'))
                && !after.trim().is_empty() =>
        {
            fields.lines().count() + 2
        }
        _ => 0,
    }
}

impl<'a> Declared<'a> {
    /// Records what a line declares, and returns whether it declares anything.
    fn take_in(&mut self, number: usize, line: &'a str) -> bool {
        if let Some((key, value)) = line.split_once('=')
            && key.eq_ignore_ascii_case("sep")
        {
            self.separator = named_separator(value);
            return true;
        }
        let Some((key, value)) = line.split_once(':').filter(|_| line.starts_with('#')) else {
            return false;
        };
        match key.to_lowercase().as_str() {
            "#separator" => self.separator = named_separator(value),
            "#html" => self.is_html = value.trim().eq_ignore_ascii_case("true"),
            "#columns" => self.header = Some((number, value)),
            key if key.ends_with(" column") => self.ignore_column(value),
            key if DECK_KEYS.contains(&key) => {}
            _ => return false,
        }
        self.is_anki = true;
        true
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
    match name.trim_matches(' ').to_lowercase().as_str() {
        "tab" | "\t" => Some(Separator::Tab),
        "semicolon" | ";" => Some(Separator::Semicolon),
        "comma" | "," => Some(Separator::Comma),
        "pipe" | "|" => Some(Separator::Bar),
        "colon" | ":" => Some(Separator::Colon),
        "space" | "" => Some(Separator::Space),
        _ => None,
    }
}
