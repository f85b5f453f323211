//! A word and its clue that share a cell.

use strum::VariantArray;

use super::Guess;
use crate::external::hangman::{Cut, DoubtKind, ListError, Separator};
use crate::formats::hangman::clean::word;
use crate::formats::hangman::grid::{Grid, HALF, MOST, Mark, NEARLY_ALL, Row, share};
use crate::formats::hangman::separator;
use crate::formats::hangman::vocabulary::{
    LONGEST_ITEM, is_capitalised, is_small_word, language_gap, word_count,
};

/// How far the two sides of a hyphen must seem to be from one language for it to part them.
const HYPHEN_LANGUAGE_GAP: f32 = 0.5;
/// The same for a space, and the fewest lines that can show it.
const SPACE_LANGUAGE_GAP: f32 = 0.65;
const FEWEST_TRANSLATIONS: usize = 4;
/// What follows a slash is only another ending, as in "niño/a", if it is no longer than this.
const LONGEST_ENDING: usize = 2;
/// The share of lines that start with several words above which a comma is only punctuation.
const PHRASE_SHARE: f32 = 0.3;

/// The bytes in a clue that is long enough to be wrapped, and in one too long to go on.
const SHORTEST_WRAPPED: usize = 25;
const LONGEST_WRAPPED: usize = 1000;

/// Whether a separator is also written inside words and phrases, so that it has to run through a
/// list to count.
fn is_punctuation(separator: Separator) -> bool {
    use Separator::{Comma, Gap, Hyphen, Slash};
    matches!(separator, Comma | Gap | Hyphen | Slash)
}

/// The rows that have one cell, and its text. Headings stay whole.
fn lone_cells(rows: &[Row]) -> Vec<(&Row, &str)> {
    let rows = rows.iter().filter(|row| row.mark != Mark::Heading);
    rows.filter_map(|row| Some((row, row.lone()?.1))).collect()
}

/// Every separator in the rows that have one cell.
pub fn separators_in(rows: &[Row]) -> Vec<Separator> {
    let cells = lone_cells(rows);
    let mut separators = Separator::VARIANTS.to_vec();
    separators.retain(|each| {
        cells
            .iter()
            .any(|(_, cell)| separator::find(cell, *each).is_some())
    });
    separators
}

/// What seems to part words from their clues, in rows that are not yet cut.
pub fn guess(rows: &[Row]) -> Guess {
    let cells = lone_cells(rows);
    if (cells.len() as f32) < rows.len() as f32 * HALF {
        return Guess::NONE;
    }
    let lines: Vec<_> = cells.iter().map(|(_, cell)| *cell).collect();
    let has_table = rows.iter().filter(|row| row.lone().is_none()).count() > 1;
    for (between, votes) in separator::poll(&lines) {
        let voters = cells
            .iter()
            .filter(|(_, cell)| separator::vote(cell) == Some(between));
        let Some((row, _)) = voters.clone().next() else {
            continue;
        };
        let sides = voters.filter_map(|(_, cell)| sides(cell, between));
        let (left, right): (Vec<_>, Vec<_>) = sides.unzip();
        let cut = Cut::Columns(between);
        let are_phrases = share(&left, |left| word_count(left) > 1) > PHRASE_SHARE;
        match between {
            // The remarks round a table have separators too.
            _ if left.len() <= rows.len() - cells.len() && has_table => {}
            _ if is_punctuation(between) && votes < HALF => {}
            // "Yes, please" runs on, where a clue starts as its word does.
            Separator::Comma if runs_on(&left, &right) && are_phrases => {
                return Guess::unsure(None, row, DoubtKind::MayHaveClues);
            }
            Separator::Comma if runs_on(&left, &right) || are_phrases => {
                return Guess::unsure(Some(cut), row, DoubtKind::MayBePhrases);
            }
            Separator::Hyphen if language_gap(&left, &right) < HYPHEN_LANGUAGE_GAP => {}
            Separator::Hyphen => return Guess::unsure(Some(cut), row, DoubtKind::MayBePhrases),
            Separator::Slash
                if share(&right, |right| right.chars().count() <= LONGEST_ENDING) > HALF => {}
            // Phrases have punctuation of their own.
            _ if votes < HALF && share(&lines, |line| word_count(line) > 2) > NEARLY_ALL => {}
            _ => return Guess::sure(cut),
        }
    }
    guess_at_spaces(&cells)
}

/// Whether lines start with a capital, and go on after their separator without one.
fn runs_on(left: &[&str], right: &[&str]) -> bool {
    let lines = left.iter().zip(right);
    share(lines, |(left, right)| {
        is_capitalised(left) && !is_capitalised(right)
    }) > HALF
}

/// Looks at lines with no separator but spaces: a word and a number, a sentence or a translation.
fn guess_at_spaces(cells: &[(&Row, &str)]) -> Guess {
    let has_number = |cell: &str| trailing_number(cell).is_some();
    let has_sentence = |cell: &str| {
        let (first, rest) = cell.split_once(' ').unwrap_or_default();
        let starts_anew = is_capitalised(rest) || rest.split(' ').next().is_some_and(is_small_word);
        starts_anew && !is_small_word(first) && word_count(rest) > 2
    };
    let shown_by = |test: &dyn Fn(&str) -> bool| {
        let found = cells.iter().find(|(_, cell)| test(cell));
        found.filter(|_| share(cells, |(_, cell)| test(cell)) > MOST)
    };
    let (left, right): (Vec<_>, Vec<_>) = cells
        .iter()
        .filter_map(|(_, cell)| cell.split_once(' '))
        .unzip();
    let are_translated =
        left.len() >= FEWEST_TRANSLATIONS && language_gap(&left, &right) >= SPACE_LANGUAGE_GAP;
    let has_translation = |cell: &str| are_translated && word_count(cell) == 2;
    let tests: [&dyn Fn(&str) -> bool; 3] = [&has_number, &has_sentence, &has_translation];
    match tests.into_iter().find_map(shown_by) {
        Some((row, _)) => {
            let cut = Cut::Columns(Separator::Space);
            Guess::unsure(Some(cut), row, DoubtKind::MayBePhrases)
        }
        None => Guess::NONE,
    }
}

/// Parts a text from the number after it.
fn trailing_number(text: &str) -> Option<(&str, &str)> {
    let is_number = |last: &str| last.bytes().all(|byte| byte.is_ascii_digit());
    text.rsplit_once(' ').filter(|(_, last)| is_number(last))
}

/// The two sides of a separator in a text.
fn sides(text: &str, between: Separator) -> Option<(&str, &str)> {
    let (left, right) = match between {
        Separator::Brackets => word::split_aside(text),
        Separator::Space if let Some(sides) = trailing_number(text) => sides,
        _ => {
            let found = separator::find(text, between)?;
            (&text[..found.start], &text[found.end..])
        }
    };
    Some((left.trim(), right.trim())).filter(|(left, right)| !left.is_empty() && !right.is_empty())
}

/// Cuts each lone cell in two, and gives a clue back any lines that it was wrapped onto.
pub fn split(grid: Grid, between: Separator) -> Result<Grid, ListError> {
    grid.rebuild(|mut row, grid| {
        let Some((column, cell)) = row.lone().filter(|_| row.mark != Mark::Heading) else {
            return grid.push(row);
        };
        if let Some(above) = grid.last_mut()
            && is_wrapped(above, &row, between)
            && let Some(clue) = above.cells.last_mut()
        {
            clue.extend([" ", cell]);
            return Ok(());
        }
        if let Some((left, right)) = own_sides(cell, between) {
            let cells = [left, right].map(String::from);
            row.cells.truncate(column);
            row.cells.extend(cells);
        }
        grid.push(row)
    })
}

/// A line's word and clue. People are not consistent, so it may have a separator of its own.
fn own_sides(line: &str, usual: Separator) -> Option<(&str, &str)> {
    match separator::vote(line).filter(|own| !is_punctuation(*own)) {
        None => sides(line, usual),
        Some(Separator::Brackets) => {
            sides(line, usual).or_else(|| sides(line, Separator::Brackets))
        }
        Some(own) => sides(line, own),
    }
}

/// Whether a row goes on with the unfinished sentence that is the clue above it.
fn is_wrapped(above: &Row, row: &Row, between: Separator) -> bool {
    let (Some(clue), text) = (above.cells.last(), row.first()) else {
        return false;
    };
    let is_unfinished = above.lone().is_none()
        && (SHORTEST_WRAPPED..LONGEST_WRAPPED).contains(&clue.len())
        && !clue.ends_with(['.', '!', '?']);
    let is_unlike_word = is_capitalised(above.first())
        || above.mark.is_item()
        || text.ends_with('.')
        || word_count(text) > LONGEST_ITEM;
    let has_own_clue = separator::find(text, between).is_some() && !is_punctuation(between);
    let runs_on = row.mark == Mark::None && !row.follows_blank && !is_capitalised(text);
    is_unfinished && runs_on && is_unlike_word && !has_own_clue
}
