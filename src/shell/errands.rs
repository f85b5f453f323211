//! Reading and writing the files that the player names.

use std::path::{Path, PathBuf};

use crate::controller::Answer;
use crate::controller::files::{Errand, Report};
use crate::controller::list::Source;
use crate::controller::records::Line;
use crate::formats::{configuration, paths, spreadsheet, words};
use crate::model::hangman::Layout;
use crate::model::towers::Draft;
use crate::model::trouble::{Cause, Trouble};
use crate::store::{Store, disk, recording};
use crate::text::{Text, tr};

/// Runs an errand on a path as it was typed, in which `~` is the home folder.
pub fn run(store: &mut Store, errand: Errand, typed: &Path, overwrite: bool, text: Text) -> Answer {
    let at_home = typed
        .strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map(|(rest, home)| home.join(rest));
    let path = at_home
        .or_else(|| std::path::absolute(typed).ok())
        .unwrap_or_else(|| typed.to_owned());
    if errand.saves() && !overwrite && path.is_file() {
        return Answer::File(Report::Exists(Box::new(errand), path));
    }
    attempt(store, errand, path, text)
        .unwrap_or_else(|trouble| Answer::File(Report::Failed(trouble)))
}

fn attempt(
    store: &mut Store,
    errand: Errand,
    path: PathBuf,
    text: Text,
) -> Result<Answer, Trouble> {
    let write =
        |contents: String| disk::export(&path, &contents).map(|()| Report::Written(path.clone()));
    Ok(Answer::File(match errand {
        Errand::OpenList => preview(Source::File(path), None, text)?,
        Errand::OpenPaths => Report::Paths(path.clone(), paths::read(&path)?),
        Errand::OpenConfiguration => {
            Report::Configuration(path.clone(), configuration::read(&path)?)
        }
        Errand::OpenRecording => return recording::read(&path).map(Answer::Recording),
        Errand::OpenAny => return attempt(store, recognise(&path), path, text),
        Errand::Import => Report::Imported(store.import(&path)?),
        Errand::Export => store.export(&path).map(|_| Report::Written(path))?,
        Errand::SavePaths(routes) => write(paths::write(&routes))?,
        Errand::SaveConfiguration(draft) => write(configuration::write(&draft))?,
        Errand::SaveRecording(game) => write(recording::encode(&game))?,
        // The mark tells Excel that the names are in UTF-8.
        Errand::SaveRanking(lines) => write(format!(
            "\u{feff}{}",
            spreadsheet::write(&table(&lines, text))
        ))?,
    }))
}

/// What a dropped file seems to be. Anything that is nothing else is tried as a word list.
fn recognise(path: &Path) -> Errand {
    let is_ours = recording::read(path)
        .err()
        .is_none_or(|trouble| !matches!(trouble.cause, Cause::NotRecording | Cause::TooLarge(_)));
    if is_ours
        || path
            .extension()
            .is_some_and(|extension| extension == "recreo" || extension == "ron")
    {
        Errand::OpenRecording
    } else if paths::read(path).is_ok() {
        Errand::OpenPaths
    } else if configuration::read(path).is_ok_and(|draft| draft != Draft::default()) {
        Errand::OpenConfiguration
    } else {
        Errand::OpenList
    }
}

pub fn preview(source: Source, layout: Option<Layout>, text: Text) -> Result<Report, Trouble> {
    let preview = match &source {
        Source::File(path) => words::read(path, layout),
        Source::Pasted(pasted) => {
            words::parse(pasted, Path::new(&tr!(text, "pasted-list")), layout)
        }
    };
    Ok(Report::List(source, Box::new(preview?)))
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
