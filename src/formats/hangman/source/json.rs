//! JSON, which has no set shape for a list. Its texts are shown, for the player to sort out.

use serde::de::IgnoredAny;

use super::{Kind, LineCounter, Source};
use crate::external::hangman::ListError;
use crate::formats::hangman::grid::{Grid, MOST_CELLS, Row};

/// Whether a text is one JSON array or object.
pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['[', '{']) && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Makes a row of the texts among each object's fields, and of each text in an array.
pub fn read(text: &str) -> Result<(Grid, Source), ListError> {
    let mut grid = Grid::default();
    let mut lines = LineCounter::new(text);
    let mut row = Row::default();
    let mut offset = 0;
    while let Some(distance) = text[offset..].find(['"', '[', ']', '{', '}']) {
        let is_field = text[..offset + distance].trim_end().ends_with(':');
        offset += distance;
        let string = leading_string(&text[offset..]);
        let length = string.as_ref().map_or(1, |(_, length)| *length);
        let is_key = text[offset + length..].trim_start().starts_with(':');
        if !is_key && (!is_field || string.is_none()) && !row.cells.is_empty() {
            grid.push(std::mem::take(&mut row))?;
        }
        if let Some((string, _)) = string.filter(|_| !is_key && row.cells.len() <= MOST_CELLS) {
            if row.cells.is_empty() {
                row.line = lines.at(offset);
            }
            row.cells.push(string);
        }
        offset += length;
    }
    let source = Source {
        kind: Kind::Json,
        ..Source::default()
    };
    Ok((grid, source))
}

/// The string that a text starts with, and how many bytes it takes there.
fn leading_string(text: &str) -> Option<(String, usize)> {
    if !text.starts_with('"') {
        return None;
    }
    let mut strings = serde_json::Deserializer::from_str(text).into_iter();
    let string = strings.next()?.ok()?;
    Some((string, strings.byte_offset()))
}
