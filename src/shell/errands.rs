//! Reading and writing the files that the player names.

use std::path::{Path, PathBuf};

use crate::controller::Answer;
use crate::controller::files::{FileAction, FileOutcome};
use crate::controller::list::Source;
use crate::controller::records::Line;
use crate::external::hangman::Layout;
use crate::external::{FileError, FileErrorKind};
use crate::formats::towers::{config, paths};
use crate::formats::{hangman, spreadsheet};
use crate::model::towers::Draft;
use crate::store::{Store, disk, recording};
use crate::text::{Text, tr};

/// Runs an errand on a path as it was typed, in which `~` is the home folder.
pub fn run(
    store: &mut Store,
    action: FileAction,
    typed: &Path,
    overwrite: bool,
    text: Text,
) -> Answer {
    let at_home = typed
        .strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map(|(rest, home)| home.join(rest));
    let path = at_home
        .or_else(|| std::path::absolute(typed).ok())
        .unwrap_or_else(|| typed.to_owned());
    if action.saves() && !overwrite && path.is_file() {
        return Answer::File(FileOutcome::Exists(Box::new(action), path));
    }
    attempt(store, action, path, text)
        .unwrap_or_else(|error| Answer::File(FileOutcome::Failed(error)))
}

fn attempt(
    store: &mut Store,
    action: FileAction,
    path: PathBuf,
    text: Text,
) -> Result<Answer, FileError> {
    let write = |contents: String| {
        disk::export(&path, &contents).map(|()| FileOutcome::Written(path.clone()))
    };
    Ok(Answer::File(match action {
        FileAction::OpenList => preview(Source::File(path), None, text)?,
        FileAction::OpenPaths => FileOutcome::Paths(path.clone(), paths::read(&path)?),
        FileAction::OpenConfiguration => {
            FileOutcome::Configuration(path.clone(), config::read(&path)?)
        }
        FileAction::OpenRecording => return recording::read(&path).map(Answer::Recording),
        FileAction::OpenAny => return attempt(store, recognise(&path), path, text),
        FileAction::Import => FileOutcome::Imported(store.import(&path)?),
        FileAction::Export => store.export(&path).map(|_| FileOutcome::Written(path))?,
        FileAction::SavePaths(routes) => write(paths::write(&routes))?,
        FileAction::SaveConfiguration(draft) => write(config::write(&draft))?,
        FileAction::SaveRecording(game) => write(recording::encode(&game))?,
        // The mark tells Excel that the names are in UTF-8.
        FileAction::SaveRanking(lines) => write(format!(
            "\u{feff}{}",
            spreadsheet::write(&table(&lines, text))
        ))?,
    }))
}

/// What a dropped file seems to be. Anything that is nothing else is tried as a word list.
fn recognise(path: &Path) -> FileAction {
    let is_ours = recording::read(path).err().is_none_or(|error| {
        !matches!(
            error.kind,
            FileErrorKind::NotRecording | FileErrorKind::TooLarge(_)
        )
    });
    if is_ours
        || path
            .extension()
            .is_some_and(|extension| extension == "recreo" || extension == "ron")
    {
        FileAction::OpenRecording
    } else if paths::read(path).is_ok() {
        FileAction::OpenPaths
    } else if config::read(path).is_ok_and(|draft| draft != Draft::default()) {
        FileAction::OpenConfiguration
    } else {
        FileAction::OpenList
    }
}

pub fn preview(
    source: Source,
    layout: Option<Layout>,
    text: Text,
) -> Result<FileOutcome, FileError> {
    let preview = match &source {
        Source::File(path) => hangman::read(path, layout),
        Source::Pasted(pasted) => {
            hangman::parse(pasted, Path::new(&tr!(text, "pasted-list")), layout)
        }
    };
    Ok(FileOutcome::List(source, Box::new(preview?)))
}

/// A ranking as `name;score` rows, followed by the date or the number of games.
fn table(lines: &[Line], text: Text) -> Vec<Vec<String>> {
    let row = |line: &Line| match line {
        Line::Game(name, result) => Some(vec![
            name.to_string(),
            result.score.to_string(),
            text.date(result.started),
        ]),
        Line::Form(name, mean, games) => Some(vec![
            name.to_string(),
            text.decimal(*mean),
            games.to_string(),
        ]),
        Line::Player(_) => None,
    };
    lines.iter().filter_map(row).collect()
}
