//! `preferences.ron`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{Store, disk, document, format};
use crate::external::FileError;
use crate::model::preferences::{Choice, Preferences};

pub(super) const FILE_NAME: &str = "preferences.ron";

/// The file has a line for each preference.
const PRETTY_DEPTH: usize = 2;

/// The layout of the file.
#[derive(Serialize, Deserialize)]
struct PreferencesFile {
    format: Format,
    preferences: Preferences,
}

impl Store {
    fn preferences_path(&self) -> PathBuf {
        self.root.join(FILE_NAME)
    }

    fn read_preferences(&mut self) -> Result<Preferences, FileError> {
        let file = self.salvage(document::read::<PreferencesFile>(
            &self.preferences_path(),
            format::PREFERENCES,
        ))?;
        Ok(file.map(|file| file.preferences).unwrap_or_default())
    }

    pub fn preferences(&mut self) -> Preferences {
        let preferences = self.read_preferences();
        self.ok_or_warn(preferences).unwrap_or_default()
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
                    format: format::PREFERENCES,
                    preferences,
                },
                PRETTY_DEPTH,
            );
            disk::replace(&self.preferences_path(), &text)
        });
        self.ok_or_warn(written);
    }
}
