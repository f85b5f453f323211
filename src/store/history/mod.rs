//! Players and results. `history.log` has the facts, and `players.ron` their digest.
//!
//! While the two agree, a change is one line and one small file. Anything else is reconciled.

mod log;
mod players_file;
mod reconcile;

use std::path::PathBuf;

use players_file::{Current, PlayersFile};

use super::Store;
use crate::external::FileError;
use crate::model::engine::{GameId, Stop};
use crate::model::history::{Change, History};
use crate::model::players::Roster;
use crate::model::stats::GameResult;

impl Store {
    pub(super) fn log_path(&self) -> PathBuf {
        self.root.join(log::FILE_NAME)
    }

    pub(super) fn players_path(&self) -> PathBuf {
        self.root.join(players_file::FILE_NAME)
    }

    /// The players as they are now, counting what could not be written. Its time does not depend
    /// on the history, so it does not notice results that only other files have.
    pub fn roster(&mut self) -> Roster {
        let unsaved = self.unsaved();
        let lock = self.lock();
        let file = self.players_file_for(&unsaved);
        drop(lock);
        let Some(Current { mut digest, .. }) = file else {
            return self.reconciled_history().digest().into_roster();
        };
        for change in &unsaved {
            digest.add(change);
        }
        digest.into_roster()
    }

    /// The whole history, with all that any file of the folder can add to it.
    pub fn history(&mut self) -> History {
        self.recover_games();
        self.reconciled_history()
    }

    /// Every result, with all that the records show of it.
    pub fn results(&mut self) -> Vec<GameResult> {
        let mut results: Vec<_> = self.history().into_results().collect();
        self.complete_old_results(&mut results);
        results
    }

    /// Records a change to the players.
    pub fn change(&mut self, change: Change) {
        self.change_all(vec![change]);
    }

    /// Records some changes in one write.
    pub fn change_all(&mut self, changes: Vec<Change>) {
        self.unsaved_changes.extend(changes);
        let written = self.write_changes();
        self.ok_or_warn(written);
    }

    /// Works out a finished game's accuracy, and adds it to its result. If that cannot be written,
    /// it is worked out again when it is next wanted.
    pub fn rate(&mut self, id: GameId, stop: &Stop) -> Option<u8> {
        let game = self.finished(id).ok()?;
        let accuracy = game.accuracy(stop)?;
        let result = GameResult {
            accuracy: Some(accuracy),
            ..game.result()?
        };
        // A result must not get ahead of its game's file.
        if self.is_up_to_date() {
            let recorded = self.record(&[Change::Finished(result)]);
            self.ok_or_warn(recorded);
        }
        Some(accuracy)
    }

    /// Writes the changes to players that are still only in memory.
    pub(super) fn write_changes(&mut self) -> Result<(), FileError> {
        if !self.unsaved_changes.is_empty() {
            self.record(&self.unsaved_changes.clone())?;
            self.unsaved_changes.clear();
        }
        Ok(())
    }

    /// Adds changes made here to the log, which is the moment at which they count.
    pub(super) fn record(&mut self, changes: &[Change]) -> Result<(), FileError> {
        let lock = self.lock()?;
        let Some(mut file) = self.players_file_for(changes) else {
            drop(lock);
            return self.reconcile(|history| history.record(changes)).written;
        };
        let mut news = changes.to_vec();
        news.retain(|change| file.digest.add(change));
        file.history = log::append(&self.log_path(), file.history, &news)?;
        // Should this fail, the next reader makes it again from the log.
        let written = file.write(&self.players_path());
        self.ok_or_warn(written);
        Ok(())
    }

    /// `players.ron`, if it sums the log as it stands and can take these changes by itself.
    fn players_file_for(&self, changes: &[Change]) -> Option<Current> {
        let Ok(PlayersFile::Current(file)) = PlayersFile::read(&self.players_path()) else {
            return None;
        };
        let can_add = changes.iter().all(|change| file.digest.can_add(change));
        (can_add && log::ends_at(&self.log_path(), file.history)).then_some(file)
    }

    fn reconciled_history(&mut self) -> History {
        let mut reconciled = self.reconcile(|_| Vec::new());
        self.ok_or_warn(reconciled.written);
        reconciled.history.record(&self.unsaved());
        reconciled.history
    }

    /// The changes and results that could not be written.
    fn unsaved(&self) -> Vec<Change> {
        let games = self.unsaved_games.iter().flat_map(Change::facts_of);
        self.unsaved_changes.iter().cloned().chain(games).collect()
    }
}
