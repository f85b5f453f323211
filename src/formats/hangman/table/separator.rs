//! How the separators between cells are written.

use crate::external::hangman::Separator;

/// Where a separator stands in a text, in bytes. Earlier ones sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// The ways in which a separator is written, the usual one first.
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

/// How a separator is usually written.
pub fn usual_spelling(separator: Separator) -> &'static str {
    spellings(separator)[0]
}

/// Where a separator first appears in a text, in any spelling.
pub fn find(text: &str, separator: Separator) -> Option<Span> {
    let span = |spelling: &&str| {
        let start = text.find(spelling)?;
        let end = start + spelling.len();
        Some(Span { start, end })
    };
    spellings(separator).iter().filter_map(span).min()
}
