//! Hangman's effects: reading word lists and keeping them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Chooser, Job};
use crate::controller;
use crate::controller::files::{FileOutcome, Ticket};
pub use crate::controller::hangman::FileAction;
use crate::controller::hangman::{Answer, Effect};
use crate::external::hangman::{Choices, ListSource, Preview};
use crate::external::{FileError, OpenedFile};
use crate::formats;
use crate::model::hangman::WordList;
use crate::store::Store;
use crate::text::{Text, tr};

/// The files that the chooser shows as word lists.
const LIST_EXTENSIONS: [&str; 7] = ["txt", "csv", "tsv", "xlsx", "ods", "md", "kvtml"];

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
    }
}

pub fn read_lists(store: &mut Store) -> Answer {
    Answer::Lists(store.library().into_iter().map(Arc::new).collect())
}

pub fn use_file(action: FileAction, path: PathBuf) -> Result<FileOutcome, FileError> {
    match action {
        FileAction::OpenList => {
            let preview = formats::hangman::read(&path, &Choices::default())?;
            Ok(opened(ListSource::File(path), preview))
        }
    }
}

pub fn chooser(action: &FileAction, text: Text) -> Chooser {
    match action {
        FileAction::OpenList => Chooser {
            title: tr!(text, "file-title-open-list"),
            filter: (tr!(text, "file-kind-list"), &LIST_EXTENSIONS),
            name: None,
        },
    }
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
