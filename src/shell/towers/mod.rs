//! The towers' effects: configuration files, paths files and the library of configurations.

use std::path::{Path, PathBuf};

use super::{Chooser, Job, Wanted, files};
use crate::controller::files::FileOutcome;
use crate::controller::towers::{Answer, Effect, FileAction};
use crate::external::{FileError, OpenedFile};
use crate::formats::towers::{config, paths};
use crate::model::towers::{Draft, Routes, SavedConfig};
use crate::store::Store;
use crate::text::{Text, tr};

pub fn job(effect: Effect) -> Job {
    match effect {
        Effect::KeepConfig {
            mut saved,
            replaces,
            file,
        } => Job::try_on_store(move |worker| {
            match config::routes(&saved.draft, file.as_deref(), &mut worker.errors) {
                Ok(routes) => saved.routes = routes,
                // The paths in the library stand in for a file that has gone.
                Err(error) if error.is_missing() && saved.routes != Routes::default() => {}
                Err(error) => return Err(error),
            }
            let name = worker.store.keep(&*saved, replaces.as_ref())?;
            worker.report_kept(name);
            Ok(())
        }),
        Effect::DeleteConfig(name) => {
            Job::on_store(move |worker| worker.store.discard::<SavedConfig>(&name))
        }
    }
}

pub fn read_configs(store: &mut Store) -> Answer {
    Answer::Configs(store.library())
}

pub fn use_file(
    action: FileAction,
    path: PathBuf,
    notices: &mut Vec<FileError>,
) -> Result<FileOutcome, FileError> {
    let opened = match action {
        FileAction::OpenPaths => OpenedFile::Paths(path.clone(), paths::read(&path)?),
        FileAction::OpenConfig => OpenedFile::Config(path.clone(), config::read(&path, notices)?),
        FileAction::SavePaths(routes) => return files::write(path, &paths::write(&routes)),
        FileAction::SaveConfig(draft) => return files::write(path, &config::write(&draft)),
    };
    Ok(FileOutcome::Opened(Box::new(opened)))
}

pub fn chooser(action: &FileAction, text: Text) -> Chooser {
    let (title, name) = match action {
        FileAction::OpenPaths => (tr!(text, "file-title-open-paths"), None),
        FileAction::OpenConfig => (tr!(text, "file-title-open-config"), None),
        FileAction::SavePaths(_) => (
            tr!(text, "file-title-save-paths"),
            Some(tr!(text, "file-name-paths")),
        ),
        FileAction::SaveConfig(_) => (
            tr!(text, "file-title-save-config"),
            Some(tr!(text, "file-name-config")),
        ),
    };
    let filter = (tr!(text, "file-kind-text"), &["txt"][..]);
    Chooser {
        title,
        filter,
        wanted: name.map_or(Wanted::File, Wanted::NewFile),
    }
}

/// How to open a file, if it is one of this game's.
pub fn recognise(path: &Path) -> Option<FileAction> {
    if paths::read(path).is_ok() {
        Some(FileAction::OpenPaths)
    } else if config::read(path, &mut Vec::new()).is_ok_and(|draft| draft != Draft::default()) {
        Some(FileAction::OpenConfig)
    } else {
        None
    }
}
