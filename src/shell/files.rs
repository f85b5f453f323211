//! Reading and writing the files that the player names.

use std::path::{Path, PathBuf};

use crate::controller::Answer;
use crate::controller::files::{FileAction, FileOutcome, RankingRow};
use crate::external::{FileError, FileErrorKind};
use crate::formats::spreadsheet;
use crate::store::{Store, disk, recording};
use crate::text::{Text, tr};

/// Tells Excel that a file is in UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Does something with a file whose path is as it was typed.
pub fn run(
    store: &mut Store,
    action: FileAction,
    typed: &Path,
    overwrite: bool,
    text: Text,
) -> Answer {
    let path = full_path(typed);
    if action.saves() && !overwrite && path.is_file() {
        return Answer::File(FileOutcome::Exists(Box::new(action), path));
    }
    attempt(store, action, path, text)
        .unwrap_or_else(|error| Answer::File(FileOutcome::Failed(error)))
}

/// The name to offer, if the action writes a file.
pub fn suggested_name(action: &FileAction, text: Text) -> Option<String> {
    match action {
        FileAction::OpenAny | FileAction::OpenRecording | FileAction::ImportBackup => None,
        FileAction::SaveRecording(game) => {
            let number = game.header().origin.number().unwrap_or(0);
            Some(format!("{}-{number}.recreo", game.kind().key()))
        }
        FileAction::SaveRanking(_) => Some(tr!(text, "file-name-ranking")),
        FileAction::ExportBackup => Some(tr!(text, "file-name-backup")),
        FileAction::Game(action) => super::game_file_name(action, text),
    }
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
    store: &mut Store,
    action: FileAction,
    path: PathBuf,
    text: Text,
) -> Result<Answer, FileError> {
    let outcome = match action {
        FileAction::OpenAny => return attempt(store, recognise(&path), path, text),
        FileAction::OpenRecording => return recording::read(&path).map(Answer::Recording),
        FileAction::ImportBackup => FileOutcome::Imported(store.import(&path)?),
        FileAction::SaveRecording(game) => write(path, &recording::encode(&game))?,
        FileAction::SaveRanking(rows) => write(path, &ranking_table(&rows, text))?,
        FileAction::ExportBackup => {
            store.export(&path)?;
            FileOutcome::Written(path)
        }
        FileAction::Game(action) => super::use_game_file(action, path)?,
    };
    Ok(Answer::File(outcome))
}

/// What a dropped file seems to be.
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

/// A ranking as CSV: the name, the score, and then the date or the number of games.
fn ranking_table(rows: &[RankingRow], text: Text) -> String {
    let cells = |row: &RankingRow| match row {
        RankingRow::Game {
            name,
            score,
            started,
        } => vec![name.to_string(), score.to_string(), text.date(*started)],
        RankingRow::Form { name, mean, games } => {
            vec![name.to_string(), text.decimal(*mean), games.to_string()]
        }
    };
    let table: Vec<_> = rows.iter().map(cells).collect();
    format!("{BYTE_ORDER_MARK}{}", spreadsheet::write(&table))
}
