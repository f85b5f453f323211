//! Our own RON files. `docs/files.md` describes them.
//!
//! Trouble with the data folder never stops play: it becomes a warning. Games and changes to players
//! that could not be written stay in memory, and are tried again with the next save or flush.

mod backup;
mod dealer;
pub mod disk;
mod document;
mod drafts;
mod duel;
mod format;
mod format_1;
mod games;
mod history;
mod library;
mod own_files;
mod preferences;
pub mod recording;
mod seal;

#[cfg(test)]
mod tests;

mod codebreaker;
mod hangman;
mod towers;

use std::fs::File;
use std::path::{Path, PathBuf};

pub use backup::{Progress, is_backup};
pub use dealer::today;
pub use hangman::is_class_file;

use crate::external::FileError;
use crate::model::engine::GameId;
use crate::model::games::{AnyGame, Setup};
use crate::model::history::Change;
use crate::model::new_game::NewGame;

/// The file that a copy locks while it changes what copies share.
const LOCK: &str = "lock";

/// A data folder.
#[derive(Debug)]
pub struct Store {
    root: PathBuf,
    /// What has gone wrong since the player was last told.
    warnings: Vec<FileError>,
    /// The game that this copy has open, and the lock that tells other copies so.
    open_game: Option<(GameId, File)>,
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
            warnings: Vec::new(),
            open_game: None,
            unsaved_changes: Vec::new(),
            unsaved_games: Vec::new(),
        }
    }

    /// Another store on the same folder, for long work on another thread. It sees what this one has
    /// yet to write, and leaves the writing to this one.
    pub fn fork(&self) -> Self {
        Self {
            unsaved_changes: self.unsaved_changes.clone(),
            unsaved_games: self.unsaved_games.clone(),
            ..Self::new(Some(&self.root))
        }
    }

    pub fn folder(&self) -> &Path {
        &self.root
    }

    /// Deals, opens and saves a game. `None` if there is nothing to deal.
    pub fn deal(&mut self, new_game: &NewGame) -> Option<AnyGame> {
        let game = if let Setup::Hangman(config, source) = &new_game.setup
            && !new_game.setup.is_chosen()
        {
            self.deal_from_list(new_game, source, config.difficulty)?
        } else {
            dealer::deal(new_game, dealer::any_number)?
        };
        let locked = self.lock_game(game.header().id);
        self.ok_or_warn(locked);
        self.save(&game);
        Some(game)
    }

    /// Takes what the player should be told.
    pub fn take_warnings(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.warnings)
    }

    /// Turns a failure into a warning.
    fn ok_or_warn<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        result.map_err(|error| self.warn(error)).ok()
    }

    fn warn(&mut self, error: FileError) {
        if !self.warnings.contains(&error) {
            self.warnings.push(error);
        }
    }

    /// Waits until no other copy is changing the folder. The lock lasts as long as the file.
    fn lock(&self) -> Result<File, FileError> {
        let file = disk::lock_file(&self.root.join(LOCK))?;
        // Some network shares have no locks, and playing without them beats counting nothing.
        let _ = file.lock();
        Ok(file)
    }
}
