//! Many words that share a line, perhaps after a label or inside a message.

use super::Guess;
use crate::external::hangman::Separator::{self, *};
use crate::external::hangman::{Cut, Doubt, DoubtKind, ListError};
use crate::formats::hangman::clean::word;
use crate::formats::hangman::grid::{self, Grid, HALF, Mark, NEARLY_ALL, Row, mean, share};
use crate::formats::hangman::separator;
use crate::formats::hangman::vocabulary::{
    self, LONGEST_ITEM, has_letter, has_number, is_capitalised, starts_with_digit, title_weight,
    word_count,
};
use crate::model::input::excerpt;

/// What can part the words of a run, the surest first.
const SEPARATORS: [Separator; 9] = [
    Number, Semicolon, Comma, Bullet, Bar, Slash, Dash, Gap, Space,
];
/// The fewest items that make a run by themselves, and the fewest that leave no doubt.
const SHORTEST_RUN: usize = 3;
const SURE_RUN: f32 = 4.0;
/// How many of a run's items are looked at to tell what it is.
const SAMPLED_ITEMS: usize = 100;
/// The most bytes in an abbreviation such as "Mrs", whose full stop ends no sentence.
const LONGEST_ABBREVIATION: usize = 3;

/// Where a separator parts words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Only in what reads as a run, and not in a sentence.
    Runs,
    /// Wherever it stands, since the player has said so.
    Everywhere,
}

/// A stretch of a line that ends with a sentence, or with a label's colon or dash.
#[derive(Clone, Copy)]
struct Clause<'a> {
    text: &'a str,
    is_label: bool,
}

/// What seems to part many words on a line, if most of a list is written so.
pub fn guess(rows: &[Row]) -> Guess {
    let mut guesses = SEPARATORS
        .iter()
        .filter_map(|between| guess_with(rows, *between));
    guesses.next().unwrap_or(Guess::NONE)
}

/// What to make of some rows, if they have more words in runs with this separator than outside.
fn guess_with(rows: &[Row], between: Separator) -> Option<Guess> {
    let has_label = |row: &Row| label(row, between).is_some();
    let (mut runs, mut lengths, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows {
        if let Some(length) = longest_run(row, between) {
            runs.push(row);
            lengths.push(length);
        } else {
            others.push(row);
        }
    }
    let words: usize = lengths.iter().sum();
    // A few clues among many happen to have commas in them.
    let with_clues = others
        .iter()
        .filter(|row| row.mark != Mark::Heading && has_label(row));
    if words <= others.len() || with_clues.count() > runs.len().max(words / 2) {
        return None;
    }

    let (cut, first) = (Cut::Words(between), runs[0]);
    let is_few = runs.len() < SHORTEST_RUN;
    let labelled: Vec<_> = runs.iter().filter(|row| has_label(row)).collect();
    let labels_are_words = share(&labelled, |row| !is_capitalised(row.first())) > HALF;
    let labels_are_groups = labelled
        .iter()
        .any(|row| title_weight(label(row, between).unwrap_or_default()) > 0);
    let are_triples = labelled.is_empty() && lengths.iter().all(|length| *length == SHORTEST_RUN);
    Some(match between {
        Number => Guess::sure(cut),
        _ if labels_are_groups && between != Space && !is_few => Guess::sure(cut),
        Space if !is_few || others.len() > 1 => {
            Guess::unsure(Some(cut), first, DoubtKind::MayBePhrases)
        }
        _ if !is_few && (labels_are_words || (are_triples && between != Gap)) => {
            Guess::unsure(None, first, DoubtKind::MayBeAllWords)
        }
        _ if !is_few && mean(lengths.into_iter()) < SURE_RUN => {
            Guess::unsure(Some(cut), first, DoubtKind::MayBeColumns)
        }
        _ => Guess {
            cut: Some(cut),
            doubt: runs
                .iter()
                .find_map(|row| name_with_conjunction(row, between)),
        },
    })
}

/// How many items a row's longest run has, if it has one.
fn longest_run(row: &Row, between: Separator) -> Option<usize> {
    // After the likes of "Monday:", two words are a run.
    let names_group = |label| is_capitalised(label) && title_weight(label) > 0;
    let is_grouped = between != Space && label(row, between).is_some_and(names_group);
    sorted_clauses(row, between, Extent::Runs, false)
        .filter(|(clause, is_words)| (is_grouped && *is_words) || is_run(clause.text, between))
        .map(|(run, _)| items(run.text, between).take(SAMPLED_ITEMS).count())
        .max()
}

/// Asks about a run that ends with two names, which may be one, as "Trinidad and Tobago" is.
fn name_with_conjunction(row: &Row, between: Separator) -> Option<Doubt> {
    let run = clauses(row, between).find(|clause| is_run(clause.text, between))?;
    let last = separator::split(run.text, between).last()?.trim();
    let (before, after) = round_conjunction(last).filter(|_| between == Comma)?;
    let doubt = Doubt::at(row.line, DoubtKind::Parted(excerpt(last)));
    (is_capitalised(before) && is_capitalised(after)).then_some(doubt)
}

/// The label that a row starts with.
fn label(row: &Row, between: Separator) -> Option<&str> {
    let first = clauses(row, between).next()?;
    first.is_label.then_some(first.text)
}

/// A row's clauses. A cell before the last is a label, and a row with more than two has none.
fn clauses(row: &Row, between: Separator) -> impl Iterator<Item = Clause<'_>> {
    let cells: Vec<_> = row.filled().take(3).map(|(_, cell)| cell).collect();
    let (label, mut rest) = match cells[..] {
        [cell] => (None, cell),
        [label, cell] => (Some(label), cell),
        _ => (None, ""),
    };
    // In "dog: perro, cat: gato", nothing is a label.
    let parts: Vec<_> = separator::split(rest, between).take(SHORTEST_RUN).collect();
    let all_have = |inner| {
        parts
            .iter()
            .all(|part| separator::find(part, inner).is_some())
    };
    let are_pairs = parts.len() == SHORTEST_RUN && (all_have(Colon) || all_have(Dash));
    let pairs = are_pairs.then(|| Clause {
        text: std::mem::take(&mut rest),
        is_label: false,
    });
    let label = label.map(|text| Clause {
        text,
        is_label: true,
    });
    let later = std::iter::from_fn(move || {
        let (clause, after) = first_clause(rest, between)?;
        rest = after;
        Some(clause)
    });
    label
        .into_iter()
        .chain(pairs)
        .chain(later.filter(|clause| has_letter(clause.text)))
}

/// The first clause of a text, and what follows it.
fn first_clause(text: &str, between: Separator) -> Option<(Clause<'_>, &str)> {
    let clause = |text, is_label| Clause { text, is_label };
    let mut depth = 0_usize;
    let mut word_start = 0;
    for (offset, character) in text.char_indices().filter(|_| between != Number) {
        let (before, after) = (&text[..offset], &text[offset + character.len_utf8()..]);
        let is_spaced = after.starts_with(' ');
        let is_abbreviation =
            offset - word_start <= LONGEST_ABBREVIATION && is_capitalised(&before[word_start..]);
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            ':' if between != Colon && !starts_with_digit(after) => {
                return Some((clause(before, true), after));
            }
            '-' | '–' | '—' | '→'
                if is_spaced && before.ends_with(' ') && !matches!(between, Dash | Arrow) =>
            {
                return Some((clause(before, true), after));
            }
            '.' | '!' | '?' if is_spaced && !is_abbreviation => {
                return Some((clause(&text[..=offset], false), after));
            }
            '\n' => return Some((clause(before, false), after)),
            ' ' => word_start = offset + 1,
            _ => {}
        }
    }
    (!text.is_empty()).then_some((clause(text, false), ""))
}

/// The items of a run, without the "and" before its last.
fn items(text: &str, between: Separator) -> impl Iterator<Item = &str> {
    let parts = separator::split(text, between).map(str::trim);
    let mut parts = parts.filter(|part| has_letter(part)).peekable();
    let mut last = None;
    std::iter::from_fn(move || {
        let Some(part) = parts.next() else {
            return last.take();
        };
        if parts.peek().is_some() || between != Comma {
            return Some(part);
        }
        match round_conjunction(part) {
            Some(("", after)) => Some(after),
            Some((before, after)) => {
                last = Some(after);
                Some(before)
            }
            None => Some(part),
        }
    })
}

/// What stands before and after the "and" in a text.
fn round_conjunction(text: &str) -> Option<(&str, &str)> {
    let mut start = 0;
    for word in text.split_inclusive(' ').take(LONGEST_ITEM + 1) {
        let end = start + word.len();
        if end < text.len()
            && vocabulary::is_conjunction(word.trim())
            && !text[..start].contains('(')
        {
            return Some((text[..start].trim(), &text[end..]));
        }
        start = end;
    }
    None
}

/// Whether a clause is several short items, and not a sentence with commas in it.
fn is_run(text: &str, between: Separator) -> bool {
    let items: Vec<_> = items(text, between).take(SAMPLED_ITEMS).collect();
    match between {
        Number => items.len() > 1,
        // Only its lack of articles and the like tells a run from a phrase.
        Space => {
            let is_word = |item: &&str| {
                !vocabulary::is_small_word(item)
                    && item.chars().all(char::is_alphabetic)
                    && item.chars().count() > 2
            };
            let same_case = share(&items, |item| is_capitalised(item));
            items.len() as f32 >= SURE_RUN
                && items.iter().all(is_word)
                && (same_case - HALF).abs() > 1.0 - NEARLY_ALL
        }
        _ => items.len() >= SHORTEST_RUN && are_short(&items),
    }
}

/// Whether items are short enough to be words, not counting any clue that each has.
fn are_short(items: &[&str]) -> bool {
    let length = |item: &&str| {
        let clue = [Brackets, Dash, Colon, Equals]
            .iter()
            .filter_map(|each| separator::find(item, *each));
        word_count(&item[..clue.map(|found| found.start).min().unwrap_or(item.len())])
    };
    let lengths = || items.iter().map(length);
    share(lengths(), |length| length <= LONGEST_ITEM) >= NEARLY_ALL && mean(lengths()) <= 2.0
}

/// Gives each word of a run a row, and each label and sentence round it too.
pub fn split(grid: Grid, between: Separator, extent: Extent) -> Result<Grid, ListError> {
    let mut was_run = false;
    grid.rebuild(|row, grid| {
        let goes_on = was_run && !row.follows_blank && !is_capitalised(row.first());
        was_run = false;
        if !sorted_clauses(&row, between, extent, goes_on).any(|(_, is_words)| is_words) {
            return grid.push(row);
        }
        if row.follows_blank {
            grid.push_blank();
        }
        let mut push = |text: &str, mark| {
            let part = Row::new(row.line, vec![text.trim().to_owned()]);
            grid.push(Row { mark, ..part })
        };
        let item_mark = if between == Number {
            Mark::Number
        } else {
            Mark::InRun
        };
        for (clause, is_words) in sorted_clauses(&row, between, extent, goes_on) {
            was_run = is_words;
            if is_words {
                items(clause.text, between)
                    .try_for_each(|item| push(word::bare(item), item_mark))?;
            } else if clause.is_label {
                push(clause.text, Mark::Heading)?;
            } else {
                push(clause.text, Mark::None)?;
            }
        }
        Ok(())
    })
}

/// A row's clauses, each with whether it is words. Where the row `goes_on` with a run, or after a
/// label, fewer items count than would make a run by themselves.
fn sorted_clauses(
    row: &Row,
    between: Separator,
    extent: Extent,
    mut goes_on: bool,
) -> impl Iterator<Item = (Clause<'_>, bool)> {
    let is_numbered = between == Number && row.mark == Mark::Number;
    let mut follows_label = false;
    clauses(row, between).map(move |clause| {
        let items: Vec<_> = items(clause.text, between).take(SHORTEST_RUN).collect();
        let is_remark = matches!(items[..], [only] if title_weight(only) > 0)
            || has_number(grid::start(clause.text));
        let is_expected = goes_on
            || (follows_label
                && items.len() > 1
                && is_capitalised(items[0]) == is_capitalised(items[1]));
        let is_short_run =
            is_numbered || (is_expected && !is_remark && !clause.is_label && are_short(&items));
        (goes_on, follows_label) = (false, clause.is_label);
        let is_asked_for = extent == Extent::Everywhere && items.len() > 1 && !clause.is_label;
        (
            clause,
            is_asked_for || is_short_run || is_run(clause.text, between),
        )
    })
}
