//! `assignments/`: the latest version of each assignment, a file each.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::external::{Arrival, FileError, FileErrorKind};
use crate::model::engine::AssignmentId;
use crate::model::hangman::assignment::{Assignment, Plan};
use crate::store::format::Format;
use crate::store::{Store, disk, document, format};

const FOLDER: &str = "assignments";
/// The file has a line for each word.
const PRETTY_DEPTH: usize = 5;

/// The layout of the file.
#[derive(Serialize, Deserialize)]
struct AssignmentFile {
    format: Format,
    kept: Assignment,
}

fn read(path: &Path) -> Result<Assignment, FileError> {
    let file: AssignmentFile = document::read(path, format::ASSIGNMENT)?;
    if file.kept.plan.is_sound() {
        Ok(file.kept)
    } else {
        Err(FileError::new(path, FileErrorKind::Damaged))
    }
}

impl Store {
    fn assignment_path(&self, id: AssignmentId) -> PathBuf {
        self.root.join(FOLDER).join(format!("{:016x}.ron", id.0))
    }

    /// Every assignment, the latest first. A sync's conflict copy is merged into its original.
    pub fn assignments(&mut self) -> Vec<Assignment> {
        let paths = self.files_in(FOLDER);
        let mut assignments: Vec<Assignment> = Vec::new();
        for (path, found) in self.read_all(paths, read) {
            if path != self.assignment_path(found.id) {
                let merged = self
                    .adopt_assignment(&found)
                    .and_then(|_| disk::remove(&path));
                self.ok_or_warn(merged);
            }
            match assignments.iter_mut().find(|known| known.id == found.id) {
                Some(known) => *known = known.merged(&found),
                None => assignments.push(found),
            }
        }
        Assignment::arrange(&mut assignments);
        assignments
    }

    /// Stores a plan: as a correction of the assignment with this id, or else as a new one.
    pub fn keep_assignment(
        &mut self,
        id: Option<AssignmentId>,
        plan: Plan,
    ) -> Result<Assignment, FileError> {
        let id = id.unwrap_or_else(|| AssignmentId(rand::random()));
        let now = jiff::Timestamp::now().as_millisecond();
        self.revise_assignment(id, |old| match old {
            Some(old) => old.corrected(plan, now),
            None => Assignment::new(id, plan, now),
        })
    }

    /// Takes in an assignment from elsewhere, unless a later version is here.
    pub(in crate::store) fn adopt_assignment(
        &mut self,
        other: &Assignment,
    ) -> Result<Arrival, FileError> {
        let mut arrival = Arrival::New;
        self.revise_assignment(other.id, |old| {
            let Some(old) = old else {
                return other.clone();
            };
            arrival = if other.is_later_than(old) {
                Arrival::Corrected
            } else if old.is_later_than(other) {
                Arrival::Outdated
            } else {
                Arrival::Same
            };
            old.merged(other)
        })?;
        Ok(arrival)
    }

    /// Replaces an assignment with what `revise` makes of the version that is there, under the lock.
    fn revise_assignment(
        &mut self,
        id: AssignmentId,
        revise: impl FnOnce(Option<&Assignment>) -> Assignment,
    ) -> Result<Assignment, FileError> {
        let _lock = self.lock()?;
        let path = self.assignment_path(id);
        let old = self.salvage(read(&path))?;
        let file = AssignmentFile {
            format: format::ASSIGNMENT,
            kept: revise(old.as_ref()),
        };
        if old.as_ref() != Some(&file.kept) {
            disk::replace(&path, &document::encode(&file, PRETTY_DEPTH))?;
        }
        Ok(file.kept)
    }

    /// Takes an assignment away. Its results stay in the history, and count again if it comes back.
    pub fn discard_assignment(&mut self, id: AssignmentId) -> Result<(), FileError> {
        disk::remove(&self.assignment_path(id))
    }
}
