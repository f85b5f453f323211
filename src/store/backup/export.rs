//! Writing a backup, which never takes the place of a better one.

use std::collections::HashSet;
use std::io::Write;
use std::ops::Range;
use std::path::Path;

use super::entry::Entry;
use super::reader::Reader;
use super::{CLOSING, FILE, Progress, opening};
use crate::external::{FileError, FileErrorKind};
use crate::formats::file::MEGABYTE;
use crate::model::engine::{Fingerprint, GameId};
use crate::model::history::{Change, History};
use crate::store::games::{self, DONE};
use crate::store::{Store, disk, document, recording, seal};

/// The share of an export that goes on the history, on the recordings, and on the file that it
/// would replace.
const HISTORY_STAGE: Range<u8> = 0..20;
const RECORDINGS_STAGE: Range<u8> = 20..95;
const COMPARING_STAGE: Range<u8> = 95..100;

/// The file being written.
struct Writer<'a> {
    output: &'a mut dyn Write,
    path: &'a Path,
    length: u64,
    fingerprint: Fingerprint,
}

impl Writer<'_> {
    fn add(&mut self, entry: &Entry) -> Result<(), FileError> {
        self.add_line(document::encode_compactly(entry) + ",")
    }

    fn add_line(&mut self, line: String) -> Result<(), FileError> {
        let line = line + "\n";
        self.fingerprint = self.fingerprint.bytes(line.as_bytes());
        self.write(&line)
    }

    fn finish(mut self) -> Result<(), FileError> {
        self.add_line(CLOSING.into())?;
        self.write(&seal::line(self.fingerprint))
    }

    /// Fails rather than make a backup that is too large to import.
    fn write(&mut self, text: &str) -> Result<(), FileError> {
        self.length += text.len() as u64;
        if self.length > FILE.megabytes * MEGABYTE {
            return Err(FileError::new(
                self.path,
                FileErrorKind::TooLarge(FILE.megabytes),
            ));
        }
        disk::write(self.output, text, self.path)
    }
}

impl Store {
    /// Writes a backup, and returns how many results it holds. On failure, `path` is as it was.
    pub fn export(&mut self, path: &Path, mut progress: Progress) -> Result<usize, FileError> {
        self.check_output(path, &[])?;
        let earlier_warnings = self.take_warnings();
        let exported = disk::export_with(path, |output| {
            let writer = Writer {
                output,
                path,
                length: 0,
                fingerprint: Fingerprint::new(),
            };
            self.write_backup(writer, &mut progress)
        });
        self.warnings.splice(..0, earlier_warnings);
        exported
    }

    fn write_backup(
        &mut self,
        mut writer: Writer,
        progress: &mut Progress,
    ) -> Result<usize, FileError> {
        let path = writer.path;
        let replaces_a_file = path
            .metadata()
            .is_ok_and(|old| old.is_file() && old.len() > 0);
        progress.reach(HISTORY_STAGE, 0, 1);
        // In this order, a game that another copy finishes meanwhile is in one or the other.
        let mut games = self.unfinished();
        let history = self.history();
        games.retain(|game| !history.has_game(game.header().id));
        games.extend(
            self.unsaved_games
                .iter()
                .filter(|game| game.is_over())
                .cloned(),
        );
        let library = self.whole_library();
        let is_empty = games.is_empty()
            && library.is_empty()
            && !history.facts().any(|fact| fact.is_about_games());

        writer.add_line(opening())?;
        for fact in history.facts() {
            progress.check(path)?;
            writer.add(&Entry::Fact(fact))?;
        }
        let mut recorded = HashSet::new();
        for game in games {
            recorded.insert(game.header().id);
            writer.add(&Entry::Game(game.record()))?;
        }
        for item in library {
            writer.add(&Entry::Kept(item))?;
        }
        recorded.extend(self.add_recordings(&history, &mut writer, progress)?);

        if let Some(fault) = self.take_omission(replaces_a_file) {
            return Err(FileError::new(
                path,
                FileErrorKind::IncompleteExport(Box::new(fault)),
            ));
        }
        if is_empty && replaces_a_file {
            return Err(FileError::new(
                path,
                FileErrorKind::NothingToExport(self.root.clone()),
            ));
        }
        let results = history.results().count();
        if replaces_a_file && holds_lost_games(path, history, &recorded, progress)? {
            return Err(FileError::new(path, FileErrorKind::HoldsLostGames));
        }
        writer.finish()?;
        if is_empty {
            self.warn(FileError::new(&self.root, FileErrorKind::EmptyFolder));
        }
        Ok(results)
    }

    /// Copies in the recording of each game that the history has, and returns which those were.
    fn add_recordings(
        &mut self,
        history: &History,
        writer: &mut Writer,
        progress: &mut Progress,
    ) -> Result<Vec<GameId>, FileError> {
        let mut added = Vec::new();
        let files = self.files_in(DONE);
        for (done, file) in files.iter().enumerate() {
            progress.reach(RECORDINGS_STAGE, done, files.len());
            progress.check(writer.path)?;
            if let Some(id) = games::id_of(file).filter(|id| history.has_game(*id)) {
                let text = self.salvage(recording::read_unplayed(file));
                if let Some(Some(text)) = self.ok_or_warn(text) {
                    writer.add(&Entry::Recording(id, text))?;
                    added.push(id);
                }
            }
        }
        Ok(added)
    }

    /// Takes the first warning that means that the backup leaves something out.
    ///
    /// What has just been found damaged is past saving, and does not stop a new backup.
    /// But the file to be replaced may hold the last good copy of it.
    fn take_omission(&mut self, replaces_a_file: bool) -> Option<FileError> {
        let players_path = self.players_path();
        let log_path = self.log_path();
        let position = self
            .warnings
            .iter()
            .position(|warning| match &warning.kind {
                FileErrorKind::Unreadable(_) | FileErrorKind::Newer => true,
                _ if !replaces_a_file => false,
                // These two are made again from each other and from the games.
                _ if warning.file == players_path || warning.file == log_path => false,
                kind => kind.is_damage() || matches!(kind, FileErrorKind::SetAside(_)),
            })?;
        Some(self.warnings.remove(position))
    }
}

/// Whether `path` is a backup with a result or a replay that the folder has lost. `recorded` is the
/// games whose replays are not lost.
fn holds_lost_games(
    path: &Path,
    mut history: History,
    recorded: &HashSet<GameId>,
    progress: &mut Progress,
) -> Result<bool, FileError> {
    let lacks_results = history.lacks_results();
    let mut unrecorded: HashSet<_> = history.games().collect();
    unrecorded.retain(|id| !recorded.contains(id));
    if !lacks_results && unrecorded.is_empty() {
        return Ok(false);
    }
    let mut holds_any = false;
    let look_at = |entry| {
        holds_any |= match entry {
            Entry::Fact(result @ Change::Finished(_)) => lacks_results && history.add(&result),
            Entry::Recording(id, _) => unrecorded.contains(&id),
            Entry::Game(record) => recording::check(record, path)
                .is_ok_and(|game| game.is_over() && unrecorded.contains(&game.header().id)),
            Entry::Fact(_) | Entry::Kept(_) => false,
        };
        Ok(())
    };
    let reader = Reader {
        path,
        progress,
        stage: COMPARING_STAGE,
    };
    match FILE.text(path).and_then(|text| reader.read(text, look_at)) {
        Err(error) if !error.kind.is_damage() => Err(error),
        _ => Ok(holds_any),
    }
}
