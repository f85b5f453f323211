//! The cleaning that depends on what a cell is for: a word, its clue or a heading.

use unicode_normalization::char::is_combining_mark;

use crate::external::hangman::Separator;
use crate::formats::hangman::separator;
use crate::formats::hangman::vocabulary::{ColumnName, column_name, has_letter};
use crate::model::hangman::fold;

/// What closes an item of a list, or leaves room to write it in.
const CLOSERS: &str = ",;:._*=-–\\/|…\u{200d}";
const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('«', '»'), ('‘', '’'), ('\'', '\'')];
/// What stands in a clue where its word was.
const BLANK: &str = "___";
/// A shorter word than this is too common in clues to be hidden there.
const SHORTEST_HIDDEN: usize = 3;

/// A word without its quotes, its closing punctuation and any blanks beside it.
pub fn bare(cell: &str) -> &str {
    if !has_letter(cell) {
        return cell;
    }
    let is_surplus = |last: char| {
        let is_picture = last >= '←' && !last.is_alphanumeric() && !is_combining_mark(last);
        last.is_whitespace() || CLOSERS.contains(last) || is_picture
    };
    let mut word = cell
        .trim_start_matches(['_', ' '])
        .trim_end_matches(is_surplus);
    // "a.m." needs its last full stop.
    if word.contains('.') && cell.trim_end().strip_suffix('.') == Some(word) {
        return cell.trim_end();
    }
    for (open, close) in QUOTES {
        if let Some(inside) = word
            .strip_prefix(open)
            .and_then(|rest| rest.strip_suffix(close))
        {
            word = inside.trim_end_matches(is_surplus);
        }
    }
    word
}

/// Parts a word from what follows it in brackets, which are left out if they hold all of that.
pub fn split_aside(cell: &str) -> (&str, &str) {
    let Some(found) = separator::find(cell, Separator::Brackets) else {
        return (cell, "");
    };
    let (word, aside) = cell.split_at(found.start);
    let closed = aside.trim_end_matches(['.', ',', ';', ' ']);
    let inside = closed[found.len().min(closed.len())..].strip_suffix([')', ']', '/']);
    match inside.filter(|inside| !inside.contains([')', ']'])) {
        // "niño(a)" is one word in two forms.
        Some(ending) if !word.ends_with(' ') && ending.chars().count() <= 2 => (cell, ""),
        Some(inside) => (word.trim_end(), inside),
        // A dictionary puts "(n.)" between a word and its meaning.
        None if let Some((_, meaning)) = aside.split_once(".) ") => (word.trim_end(), meaning),
        None if word.ends_with(' ') => (word.trim_end(), aside),
        None => (cell, ""),
    }
}

/// A clue without the "Hint:" or the like that opens it.
pub fn without_label(clue: &str) -> &str {
    match clue.split_once(": ") {
        Some((label, rest)) if column_name(label) == Some(ColumnName::Clue) => rest,
        _ => clue,
    }
}

/// A clue that does not show its word. If it starts by repeating it, as the back of a card does,
/// that goes; anywhere else it becomes a blank.
pub fn hide_answer(clue: &str, word: &str) -> String {
    let mut rest = clue;
    if let Some(after) = after_word(rest, word) {
        let is_sentence = after
            .strip_prefix(' ')
            .is_some_and(|next| next.starts_with(char::is_lowercase));
        if !is_sentence {
            rest = after.trim_start_matches(|first: char| {
                first.is_whitespace() || ":=-–—,.".contains(first)
            });
        }
    }
    if word.chars().count() < SHORTEST_HIDDEN {
        return rest.to_owned();
    }
    let mut hidden = String::with_capacity(rest.len());
    let mut starts_word = true;
    while let Some(next) = rest.chars().next() {
        match starts_word.then(|| after_word(rest, word)).flatten() {
            Some(after) => {
                hidden.push_str(BLANK);
                (rest, starts_word) = (after, true);
            }
            None => {
                hidden.push(next);
                (rest, starts_word) = (&rest[next.len_utf8()..], !next.is_alphanumeric());
            }
        }
    }
    hidden
}

/// What follows a word at the start of a text, if it is there whole, in any case and accents.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let plain = |character| fold(character).unwrap_or(character);
    let mut characters = text.chars();
    for own in word.chars() {
        if characters.next().map(plain) != Some(plain(own)) {
            return None;
        }
    }
    Some(characters.as_str()).filter(|after| !after.starts_with(char::is_alphanumeric))
}
