//! Our own RON files. `docs/files.md` describes them.
//!
//! Trouble with the data folder never stops play: it becomes a notice, and whatever could not be
//! written stays in memory and is tried again with the next write.

mod backup;
mod dealer;
pub mod disk;
mod document;
mod games;
mod history;
mod library;
mod log;
pub mod recording;
mod settings;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::external::FileError;
use crate::model::engine::GameId;
use crate::model::games::AnyGame;
use crate::model::players::Change;

/// A data folder.
#[derive(Debug)]
pub struct Store {
    root: PathBuf,
    notices: Vec<FileError>,
    /// The game that this copy has open, and the lock that tells other copies so.
    held: Option<(GameId, File)>,
    unsaved_changes: Vec<Change>,
    unsaved_games: Vec<AnyGame>,
}

impl Store {
    /// Uses the given folder, or the system's usual one.
    pub fn new(folder: Option<&Path>) -> Self {
        let usual = || {
            Some(
                directories::ProjectDirs::from("", "", "Recreo")?
                    .data_dir()
                    .to_owned(),
            )
        };
        let root = folder
            .map(Path::to_owned)
            .or_else(usual)
            .unwrap_or_else(|| "recreo-data".into());
        Self {
            root,
            notices: Vec::new(),
            held: None,
            unsaved_changes: Vec::new(),
            unsaved_games: Vec::new(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.root
    }

    /// Takes what the player should be told.
    pub fn notices(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.notices)
    }

    /// Turns a failure into a notice.
    fn noting<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        result.map_err(|error| self.note(error)).ok()
    }

    fn note(&mut self, error: FileError) {
        if !self.notices.contains(&error) {
            self.notices.push(error);
        }
    }

    /// Waits until no other copy is changing the folder. The lock lasts as long as the file.
    fn lock(&self) -> Result<File, FileError> {
        let path = self.root.join("lock");
        let file = disk::lock_file(&path)?;
        file.lock().map_err(disk::unwritable(&path))?;
        Ok(file)
    }
}
