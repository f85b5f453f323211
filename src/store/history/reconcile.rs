//! Making the log the union of all that the folder's files know.
//!
//! A lost, damaged, restored, synced or outdated file needs no case of its own: each is one more
//! source of facts.

use std::path::{Path, PathBuf};

use super::log::{self, Condition, Mark};
use super::players_file::{Current, PlayersFile};
use crate::external::{FileError, FileErrorKind};
use crate::model::games::AnyGame;
use crate::model::history::{Change, History};
use crate::model::players::Roster;
use crate::store::games::{self, DONE, OPEN};
use crate::store::{Store, disk, recording};

/// The whole history, which is known even if the folder cannot be brought in line with it.
pub struct Reconciled {
    pub history: History,
    pub written: Result<(), FileError>,
}

/// The log, read into a history.
struct OwnLog {
    history: History,
    end: Mark,
    /// An error if it is unreadable or a later version's, and so must be left alone.
    condition: Result<Condition, FileError>,
}

impl OwnLog {
    fn read(path: &Path) -> Self {
        let (lines, end, condition) = match log::read(path) {
            Ok(reading) => (reading.lines, reading.end, Ok(reading.condition)),
            Err(error) if error.is_missing() => {
                (Vec::new(), Mark::default(), Ok(Condition::Missing))
            }
            Err(error) => (Vec::new(), Mark::default(), Err(error)),
        };
        Self {
            history: lines.into_iter().collect(),
            end,
            condition,
        }
    }

    /// Takes in what other copies have written since it was read.
    fn catch_up(&mut self, path: &Path) {
        if self.end != Mark::default() && log::ends_at(path, self.end) {
            return;
        }
        if self.condition == Ok(Condition::Sound)
            && let Ok(Some(later)) = log::read_after(path, self.end)
            && later.condition == Condition::Sound
        {
            for change in &later.lines {
                self.history.add(change);
            }
            self.end = later.end;
        } else {
            *self = Self::read(path);
        }
    }

    /// Whether every line that `players.ron` summed is still here.
    fn covers(&self, players: &PlayersFile, path: &Path) -> bool {
        matches!(
            self.condition,
            Ok(Condition::Sound | Condition::Outdated | Condition::Miscounted)
        ) && log::leads_to(path, players.mark())
    }
}

impl Store {
    /// Reconciles the folder. `add` may add to the history, and returns what it found to be news.
    pub(in crate::store) fn reconcile(
        &mut self,
        add: impl FnOnce(&mut History) -> Vec<Change>,
    ) -> Reconciled {
        // All that grows with the history is read before the lock is taken.
        let path = self.log_path();
        let mut own = OwnLog::read(&path);
        let in_copies = self.facts_of_conflict_copies();
        let strays = match own.condition {
            Ok(_) => self.games_missing_from(&own.history),
            Err(_) => Vec::new(),
        };

        let lock = self.lock();
        own.catch_up(&path);
        let players = self.salvage(PlayersFile::read(&self.players_path()));
        if let Err(error) = &players {
            self.warn(error.clone());
        }
        let mut found = Vec::new();
        if let Ok(Some(players)) = &players {
            found = players.facts();
            if !own.covers(players, &path) {
                found.extend(players.floors());
            }
        }
        found.extend(in_copies);
        found.extend(strays.iter().flat_map(|(_, game)| Change::facts_of(game)));
        let players_before = own.history.players().clone();
        let mut news = own.history.merge(found);
        let players_after = own.history.players().clone();
        let notice = notice_of_mending(&own, &news);
        news.extend(add(&mut own.history));

        let written = lock.and_then(|_lock| self.write_history(&own, &news, players));
        if written.is_ok() {
            if let Some(kind) = notice {
                self.warn(FileError::new(&path, kind));
            }
            self.announce_players(&players_before, &players_after, &path);
            let tidied = self.tidy_games(&own.history, strays);
            self.ok_or_warn(tidied);
        }
        Reconciled {
            history: own.history,
            written,
        }
    }

    /// Says who has been deleted or renamed by facts from elsewhere, in a notice about `file`.
    pub(in crate::store) fn announce_players(
        &mut self,
        before: &Roster,
        after: &Roster,
        file: &Path,
    ) {
        for player in before.present() {
            let name = player.name.clone();
            let kind = match after.get(player.id) {
                Some(now) if now.deleted => FileErrorKind::DeletesPlayer(name),
                Some(now) if now.name != name => {
                    FileErrorKind::RenamesPlayer(name, now.name.clone())
                }
                _ => continue,
            };
            self.warn(FileError::new(file, kind));
        }
    }

    /// What the conflict copies of the log and of `players.ron` say. They are left where they are.
    fn facts_of_conflict_copies(&mut self) -> Vec<Change> {
        let [logs, digests] = [self.log_path(), self.players_path()].map(|path| {
            let copies = disk::conflict_copies(&path);
            self.ok_or_warn(copies).unwrap_or_default()
        });
        let mut facts = Vec::new();
        let mut players: Vec<_> = digests
            .iter()
            .flat_map(|path| PlayersFile::read(path))
            .collect();
        for path in logs {
            let copy = OwnLog::read(&path);
            players.retain(|players| !copy.covers(players, &path));
            facts.extend(copy.history.facts());
        }
        for players in players {
            facts.extend(players.facts());
            facts.extend(players.floors());
        }
        facts
    }

    /// The games in `games/done` that a history lacks, and any conflict copies, the oldest first.
    fn games_missing_from(&mut self, history: &History) -> Vec<(PathBuf, AnyGame)> {
        let mut paths = self.files_in(DONE);
        paths.retain(|path| !games::id_of(path).is_some_and(|id| history.has_result(id)));
        let mut strays = self.read_all(paths, recording::read);
        strays.retain(|(_, game)| game.is_over());
        strays.sort_by_key(|(_, game)| game.header().started);
        strays
    }

    /// Writes the log and `players.ron`, as far as they need it. `players` is what the latter held,
    /// or an error if it must be left alone. Needs the lock.
    fn write_history(
        &mut self,
        own: &OwnLog,
        news: &[Change],
        players: Result<Option<PlayersFile>, FileError>,
    ) -> Result<(), FileError> {
        let (log_path, players_path) = (self.log_path(), self.players_path());
        let write_players = |end| {
            let file = Current::new(own.history.digest(), end);
            match &players {
                Err(_) => Ok(()),
                Ok(Some(PlayersFile::Current(stored))) if *stored == file => Ok(()),
                Ok(_) => file.write(&players_path),
            }
        };
        let condition = own.condition.clone()?;
        if condition == Condition::Sound {
            let end = log::append(&log_path, own.end, news)?;
            self.ok_or_warn(write_players(end));
            return Ok(());
        }
        // The old log stays until all else is written, so that a failure loses none of its lines.
        let (text, end) = log::encode(own.history.facts());
        write_players(end)?;
        let notice = match condition {
            Condition::Damaged => FileErrorKind::SetAside,
            Condition::Miscounted => FileErrorKind::Recounted,
            _ => return disk::replace(&log_path, &text),
        };
        let kept_as = disk::replace_damaged(&log_path, &text)?;
        self.warn(FileError::new(&log_path, notice(kept_as)));
        Ok(())
    }

    /// Merges the conflict copies of finished games, and drops unfinished saves of such games.
    fn tidy_games(
        &mut self,
        history: &History,
        strays: Vec<(PathBuf, AnyGame)>,
    ) -> Result<(), FileError> {
        for (path, game) in strays {
            let own_path = self.game_path(DONE, game.header().id);
            if path != own_path {
                self.keep_better(&path, &own_path)?;
            }
        }
        for path in self.files_in(OPEN) {
            if let Some(id) = games::id_of(&path)
                && history.has_game(id)
                && recording::read(&path).is_ok_and(|game| !game.is_over())
            {
                self.close(id)?;
            }
        }
        Ok(())
    }
}

/// What to tell the player, given the facts that the log lacked.
fn notice_of_mending(own: &OwnLog, found: &[Change]) -> Option<FileErrorKind> {
    match own.condition {
        Ok(Condition::Damaged | Condition::Missing) if !found.is_empty() => {
            Some(FileErrorKind::Rebuilt)
        }
        _ if found.iter().any(Change::is_about_games) => Some(FileErrorKind::Completed),
        _ => None,
    }
}
