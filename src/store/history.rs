//! Players and results. The log is the truth; `players.ron` is its sum so far, so that starting
//! and finishing a game never read the whole log.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::{
    FORMAT, {self},
};
use super::log::{
    Mark, {self},
};
use super::{Store, disk, games, recording};
use crate::external::{FileError, FileErrorKind};
use crate::model::engine::GameId;
use crate::model::games::AnyGame;
use crate::model::players::{Change, Roster};
use crate::model::stats::GameResult;

/// The contents of `players.ron`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Ledger {
    format: u32,
    pub players: Roster,
    /// How much of the log the tallies include.
    history: Mark,
    /// Whether `players.ron` is a later version's or unreadable, and so must be left alone.
    #[serde(skip)]
    untouchable: bool,
}

impl Ledger {
    fn new() -> Self {
        Self {
            format: FORMAT,
            players: Roster::default(),
            history: Mark::default(),
            untouchable: false,
        }
    }
}

/// Changes being gathered from several sources, in which each game counts once.
pub(super) struct Merge {
    pub roster: Roster,
    pub counted: HashSet<GameId>,
    pub changes: Vec<Change>,
}

impl Merge {
    pub fn new(roster: Roster, counted: HashSet<GameId>) -> Self {
        Self {
            roster,
            counted,
            changes: Vec::new(),
        }
    }

    pub fn add(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            let wanted = match &change {
                Change::Finished(result) => {
                    self.roster.get(result.player).is_some() && self.counted.insert(result.game)
                }
                Change::Added(id, _) => self.roster.get(*id).is_none(),
                _ => true,
            };
            if wanted {
                self.roster.apply(&change);
                self.changes.push(change);
            }
        }
    }

    /// Counts a finished game, adding its player if nobody knows them.
    pub fn add_game(&mut self, game: &AnyGame) {
        let player = Change::Added(game.header().player, game.header().name.clone());
        self.add(
            [player]
                .into_iter()
                .chain(game.result().map(Change::Finished)),
        );
    }
}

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
        let ledger = self.lock().and_then(|_lock| self.ledger());
        let stored = self
            .noting(ledger)
            .map_or_else(|| self.peek(), |ledger| ledger.players);
        let mut merge = Merge::new(stored, HashSet::new());
        merge.add(self.unsaved_changes.clone());
        self.unsaved_games
            .iter()
            .for_each(|game| merge.add_game(game));
        merge.roster
    }

    /// The players as far as they can be told without writing anything.
    fn peek(&self) -> Roster {
        match log::read(&self.log_path()) {
            Ok(reading) if !reading.damaged => {
                let mut merge = Merge::new(Roster::default(), HashSet::new());
                merge.add(reading.changes);
                merge.roster
            }
            _ => document::read::<Ledger>(&self.players_path())
                .map(|ledger| ledger.players)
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
                self.note(error);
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
        self.noting(written);
    }

    pub(super) fn write_changes(&mut self) -> Result<(), FileError> {
        if self.unsaved_changes.is_empty() {
            return Ok(());
        }
        let _lock = self.lock()?;
        let ledger = self.ledger()?;
        let changes = self.unsaved_changes.clone();
        self.commit(ledger, &changes)?;
        self.unsaved_changes.clear();
        Ok(())
    }

    /// Adds changes to the log, which is the moment at which they count. Needs the lock.
    pub(super) fn commit(
        &mut self,
        mut ledger: Ledger,
        changes: &[Change],
    ) -> Result<(), FileError> {
        if !changes.is_empty() {
            ledger.history = log::append(&self.log_path(), ledger.history, changes)?;
            // Whatever fails from here on is done again by the next reader.
            let settled = self.settle(&mut ledger, changes);
            self.noting(settled);
        }
        Ok(())
    }

    /// Brings the other files in line with changes that are in the log.
    fn settle(&mut self, ledger: &mut Ledger, changes: &[Change]) -> Result<(), FileError> {
        changes
            .iter()
            .for_each(|change| ledger.players.apply(change));
        for change in changes {
            if let Change::Finished(result) = change {
                self.file_away(result.game)?;
            }
        }
        if ledger.untouchable {
            Ok(())
        } else {
            disk::replace(&self.players_path(), &document::encode(ledger, 5))
        }
    }

    /// `players.ron`, caught up with the log and mended if need be. Needs the lock.
    pub(super) fn ledger(&mut self) -> Result<Ledger, FileError> {
        let stored = self.salvage(document::read::<Ledger>(&self.players_path()));
        let untouchable = stored.is_err();
        let stored = self.noting(stored).flatten();
        let reading = match &stored {
            Some(ledger) => log::read_after(&self.log_path(), ledger.history),
            None => log::read(&self.log_path()).map(Some),
        };
        let is_current = stored.is_some();
        let mut ledger = Ledger {
            untouchable,
            ..stored.unwrap_or_else(Ledger::new)
        };
        let reading = self.salvage(reading)?.flatten();
        match reading.filter(|reading| {
            !reading.damaged && (is_current || self.is_complete(&reading.changes))
        }) {
            Some(reading) if is_current && reading.changes.is_empty() => Ok(ledger),
            Some(reading) => {
                ledger.history = reading.end;
                self.settle(&mut ledger, &reading.changes).map(|()| ledger)
            }
            None => self.rebuild(ledger),
        }
    }

    /// Whether a log has every finished game. Without `players.ron`, nothing else shows a cut.
    fn is_complete(&self, changes: &[Change]) -> bool {
        let logged: HashSet<_> = results(changes.to_vec())
            .iter()
            .map(|result| self.game_path(games::DONE, result.game))
            .collect();
        disk::documents(&self.root.join(games::DONE))
            .unwrap_or_default()
            .iter()
            .all(|path| logged.contains(path))
    }

    /// The ledger and every line of the log, mended if any is damaged. Needs the lock.
    pub(super) fn whole_history(&mut self) -> Result<(Ledger, Vec<Change>), FileError> {
        let ledger = self.ledger()?;
        let reading = log::read(&self.log_path())?;
        if reading.damaged {
            return Ok((self.rebuild(ledger)?, log::read(&self.log_path())?.changes));
        }
        Ok((ledger, reading.changes))
    }

    /// Makes a new log from what is left of the old one, `players.ron` and the finished games.
    fn rebuild(&mut self, old: Ledger) -> Result<Ledger, FileError> {
        let path = self.log_path();
        let remains = self.salvage(log::read(&path))?;
        let lines = remains.as_ref().map_or(&[][..], |reading| &reading.changes);
        let mut logged = Roster::default();
        lines.iter().for_each(|change| logged.apply(change));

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
        finished.iter().for_each(|game| merge.add_game(game));
        for roster in [&old.players, &logged] {
            merge.add(merge.roster.shortfall(roster));
        }

        if remains.is_some() {
            let notice = disk::set_aside(&path)?;
            self.note(notice);
        }
        if !merge.changes.is_empty() {
            self.note(FileError::new(&path, FileErrorKind::Rebuilt));
        }
        let mut ledger = Ledger {
            history: log::create(&path, &merge.changes)?,
            untouchable: old.untouchable,
            ..Ledger::new()
        };
        self.settle(&mut ledger, &merge.changes).map(|()| ledger)
    }
}
