//! The format number of each kind of file. `docs/design.md` says when to raise one.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::external::{FileError, FileErrorKind};
use crate::model::games::Kind;

/// A version of one kind of file, which the file states first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Format(pub u64);

/// `settings.ron`
pub const SETTINGS: Format = Format(1);
/// `preferences.ron`
pub const PREFERENCES: Format = Format(2);
/// `match.ron`
pub const DUEL: Format = Format(1);
/// `players.ron`
pub const PLAYERS: Format = Format(2);
/// `history.log`
pub const HISTORY: Format = Format(2);
/// Saved games, and the recordings that people share.
pub const RECORDING: Format = Format(2);
pub const BACKUP: Format = Format(2);
/// `seen/`
pub const SEEN_WORDS: Format = Format(1);
/// `lists/`
pub const WORD_LIST: Format = Format(1);
/// `assignments/`, and the files in which assignments and their results travel. They start at 2, so
/// that a Recreo that has none says that it needs updating.
pub const ASSIGNMENT: Format = Format(2);
/// `drafts/`
pub const DRAFT: Format = Format(1);
/// `configurations/`
pub const SAVED_CONFIG: Format = Format(1);

// An older Recreo would take a game that it does not know for damage.
const _: () = assert!(
    Kind::ALL.len() == 5,
    "a new game needs unreleased PLAYERS, HISTORY, RECORDING, DUEL and BACKUP; then raise this count"
);

/// The format that a kind's recordings are written in. The kinds that format 1 had keep it, so that
/// every release can open them.
pub fn of_recording(kind: Kind) -> Format {
    if kind < Kind::Puzzle {
        Format(1)
    } else {
        RECORDING
    }
}

impl Format {
    /// The format that a text starts by stating, and the text after it.
    ///
    /// It is found without parsing, so that a later version's file is recognised whatever it holds.
    pub fn stated_in(text: &str) -> Option<(Self, &str)> {
        let mut text = text.trim_start_matches('\u{feff}').trim_start();
        while let Some(comment) = text.strip_prefix("//") {
            text = comment.split_once('\n')?.1.trim_start();
        }
        for part in ["(", "format", ":"] {
            text = text.strip_prefix(part)?.trim_start();
        }
        let end = text.find(|c: char| !c.is_ascii_digit());
        let (digits, rest) = text.split_at(end.unwrap_or(text.len()));
        Some((
            Self(digits.parse().ok()?),
            rest.trim_start_matches([',', ' ', '\t', '\n']),
        ))
    }

    /// Whether a text states this format.
    pub fn is_stated_in(self, text: &str) -> bool {
        Self::stated_in(text).is_some_and(|(stated, _)| stated == self)
    }

    /// Refuses a file that states a later format than this one.
    pub fn check(self, text: &str, path: &Path) -> Result<(), FileError> {
        match Self::stated_in(text) {
            Some((stated, _)) if stated > self => Err(FileError::new(path, FileErrorKind::Newer)),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_newer_only_by_the_format_of_its_own_kind() {
        let text = "// a note\n( format : 2, future: [])";
        assert_eq!(Format(2).check(text, Path::new("a")), Ok(()));
        assert_eq!(
            Format(1).check(text, Path::new("a")).unwrap_err().kind,
            FileErrorKind::Newer
        );
    }
}
