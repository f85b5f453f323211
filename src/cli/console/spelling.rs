//! A word of an assignment, written from memory in the terminal.

use super::Format;
use crate::cli::error::CommandError;
use crate::cli::terminal::{ask, clear_screen, print_line, read_line};
use crate::model::spelling::{Place, Spelling};
use crate::text::{Text, tr};

/// Covers the word and reads it back. `None` if the input ends, or is a command such as `/quit`.
pub fn read(text: Text, format: Format, word: &str) -> Result<Option<Spelling>, CommandError> {
    if format == Format::Text {
        if ask(&tr!(text, "terminal-cover")).is_some() {
            clear_screen();
        }
        print_line(&tr!(text, "spelling-write"))?;
    }
    let line = read_line().filter(|line| !line.starts_with('/'));
    Ok(line.and_then(|line| Spelling::new(word, &line)))
}

/// Praise, or else what was written over the right word, with a mark under each place that differs.
pub fn verdict(text: Text, spelling: &Spelling) -> String {
    if spelling.is_right() {
        return tr!(text, "spelling-right");
    }
    let places = spelling.places();
    let line = |character: fn(&Place) -> Option<char>| -> String {
        places
            .iter()
            .map(|place| character(place).unwrap_or('_'))
            .collect()
    };
    let marks = line(|place| Some(if place.is_right() { ' ' } else { '^' }));
    format!(
        "{}  {}\n{}  {}\n{}",
        line(|place| place.typed),
        tr!(text, "spelling-you-wrote"),
        line(|place| place.right),
        tr!(text, "spelling-it-is"),
        marks.trim_end()
    )
}
