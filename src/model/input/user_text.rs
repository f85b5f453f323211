//! Text that people typed: tidying it, and quoting it back.

use unicode_normalization::UnicodeNormalization;

/// Composes accents, trims, and makes each run of white space one space.
pub fn tidy(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    if spaced.is_ascii() || unicode_normalization::is_nfc(&spaced) {
        spaced
    } else {
        spaced.nfc().collect()
    }
}

/// Whether a character would drive a terminal or reorder the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// How many characters of a user's text a message quotes.
const EXCERPT_LENGTH: usize = 30;

/// Enough of a user's text to quote it back in a message.
pub fn excerpt(text: &str) -> String {
    shorten(text, EXCERPT_LENGTH)
}

/// At most so many characters of a text, and an ellipsis if there were more.
pub fn shorten(text: &str, characters: usize) -> String {
    let mut start: String = text.chars().take(characters).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}
