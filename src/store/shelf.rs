//! What players keep under a name: word lists and tower configurations.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::{self, FORMAT};
use super::{Store, disk};
use crate::model::fingerprint::Fingerprint;
use crate::model::hangman::WordList;
use crate::model::player::Name;
use crate::model::rules::Stored;
use crate::model::towers::SavedConfig;
use crate::model::trouble::Trouble;

/// Something kept under a name, a file each.
pub trait Shelved: Stored {
    const FOLDER: &str;

    fn name(&self) -> &Name;

    fn renamed(&self, name: Name) -> Self;
}

impl Shelved for WordList {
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

impl Shelved for SavedConfig {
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
    fn shelf_path<T: Shelved>(&self, name: &Name) -> PathBuf {
        self.root.join(T::FOLDER).join(format!(
            "{:016x}.ron",
            Fingerprint::new().text(&name.key()).finish()
        ))
    }

    /// Everything of one kind, by name.
    pub fn shelf<T: Shelved>(&mut self) -> Vec<T> {
        let mut items = self.read_all(T::FOLDER, |path| Ok(document::read::<Kept<T>>(path)?.kept));
        items.sort_by_cached_key(|item| item.name().key());
        items
    }

    /// Keeps something, in place of `replaces` if given, and returns the name that it got.
    ///
    /// Nothing else is ever overwritten: a name in use gets a number, and an equal copy is not added.
    pub fn shelve<T: Shelved>(
        &mut self,
        item: &T,
        replaces: Option<&Name>,
    ) -> Result<Name, Trouble> {
        let _lock = self.lock()?;
        let replaced = replaces.map(|name| self.shelf_path::<T>(name));
        let mut item = item.clone();
        let wanted = item.name().clone();
        for number in 2.. {
            let path = self.shelf_path::<T>(item.name());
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

    pub fn discard<T: Shelved>(&mut self, name: &Name) {
        let removed = disk::remove(&self.shelf_path::<T>(name));
        self.noting(removed);
    }
}
