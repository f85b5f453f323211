//! Noticing a text whose letters have come out wrong, before cleaning takes the signs of it away.

use crate::external::hangman::{Doubt, DoubtKind};
use crate::model::input::excerpt;

/// The signs outside ASCII that may open a word, and those that may follow a letter.
const OPENERS: &str = "¿¡«“‘’•·";
const FOLLOWERS: &str = "’”»…°·®™";
/// Letters that are rare in our languages, and that Turkish and Spanish ones are mistaken for.
const UNLIKELY_LETTERS: &str = "ýþðÝÞÐŸŽ";

/// The doubt about the first word that looks as it would in a wrong encoding. It takes less if the
/// encoding `is_guessed` among those that any bytes are valid in.
pub fn first(text: &str, is_guessed: bool) -> Option<Doubt> {
    let lines = (1..).zip(text.lines());
    lines
        .filter(|(_, line)| !line.is_ascii())
        .find_map(|(number, line)| {
            let mut words = line.split([' ', '\t', ';', ',', '"', '|']);
            let word = words.find(|word| !word.is_ascii() && is_garbled(word, is_guessed))?;
            Some(Doubt::at(
                number,
                DoubtKind::Garbled(excerpt(&word.replace(char::is_control, "?"))),
            ))
        })
}

fn is_garbled(word: &str, is_guessed: bool) -> bool {
    let mut neighbours = word.chars().zip(word.chars().skip(1));
    neighbours.any(|(first, second)| {
        let has_lost_letter = [first, second].contains(&char::REPLACEMENT_CHARACTER);
        let has_capital_inside =
            first.is_lowercase() && second.is_uppercase() && !second.is_ascii();
        has_lost_letter || has_capital_inside || (is_guessed && is_unlikely(first, second))
    })
}

/// Whether two characters are seldom written side by side.
fn is_unlikely(first: char, second: char) -> bool {
    let is_sign = |character: char| !character.is_ascii() && !character.is_alphabetic();
    if first.is_alphabetic() {
        UNLIKELY_LETTERS.contains(second) || (is_sign(second) && !FOLLOWERS.contains(second))
    } else {
        is_sign(first) && !OPENERS.contains(first) && second.is_lowercase()
    }
}
