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

/// The columns of the word, the clue and the category.
pub type Columns = [Option<usize>; 3];

/// Finds the header among the first lines. Only titles, which have one cell, can stand above it.
pub fn find(lines: &[Line]) -> Option<(usize, Columns)> {
    for (index, line) in lines.iter().enumerate().take(5) {
        let filled: Vec<_> = line.filled().collect();
        let mut columns = NAMES.each_ref().map(|names| {
            filled
                .iter()
                .find(|(_, cell)| is_named(cell, names))
                .map(|cell| cell.0)
        });
        let alone = filled.len() == 1;
        if columns[0].is_some() {
            // "Word" is also a word, so it needs some sign of being a heading.
            let follows_title =
                index == 1 && lines[0].filled().any(|(_, title)| title.contains(' '));
            let short = filled
                .iter()
                .all(|(_, cell)| cell.split_whitespace().count() <= 2);
            if columns[1].or(columns[2]).is_some()
                || (short && lines.len() > 1 && (!alone || index == 0 || follows_title))
            {
                let unnamed = |column: &usize| {
                    Some(*column) > columns[0] && !columns.contains(&Some(*column))
                };
                columns[1] = columns[1].or(filled.iter().map(|cell| cell.0).find(unnamed));
                return Some((index, columns));
            }
        }
        if !alone {
            break;
        }
    }
    None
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
        .take(40)
        .filter_map(fold)
        .collect();
    names.iter().any(|name| {
        cell.strip_prefix(name)
            .is_some_and(|plural| matches!(plural, "" | "S" | "ES"))
    })
}
