//! A word that can be played.

use serde::{Deserialize, Serialize};

use super::letter::{DOTLESS_I, Lettering};
use crate::model::input::{is_control, tidy};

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

    /// The word as a new game's board shows it.
    pub fn capitals(&self) -> String {
        self.capitals_by(Lettering::Current)
    }

    /// Capitals with their accents, one for each character.
    pub fn capitals_by(&self, lettering: Lettering) -> String {
        let characters = self.characters(lettering);
        characters.map(|own| lettering.capital(own)).collect()
    }

    /// The letters that reveal it in a new game.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.letters_by(Lettering::Current)
    }

    /// The letters that reveal it, in order and with repeats.
    pub fn letters_by(&self, lettering: Lettering) -> impl Iterator<Item = char> {
        let characters = self.characters(lettering);
        characters.filter_map(move |own| lettering.fold(own))
    }

    /// Whether two words have the same letters in order, ignoring case, accents and non-letters.
    pub fn has_same_letters(&self, other: &Self, lettering: Lettering) -> bool {
        let spelling = |word: &Self| lettering.spelling(word.letters_by(lettering));
        spelling(self) == spelling(other)
    }

    /// Its characters. In a word that shows itself to be Turkish, I is the capital of ı.
    fn characters(&self, lettering: Lettering) -> impl Iterator<Item = char> {
        let is_turkish = lettering == Lettering::Current
            && self.0.contains('I')
            && self.0.contains([DOTLESS_I, 'İ']);
        self.0.chars().map(move |character| match character {
            'I' if is_turkish => DOTLESS_I,
            other => other,
        })
    }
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
