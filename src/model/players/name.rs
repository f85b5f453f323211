//! Names, as players and their lists carry them.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::model::input::{is_control, tidy};

/// The most bytes that a typed name may have. One character on screen can be many code points.
const MOST_BYTES: usize = Name::LONGEST * 32;
/// How many code points of a text [`Name::nearest`] looks at.
const MOST_CODE_POINTS: usize = Name::LONGEST * 4;
/// The characters that [`Name::numbered`] keeps free for the number and its brackets.
const NUMBER_ROOM: usize = 8;

/// One to forty characters of any script, with tidy spaces and nothing that drives a terminal.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
        if typed.trim().len() > MOST_BYTES {
            return Err(NameError::TooLong);
        }
        let name = tidy(typed);
        if name.chars().all(is_invisible) {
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

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A text that is equal for names that differ only in case or in how Unicode encodes them.
    pub fn key(&self) -> String {
        self.0
            .nfkc()
            .collect::<String>()
            .to_uppercase()
            .to_lowercase()
    }

    /// The first character, for an avatar.
    pub fn initial(&self) -> String {
        self.0
            .graphemes(true)
            .next()
            .unwrap_or_default()
            .to_uppercase()
    }
}

/// Whether a character is a space, or a space, joiner or direction mark of no width.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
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
    fn names_have_one_to_forty_characters() {
        assert!(Name::new(&"李".repeat(40)).is_ok());
        assert_eq!(Name::new(&"a".repeat(41)), Err(NameError::TooLong));
        assert_eq!(Name::new(" \u{200b} "), Err(NameError::Empty));
        assert_eq!(Name::new("a\u{1b}[2J"), Err(NameError::Control));
    }
}
