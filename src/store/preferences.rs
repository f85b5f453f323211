//! `preferences.ron`.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{Store, disk, document, format, format_1};
use crate::external::FileError;
use crate::model::engine::PlayerId;
use crate::model::preferences::{Choice, Personal, Preferences};

pub(super) const FILE_NAME: &str = "preferences.ron";

/// The file has a line for each preference of each player.
const PRETTY_DEPTH: usize = 4;

/// The layout of the file.
#[derive(Serialize, Deserialize)]
struct PreferencesFile<P> {
    format: Format,
    preferences: P,
}

/// Reads the file in any format.
fn read(path: &Path) -> Result<Preferences, FileError> {
    let text = document::text(path, document::MOST_MEGABYTES)?;
    format::PREFERENCES.check(&text, path)?;
    let file: PreferencesFile<Preferences> = document::decode(&text, path)?;
    let mut preferences = file.preferences;
    // Format 1 had one set of personal choices, in among the others.
    if file.format == format_1::FORMAT {
        let file: PreferencesFile<Personal> = document::decode(&text, path)?;
        preferences.shared = file.preferences;
    }
    Ok(preferences)
}

impl Store {
    fn preferences_path(&self) -> PathBuf {
        self.root.join(FILE_NAME)
    }

    fn read_preferences(&mut self) -> Result<Preferences, FileError> {
        Ok(self
            .salvage(read(&self.preferences_path()))?
            .unwrap_or_default())
    }

    pub fn preferences(&mut self) -> Preferences {
        let preferences = self.read_preferences();
        self.ok_or_warn(preferences).unwrap_or_default()
    }

    /// Changes one preference, which if it is personal is this player's.
    pub fn choose(&mut self, player: Option<PlayerId>, choice: Choice) {
        self.edit_preferences(|preferences| {
            preferences.choose(player, choice);
            Ok(())
        });
    }

    /// Changes the preferences under the lock, leaving the rest as any other copy has set them.
    pub(super) fn edit_preferences(
        &mut self,
        edit: impl FnOnce(&mut Preferences) -> Result<(), FileError>,
    ) {
        let written = self.lock().and_then(|_lock| {
            let before = self.read_preferences()?;
            let mut preferences = before.clone();
            edit(&mut preferences)?;
            if preferences == before {
                return Ok(());
            }
            let file = PreferencesFile {
                format: format::PREFERENCES,
                preferences,
            };
            disk::replace(
                &self.preferences_path(),
                &document::encode(&file, PRETTY_DEPTH),
            )
        });
        self.ok_or_warn(written);
    }
}
