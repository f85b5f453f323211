//! Word lists in the forms that teachers have them.
//!
//! Every file goes through the same steps, and each says what it is unsure of:
//!
//! 1. [`source`] makes a grid of cells.
//! 2. [`clean`] strips markup and list marks from them.
//! 3. [`cut`] parts a word from its clue, or from other words on its line.
//! 4. [`roles`] tells words from titles, and clues from categories.
//! 5. [`entries`] takes the words out, and [`doubts`] looks them over.

pub mod class_list;
mod clean;
mod cut;
mod doubts;
mod entries;
mod grid;
mod reading;
mod roles;
mod separator;
mod source;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::path::Path;

use crate::external::hangman::{Choices, Cut, Doubt, DoubtKind, Layout, ListError, Preview};
use crate::external::{FileError, FileErrorKind};
use crate::formats::file;
use crate::model::hangman::{WordList, clean_line};
use crate::model::players::Name;
use grid::Grid;
use source::{Kind, Source, SourceError};

/// The largest file, in megabytes.
const LIMIT: u64 = 20;
/// How many bytes tell what kind of file one is.
const HEAD_LENGTH: usize = 8;

/// Reads a file of any kind.
pub fn read(path: &Path, choices: &Choices) -> Result<Preview, FileError> {
    let bytes = file::bytes_after_check(path, LIMIT, HEAD_LENGTH, |head| {
        source::refuse_document(head).map_err(|error| FileError::new(path, error))
    })?;
    preview(source::from_bytes(bytes, choices), path, choices)
}

/// Reads a text, naming it after `origin` if it has no title.
pub fn parse(text: &str, origin: &Path, choices: &Choices) -> Result<Preview, FileError> {
    if text.len() as u64 > LIMIT * file::MEGABYTE {
        return Err(FileError::new(origin, FileErrorKind::TooLarge(LIMIT)));
    }
    let read = source::from_text(&file::tidy_lines(text), None, choices);
    preview(read, origin, choices)
}

/// Takes a grid through the later steps, and names its file in any error.
fn preview(
    read: Result<(Grid, Source), SourceError>,
    origin: &Path,
    choices: &Choices,
) -> Result<Preview, FileError> {
    let name = origin.file_stem().unwrap_or_default().to_string_lossy();
    read.and_then(|(grid, source)| Ok(interpret(grid, source, &name, choices)?))
        .map_err(|SourceError { line, kind }| FileError {
            file: origin.to_owned(),
            line,
            kind,
        })
}

/// Finds the words in a grid. A list with no title gets `name`.
fn interpret(
    grid: Grid,
    source: Source,
    name: &str,
    choices: &Choices,
) -> Result<Preview, ListError> {
    let mut doubts = source_doubts(&source, choices);
    let (grid, counted) = clean::clean(grid, &source)?;
    let cuts = cut::offered(&grid, &source);
    let (grid, cut) = cut::cut(grid, &source, choices, &mut doubts)?;
    let rows = grid.into_short_rows();
    let evidence = roles::Evidence {
        source: &source,
        cut,
        counted: &counted,
    };
    let roles = roles::assign(&rows, evidence, choices, &mut doubts);
    let reading = reading::describe(&rows, &roles, &source, cut, cuts, choices);

    let is_whole = choices.cut == Some(Cut::Whole) || choices.layout == Some(Layout::Lines);
    let found = entries::collect(rows, &roles, is_whole)?;
    let of_words = found.check.doubts(found.entries.len(), found.skipped.count);
    let doubts = doubts::in_order(source.garbled, doubts.into_iter().chain(of_words));

    let title = source.title.as_deref().and_then(clean_line).or(found.title);
    Ok(Preview {
        list: WordList {
            name: Name::nearest(title.as_deref().unwrap_or(name)),
            entries: found.entries,
        },
        skipped: found.skipped,
        doubts,
        reading: Box::new(reading),
    })
}

/// What is unsure about a file whatever its grid holds.
fn source_doubts(source: &Source, choices: &Choices) -> Vec<Doubt> {
    let kind = match source.kind {
        Kind::Json if choices.columns.is_none() => DoubtKind::Json,
        Kind::Workbook if source.sheets.len() > 1 && choices.sheet.is_none() => {
            DoubtKind::OtherSheets(source.sheets[source.sheet].clone())
        }
        _ => return Vec::new(),
    };
    vec![Doubt::of_file(kind)]
}
