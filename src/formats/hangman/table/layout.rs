//! Guessing a table's separator and layout from its first lines.

use super::separator;
use crate::external::hangman::Layout;
use crate::external::hangman::Separator::{self, Bar, Colon, Comma, Dash, Semicolon, Tab};

/// How many lines decide the layout.
const SAMPLE_LINES: usize = 200;
/// A text of one line is a list of words if it has at least this many separators.
const FEWEST_LIST_SEPARATORS: usize = 2;
/// Of two separators with equal votes, the later one here wins.
const TIE_ORDER: [Separator; 6] = [Colon, Dash, Comma, Bar, Semicolon, Tab];

/// Every reasonable layout, the likeliest first. There is always at least one.
pub fn candidates(text: &str, declared: Option<Separator>) -> Vec<Layout> {
    let sample: Vec<_> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take(SAMPLE_LINES)
        .map(mask_quoted)
        .collect();
    let Some(separator) = declared.or_else(|| likeliest_separator(text, &sample)) else {
        return vec![Layout::Lines];
    };
    let likeliest = match declared {
        Some(_) => Layout::Columns(separator),
        None => likeliest_layout(&sample, separator),
    };
    let mut layouts = vec![
        Layout::Columns(separator),
        Layout::Swapped(separator),
        Layout::Cells(separator),
        Layout::Lines,
    ];
    layouts.retain(|layout| *layout != likeliest);
    layouts.insert(0, likeliest);
    layouts
}

/// A line with a letter in place of each quoted stretch, so that no separator is seen inside one.
fn mask_quoted(line: &str) -> String {
    let outside_quotes: Vec<_> = line.split('"').step_by(2).collect();
    outside_quotes.join("q")
}

/// The separator that a line votes for: a tab if it has one, and otherwise its first, since a word
/// seldom holds a separator and a clue often does.
fn vote(line: &str) -> Option<Separator> {
    if line.contains('\t') {
        return Some(Tab);
    }
    [Semicolon, Comma, Bar, Dash, Colon]
        .into_iter()
        .filter_map(|candidate| Some((separator::find(line, candidate)?, candidate)))
        .min_by_key(|(span, _)| *span)
        .map(|(_, candidate)| candidate)
}

/// How many lines of the sample vote for a separator.
fn votes_for(separator: Separator, sample: &[String]) -> usize {
    sample
        .iter()
        .filter(|line| vote(line) == Some(separator))
        .count()
}

/// The separator with the most votes, if any has one, or the tab if most lines have a tab.
fn likeliest_separator(text: &str, sample: &[String]) -> Option<Separator> {
    // Spreadsheets end a row that has no clue with a tab, and a phrase may well hold a comma. The
    // sample is trimmed, so such tabs are counted in the text.
    let first_lines = text.lines().take(SAMPLE_LINES);
    let lines_with_tabs = first_lines.filter(|line| line.contains('\t')).count();
    if lines_with_tabs * 2 > sample.len() && votes_for(Tab, sample) > 0 {
        return Some(Tab);
    }
    TIE_ORDER
        .into_iter()
        .max_by_key(|candidate| votes_for(*candidate, sample))
        .filter(|winner| votes_for(*winner, sample) > 0)
}

/// The likeliest layout of a sample whose separator was guessed.
fn likeliest_layout(sample: &[String], separator: Separator) -> Layout {
    if let [only_line] = sample {
        if is_cards(only_line) {
            return Layout::Cards;
        }
        let spelling = separator::usual_spelling(separator);
        if only_line.matches(spelling).count() >= FEWEST_LIST_SEPARATORS {
            return Layout::Cells(separator);
        }
    }
    if is_punctuation(separator, sample) {
        Layout::Lines
    } else {
        Layout::Columns(separator)
    }
}

/// Whether a line is cards parted by semicolons, each with a comma or a tab between its sides.
fn is_cards(line: &str) -> bool {
    let has_two_sides = |card: &str| card.contains([',', '\t']);
    line.contains(';') && line.split_terminator(';').all(has_two_sides)
}

/// Whether a separator seems only to punctuate some phrases: under half of the lines vote for it,
/// and every line that votes for the comma has a comma followed by a space.
fn is_punctuation(separator: Separator, sample: &[String]) -> bool {
    let reads_as_prose = |line: &String| vote(line) != Some(Comma) || line.contains(", ");
    matches!(separator, Comma | Dash | Colon)
        && votes_for(separator, sample) * 2 < sample.len()
        && sample.iter().all(reads_as_prose)
}
