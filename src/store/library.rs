//! What players keep under a name: word lists and tower configurations.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::{
    FORMAT, {self},
};
use super::{Store, disk};
use crate::external::FileError;
use crate::model::engine::{Fingerprint, Stored};
use crate::model::hangman::WordList;
use crate::model::players::Name;
use crate::model::towers::SavedConfig;

/// Something kept under a name, a file each.
pub trait LibraryItem: Stored {
    const FOLDER: &str;

    fn name(&self) -> &Name;

    fn renamed(&self, name: Name) -> Self;
}

impl LibraryItem for WordList {
    const FOLDER: &str = "lists";

    fn name(&self) -> &Name {
        &self.name
    }

    fn renamed(&self, name: Name) -> Self {
        Self {
            name,
            ..self.clone()
        }
    }
}

impl LibraryItem for SavedConfig {
    const FOLDER: &str = "configurations";

    fn name(&self) -> &Name {
        &self.name
    }

    fn renamed(&self, name: Name) -> Self {
        Self {
            name,
            ..self.clone()
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Kept<T> {
    format: u32,
    kept: T,
}

impl Store {
    /// Names never become file names: their fingerprints do.
    fn library_path<T: LibraryItem>(&self, name: &Name) -> PathBuf {
        self.root.join(T::FOLDER).join(format!(
            "{:016x}.ron",
            Fingerprint::new().text(&name.key()).finish()
        ))
    }

    /// Everything of one kind, by name.
    pub fn library<T: LibraryItem>(&mut self) -> Vec<T> {
        let mut items = self.read_all(T::FOLDER, |path| Ok(document::read::<Kept<T>>(path)?.kept));
        items.sort_by_cached_key(|item| item.name().key());
        items
    }

    /// Keeps something, in place of `replaces` if given, and returns the name that it got.
    ///
    /// Nothing else is ever overwritten: a name in use gets a number, and an equal copy is not added.
    pub fn keep<T: LibraryItem>(
        &mut self,
        item: &T,
        replaces: Option<&Name>,
    ) -> Result<Name, FileError> {
        let _lock = self.lock()?;
        let replaced = replaces.map(|name| self.library_path::<T>(name));
        let mut item = item.clone();
        let wanted = item.name().clone();
        for number in 2.. {
            let path = self.library_path::<T>(item.name());
            let existing = self
                .salvage(document::read::<Kept<T>>(&path))?
                .map(|file| file.kept);
            if existing.as_ref() != Some(&item) {
                if existing.is_some() && replaced.as_ref() != Some(&path) {
                    item = item.renamed(wanted.numbered(number));
                    continue;
                }
                disk::replace(
                    &path,
                    &document::encode(
                        &Kept {
                            format: FORMAT,
                            kept: &item,
                        },
                        3,
                    ),
                )?;
            }
            replaced
                .filter(|old| *old != path)
                .map_or(Ok(()), |old| disk::remove(&old))?;
            break;
        }
        Ok(item.name().clone())
    }

    pub fn discard<T: LibraryItem>(&mut self, name: &Name) {
        let removed = disk::remove(&self.library_path::<T>(name));
        self.noting(removed);
    }
}
