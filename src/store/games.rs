//! A file for each game: in `games/open` while it is played, and in `games/done` once the history
//! has its result.

use std::collections::HashSet;
use std::fs::{File, TryLockError};
use std::path::PathBuf;

use super::merge::Merge;
use super::{Store, disk, recording};
use crate::external::{FileError, FileErrorKind};
use crate::model::engine::GameId;
use crate::model::games::AnyGame;

pub(super) const OPEN: &str = "games/open";
pub(super) const DONE: &str = "games/done";

impl Store {
    pub(super) fn game_path(&self, folder: &str, id: GameId) -> PathBuf {
        self.root.join(folder).join(format!("{id}.ron"))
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
        self.unsaved_games
            .retain(|unsaved| unsaved.header().id != game.header().id);
        self.unsaved_games.push(game.clone());
        let written = self.write_changes();
        self.ok_or_warn(written);
        for game in std::mem::take(&mut self.unsaved_games) {
            let written = self.write_game(&game);
            if self.ok_or_warn(written).is_none() {
                self.unsaved_games.push(game);
            }
        }
    }

    fn write_game(&mut self, game: &AnyGame) -> Result<(), FileError> {
        disk::replace(
            &self.game_path(OPEN, game.header().id),
            &recording::encode(game),
        )?;
        if game.is_over() {
            self.record_result(game)
        } else {
            Ok(())
        }
    }

    /// Adds a finished game's result to the history, once, and moves its file to `games/done`.
    fn record_result(&mut self, game: &AnyGame) -> Result<(), FileError> {
        let _lock = self.lock()?;
        let file = self.catch_up_players()?;
        let id = game.header().id;
        if self.game_path(DONE, id).exists() {
            return self.move_to_done(id);
        }
        let mut merge = Merge::new(file.players.clone(), HashSet::new());
        merge.add_game(game);
        self.commit(file, &merge.changes)
    }

    /// Moves a game whose result is in the history out of the open ones.
    pub(super) fn move_to_done(&mut self, id: GameId) -> Result<(), FileError> {
        let (open, done) = (self.game_path(OPEN, id), self.game_path(DONE, id));
        if open.exists() {
            if done.exists() {
                disk::remove(&open)
            } else {
                disk::rename(&open, &done)
            }?;
            self.open_game.take_if(|open_game| open_game.0 == id);
            let _ = disk::remove(&open.with_extension("lock"));
        }
        Ok(())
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
    pub fn recover_games(&mut self) -> Vec<AnyGame> {
        let mut unfinished = Vec::new();
        for game in self.read_all(OPEN, recording::read) {
            let id = game.header().id;
            if self
                .unsaved_games
                .iter()
                .any(|newer| newer.header().id == id)
            {
                continue;
            }
            if game.is_over() || self.game_path(DONE, id).exists() {
                let recorded = self.record_result(&game);
                self.ok_or_warn(recorded);
            } else {
                unfinished.push(game);
            }
        }
        unfinished
    }

    /// Opens an unfinished game as it now stands, unless another copy has it open.
    pub fn resume(&mut self, id: GameId) -> Result<AnyGame, FileError> {
        self.lock_game(id)?;
        self.find(OPEN, id).inspect_err(|_| self.release())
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
