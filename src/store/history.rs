//! Players and results. The log is the truth; `players.ron` is its sum so far, so that starting
//! and finishing a game never read the whole log.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::log::Mark;
use super::merge::Merge;
use super::{Store, disk, document, format, games, log, recording};
use crate::external::{FileError, FileErrorKind};
use crate::model::games::AnyGame;
use crate::model::players::{Change, Roster};
use crate::model::stats::GameResult;

/// The file has a line for each tally.
const PRETTY_DEPTH: usize = 5;

/// The contents of `players.ron`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct PlayersFile {
    format: Format,
    pub players: Roster,
    /// How much of the log the tallies include.
    history: Mark,
    /// Whether `players.ron` is a later version's or unreadable, and so must be left alone.
    #[serde(skip)]
    untouchable: bool,
}

impl PlayersFile {
    fn new() -> Self {
        Self {
            format: format::PLAYERS,
            players: Roster::default(),
            history: Mark::default(),
            untouchable: false,
        }
    }
}

/// The results among some changes, each game once.
pub(super) fn results(changes: Vec<Change>) -> Vec<GameResult> {
    let mut seen = HashSet::new();
    let result = |change| {
        if let Change::Finished(result) = change {
            Some(result)
        } else {
            None
        }
    };
    changes
        .into_iter()
        .filter_map(result)
        .filter(|result| seen.insert(result.game))
        .collect()
}

impl Store {
    pub(super) fn log_path(&self) -> PathBuf {
        self.root.join("history.log")
    }

    fn players_path(&self) -> PathBuf {
        self.root.join("players.ron")
    }

    /// The players as they are now, counting what could not be written.
    pub fn roster(&mut self) -> Roster {
        let file = self.lock().and_then(|_lock| self.catch_up_players());
        let stored = self
            .ok_or_warn(file)
            .map_or_else(|| self.read_only_roster(), |file| file.players);
        let mut merge = Merge::new(stored, HashSet::new());
        merge.add(self.unsaved_changes.clone());
        for game in &self.unsaved_games {
            merge.add_game(game);
        }
        merge.roster
    }

    /// The players as far as they can be told without writing anything.
    fn read_only_roster(&self) -> Roster {
        match log::read(&self.log_path()) {
            Ok(reading) if !reading.damaged => {
                let mut merge = Merge::new(Roster::default(), HashSet::new());
                merge.add(reading.changes);
                merge.roster
            }
            _ => document::read::<PlayersFile>(&self.players_path(), format::PLAYERS)
                .map(|file| file.players)
                .unwrap_or_default(),
        }
    }

    /// Every result, in the order finished.
    pub fn results(&mut self) -> Vec<GameResult> {
        let changes = self.lock().and_then(|_lock| self.whole_history());
        let readable = || {
            log::read(&self.log_path())
                .map(|reading| reading.changes)
                .unwrap_or_default()
        };
        let mut changes = match changes {
            Ok((_, changes)) => changes,
            Err(error) => {
                let changes = readable();
                self.warn(error);
                changes
            }
        };
        changes.extend(
            self.unsaved_games
                .iter()
                .filter_map(AnyGame::result)
                .map(Change::Finished),
        );
        results(changes)
    }

    /// Records a change to the players.
    pub fn change(&mut self, change: Change) {
        self.unsaved_changes.push(change);
        let written = self.write_changes();
        self.ok_or_warn(written);
    }

    /// Writes the changes to players that are still only in memory.
    pub(super) fn write_changes(&mut self) -> Result<(), FileError> {
        if self.unsaved_changes.is_empty() {
            return Ok(());
        }
        let _lock = self.lock()?;
        let file = self.catch_up_players()?;
        let changes = self.unsaved_changes.clone();
        self.commit(file, &changes)?;
        self.unsaved_changes.clear();
        Ok(())
    }

    /// Adds changes to the log, which is the moment at which they count. Needs the lock.
    pub(super) fn commit(
        &mut self,
        mut file: PlayersFile,
        changes: &[Change],
    ) -> Result<(), FileError> {
        if !changes.is_empty() {
            file.history = log::append(&self.log_path(), file.history, changes)?;
            // Whatever fails from here on is done again by the next reader.
            let settled = self.settle(&mut file, changes);
            self.ok_or_warn(settled);
        }
        Ok(())
    }

    /// Brings the other files in line with changes that are in the log.
    fn settle(&mut self, file: &mut PlayersFile, changes: &[Change]) -> Result<(), FileError> {
        for change in changes {
            file.players.apply(change);
        }
        for change in changes {
            if let Change::Finished(result) = change {
                self.move_to_done(result.game)?;
            }
        }
        if file.untouchable {
            Ok(())
        } else {
            disk::replace(&self.players_path(), &document::encode(file, PRETTY_DEPTH))
        }
    }

    /// Reads `players.ron` and adds any later lines of the log to it. If either file is damaged or
    /// they do not match, it writes both afresh. Needs the lock.
    pub(super) fn catch_up_players(&mut self) -> Result<PlayersFile, FileError> {
        let stored = self.salvage(document::read::<PlayersFile>(
            &self.players_path(),
            format::PLAYERS,
        ));
        let untouchable = stored.is_err();
        let stored = self.ok_or_warn(stored).flatten();
        let has_players_file = stored.is_some();
        let mut file = PlayersFile {
            format: format::PLAYERS,
            untouchable,
            ..stored.unwrap_or_else(PlayersFile::new)
        };

        let reading = if has_players_file {
            log::read_after(&self.log_path(), file.history)
        } else {
            log::read(&self.log_path()).map(Some)
        };
        let Some(Some(reading)) = self.salvage(reading)? else {
            // The log is missing, or is not the one that `players.ron` summed.
            return self.rebuild(file);
        };
        if reading.damaged || (!has_players_file && !self.is_complete(&reading.changes)) {
            return self.rebuild(file);
        }
        if has_players_file && reading.changes.is_empty() {
            return Ok(file);
        }
        file.history = reading.end;
        self.settle(&mut file, &reading.changes)?;
        Ok(file)
    }

    /// Whether a log has every finished game. Without `players.ron`, nothing else shows a cut.
    fn is_complete(&self, changes: &[Change]) -> bool {
        let logged: HashSet<_> = results(changes.to_vec())
            .iter()
            .map(|result| self.game_path(games::DONE, result.game))
            .collect();
        disk::list_and_sweep(&self.root.join(games::DONE))
            .unwrap_or_default()
            .iter()
            .all(|path| logged.contains(path))
    }

    /// The file and every line of the log, mended if any is damaged. Needs the lock.
    pub(super) fn whole_history(&mut self) -> Result<(PlayersFile, Vec<Change>), FileError> {
        let file = self.catch_up_players()?;
        let reading = log::read(&self.log_path())?;
        if reading.damaged {
            return Ok((self.rebuild(file)?, log::read(&self.log_path())?.changes));
        }
        Ok((file, reading.changes))
    }

    /// Makes a new log from what is left of the old one, `players.ron` and the finished games.
    fn rebuild(&mut self, old: PlayersFile) -> Result<PlayersFile, FileError> {
        let path = self.log_path();
        let remains = self.salvage(log::read(&path))?;
        let lines = remains.as_ref().map_or(&[][..], |reading| &reading.changes);
        let mut logged = Roster::default();
        for change in lines {
            logged.apply(change);
        }

        let mut merge = Merge::new(Roster::default(), HashSet::new());
        for roster in [&old.players, &logged] {
            merge.add(merge.roster.introductions(roster));
        }
        let mut finished = self.read_all(games::DONE, recording::read);
        finished.sort_by_key(|game| game.header().started);
        merge.add(
            lines
                .iter()
                .filter(|change| matches!(change, Change::Finished(_)))
                .cloned(),
        );
        for game in &finished {
            merge.add_game(game);
        }
        for roster in [&old.players, &logged] {
            merge.add(merge.roster.shortfall(roster));
        }

        if remains.is_some() {
            let name = disk::set_aside(&path)?;
            self.warn(FileError::new(&path, FileErrorKind::SetAside(name)));
        }
        if !merge.changes.is_empty() {
            self.warn(FileError::new(&path, FileErrorKind::Rebuilt));
        }
        let mut file = PlayersFile {
            history: log::create(&path, &merge.changes)?,
            untouchable: old.untouchable,
            ..PlayersFile::new()
        };
        self.settle(&mut file, &merge.changes).map(|()| file)
    }
}
