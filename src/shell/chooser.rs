//! The system's file dialog.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use iced::{Task, window};
use rfd::AsyncFileDialog;

use crate::controller::files::FileAction;
use crate::text::{Text, tr};

/// A file dialog that closes sooner than this was never seen: the desktop has none to show.
const QUICKEST_CANCEL: Duration = Duration::from_millis(1200);

/// What the dialog shows.
#[derive(Debug, Clone)]
pub struct Chooser {
    pub title: String,
    /// What the usual files are called, and their extensions.
    pub filter: (String, &'static [&'static str]),
    /// The name to offer, if a file is to be saved.
    pub name: Option<String>,
}

impl Chooser {
    pub fn of(action: &FileAction, text: Text) -> Self {
        let recordings = (tr!(text, "file-kind-recording"), &["recreo"][..]);
        let backups = (tr!(text, "file-kind-backup"), &["ron"][..]);
        let tables = (tr!(text, "file-kind-table"), &["csv"][..]);
        let (title, filter, name) = match action {
            FileAction::OpenAny => (tr!(text, "file-open"), any_file(text), None),
            FileAction::OpenRecording => (tr!(text, "file-title-open-recording"), recordings, None),
            FileAction::SaveRecording(game) => {
                let number = game.header().origin.number().unwrap_or(0);
                let name = format!("{}-{number}.recreo", game.kind().key());
                (
                    tr!(text, "file-title-save-recording"),
                    recordings,
                    Some(name),
                )
            }
            FileAction::SaveTallies(..) => (
                tr!(text, "file-title-save-tallies"),
                tables,
                Some(tr!(text, "file-name-tallies")),
            ),
            FileAction::SaveRanking(_) => (
                tr!(text, "file-title-save-ranking"),
                tables,
                Some(tr!(text, "file-name-ranking")),
            ),
            FileAction::ImportBackup => (tr!(text, "file-title-import"), backups, None),
            FileAction::ExportBackup => (
                tr!(text, "file-title-export"),
                backups,
                Some(tr!(text, "file-name-backup")),
            ),
            FileAction::Game(action) => return super::game_chooser(action, text),
        };
        Self {
            title,
            filter,
            name,
        }
    }

    /// Shows the dialog over our window, and gives the file chosen or `None` if it is cancelled.
    /// Where the desktop has no dialog it gives nothing at all, and our own prompt stays.
    pub fn show(self, text: Text) -> Task<Option<PathBuf>> {
        let saves = self.name.is_some();
        let mut dialog = AsyncFileDialog::new().set_title(self.title);
        // macOS has no menu of filters, so one would put every other file out of reach.
        if !cfg!(target_os = "macos") {
            for (kind, extensions) in [self.filter, any_file(text)] {
                dialog = dialog.add_filter(kind, extensions);
            }
        }
        if let Some(name) = self.name {
            dialog = dialog.set_file_name(name);
        }
        let over_window = window::latest().and_then(move |id| {
            let dialog = dialog.clone();
            window::run(id, move |window| dialog.set_parent(window))
        });
        over_window.then(move |dialog| Task::future(choose(dialog, saves)).and_then(Task::done))
    }
}

fn any_file(text: Text) -> (String, &'static [&'static str]) {
    (tr!(text, "file-kind-any"), &["*"])
}

/// The dialog asks about overwriting by itself.
async fn choose(dialog: AsyncFileDialog, saves: bool) -> Option<Option<PathBuf>> {
    let opened = Instant::now();
    let file = if saves {
        dialog.save_file().await
    } else {
        dialog.pick_file().await
    };
    let was_seen = file.is_some() || opened.elapsed() > QUICKEST_CANCEL;
    was_seen.then(|| file.map(PathBuf::from))
}
