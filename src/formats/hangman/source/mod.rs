//! The first step: each kind of file becomes a grid of cells.

mod garbling;
mod json;
mod kvtml;
mod preamble;
mod records;
mod text;
mod workbook;
mod xml;

use super::grid::Grid;
use crate::external::hangman::{Choices, Cut, Document, Doubt, ListError, Separator};
use crate::external::{Encoding, FileErrorKind};
use crate::formats::file::{self, Container};

/// The name of a Word document's main stream in an OLE file, in UTF-16.
const WORD_STREAM: &[u8] = b"W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t\0";

/// What a file is, as far as that bears on how its grid is read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Typed, pasted or saved by a person, with anything above, between and below the words.
    #[default]
    Text,
    Workbook,
    /// Exported by a flashcard program: each row is a card.
    Cards,
    Kvtml,
    Json,
}

impl Kind {
    /// Whether a person laid it out, so that it may have anything beside its words.
    pub fn is_by_hand(self) -> bool {
        matches!(self, Self::Text | Self::Workbook)
    }
}

/// What a file says about its grid.
#[derive(Debug, Default)]
pub struct Source {
    pub kind: Kind,
    pub title: Option<String>,
    /// Whether the cells are known to be HTML.
    pub is_html: bool,
    /// How a text's lines have been cut into cells, if they have.
    pub cut: Option<Cut>,
    /// The separators that a text has, the likeliest first.
    pub separators: Vec<Separator>,
    pub sheets: Vec<String>,
    pub sheet: usize,
    pub encoding: Option<Encoding>,
    /// The doubt that a text's letters are the right ones.
    pub garbled: Option<Doubt>,
}

/// Why a file gave no grid, and on which line if that is known.
#[derive(Debug)]
pub struct SourceError {
    pub line: Option<usize>,
    pub kind: FileErrorKind,
}

impl From<ListError> for SourceError {
    fn from(error: ListError) -> Self {
        Self {
            line: None,
            kind: error.into(),
        }
    }
}

/// Refuses a PDF or an RTF document by its first bytes, however long it is.
pub fn refuse_document(head: &[u8]) -> Result<(), ListError> {
    match Container::of(head) {
        Some(Container::Pdf) => Err(ListError::Document(Document::Pdf)),
        Some(Container::Rtf) => Err(ListError::Document(Document::Rtf)),
        Some(Container::Zip | Container::Ole) | None => Ok(()),
    }
}

/// Reads a file of any kind, going by its contents.
pub fn from_bytes(bytes: Vec<u8>, choices: &Choices) -> Result<(Grid, Source), SourceError> {
    match Container::of(&bytes) {
        Some(Container::Zip) => Ok(workbook::read(&bytes, choices.sheet)?),
        Some(Container::Ole) => {
            let mut parts = bytes.windows(WORD_STREAM.len());
            Err(if parts.any(|part| part == WORD_STREAM) {
                ListError::Document(Document::Word).into()
            } else {
                ListError::OldWorkbook.into()
            })
        }
        Some(Container::Pdf | Container::Rtf) | None => {
            let encoding = choices
                .encoding
                .unwrap_or_else(|| file::likeliest_encoding(&bytes));
            let decoded = file::decode_as(&bytes, encoding);
            drop(bytes);
            let text = decoded.map_err(|kind| SourceError { line: None, kind })?;
            from_text(&text, Some(encoding), choices)
        }
    }
}

/// Reads a text whose lines end with line feeds. One that was pasted has no `encoding`.
pub fn from_text(
    text: &str,
    encoding: Option<Encoding>,
    choices: &Choices,
) -> Result<(Grid, Source), SourceError> {
    let (grid, mut source) = if kvtml::is_xml(text) {
        kvtml::read(text)?
    } else if json::is_json(text) {
        json::read(text)?
    } else {
        text::read(text, choices)?
    };
    let is_guessed = choices.encoding.is_none() && encoding.is_some_and(|own| !own.is_unicode());
    source.garbled = garbling::first(text, is_guessed);
    source.encoding = encoding;
    Ok((grid, source))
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
