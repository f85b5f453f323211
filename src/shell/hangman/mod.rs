//! Hangman's effects: reading and keeping word lists and assignments, and their files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Chooser, Job, Wanted};
use crate::controller;
use crate::controller::files::{FileOutcome, Ticket};
pub use crate::controller::hangman::FileAction;
use crate::controller::hangman::{Answer, Effect};
use crate::external::hangman::{Choices, ListSource, Preview};
use crate::external::{FileError, OpenedFile};
use crate::formats;
use crate::formats::hangman::class_list;
use crate::model::hangman::WordList;
use crate::model::players::Name;
use crate::store::{Store, disk};
use crate::text::{Text, tr};

/// The files that the chooser shows as word lists.
const LIST_EXTENSIONS: [&str; 7] = ["txt", "csv", "tsv", "xlsx", "ods", "md", "kvtml"];
const NAMES_EXTENSIONS: [&str; 5] = ["txt", "csv", "tsv", "xlsx", "ods"];

pub fn job(effect: Effect, text: Text) -> Job {
    match effect {
        Effect::Preview(source, choices) => Job::on_store(move |worker| {
            let outcome = match read(&source, &choices, text) {
                Ok(preview) => opened(source, preview),
                Err(error) => FileOutcome::Failed(error),
            };
            worker.answer(controller::Answer::File(Ticket::default(), outcome));
        }),
        Effect::KeepList { list, replaces } => Job::try_on_store(move |worker| {
            let name = worker.store.keep(&list, replaces.as_ref())?;
            worker.report_kept(name);
            Ok(())
        }),
        Effect::DeleteList(name) => {
            Job::on_store(move |worker| worker.store.discard::<WordList>(&name))
        }
        Effect::ReadNames(pasted) => Job::try_on_store(move |worker| {
            let list = class_list::parse(&pasted, Path::new(&tr!(text, "clipboard")))?;
            let outcome = FileOutcome::Opened(Box::new(OpenedFile::Names(list)));
            worker.answer(controller::Answer::File(Ticket::default(), outcome));
            Ok(())
        }),
        Effect::KeepAssignment(id, plan) => Job::try_on_store(move |worker| {
            let kept = worker.store.keep_assignment(id, plan)?;
            worker.read_library();
            worker.answer(controller::Answer::game(Answer::AssignmentKept(kept.id)));
            Ok(())
        }),
        Effect::DeleteAssignment(id) => {
            Job::try_on_store(move |worker| worker.store.discard_assignment(id))
        }
    }
}

pub fn read_library(store: &mut Store) -> Answer {
    Answer::Library(
        store.library().into_iter().map(Arc::new).collect(),
        store.assignments(),
    )
}

pub fn use_file(
    action: FileAction,
    path: PathBuf,
    store: &mut Store,
    text: Text,
) -> Result<FileOutcome, FileError> {
    match action {
        FileAction::OpenList => {
            let preview = formats::hangman::read(&path, &Choices::default())?;
            return Ok(opened(ListSource::File(path), preview));
        }
        FileAction::OpenNames => {
            return Ok(FileOutcome::Opened(Box::new(OpenedFile::Names(
                class_list::read(&path)?,
            ))));
        }
        FileAction::HandOut(assignment) => store.hand_out(&assignment, &path)?,
        FileAction::HandIn(assignment, _) => drop(store.hand_in(&assignment, &path)?),
        FileAction::SaveReport(report) => {
            disk::export_workbook(&path, &text.report_sheets(&report))?
        }
    }
    Ok(FileOutcome::Written(path))
}

pub fn chooser(action: &FileAction, text: Text) -> Chooser {
    let (title, filter, wanted) = match action {
        FileAction::OpenList => (
            tr!(text, "file-title-open-list"),
            (tr!(text, "file-kind-list"), &LIST_EXTENSIONS[..]),
            Wanted::File,
        ),
        FileAction::OpenNames => (
            tr!(text, "file-title-open-names"),
            (tr!(text, "file-kind-names"), &NAMES_EXTENSIONS[..]),
            Wanted::File,
        ),
        FileAction::HandOut(assignment) => (
            tr!(text, "file-title-hand-out"),
            (tr!(text, "file-kind-assignment"), &["recreo"][..]),
            Wanted::NewFile(format!("{}.recreo", file_stem(&assignment.name()))),
        ),
        FileAction::HandIn(assignment, player) => {
            // Each computer's file needs a name of its own, since they meet on one memory stick.
            let player = player.as_ref().map(file_stem).unwrap_or_default();
            let name = tr!(
                text,
                "file-name-results",
                name = file_stem(&assignment.name()),
                player = player
            );
            (
                tr!(text, "file-title-hand-in"),
                (tr!(text, "file-kind-results"), &["recreo"][..]),
                Wanted::NewFile(name),
            )
        }
        FileAction::SaveReport(report) => (
            tr!(text, "file-title-save-report"),
            (tr!(text, "file-kind-workbook"), &["xlsx"][..]),
            Wanted::NewFile(format!("{}.xlsx", file_stem(&report.assignment.name()))),
        ),
    };
    Chooser {
        title,
        filter,
        wanted,
    }
}

/// A name without the signs that some system forbids in a file's, or that would hide the file.
fn file_stem(name: &Name) -> String {
    let allowed = name
        .as_str()
        .replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
    allowed.trim_start_matches(['.', '~']).to_owned()
}

fn read(source: &ListSource, choices: &Choices, text: Text) -> Result<Preview, FileError> {
    match source {
        ListSource::File(path) => formats::hangman::read(path, choices),
        ListSource::Pasted(pasted) => {
            let name = tr!(text, "pasted-list");
            formats::hangman::parse(pasted, Path::new(&name), choices)
        }
    }
}

fn opened(source: ListSource, preview: Preview) -> FileOutcome {
    FileOutcome::Opened(Box::new(OpenedFile::List(source, preview)))
}
