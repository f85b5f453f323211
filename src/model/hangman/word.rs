//! A word that can be played, and which characters count as the same letter.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use crate::model::input::{is_control, tidy};

/// Unicode's spacing modifier letters, such as ʼ, which count as alphabetic but are not guessed.
const MODIFIER_LETTERS: RangeInclusive<char> = '\u{2b0}'..='\u{2ff}';

/// Up to 60 characters, of which at least one is a letter.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word(String);

/// Why a text cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("no letter to guess")]
    NoLetter,
    #[error("word too long")]
    TooLong,
    #[error("control character in a word")]
    Control,
}

impl Word {
    /// The most characters in a word, spaces and punctuation included.
    pub const LONGEST: usize = 60;

    /// Tidies a typed word and checks that it can be played.
    pub fn new(typed: &str) -> Result<Self, WordError> {
        let word = Self(tidy(typed));
        if word.0.chars().count() > Self::LONGEST {
            Err(WordError::TooLong)
        } else if word.0.chars().any(is_control) {
            Err(WordError::Control)
        } else if word.letters().next().is_none() {
            Err(WordError::NoLetter)
        } else {
            Ok(word)
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The word as the board shows it: capitals with their accents, one for each character.
    pub fn capitals(&self) -> String {
        self.0.chars().map(capital).collect()
    }

    /// The keys that reveal it, in order and with repeats.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.0.chars().filter_map(fold)
    }

    /// Whether a key, as [`fold`] gives it, reveals any of the word.
    pub fn contains(&self, letter: char) -> bool {
        self.letters().any(|own| own == letter)
    }

    /// Whether two words have the same letters in order, ignoring case, accents and non-letters.
    pub fn has_same_letters(&self, other: &Self) -> bool {
        let spelled = |word: &Self| word.letters().collect::<String>().replace('ß', "SS");
        spelled(self) == spelled(other)
    }
}

/// The capital of a character, unless it would take two, as ß would.
fn capital(character: char) -> char {
    let mut capitals = character.to_uppercase();
    match (character, capitals.next(), capitals.next()) {
        ('ẞ', ..) => 'ß',
        (_, Some(capital), None) => capital,
        _ => character,
    }
}

/// The key that reveals a character, or `None` if it is shown from the start.
///
/// Latin accents fold away, apart from Ñ's. In other scripts a mark makes another letter.
pub fn fold(character: char) -> Option<char> {
    if character.is_ascii() {
        return character
            .is_ascii_alphabetic()
            .then(|| character.to_ascii_uppercase());
    }
    let is_sign = matches!(character, 'ª' | 'º')
        || MODIFIER_LETTERS.contains(&character)
        || character.is_numeric();
    if !character.is_alphabetic() || is_combining_mark(character) || is_sign {
        return None;
    }
    let letter = capital(character);
    let base = without_marks(letter);
    if base.is_ascii_alphabetic() && letter != 'Ñ' {
        Some(capital(base))
    } else {
        Some(letter)
    }
}

/// The character that is left when any accents and other marks are taken off.
fn without_marks(character: char) -> char {
    let mut base = None;
    decompose_canonical(character, |part| {
        base.get_or_insert(part);
    });
    base.unwrap_or(character)
}

impl TryFrom<String> for Word {
    type Error = WordError;

    fn try_from(text: String) -> Result<Self, WordError> {
        Self::new(&text)
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.0
    }
}
