//! `settings.ron`, which people may edit, and `preferences.ron`.

use std::path::{Path, PathBuf};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::document::{
    FORMAT, {self},
};
use super::{Store, disk};
use crate::external::codebreaker::SettingsError;
use crate::external::{FileError, FileErrorKind};
use crate::model::codebreaker::Board;
use crate::model::preferences::{Choice, Preferences};

/// The board as it was typed, so that a wrong value can be quoted and its line found.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Typed<'a> {
    #[serde(default, rename = "format")]
    _format: u32,
    #[serde(borrow)]
    length: &'a RawValue,
    letters: &'a RawValue,
    attempts: &'a RawValue,
    #[serde(default)]
    repeats: bool,
}

#[derive(Serialize, Deserialize)]
struct PreferencesFile {
    format: u32,
    preferences: Preferences,
}

fn read_board(path: &Path) -> Result<Board, FileError> {
    // Word processors and web pages indent with spaces that RON does not know.
    let text = document::text(path, 1)?.replace('\u{a0}', " ");
    if document::is_newer(&text) {
        return Err(FileError::new(path, FileErrorKind::Newer));
    }
    let typed: Typed = ron::from_str(&text)
        .map_err(|error| FileError::at(path, error.span.start.line, SettingsError::Syntax))?;
    let values = [typed.length, typed.letters, typed.attempts].map(|value| value.trim().get_ron());
    Board::parse(values, typed.repeats).map_err(|mut errors| {
        let error = errors.swap_remove(0);
        let offset = values[error.dimension() as usize]
            .as_ptr()
            .addr()
            .saturating_sub(text.as_ptr().addr());
        FileError::at(
            path,
            text.bytes()
                .take(offset)
                .filter(|byte| *byte == b'\n')
                .count()
                + 1,
            SettingsError::Board(error),
        )
    })
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.root.join("settings.ron")
    }

    /// Code Breaker's board. A bad edit stays where it is, to be corrected, and gives Normal.
    pub fn board(&mut self) -> Board {
        match read_board(&self.settings_path()) {
            Ok(board) => return board,
            Err(error) if error.is_missing() => self.set_board(Board::default()),
            Err(error) => self.note(error),
        }
        Board::default()
    }

    /// Stores the board, first setting aside a file that could not be understood.
    pub fn set_board(&mut self, board: Board) {
        let (path, [length, letters, attempts], repeats) =
            (self.settings_path(), board.typed(), board.repeats());
        let text = format!(
            "(\n    format: {FORMAT},\n    length: {length}, // T: 2..L\n    letters: {letters}, // L: T..26\n    \
             attempts: {attempts}, // M: 1..99\n    repeats: {repeats}, // true, false\n)\n"
        );
        let written = self.lock().and_then(|_lock| {
            self.salvage(read_board(&path))?;
            disk::replace(&path, &text)
        });
        self.noting(written);
    }

    fn read_preferences(&mut self) -> Result<Preferences, FileError> {
        let file = self.salvage(document::read::<PreferencesFile>(
            &self.root.join("preferences.ron"),
        ))?;
        Ok(file.map(|file| file.preferences).unwrap_or_default())
    }

    pub fn preferences(&mut self) -> Preferences {
        let preferences = self.read_preferences();
        self.noting(preferences).unwrap_or_default()
    }

    /// Changes one preference, leaving the others as any other copy has set them.
    pub fn choose(&mut self, choice: Choice) {
        let written = self.lock().and_then(|_lock| {
            let before = self.read_preferences()?;
            let mut preferences = before.clone();
            preferences.choose(choice);
            if preferences == before {
                return Ok(());
            }
            let text = document::encode(
                &PreferencesFile {
                    format: FORMAT,
                    preferences,
                },
                2,
            );
            disk::replace(&self.root.join("preferences.ron"), &text)
        });
        self.noting(written);
    }
}
