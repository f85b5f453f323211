//! How each separator is written, and which one some lines use.

use std::ops::Range;

use strum::VariantArray;

use super::grid;
use super::vocabulary::{has_letter, word_count};
use crate::external::hangman::Separator::{self, *};

const ARROWS: [&str; 11] = ["<->", "-->", "->", "=>", "→", "⇒", "➔", "➜", "➡", "⟶", "↔"];
const DASHES: [char; 4] = ['-', '–', '—', '−'];
const BULLETS: [char; 4] = ['•', '·', '●', '▪'];
/// How many dots in a row lead the eye from a word to its clue.
const FEWEST_LEADER_DOTS: usize = 4;
/// A line with more words than this is a sentence.
const LONGEST_PHRASE: usize = 5;
/// The most digits in an item's number.
const LONGEST_NUMBER: usize = 3;

/// The byte that stands for a separator in CSV, if one does.
pub fn byte(separator: Separator) -> Option<u8> {
    match separator {
        Tab => Some(b'\t'),
        Semicolon => Some(b';'),
        Bar => Some(b'|'),
        Comma => Some(b','),
        Colon => Some(b':'),
        Space => Some(b' '),
        Gap | Dash | Equals | Arrow | Slash | Bullet | Number | Brackets | Hyphen => None,
    }
}

/// Where a separator first stands in a text, outside brackets and quotes.
pub fn find(text: &str, separator: Separator) -> Option<Range<usize>> {
    let mut closer = None;
    let mut before = None;
    for (start, character) in text.char_indices() {
        if closer.is_none()
            && let Some(length) = length_at(separator, before, &text[start..])
        {
            return Some(start..start + length);
        }
        closer = match (closer, character) {
            // An aside that is never closed hides nothing from a table.
            (_, '\t') => None,
            (Some(awaited), _) => Some(awaited).filter(|awaited| *awaited != character),
            (None, '(') => Some(')'),
            (None, '[') => Some(']'),
            (None, '"') => Some('"'),
            (None, _) => None,
        };
        before = Some(character);
    }
    None
}

/// The parts of a text between its separators.
pub fn split(text: &str, separator: Separator) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let found = find(text, separator);
        rest = found.as_ref().map(|found| &text[found.end..]);
        Some(found.map_or(text, |found| &text[..found.start]))
    })
}

/// How many bytes a separator takes at the start of `text`, which follows the character `before`.
fn length_at(separator: Separator, before: Option<char>, text: &str) -> Option<usize> {
    let mut characters = text.chars();
    let (first, after) = (characters.next()?, characters.next());
    let is_space = |side: Option<char>| side.is_some_and(char::is_whitespace);
    let is_digit = |side: Option<char>| side.is_some_and(|side| side.is_ascii_digit());
    let is_spaced = is_space(before) || is_space(after);
    let is_here = match separator {
        Tab => first == '\t',
        Semicolon => first == ';',
        Bar => first == '|',
        Comma => matches!(first, ',' | '，' | '、' | '،'),
        Dash => DASHES.contains(&first) && is_spaced && before.is_some() && after != Some('>'),
        Hyphen => DASHES.contains(&first) && !is_spaced && before.is_some(),
        Equals => first == '=' && after != Some('>'),
        Colon => {
            matches!(first, ':' | '：')
                && !(is_digit(before) && is_digit(after))
                && after != Some('/')
        }
        // A word's sound is often written between slashes, after a space.
        Slash => first == '/' && is_space(before) == is_space(after),
        Bullet => BULLETS.contains(&first) && is_spaced && before.is_some(),
        Brackets => {
            before.is_some()
                && (matches!(first, '(' | '[')
                    || (first == '/' && is_space(before) && !is_space(after)))
        }
        Space => first == ' ',
        Arrow => {
            return ARROWS
                .iter()
                .find(|arrow| text.starts_with(**arrow))
                .map(|arrow| arrow.len());
        }
        Gap => return gap_length(text),
        Number => return number_length(text).filter(|_| is_space(before)),
    };
    is_here.then_some(first.len_utf8())
}

/// The length of the spaces or the dots that a text starts with, if they make a gap.
fn gap_length(text: &str) -> Option<usize> {
    let is_leader = text.bytes().take(FEWEST_LEADER_DOTS).eq(*b"....") || text.starts_with("……");
    if !is_leader && !text.starts_with("  ") {
        return None;
    }
    let rest = text.trim_start_matches([' ', '.', '…']);
    Some(text.len() - rest.len())
}

/// The length of the `2.` or `2)` that a text starts with, if an item follows it.
fn number_length(text: &str) -> Option<usize> {
    let digits = text.bytes().take(LONGEST_NUMBER + 1);
    let digits = digits.take_while(u8::is_ascii_digit).count();
    let rest = text[digits..].strip_prefix(['.', ')'])?;
    let rest = rest.strip_prefix('-').unwrap_or(rest);
    let has_item = rest.starts_with(|next: char| !next.is_ascii_digit());
    ((1..=LONGEST_NUMBER).contains(&digits) && has_item).then_some(text.len() - rest.len())
}

/// The separator that a line votes for: a tab if it has one, and otherwise its first, since a word
/// seldom holds a separator and a clue often does.
pub fn vote(line: &str) -> Option<Separator> {
    let line = grid::start(line);
    if line.trim().contains('\t') {
        return Some(Tab);
    }
    let start = line.find(char::is_alphabetic).unwrap_or(line.len());
    let place = |separator: &Separator| {
        // Before the first letter, only a table's separator is not part of a list mark.
        let from = if byte(*separator).is_some() && separator.makes_tables() {
            0
        } else {
            start
        };
        let found = find(line[from..].trim_end(), *separator)?;
        let (before, after) = (&line[from..from + found.start], &line[from + found.end..]);
        let is_real = match separator {
            Tab => false,
            Semicolon | Bar => true,
            // At the end of a line it is punctuation.
            Comma => !after.trim().is_empty(),
            // Spaces round another separator only line it up.
            Gap => after.starts_with(char::is_alphanumeric) && word_ends(before),
            _ => after.contains(char::is_alphanumeric),
        };
        is_real.then_some((from + found.start, *separator))
    };
    let first_of = |separators: &[Separator]| {
        let places = separators.iter().filter_map(place);
        places
            .min_by_key(|(place, _)| *place)
            .map(|(_, first)| first)
    };
    let usual = [
        Semicolon, Bar, Comma, Gap, Dash, Equals, Arrow, Colon, Bullet,
    ];
    // A riddle has commas of its own, and its answer in brackets.
    let is_riddle = line.ends_with(')') && word_count(line) > LONGEST_PHRASE;
    let usual = usual
        .into_iter()
        .filter(|each| !(is_riddle && *each == Comma && is_typed(line, Comma)));
    let spaced_slash = line.contains(" / ").then_some(Slash);
    first_of(&Vec::from_iter(usual.chain(spaced_slash)))
        .or_else(|| first_of(&[Brackets]))
        .or_else(|| first_of(&[Slash, Hyphen]))
}

/// Whether a space follows a line's first separator, as when a person types it.
pub fn is_typed(line: &str, between: Separator) -> bool {
    find(line, between).is_some_and(|found| line[found.end..].starts_with(' '))
}

/// Whether a text ends as a word does, and not with a separator.
fn word_ends(text: &str) -> bool {
    has_letter(text) && text.ends_with(|last: char| last.is_alphanumeric() || ").!?".contains(last))
}

/// The separators that some lines vote for, each with its share of them, the likeliest first.
pub fn poll(lines: &[&str]) -> Vec<(Separator, f32)> {
    let votes: Vec<_> = lines.iter().map(|line| vote(line)).collect();
    let share = |separator| grid::share(&votes, |vote| *vote == Some(separator));
    let separators = Separator::VARIANTS.iter();
    let mut shares: Vec<_> = separators.map(|each| (*each, share(*each))).collect();
    shares.retain(|(_, share)| *share > 0.0);
    shares.sort_by(|first, second| second.1.total_cmp(&first.1));
    shares
}
