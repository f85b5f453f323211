//! How a [`Draft`] is laid out in saved configurations and backups.

use serde::{Deserialize, Serialize};

use super::{Draft, Setting};

/// The layout of format 1.
#[derive(Serialize, Deserialize)]
pub struct StoredDraft {
    /// In the order of [`Setting::all`].
    numbers: [Option<u32>; 20],
    pause: Option<u32>,
    paths_file: Option<String>,
}

impl From<StoredDraft> for Draft {
    fn from(stored: StoredDraft) -> Self {
        let mut draft = Self {
            pause: stored.pause,
            paths_file: stored.paths_file,
            ..Self::default()
        };
        for (setting, number) in Setting::all().zip(stored.numbers) {
            draft[setting] = number;
        }
        draft
    }
}

impl From<Draft> for StoredDraft {
    fn from(draft: Draft) -> Self {
        let mut numbers = [None; 20];
        for (setting, number) in Setting::all().zip(&mut numbers) {
            *number = draft[setting];
        }
        Self {
            numbers,
            pause: draft.pause,
            paths_file: draft.paths_file,
        }
    }
}
