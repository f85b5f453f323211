//! The languages of the interface and of the built-in words. Each is a folder of resources.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::resources::Phrases;

/// A language, by its ISO 639 code of two or three letters.
///
/// A stored one need not be among [`Language::all`]: a later Recreo may speak more. So adding a
/// language changes no file format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "StoredLanguage", into = "StoredLanguage")]
pub struct Language {
    /// Small ASCII letters, padded with a space.
    code: [u8; 3],
}

/// A language as files hold it. Format 1 began with names for its two.
#[derive(Serialize, Deserialize)]
enum StoredLanguage {
    English,
    Spanish,
    Code(String),
}

impl Language {
    /// Also what stands in for whatever another language lacks.
    pub const ENGLISH: Self = Self { code: *b"en " };
    pub const SPANISH: Self = Self { code: *b"es " };

    /// The languages that have phrases: English, then the others by their codes.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let mut all: Vec<_> = Phrases::iter()
                .filter_map(|path| Language::of_code(path.split_once('/')?.0))
                .collect();
            all.sort_by_key(|language| (*language != Language::ENGLISH, *language));
            all.dedup();
            all
        });
        &ALL
    }

    pub fn code(&self) -> &str {
        str::from_utf8(&self.code).unwrap_or_default().trim_end()
    }

    /// The language of a locale such as `es_AR.UTF-8`, if we speak it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::of_code(code).filter(|language| Self::all().contains(language))
    }

    fn of_code(code: &str) -> Option<Self> {
        if !code.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        match *code.to_ascii_lowercase().as_bytes() {
            [first, second] => Some(Self {
                code: [first, second, b' '],
            }),
            [first, second, third] => Some(Self {
                code: [first, second, third],
            }),
            _ => None,
        }
    }
}

impl TryFrom<StoredLanguage> for Language {
    type Error = &'static str;

    fn try_from(stored: StoredLanguage) -> Result<Self, Self::Error> {
        match stored {
            StoredLanguage::English => Ok(Self::ENGLISH),
            StoredLanguage::Spanish => Ok(Self::SPANISH),
            StoredLanguage::Code(code) => Self::of_code(&code).ok_or("not a language code"),
        }
    }
}

impl From<Language> for StoredLanguage {
    fn from(language: Language) -> Self {
        match language {
            Language::ENGLISH => Self::English,
            Language::SPANISH => Self::Spanish,
            other => Self::Code(other.code().into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_language_is_stored_and_read_back_even_if_we_do_not_speak_it() {
        for (stored, code) in [
            ("English", "en"),
            ("Spanish", "es"),
            ("Code(\"qaa\")", "qaa"),
        ] {
            let language: Language = ron::from_str(stored).unwrap();
            assert_eq!(language.code(), code);
            assert_eq!(ron::to_string(&language).unwrap(), stored);
        }
        assert!(ron::from_str::<Language>("Code(\"../\")").is_err());
    }

    #[test]
    fn a_locale_names_a_language_only_if_we_speak_it() {
        assert_eq!(Language::of_locale("ES_ar.UTF-8"), Some(Language::SPANISH));
        assert_eq!(Language::of_locale("qaa"), None);
        assert_eq!(Language::all()[0], Language::ENGLISH);
    }
}
