//! What players keep under a name: their own word lists and configurations.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{Store, disk, document};
use crate::external::FileError;
use crate::model::engine::{Fingerprint, Stored};
use crate::model::players::Name;

/// The file has a line for each entry of a list.
const PRETTY_DEPTH: usize = 3;

/// Something kept under a name, a file each.
pub trait LibraryItem: Stored {
    /// Where they are within the data folder.
    const FOLDER: &str;
    const FORMAT: Format;

    fn name(&self) -> &Name;

    fn renamed(&self, name: Name) -> Self;
}

/// The layout of an item's file.
#[derive(Serialize, Deserialize)]
struct LibraryFile<T> {
    format: Format,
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
        let paths = self.files_in(T::FOLDER);
        let files = self.read_all(paths, |path| {
            Ok(document::read::<LibraryFile<T>>(path, T::FORMAT)?.kept)
        });
        let (own, copies): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|(path, item)| *path == self.library_path::<T>(item.name()));
        let mut items: Vec<T> = own.into_iter().map(|(_, item)| item).collect();
        // A sync's conflict copy gets a name and a file of its own, or goes if it is nothing new.
        for (path, copy) in copies {
            match self.adopt(&copy, &items) {
                Ok(added) => {
                    items.extend(added);
                    let removed = disk::remove(&path);
                    self.ok_or_warn(removed);
                }
                Err(error) => {
                    self.warn(error);
                    if items
                        .iter()
                        .all(|item| item.name().key() != copy.name().key())
                    {
                        items.push(copy);
                    }
                }
            }
        }
        items.sort_by_cached_key(|item| item.name().key());
        items
    }

    /// Keeps something from elsewhere and returns it as kept, unless it is among `known`.
    ///
    /// Each computer numbers names that clash in its own order, so the number does not count.
    pub(super) fn adopt<T: LibraryItem>(
        &mut self,
        item: &T,
        known: &[T],
    ) -> Result<Option<T>, FileError> {
        // Numbering also shortens a long name, so each is given the same number.
        let stem = |item: &T| item.name().unnumbered().numbered(0).key();
        let is_same =
            |other: &T| stem(other) == stem(item) && item.renamed(other.name().clone()) == *other;
        if known.iter().any(is_same) {
            return Ok(None);
        }
        Ok(Some(item.renamed(self.keep(item, None)?)))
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
        let (item, is_there) = self.with_free_name(item, replaced.as_deref())?;
        let path = self.library_path::<T>(item.name());
        if !is_there {
            let file = LibraryFile {
                format: T::FORMAT,
                kept: &item,
            };
            disk::replace(&path, &document::encode(&file, PRETTY_DEPTH))?;
        }
        if let Some(old) = replaced
            && old != path
        {
            disk::remove(&old)?;
        }
        Ok(item.name().clone())
    }

    /// The item under the first name that it may have, and whether an equal one is there already.
    fn with_free_name<T: LibraryItem>(
        &mut self,
        wanted: &T,
        replaced: Option<&Path>,
    ) -> Result<(T, bool), FileError> {
        let mut item = wanted.clone();
        let mut number = 1;
        loop {
            let path = self.library_path::<T>(item.name());
            match self.salvage(document::read::<LibraryFile<T>>(&path, T::FORMAT))? {
                Some(file) if file.kept == item => return Ok((item, true)),
                Some(_) if replaced != Some(&path) => {
                    number += 1;
                    item = wanted.renamed(wanted.name().unnumbered().numbered(number));
                }
                _ => return Ok((item, false)),
            }
        }
    }

    /// Deletes what is kept under a name.
    pub fn discard<T: LibraryItem>(&mut self, name: &Name) {
        let removed = disk::remove(&self.library_path::<T>(name));
        self.ok_or_warn(removed);
    }
}
