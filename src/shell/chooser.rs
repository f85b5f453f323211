//! The system's file dialog.

use std::path::PathBuf;

use iced::futures::channel::oneshot;
use iced::{Task, window};
use rfd::AsyncFileDialog;

use super::desktop;
use crate::controller::files::FileAction;
use crate::text::{Text, tr};

/// What the dialog shows.
#[derive(Debug, Clone)]
pub struct Chooser {
    pub title: String,
    /// What the usual files are called, and their extensions.
    pub filter: (String, &'static [&'static str]),
    pub wanted: Wanted,
}

/// What is to be chosen.
#[derive(Debug, Clone, PartialEq)]
pub enum Wanted {
    File,
    Files,
    Folder,
    /// Where to save a file, for which this name is offered.
    NewFile(String),
}

impl Chooser {
    pub fn of(action: &FileAction, text: Text) -> Self {
        let recordings = (tr!(text, "file-kind-recording"), &["recreo"][..]);
        let backups = (tr!(text, "file-kind-backup"), &["ron"][..]);
        let tables = (tr!(text, "file-kind-table"), &["csv"][..]);
        let results = (tr!(text, "file-kind-results"), &["recreo"][..]);
        let (title, filter, wanted) = match action {
            FileAction::OpenAny => (tr!(text, "file-open"), any_file(text), Wanted::File),
            FileAction::OpenRecording => (
                tr!(text, "file-title-open-recording"),
                recordings,
                Wanted::File,
            ),
            FileAction::SaveRecording(game) => {
                let number = game.header().origin.number().unwrap_or(0);
                let name = format!("{}-{number}.recreo", game.kind().key());
                (
                    tr!(text, "file-title-save-recording"),
                    recordings,
                    Wanted::NewFile(name),
                )
            }
            FileAction::SaveTallies(..) => (
                tr!(text, "file-title-save-tallies"),
                tables,
                Wanted::NewFile(tr!(text, "file-name-tallies")),
            ),
            FileAction::SaveRanking(_) => (
                tr!(text, "file-title-save-ranking"),
                tables,
                Wanted::NewFile(tr!(text, "file-name-ranking")),
            ),
            FileAction::ImportBackup => (tr!(text, "file-title-import"), backups, Wanted::File),
            FileAction::BringFiles => (tr!(text, "file-title-bring"), results, Wanted::Files),
            FileAction::BringFolder => (tr!(text, "file-title-bring"), results, Wanted::Folder),
            FileAction::ExportBackup => (
                tr!(text, "file-title-export"),
                backups,
                Wanted::NewFile(tr!(text, "file-name-backup")),
            ),
            FileAction::Game(action) => return super::game_chooser(action, text),
        };
        Self {
            title,
            filter,
            wanted,
        }
    }

    /// The name to offer, if a file is to be saved.
    pub fn name(&self) -> Option<String> {
        match &self.wanted {
            Wanted::NewFile(name) => Some(name.clone()),
            Wanted::File | Wanted::Files | Wanted::Folder => None,
        }
    }

    /// Shows the dialog over our window, and gives the files chosen, or none if it is cancelled.
    /// Where the desktop has no dialog it gives nothing at all, and our own prompt stays.
    pub fn show(self, text: Text) -> Task<Vec<PathBuf>> {
        let name = self.name();
        let mut dialog = AsyncFileDialog::new().set_title(self.title);
        // macOS has no menu of filters, so one would put every other file out of reach.
        if !cfg!(target_os = "macos") && self.wanted != Wanted::Folder {
            for (kind, extensions) in [self.filter, any_file(text)] {
                dialog = dialog.add_filter(kind, extensions);
            }
        }
        if let Some(name) = name {
            dialog = dialog.set_file_name(name);
        }
        let over_window = window::latest().and_then(move |id| {
            let dialog = dialog.clone();
            window::run(id, move |window| dialog.set_parent(window))
        });
        over_window.then(move |dialog| {
            Task::future(choose(dialog, self.wanted.clone())).and_then(Task::done)
        })
    }
}

fn any_file(text: Text) -> (String, &'static [&'static str]) {
    (tr!(text, "file-kind-any"), &["*"])
}

/// `rfd` takes a missing dialog for a cancelled one, so the desktop is asked first whether it has one.
/// The dialog asks about overwriting by itself.
async fn choose(dialog: AsyncFileDialog, wanted: Wanted) -> Option<Vec<PathBuf>> {
    let (answer, has_dialog) = oneshot::channel();
    std::thread::spawn(move || answer.send(desktop::has_file_dialog()));
    if has_dialog.await != Ok(true) {
        return None;
    }
    let files = match wanted {
        Wanted::File => Vec::from_iter(dialog.pick_file().await),
        Wanted::Files => dialog.pick_files().await.unwrap_or_default(),
        Wanted::Folder => Vec::from_iter(dialog.pick_folder().await),
        Wanted::NewFile(_) => Vec::from_iter(dialog.save_file().await),
    };
    Some(files.into_iter().map(PathBuf::from).collect())
}
