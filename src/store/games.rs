//! A file for each game: in `games/open` while it is played, and in `games/done` once the history
//! has its result.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::{Store, disk, recording};
use crate::external::{FileError, FileErrorKind};
use crate::model::engine::GameId;
use crate::model::games::{AnyGame, each_game};
use crate::model::history::Change;
use crate::model::stats::GameResult;

pub(super) const OPEN: &str = "games/open";
pub(super) const DONE: &str = "games/done";

pub(super) fn file_name(id: GameId) -> String {
    format!("{id}.ron")
}

/// The game whose own file this is, going by its name. A conflict copy is no game's.
pub(super) fn id_of(path: &Path) -> Option<GameId> {
    let stem = path.file_stem()?.to_str()?;
    let id = GameId(u64::from_str_radix(stem, 16).ok()?);
    (id.to_string() == stem).then_some(id)
}

impl Store {
    pub(super) fn game_path(&self, folder: &str, id: GameId) -> PathBuf {
        self.root.join(folder).join(file_name(id))
    }

    /// Locks a game against other copies. `None` if locks cannot be had here, as on a read-only disk.
    pub(super) fn claim(&self, id: GameId) -> Result<Option<File>, FileError> {
        let path = self.game_path(OPEN, id);
        let Ok(file) = disk::lock_file(&path.with_extension("lock")) else {
            return Ok(None);
        };
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Err(FileError::new(&path, FileErrorKind::Busy)),
            Err(TryLockError::Error(_)) => Ok(None),
        }
    }

    /// Makes this the game that this copy has open.
    pub(super) fn lock_game(&mut self, id: GameId) -> Result<(), FileError> {
        self.release();
        self.open_game = self.claim(id)?.map(|file| (id, file));
        Ok(())
    }

    /// Lets other copies resume the game that was open.
    pub fn release(&mut self) {
        self.open_game = None;
    }

    /// Saves a game, and records its result if it is over.
    pub fn save(&mut self, game: &AnyGame) {
        self.forget_unsaved(game.header().id);
        self.unsaved_games.push(game.clone());
        let flushed = self.flush();
        self.ok_or_warn(flushed);
    }

    /// Stores the copy of a result that has what was written from memory. That goes in the game's file
    /// too if it is here, so that it outlives a lost history as the rest of the result does.
    pub fn save_spelling(&mut self, result: GameResult) {
        match self.finished(result.game) {
            Ok(mut any) => {
                each_game!(AnyGame, &mut any, game => game.set_spelt(result.spelt));
                self.save(&any);
            }
            Err(_) => self.change(Change::Finished(result)),
        }
    }

    /// Writes whatever is only in memory. An error means that closing now would lose something.
    pub fn flush(&mut self) -> Result<(), FileError> {
        let mut flushed = self.write_changes();
        for game in self.unsaved_games.clone() {
            let id = game.header().id;
            let written = disk::replace(&self.game_path(OPEN, id), &recording::encode(&game));
            if written.is_err() {
                flushed = written;
                continue;
            }
            // Should this fail, the next reader still finds the result in the game's file.
            let recorded = self.record_result(&game);
            if self.ok_or_warn(recorded).is_some() {
                self.forget_unsaved(id);
            }
        }
        flushed
    }

    /// Whether everything has been written.
    pub fn is_up_to_date(&self) -> bool {
        self.unsaved_changes.is_empty() && self.unsaved_games.is_empty()
    }

    fn forget_unsaved(&mut self, id: GameId) {
        self.unsaved_games.retain(|game| game.header().id != id);
    }

    /// If a game is over, adds its result to the history and moves its file to `games/done`.
    fn record_result(&mut self, game: &AnyGame) -> Result<(), FileError> {
        if !game.is_over() {
            return Ok(());
        }
        self.record(&Change::facts_of(game))?;
        let id = game.header().id;
        let _lock = self.lock()?;
        let open = self.game_path(OPEN, id);
        if open.exists() {
            self.keep_better(&open, &self.game_path(DONE, id))?;
        }
        self.close(id)
    }

    /// Leaves nothing of a game among the open ones.
    pub(super) fn close(&mut self, id: GameId) -> Result<(), FileError> {
        let open = self.game_path(OPEN, id);
        disk::remove(&open)?;
        self.open_game.take_if(|open_game| open_game.0 == id);
        let _ = disk::remove(&open.with_extension("lock"));
        Ok(())
    }

    /// Of two files of one game, leaves only the one that supersedes the other, at `to`.
    pub(super) fn keep_better(&mut self, from: &Path, to: &Path) -> Result<(), FileError> {
        let is_better = match self.salvage(recording::read(to))? {
            Some(there) => recording::read(from).is_ok_and(|game| game.supersedes(&there)),
            None => true,
        };
        if is_better {
            disk::rename(from, to)
        } else {
            disk::remove(from)
        }
    }

    /// Stores an unfinished game from elsewhere, unless it has got as far here or is being played.
    pub(super) fn adopt_unfinished(&mut self, game: &AnyGame) -> Result<(), FileError> {
        let id = game.header().id;
        let Ok(_claim) = self.claim(id) else {
            return Ok(());
        };
        let path = self.game_path(OPEN, id);
        match self.salvage(recording::read(&path))? {
            Some(here) if !game.supersedes(&here) => Ok(()),
            _ => disk::replace(&path, &recording::encode(game)),
        }
    }

    /// The unfinished games, the one started last first. Calls [`Self::recover_games`].
    pub fn unfinished(&mut self) -> Vec<AnyGame> {
        let mut games = self.recover_games();
        games.extend(self.unsaved_games.iter().cloned());
        games.retain(|game| !game.is_over());
        games.sort_by_key(|game| std::cmp::Reverse(game.header().started));
        games
    }

    /// Records the result of any finished game that a crash left in `games/open`, and returns the
    /// games that belong there.
    pub(super) fn recover_games(&mut self) -> Vec<AnyGame> {
        let mut unfinished = Vec::new();
        for (id, game) in self.read_open_games() {
            let is_outdated = |newer: &AnyGame| newer.header().id == id;
            if self.unsaved_games.iter().any(is_outdated) {
                continue;
            }
            let recovered = if game.is_over() {
                self.record_result(&game)
            } else if self.game_path(DONE, id).exists() {
                self.close(id)
            } else {
                unfinished.push(game);
                continue;
            };
            self.ok_or_warn(recovered);
        }
        unfinished
    }

    /// Reads `games/open`, merging each conflict copy with its game unless that is being played.
    fn read_open_games(&mut self) -> BTreeMap<GameId, AnyGame> {
        let paths = self.files_in(OPEN);
        let mut games = BTreeMap::new();
        for (path, game) in self.read_all(paths, recording::read) {
            let id = game.header().id;
            let own_path = self.game_path(OPEN, id);
            if path != own_path {
                let merged = self
                    .claim(id)
                    .and_then(|_claim| self.keep_better(&path, &own_path));
                if merged.is_err() {
                    continue;
                }
            }
            if games.get(&id).is_none_or(|other| game.supersedes(other)) {
                games.insert(id, game);
            }
        }
        games
    }

    /// Opens an unfinished game as it now stands, unless another copy has it open or has ended it.
    pub fn resume(&mut self, id: GameId) -> Result<AnyGame, FileError> {
        let ended = FileError::new(&self.game_path(OPEN, id), FileErrorKind::AlreadyFinished);
        if self.game_path(DONE, id).exists() {
            return Err(ended);
        }
        self.lock_game(id)?;
        let found = match self.find(OPEN, id) {
            Ok(game) if game.is_over() => Err(ended),
            found => found,
        };
        found.inspect_err(|_| self.release())
    }

    /// Drops a game with no result, unless a move has been made in it meanwhile.
    pub fn withdraw(&mut self, id: GameId) -> Result<(), FileError> {
        if self.resume(id)?.is_untouched() {
            self.forget_unsaved(id);
            self.close(id)?;
        }
        self.release();
        Ok(())
    }

    /// The recording of a finished game.
    pub fn finished(&self, id: GameId) -> Result<AnyGame, FileError> {
        self.find(DONE, id)
    }

    fn find(&self, folder: &str, id: GameId) -> Result<AnyGame, FileError> {
        let unsaved = self
            .unsaved_games
            .iter()
            .find(|game| game.header().id == id);
        unsaved.map_or_else(
            || recording::read(&self.game_path(folder, id)),
            |game| Ok(game.clone()),
        )
    }
}
