//! Merging a backup in. All of it is read and checked before the folder changes.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::entry::{Entry, Kept};
use super::reader::Reader;
use super::{FILE, Progress};
use crate::external::{FileError, FileErrorKind};
use crate::model::engine::GameId;
use crate::model::games::AnyGame;
use crate::model::history::{Change, History};
use crate::model::players::Roster;
use crate::store::games::DONE;
use crate::store::{Store, disk, format_1, recording, seal};

/// The share of an import that goes on reading, and on moving the recordings into place.
const READING_STAGE: Range<u8> = 0..80;
const MOVING_STAGE: Range<u8> = 80..100;

/// What has been read of a backup.
struct Arrivals<'a> {
    store: &'a Store,
    path: &'a Path,
    /// Whether the file is exactly as it was exported, so that its recordings need no playing.
    is_sealed: bool,
    facts: Vec<Change>,
    unfinished: Vec<AnyGame>,
    library: Vec<Kept>,
    /// The finished games whose recordings wait in `scratch`, being new or different here.
    recordings: Vec<GameId>,
    scratch: &'a TempDir,
}

/// Where a game's recording waits until the import is certain.
fn waiting_path(scratch: &TempDir, id: GameId) -> PathBuf {
    scratch.path().join(id.to_string())
}

impl Arrivals<'_> {
    fn take(&mut self, entry: Entry) -> Result<(), FileError> {
        match entry {
            Entry::Fact(fact) => self.facts.push(fact),
            Entry::Kept(Kept::Assignment(assignment)) if !assignment.plan.is_sound() => {
                return Err(FileError::new(self.path, FileErrorKind::Damaged));
            }
            Entry::Kept(item) => self.library.push(item),
            Entry::Recording(id, text) if self.is_sealed => self.take_recording(id, &text)?,
            Entry::Recording(_, text) => self.take_game(recording::decode(&text, self.path)?)?,
            Entry::Game(record) => self.take_game(recording::check(record, self.path)?)?,
        }
        Ok(())
    }

    fn take_game(&mut self, game: AnyGame) -> Result<(), FileError> {
        self.facts.extend(Change::facts_of(&game));
        if game.is_over() {
            self.take_recording(game.header().id, &recording::encode(&game))
        } else {
            self.unfinished.push(game);
            Ok(())
        }
    }

    fn take_recording(&mut self, id: GameId, text: &str) -> Result<(), FileError> {
        let here = fs::read(self.store.game_path(DONE, id));
        if !here.is_ok_and(|here| here == text.as_bytes()) {
            // It is not synced, which would take minutes: the backup is still there if it is lost.
            let written = fs::write(waiting_path(self.scratch, id), text);
            written.map_err(disk::unwritable(self.store.folder()))?;
            self.recordings.push(id);
        }
        Ok(())
    }
}

impl Store {
    /// Merges a backup in, and returns how many results were new. If it is refused or called off,
    /// nothing has changed. If it is interrupted, it can simply be repeated.
    pub fn import(&mut self, path: &Path, mut progress: Progress) -> Result<usize, FileError> {
        let text = FILE.text(path)?;
        let scratch = disk::scratch_folder(&self.root)?;
        progress.reach(READING_STAGE, 0, 1);
        let is_format_1 = format_1::FORMAT.is_stated_in(&text);
        let mut arrivals = Arrivals {
            store: self,
            path,
            is_sealed: seal::is_intact(&text),
            facts: Vec::new(),
            unfinished: Vec::new(),
            library: Vec::new(),
            recordings: Vec::new(),
            scratch: &scratch,
        };
        let is_edited = !is_format_1 && !arrivals.is_sealed;
        let reader = Reader {
            path,
            progress: &mut progress,
            stage: READING_STAGE,
        };
        reader.read(text, |entry| arrivals.take(entry))?;
        let Arrivals {
            facts,
            mut unfinished,
            library,
            mut recordings,
            ..
        } = arrivals;
        progress.check(path)?;
        if is_edited {
            self.warn(FileError::new(path, FileErrorKind::Edited));
        }

        let (history, new_results) = self.merge_facts(facts, path)?;
        self.adopt_library(library)?;
        unfinished.retain(|game| !history.has_game(game.header().id));
        for game in &unfinished {
            self.adopt_unfinished(game)?;
        }
        recordings.sort();
        recordings.dedup();
        for (done, id) in recordings.iter().enumerate() {
            progress.reach(MOVING_STAGE, done, recordings.len());
            self.keep_better(&waiting_path(&scratch, *id), &self.game_path(DONE, *id))?;
        }
        Ok(new_results)
    }

    /// Adds a file's facts to the history, which it returns with the number of new results.
    pub(in crate::store) fn merge_facts(
        &mut self,
        facts: Vec<Change>,
        path: &Path,
    ) -> Result<(History, usize), FileError> {
        self.recover_games();
        let (mut results_before, mut players_before) = (0, Roster::default());
        let mut brings_floors = false;
        let reconciled = self.reconcile(|history| {
            results_before = history.results().count();
            players_before = history.players().clone();
            let news = history.merge(facts);
            brings_floors = news.iter().any(|fact| matches!(fact, Change::Floor(_)));
            news
        });
        reconciled.written?;
        let history = reconciled.history;

        self.announce_players(&players_before, history.players(), path);
        if brings_floors {
            self.warn(FileError::new(path, FileErrorKind::UnprovenTallies));
        }
        let new_results = history.results().count().saturating_sub(results_before);
        Ok((history, new_results))
    }
}
