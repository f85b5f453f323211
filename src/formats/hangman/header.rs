//! The row of a table that names its columns, in any of our languages.

use std::sync::LazyLock;

use super::table::Line;
use crate::model::hangman::{builtin, fold};
use crate::model::language::Language;

/// What the word, clue and category columns may be called, in capitals and without accents.
static NAMES: LazyLock<[Vec<String>; 3]> = LazyLock::new(|| {
    let [mut words, mut clues, mut categories] = [Vec::new(), Vec::new(), Vec::new()];
    for language in Language::all() {
        let conventions = builtin::conventions(*language);
        words.extend(conventions.word_headers);
        clues.extend(conventions.clue_headers);
        categories.extend(conventions.category_headers);
    }
    let plain = |name: String| name.chars().filter_map(fold).collect();
    [words, clues, categories].map(|names| names.into_iter().map(plain).collect())
});

/// How many lines at the top may be the header.
const HEADER_LINES: usize = 5;
/// A cell with more words than this is not a heading.
const MOST_HEADING_WORDS: usize = 2;
/// How many characters of a cell are compared with the names.
const COMPARED_LENGTH: usize = 40;

/// Which columns hold what, counting from 0.
#[derive(Clone, Copy)]
pub struct Columns {
    pub word: Option<usize>,
    pub clue: Option<usize>,
    pub category: Option<usize>,
}

/// Finds the header among the first lines. Only titles, which have one cell, can stand above it.
pub fn find(lines: &[Line]) -> Option<(usize, Columns)> {
    for (index, line) in lines.iter().enumerate().take(HEADER_LINES) {
        let [word, clue, category] = NAMES.each_ref().map(|names| named_column(line, names));
        // "Word" is also a word, so alone it needs some sign of being a heading.
        if let Some(word) = word
            && (clue.is_some() || category.is_some() || looks_like_heading(lines, index))
        {
            let first_unnamed = line
                .filled()
                .map(|(column, _)| column)
                .find(|column| *column > word && Some(*column) != category);
            let columns = Columns {
                word: Some(word),
                clue: clue.or(first_unnamed),
                category,
            };
            return Some((index, columns));
        }
        if line.filled().count() != 1 {
            break;
        }
    }
    None
}

/// The first column whose cell is one of these names.
fn named_column(line: &Line, names: &[String]) -> Option<usize> {
    let (column, _) = line.filled().find(|(_, cell)| is_named(cell, names))?;
    Some(column)
}

/// Whether a line has short cells, and either several of them or the place of a heading.
fn looks_like_heading(lines: &[Line], index: usize) -> bool {
    let line = &lines[index];
    let is_short = line
        .filled()
        .all(|(_, cell)| cell.split_whitespace().count() <= MOST_HEADING_WORDS);
    let follows_title = index == 1 && lines[0].filled().any(|(_, title)| title.contains(' '));
    let is_at_top = index == 0 || follows_title;
    is_short && lines.len() > 1 && (line.filled().count() > 1 || is_at_top)
}

/// Whether a table with no header starts with a title: a phrase set apart above rows that all have clues.
pub fn has_title(lines: &[Line]) -> bool {
    let [first, rest @ ..] = lines else {
        return false;
    };
    let is_phrase =
        first.filled().count() == 1 && first.filled().any(|(_, cell)| cell.contains(' '));
    is_phrase
        && rest.len() > 1
        && rest[0].number > first.number + 1
        && rest.iter().all(|line| line.filled().count() > 1)
}

fn is_named(cell: &str, names: &[String]) -> bool {
    let cell: String = cell
        .split('(')
        .next()
        .unwrap_or_default()
        .chars()
        .take(COMPARED_LENGTH)
        .filter_map(fold)
        .collect();
    names.iter().any(|name| {
        cell.strip_prefix(name)
            .is_some_and(|plural| matches!(plural, "" | "S" | "ES"))
    })
}
