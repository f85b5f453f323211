//! Reading and writing the files that the player names.

use std::path::{Path, PathBuf};

use super::tables;
use super::worker::Worker;
use crate::controller::Answer;
use crate::controller::files::{FileAction, FileOutcome, FileRequest, Ticket};
use crate::external::{FileError, FileErrorKind};

use crate::store::{disk, is_backup, is_class_file, recording};
use crate::text::Text;

/// Carries out a request, and answers it whatever happens.
pub fn run(worker: &mut Worker, ticket: Ticket, request: FileRequest, text: Text) {
    let outcome = worker.guard(|worker| {
        let path = full_path(&request.path);
        if request.action.saves() {
            worker.store.check_output(&path, &[])?;
            if !request.overwrite && path.is_file() {
                return Ok(FileOutcome::Exists(Box::new(request.action), path));
            }
        }
        attempt(worker, ticket, request.action, path, text)
    });
    worker.answer(Answer::File(
        ticket,
        outcome.unwrap_or_else(FileOutcome::Failed),
    ));
}

pub fn write(path: PathBuf, contents: &str) -> Result<FileOutcome, FileError> {
    disk::export(&path, contents)?;
    Ok(FileOutcome::Written(path))
}

/// The absolute form of a typed path, in which `~` is the home folder.
fn full_path(typed: &Path) -> PathBuf {
    if let Ok(rest) = typed.strip_prefix("~")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    std::path::absolute(typed).unwrap_or_else(|_| typed.to_owned())
}

fn attempt(
    worker: &mut Worker,
    ticket: Ticket,
    action: FileAction,
    path: PathBuf,
    text: Text,
) -> Result<FileOutcome, FileError> {
    match action {
        FileAction::OpenAny | FileAction::OpenRecording | FileAction::ImportBackup
            if is_class_file(&path) =>
        {
            attempt(worker, ticket, FileAction::BringFiles, path, text)
        }
        FileAction::BringFiles | FileAction::BringFolder => {
            worker.store.bring(&path).map(FileOutcome::Brought)
        }
        FileAction::OpenAny if is_backup(&path) => Ok(FileOutcome::Backup(path)),
        FileAction::OpenAny => attempt(worker, ticket, recognise(&path), path, text),
        FileAction::OpenRecording => recording::read(&path).map(FileOutcome::Recording),
        FileAction::SaveRecording(game) => write(path, &recording::encode(&game)),
        FileAction::SaveRanking(rows) => write(path, &tables::ranking(&rows, text)),
        FileAction::SaveTallies(kind, players) => {
            write(path, &tables::tallies(kind, &players, text))
        }
        FileAction::ImportBackup => {
            let progress = worker.progress(ticket);
            worker
                .store
                .import(&path, progress)
                .map(FileOutcome::Imported)
        }
        FileAction::ExportBackup => {
            let progress = worker.progress(ticket);
            worker.store.export(&path, progress)?;
            Ok(FileOutcome::Exported(path))
        }
        FileAction::Game(action) => super::use_game_file(action, path, worker, text),
    }
}

/// What a dropped file other than a backup seems to be.
fn recognise(path: &Path) -> FileAction {
    let has_our_extension = path
        .extension()
        .is_some_and(|extension| extension == "recreo" || extension == "ron");
    let is_something_else = recording::read(path).is_err_and(|error| {
        matches!(
            error.kind,
            FileErrorKind::NotRecording | FileErrorKind::TooLarge(_)
        )
    });
    if is_something_else && !has_our_extension {
        FileAction::Game(super::recognise_game_file(path))
    } else {
        FileAction::OpenRecording
    }
}
