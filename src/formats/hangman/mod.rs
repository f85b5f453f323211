//! Word lists in the forms that teachers have them.

mod header;
mod kvtml;
mod markup;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::path::Path;

use crate::external::hangman::{Layout, ListError, Preview, Skip};
use crate::external::{FileError, FileErrorKind};
use crate::formats::file;
use crate::model::hangman::{Entry, Word, WordList, clean_line};
use crate::model::players::Name;

/// The largest list, in megabytes.
const LIMIT: u64 = 20;

/// A word, clue and category as a file has them.
struct Row {
    line: usize,
    cells: [String; 3],
}

/// What a reader found, before any word is checked.
struct Found {
    title: Option<String>,
    rows: Vec<Row>,
    layout: Layout,
    layouts: Vec<Layout>,
}

/// Reads a file in the given layout, or in the likeliest.
pub fn read(path: &Path, layout: Option<Layout>) -> Result<Preview, FileError> {
    parse(&file::text(path, LIMIT)?, path, layout)
}

/// Reads a text, naming it after `origin` if it has no title.
pub fn parse(text: &str, origin: &Path, layout: Option<Layout>) -> Result<Preview, FileError> {
    if text.len() as u64 > LIMIT * file::MEGABYTE {
        return Err(FileError::new(origin, FileErrorKind::TooLarge(LIMIT)));
    }
    let text = file::tidy_lines(text);
    let Found {
        title,
        rows,
        layout,
        layouts,
    } = if kvtml::is_xml(&text) {
        kvtml::read(&text).map_err(|line| FileError::at(origin, line, ListError::NotKvtml))?
    } else {
        table::read(&text, layout)
    };
    let (mut entries, mut skipped) = (Vec::new(), Vec::new());
    let mut first_lines = HashMap::new();
    for Row {
        line,
        cells: [word, clue, category],
    } in rows
    {
        let entry = Word::new(&word).map(|word| Entry {
            word,
            clue: clean_line(&clue),
            category: clean_line(&category),
        });
        match entry {
            Err(error) => skipped.push((line, Skip::Unplayable(error))),
            Ok(entry) => match first_lines.entry((entry.word.capitals(), entry.category.clone())) {
                Slot::Occupied(first) => skipped.push((line, Skip::Repeated(*first.get()))),
                Slot::Vacant(slot) => {
                    slot.insert(line);
                    entries.push(entry);
                }
            },
        }
    }
    let title = title.and_then(|title| clean_line(&title));
    let name = Name::nearest(&title.unwrap_or_else(|| {
        origin
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }));
    Ok(Preview {
        list: WordList { name, entries },
        skipped,
        layout,
        layouts,
    })
}

/// Finds the lines of byte offsets that only grow, in one pass over the text.
struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text: text.as_bytes(),
            offset: 0,
            line: 1,
        }
    }

    /// The line of the first character from `offset` on that is not a line's end.
    fn at(&mut self, offset: usize) -> usize {
        while let Some(byte) = self
            .text
            .get(self.offset)
            .filter(|byte| self.offset < offset || **byte == b'\n')
        {
            self.line += usize::from(*byte == b'\n');
            self.offset += 1;
        }
        self.line
    }
}
