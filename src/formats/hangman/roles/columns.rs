//! Which columns hold the words, their clues and their categories.

use super::Evidence;
use super::column::{Column, FEWEST_CELLS, MOST_COLUMNS};
use crate::external::hangman::ColumnRole::{self, Category, Clue, Ignored, Word};
use crate::external::hangman::{Cut, Doubt, DoubtKind, Layout, Separator};
use crate::formats::hangman::grid::{Row, share};
use crate::formats::hangman::vocabulary::{ColumnName, language_gap};
use crate::model::input::excerpt;

/// Two columns that are nearer than this to one language may both be words.
const LANGUAGE_GAP: f32 = 0.35;
/// Two that are as far apart as this are likelier a word and its translation, even beside a third.
const SURE_LANGUAGE_GAP: f32 = 0.7;
/// A column with accents in this share of its cells is not in the language of one with none.
const ACCENTED_SHARE: f32 = 0.3;
/// A column with so many words in a cell, on average, is of sentences and not of phrases to play.
const SENTENCE_CELLS: f32 = 4.5;

/// The likeliest role of each column, and a doubt if that is unsure.
pub fn guess(
    body: &[&Row],
    names: &[Option<ColumnName>],
    evidence: Evidence,
    layout: Option<Layout>,
) -> (Vec<ColumnRole>, Option<Doubt>) {
    let columns = Column::all(body, names);
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut roles = vec![Ignored; width.clamp(1, MOST_COLUMNS)];
    let mut doubt = None;
    let mut words = match layout {
        Some(Layout::Cells) => columns.iter().collect(),
        Some(_) => Vec::new(),
        None => marked_word_columns(&columns, evidence.counted),
    };
    if words.is_empty() && layout.is_none() && could_be_grid(&columns, evidence) {
        words = grid_of_words(&columns, body.len(), evidence.cut, &mut doubt);
    }
    if words.is_empty() {
        words.extend(word_column(&columns, layout.is_none(), &mut doubt));
    }
    for column in &words {
        roles[column.index] = Word;
    }
    match words[..] {
        [] => roles[0] = Word,
        [word] => give_clue_and_category(&columns, word, &mut roles),
        _ => give_clues_beside(&columns, &mut roles),
    }
    if layout == Some(Layout::Swapped) {
        let swap = |role| match role {
            Word => Clue,
            Clue => Word,
            other => other,
        };
        roles = roles.into_iter().map(swap).collect();
    }
    (roles, doubt)
}

/// The columns of a grid that has words in several, if each is named or numbered so.
fn marked_word_columns<'a>(columns: &'a [Column], counted: &[usize]) -> Vec<&'a Column<'a>> {
    let is_named = |column: &&Column| column.name == Some(ColumnName::Word);
    let mut marked: Vec<_> = columns.iter().filter(is_named).collect();
    if marked.is_empty() {
        let after = |numbers: &usize| columns.iter().find(|column| column.index >= *numbers);
        marked.extend(counted.iter().filter_map(after));
        marked.dedup_by_key(|column| column.index);
    }
    if marked.len() < 2
        || marked
            .iter()
            .any(|column| column.is_long() || column.repeats())
    {
        marked.clear();
    }
    marked
}

/// Whether nothing in how a table was made or named says that its columns differ.
fn could_be_grid(columns: &[Column], evidence: Evidence) -> bool {
    let is_table = match evidence.cut {
        Cut::Columns(between) => {
            between.makes_tables() || matches!(between, Separator::Space | Separator::Slash)
        }
        cut => cut == Cut::Whole,
    };
    let is_unnamed = |column: &Column| matches!(column.name, None | Some(ColumnName::Subject));
    let are_named_alike = columns.iter().all(|column| column.name == columns[0].name);
    evidence.source.kind.is_by_hand()
        && is_table
        && (are_named_alike || columns.iter().all(is_unnamed))
}

/// Every column, if there are three or more and all look like words. Two are taken for a word and
/// its clue. Either way it is a doubt.
fn grid_of_words<'a>(
    columns: &'a [Column],
    rows: usize,
    cut: Cut,
    doubt: &mut Option<Doubt>,
) -> Vec<&'a Column<'a>> {
    let columns = match columns {
        [first, rest @ ..] if first.is_labels() && rest.len() > 2 => rest,
        all => all,
    };
    let short: Vec<_> = columns.iter().filter(|column| column.is_short()).collect();
    let full = short.iter().filter(|column| column.is_full).count();
    if full < 2 || short.len() + 1 < columns.len() {
        return Vec::new();
    }
    let about = |kind| Some(Doubt::at(columns[0].line, kind));
    match short[..] {
        [first, second] => {
            let are_alike = first.cells.len() >= FEWEST_CELLS && !are_two_languages(first, second);
            let has_clues = columns
                .iter()
                .any(|column| column.is_long() || column.has_any_value_twice());
            if are_alike && (columns.len() == 2 || !has_clues) {
                *doubt = about(DoubtKind::MayBeAllWords);
            }
        }
        // A word, a clue of one word and a category.
        [word, _, category]
            if word.name.is_none()
                && (category.has_any_value_twice()
                    || category.is_capitalised() != word.is_capitalised()) => {}
        [word, clue, _]
            if word.name.is_none()
                && language_gap(&word.cells, &clue.cells) >= SURE_LANGUAGE_GAP =>
        {
            *doubt = about(DoubtKind::MayBeAllWords);
        }
        // `word; clue; category` is the form that the help gives.
        [word, _, _]
            if word.index == 0
                && word.name.is_none()
                && cut == Cut::Columns(Separator::Semicolon) =>
        {
            *doubt = about(DoubtKind::MayBeAllWords)
        }
        _ if short.len() < columns.len() => *doubt = about(DoubtKind::MayBeAllWords),
        _ if rows == 1 && short.len() >= FEWEST_CELLS => return short,
        _ => {
            *doubt = about(DoubtKind::MayBeColumns);
            return short;
        }
    }
    Vec::new()
}

fn are_two_languages(first: &Column, second: &Column) -> bool {
    let accents = |column: &Column| share(&column.cells, |cell| !cell.is_ascii());
    let (first_accents, second_accents) = (accents(first), accents(second));
    let one_has_accents = first_accents.min(second_accents) == 0.0
        && first_accents.max(second_accents) > ACCENTED_SHARE;
    one_has_accents || language_gap(&first.cells, &second.cells) >= LANGUAGE_GAP
}

/// The one column that holds the words: by its name, or else the first that could.
fn word_column<'a>(
    columns: &'a [Column],
    may_swap: bool,
    doubt: &mut Option<Doubt>,
) -> Option<&'a Column<'a>> {
    let is_named = |column: &&Column| column.name == Some(ColumnName::Word);
    if let Some(named) = columns.iter().find(is_named) {
        return Some(named);
    }
    let languages = columns.iter().filter(|column| column.is_language()).count();
    let mut candidates: Vec<_> = columns.iter().filter(|column| column.is_full).collect();
    let narrowings: [&dyn Fn(&&Column) -> bool; 4] = [
        &|column| !column.is_letters(),
        &|column| {
            column.is_free() && (column.length < SENTENCE_CELLS || column.index == columns[0].index)
        },
        &|column| !column.repeats(),
        &|column| column.is_language() || languages < 2,
    ];
    for is_likelier in narrowings {
        if candidates.iter().any(is_likelier) {
            candidates.retain(is_likelier);
        }
    }

    let first = *candidates.first()?;
    let mut before = columns
        .iter()
        .take_while(|column| column.index < first.index);
    if let Some(articles) = before.find(|column| column.name.is_none() && column.is_small_words()) {
        let article = DoubtKind::ShortWord(excerpt(articles.cells[0]));
        *doubt = Some(Doubt::at(articles.line, article));
    }
    if let Some(second) = candidates.get(1)
        && may_swap
        && first.is_long()
        && second.length * 2.0 <= first.length
    {
        if first.length >= SENTENCE_CELLS && second.is_short() {
            return Some(second);
        }
        *doubt = Some(Doubt::at(first.line, DoubtKind::MayBeSwapped));
    }
    // "Monday: respect" has its word second, and "Monday: lunes" first.
    if let Some(second) = candidates.get(1)
        && may_swap
        && first.name.is_none()
        && first.is_labels()
        && !are_two_languages(first, second)
    {
        *doubt = Some(Doubt::at(first.line, DoubtKind::MayBeSwapped));
    }
    Some(first)
}

/// Where several columns hold words, gives each the column after it for its clues. A first one
/// of labels has their categories.
fn give_clues_beside(columns: &[Column], roles: &mut [ColumnRole]) {
    if let Some(first) = columns
        .first()
        .filter(|first| first.is_labels() && roles[first.index] == Ignored)
    {
        roles[first.index] = Category;
    }
    for column in columns {
        let follows_words = roles[..column.index].last() == Some(&Word);
        let could_be_clues = column.is_free() || column.name == Some(ColumnName::Clue);
        if follows_words && could_be_clues && roles[column.index] == Ignored {
            roles[column.index] = Clue;
        }
    }
}

/// Finds the clues and the categories of one column of words.
fn give_clue_and_category(columns: &[Column], word: &Column, roles: &mut [ColumnRole]) {
    let others = || columns.iter().filter(|column| column.index != word.index);
    let named = |name| others().find(|column| column.name == Some(name));
    let free = || {
        others()
            .filter(|column| column.is_free() && !column.is_small_words() && !column.is_letters())
    };
    let after = || free().filter(|column| column.index > word.index);
    let before = || free().rev().filter(|column| column.index < word.index);
    let is_grouping = |column: &&Column| column.repeats() || (!column.is_full && !column.is_long());

    let mut clue = named(ColumnName::Clue)
        .or(free().find(|column| column.is_language()))
        .or(before().find(|column| column.is_full && !column.repeats() && column.is_long()))
        .or(after().find(|column| !column.repeats()))
        .or(named(ColumnName::Remark))
        .or(after().next())
        .or(before().find(|column| !is_grouping(column)));
    let mut category = named(ColumnName::Category).or(before().find(is_grouping));
    if category.is_none() && columns.iter().all(|column| column.name.is_none()) {
        let clue_index = clue.map(|clue| clue.index);
        category = after().find(|column| Some(column.index) != clue_index && !column.is_long());
        // A table with words and categories but no clues still has its empty clue column.
        if category.is_none() && clue_index == Some(word.index + 2) && after().count() == 1 {
            category = clue.take_if(|column| !column.is_long());
        }
    }
    for (column, role) in [(clue, Clue), (category, Category)] {
        if let Some(column) = column {
            roles[column.index] = role;
        }
    }
}
