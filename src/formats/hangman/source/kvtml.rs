//! KHangMan's and Parley's KVTML 2.

use super::xml::{Element, Xml};
use super::{Kind, LineCounter, Source, SourceError};
use crate::external::hangman::ListError;
use crate::formats::hangman::grid::{Grid, Row};

/// Whether a text begins as an XML document does.
pub fn is_xml(text: &str) -> bool {
    ["<?xml", "<!DOCTYPE", "<kvtml"]
        .iter()
        .any(|start| text.trim_start().starts_with(start))
}

/// Reads each entry as a word and a clue, or says on which line the text stops being KVTML 2.
pub fn read(text: &str) -> Result<(Grid, Source), SourceError> {
    let mut lines = LineCounter::new(text);
    let (mut xml, root) = Xml::open(text, ListError::NotKvtml)?;
    vocabulary(&mut xml, &root, &mut lines).map_err(|error| SourceError {
        line: Some(lines.at(xml.offset().saturating_sub(1))),
        kind: error.into(),
    })
}

fn vocabulary(
    xml: &mut Xml,
    root: &Element,
    lines: &mut LineCounter,
) -> Result<(Grid, Source), ListError> {
    if !root.is("kvtml") {
        return Err(ListError::NotKvtml);
    }
    let mut grid = None;
    let mut source = Source {
        kind: Kind::Kvtml,
        ..Source::default()
    };
    while let Some(part) = xml.next_in(root)? {
        if part.is("title") && source.title.is_none() {
            source.title = Some(xml.text(&part, &[], &[])?);
        } else if part.is("entries") && grid.is_none() {
            let grid = grid.insert(Grid::default());
            while let Some(entry) = xml.find_in(&part, "entry")? {
                let line = lines.at(xml.offset() - 1);
                grid.push(Row::new(line, word_and_clue(xml, &entry)?))?;
            }
        }
    }
    Ok((grid.ok_or(ListError::NotKvtml)?, source))
}

/// An entry's first translation that has a text, with its comment or else the next such
/// translation.
fn word_and_clue(xml: &mut Xml, entry: &Element) -> Result<Vec<String>, ListError> {
    let mut cells = Vec::new();
    while let Some(translation) = xml.find_in(entry, "translation")? {
        let [mut text, mut comment] = [String::new(), String::new()];
        while let Some(field) = xml.next_in(&translation)? {
            // Reading every field whole passes over the texts of a verb's forms.
            let contents = xml.text(&field, &[], &[])?;
            if field.is("text") {
                text = contents;
            } else if field.is("comment") {
                comment = contents;
            }
        }
        if !text.trim().is_empty() {
            cells.push(text);
            cells.extend(Some(comment).filter(|comment| !comment.trim().is_empty()));
            cells.truncate(2);
        }
    }
    Ok(cells)
}
