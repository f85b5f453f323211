//! `drafts/`: the unsaved work in editors, in a file for each window that has some.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{Store, disk, document, format};
use crate::external::{Draft, DraftId, Editor};

pub(super) const FOLDER: &str = "drafts";

/// The file has a line for each editor.
const PRETTY_DEPTH: usize = 3;

/// The layout of a file.
#[derive(Serialize, Deserialize)]
struct DraftFile {
    format: Format,
    draft: Draft,
}

/// A path that means the same in any working folder, unless it is not text, which RON cannot hold.
fn lasting_path(path: &Path) -> Option<PathBuf> {
    let whole = std::path::absolute(path).ok()?;
    whole.to_str().is_some().then_some(whole)
}

impl Store {
    fn draft_path(&self, id: DraftId) -> PathBuf {
        self.root.join(FOLDER).join(format!("{:016x}.ron", id.0))
    }

    /// A sync's conflict copy is left out, since discarding its draft would not remove it.
    pub fn drafts(&mut self) -> Vec<Draft> {
        let paths = self.files_in(FOLDER);
        let files = self.read_all(paths, |path| {
            document::read::<DraftFile>(path, format::DRAFT)
        });
        let own = files
            .into_iter()
            .filter(|(path, file)| *path == self.draft_path(file.draft.id));
        own.map(|(_, file)| file.draft).collect()
    }

    pub fn keep_draft(&mut self, mut draft: Draft) {
        for file in draft.editors.iter_mut().filter_map(Editor::file_mut) {
            *file = file.as_deref().and_then(lasting_path);
        }
        let path = self.draft_path(draft.id);
        let file = DraftFile {
            format: format::DRAFT,
            draft,
        };
        let written = disk::replace(&path, &document::encode(&file, PRETTY_DEPTH));
        self.ok_or_warn(written);
    }

    pub fn discard_draft(&mut self, id: DraftId) {
        let removed = disk::remove(&self.draft_path(id));
        self.ok_or_warn(removed);
    }
}
