//! Names, as players and their lists carry them.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::model::input::{is_control, tidy};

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
    pub const LONGEST: usize = 40;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        // One character on screen can be many code points, but not without limit.
        if typed.trim().len() > Self::LONGEST * 32 {
            return Err(NameError::TooLong);
        }
        let name = tidy(typed);
        let invisible = |c| matches!(c, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
        if name.chars().all(invisible) {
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
            .take(Self::LONGEST * 4)
            .filter(|c| !is_control(*c))
            .collect();
        let short: String = tidy(&clean).graphemes(true).take(Self::LONGEST).collect();
        Self::new(&short).unwrap_or_else(|_| Self("?".into()))
    }

    /// This name with a number, to tell it from another.
    pub fn numbered(&self, number: usize) -> Self {
        let stem: String = self.0.graphemes(true).take(Self::LONGEST - 8).collect();
        Self::nearest(&format!("{stem} ({number})"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What two spellings of one name have in common.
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
