//! Names, as players and their lists carry them.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::model::input::{is_control, tidy};

/// The most bytes that a typed name may have. One character on screen can be many code points.
const MOST_BYTES: usize = Name::LONGEST * 32;
/// How many code points of a text [`Name::nearest`] looks at.
const MOST_CODE_POINTS: usize = Name::LONGEST * 4;
/// The characters that [`Name::numbered`] keeps free for the number and its brackets.
const NUMBER_ROOM: usize = 8;
/// It looks like a space, though Unicode calls it a symbol.
const BRAILLE_BLANK: char = '\u{2800}';

/// One to forty characters of any script, with tidy spaces and nothing that drives a terminal.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(String);

/// Why a text is not a name, or not a free one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("empty name")]
    Empty,
    #[error("name too long")]
    TooLong,
    #[error("control character in a name")]
    Control,
    #[error("name in use")]
    Taken,
}

impl Name {
    /// The most characters in a name, counted as they appear on screen.
    pub const LONGEST: usize = 40;

    /// Tidies a typed name and checks it. Whether it is taken is for the caller to check.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = Self::stored(typed)?;
        if name.key().is_empty() {
            Err(NameError::Empty)
        } else {
            Ok(name)
        }
    }

    /// Checks a name from one of our files. It may show nothing, since format 1 allowed that.
    fn stored(text: &str) -> Result<Self, NameError> {
        if text.trim().len() > MOST_BYTES {
            return Err(NameError::TooLong);
        }
        let name = tidy(text);
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.chars().any(is_control) {
            Err(NameError::Control)
        } else if name.graphemes(true).count() > Self::LONGEST {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// The nearest name to any text, such as a file's name.
    pub fn nearest(text: &str) -> Self {
        let clean: String = text
            .chars()
            .take(MOST_CODE_POINTS)
            .filter(|character| !is_control(*character))
            .collect();
        let short: String = tidy(&clean).graphemes(true).take(Self::LONGEST).collect();
        Self::new(&short).unwrap_or_else(|_| Self("?".into()))
    }

    /// This name with a number, to tell it from another.
    pub fn numbered(&self, number: usize) -> Self {
        let stem: String = self
            .0
            .graphemes(true)
            .take(Self::LONGEST - NUMBER_ROOM)
            .collect();
        Self::nearest(&format!("{stem} ({number})"))
    }

    /// This name without any numbers that [`Self::numbered`] may have given it.
    pub fn unnumbered(&self) -> Self {
        let mut stem = self.as_str();
        while let Some((start, number)) = stem.strip_suffix(')').and_then(|s| s.rsplit_once(" ("))
            && number.parse::<u8>().is_ok()
        {
            stem = start;
        }
        Self(stem.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A text that is equal for names that differ only in case, in invisible characters or in how
    /// Unicode encodes them.
    pub fn key(&self) -> String {
        let visible = self.0.chars().filter(|character| !is_invisible(*character));
        let plain: String = visible.nfkc().collect();
        let spaced = tidy(&plain.replace(BRAILLE_BLANK, " "));
        spaced.to_uppercase().to_lowercase()
    }

    /// Its plain words in alphabetical order, which are the same for "García, Ana" and "Ana Garcia".
    pub fn sorted_words(&self) -> Vec<String> {
        let mut words: Vec<_> = self
            .plain()
            .replace(',', " ")
            .split_whitespace()
            .map(String::from)
            .collect();
        words.sort();
        words
    }

    /// Whether each word of a plain text starts one of its words, as "gar lu" does "Lucía García".
    pub(super) fn has_starts(&self, plain: &str) -> bool {
        let own = self.plain();
        let words = || own.split([' ', '-']);
        plain
            .split([' ', '-'])
            .all(|start| words().any(|word| word.starts_with(start)))
    }

    /// Its [key](Self::key) without accents, by which names are sorted and looked for.
    pub fn plain(&self) -> String {
        let key = self.key();
        key.nfd()
            .filter(|character| !is_combining_mark(*character))
            .collect()
    }
}

/// Whether a character draws nothing: Unicode's default ignorable code points.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::stored(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(typed: &str) -> String {
        Name::new(typed).unwrap().key()
    }

    #[test]
    fn spellings_of_one_name_share_a_key() {
        assert_eq!(key("Ana"), key(" ana "));
        assert_eq!(key("José  Luis"), key("JOSE\u{301} LUIS"));
        assert_ne!(key("Peña"), key("Pena"));
    }

    #[test]
    fn invisible_characters_make_no_other_name_and_none_by_themselves() {
        for unseen in "\u{ad}\u{200b}\u{200d}\u{2060}\u{3164}\u{fe0f}\u{feff}\u{e0041}".chars() {
            assert_eq!(key(&format!("A{unseen}na {unseen}")), key("Ana"));
            assert_eq!(key(&format!("Jose{unseen}\u{301}")), key("José"));
            assert_eq!(
                Name::new(&format!("{unseen} \u{2800}")),
                Err(NameError::Empty)
            );
        }
    }

    #[test]
    fn a_stored_name_that_shows_nothing_still_opens() {
        assert!(ron::from_str::<Name>("\"\u{3164}\"").is_ok());
    }

    #[test]
    fn numbers_come_off_a_name_but_a_year_stays() {
        for (numbered, plain) in [("zoo (2) (3)", "zoo"), ("Mayo (2026)", "Mayo (2026)")] {
            assert_eq!(Name::new(numbered).unwrap().unnumbered().as_str(), plain);
        }
    }

    #[test]
    fn names_have_one_to_forty_characters() {
        assert!(Name::new(&"李".repeat(40)).is_ok());
        assert_eq!(Name::new(&"a".repeat(41)), Err(NameError::TooLong));
        assert_eq!(Name::new(" \u{200b} "), Err(NameError::Empty));
        assert_eq!(Name::new("a\u{1b}[2J"), Err(NameError::Control));
    }
}
