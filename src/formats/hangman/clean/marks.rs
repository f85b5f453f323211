//! The bullets, numbers and letters that mark a list's items.

use strum::VariantArray;

use crate::formats::hangman::grid::{HALF, Mark, Row};

/// What may open a word or a phrase, and so is no bullet.
const OPENERS: &str = "¿¡\"'“‘«„(_";
/// What may follow an item's number or letter.
const STOPS: [char; 7] = ['.', ')', '-', '–', ':', 'º', '°'];
/// The boxes of a list of things to do.
const BOXES: [&str; 5] = ["[ ]", "[]", "[x]", "[X]", "( )"];
/// The most digits in an item's number.
const LONGEST_NUMBER: usize = 6;
/// The columns of a list that is numbered across go up by how many they are: at most so many.
const LONGEST_STEP: usize = 5;
const ORDINAL_SIGNS: [char; 2] = ['º', '°'];
const ROMAN_NUMBERS: [&str; 20] = [
    "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv",
    "xvi", "xvii", "xviii", "xix", "xx",
];

/// A way to count items.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
enum Style {
    /// `1.`, `1)` or `(1)`
    Number,
    /// `1º` or `1.º`, as in "3.º de Primaria".
    Ordinal,
    /// A number and nothing more, as in "3 bears".
    BareNumber,
    /// `a.` or `a)`, as in "E. coli".
    Letter,
    Roman,
}

/// The ways of counting that run through one column.
#[derive(Debug, Default)]
pub struct Counting(Vec<Style>);

impl Counting {
    /// Finds the styles in which a column's cells count upwards.
    pub fn of_column(rows: &[Row], column: usize) -> Self {
        let counts_up = |style: &Style| {
            let cells = rows.iter().map(|row| without_bullet(row.cell(column)));
            let counted = cells.filter_map(|cell| counter(cell, *style));
            let values: Vec<_> = counted.map(|(value, _)| value).collect();
            let is_step =
                |pair: &&[usize]| (pair[0] + 1..=pair[0] + LONGEST_STEP).contains(&pair[1]);
            let is_next = |pair: &&[usize]| pair[0] + 1 == pair[1];
            let pairs = values.windows(2);
            match style {
                Style::Number => pairs.filter(is_step).count() > 0,
                Style::Ordinal | Style::BareNumber => {
                    let steps = pairs.filter(is_step).count() as f32;
                    steps > 0.0 && steps + 1.0 > rows.len() as f32 * HALF
                }
                Style::Letter | Style::Roman => pairs.filter(is_next).count() > 0,
            }
        };
        Self(Style::VARIANTS.iter().copied().filter(counts_up).collect())
    }

    /// Whether the column's items are numbered or lettered.
    pub fn counts(&self) -> bool {
        !self.0.is_empty()
    }

    /// A cell's mark and what follows it. A row's first cell needs no others to have the same.
    pub fn take_mark<'a>(&self, cell: &'a str, is_first: bool) -> (Mark, &'a str) {
        if !is_first && !self.counts() {
            return (Mark::None, cell);
        }
        let rest = without_bullet(cell);
        let is_in_use = |style: &Style| *style == Style::Number || self.0.contains(style);
        for style in Style::VARIANTS.iter().copied().filter(is_in_use) {
            if let Some((_, rest)) = counter(rest, style) {
                let mark = match style {
                    Style::Number | Style::Ordinal | Style::BareNumber => Mark::Number,
                    Style::Letter | Style::Roman => Mark::Letter,
                };
                return (mark, without_bullet(rest));
            }
        }
        if rest.len() < cell.len() {
            (Mark::Bullet, rest)
        } else {
            (Mark::None, cell)
        }
    }
}

/// Whether a character is no part of a word, and could not open one.
pub fn is_ornament(character: char) -> bool {
    let is_spelling = character.is_alphabetic() || character.is_ascii_digit();
    !is_spelling && !OPENERS.contains(character)
}

/// A text without the signs, emoji and boxes before it.
fn without_bullet(text: &str) -> &str {
    let rest = text.trim_start_matches(|first| is_ornament(first) && first != '[');
    let after_box = BOXES.iter().find_map(|mark| rest.strip_prefix(mark));
    after_box.unwrap_or(rest).trim_start()
}

/// The value of the counter that a text starts with, and what follows it.
fn counter(text: &str, style: Style) -> Option<(usize, &str)> {
    let text = text.strip_prefix(['(', '[']).unwrap_or(text);
    let is_in_token = |character: char| match style {
        Style::Number | Style::Ordinal | Style::BareNumber => character.is_ascii_digit(),
        Style::Letter | Style::Roman => character.is_alphabetic(),
    };
    let after = text.trim_start_matches(is_in_token);
    let token = &text[..text.len() - after.len()];
    if token.is_empty() || token.len() > LONGEST_NUMBER {
        return None;
    }
    let rest = after
        .trim_start()
        .trim_start_matches(STOPS)
        .trim_start_matches(']');
    let stop = after[..after.len() - rest.len()].trim();
    let is_spaced = rest.is_empty() || rest.starts_with(char::is_whitespace);
    let value = match style {
        Style::Ordinal if stop.contains(ORDINAL_SIGNS) => token.parse().ok(),
        _ if stop.contains(ORDINAL_SIGNS) => None,
        // Neither "1.5 litres" nor "3-D" is counted.
        Style::Number if !stop.is_empty() && (is_spaced || starts_word(rest)) => token.parse().ok(),
        Style::BareNumber if after.is_empty() || after.starts_with(' ') => token.parse().ok(),
        Style::Letter | Style::Roman
            if after.is_empty() || stop.ends_with(')') || (!stop.is_empty() && is_spaced) =>
        {
            let token = token.to_lowercase();
            match (style, token.as_bytes()) {
                (Style::Roman, _) => ROMAN_NUMBERS.iter().position(|roman| *roman == token),
                (_, [letter]) if !after.is_empty() => Some(usize::from(*letter)),
                _ => (token == "ñ" && !after.is_empty()).then_some(0),
            }
        }
        _ => None,
    };
    Some((value?, rest.trim_start()))
}

/// Whether a text starts with more than one letter.
fn starts_word(text: &str) -> bool {
    let letters = text.chars().take_while(|letter| letter.is_alphabetic());
    letters.take(2).count() == 2
}
