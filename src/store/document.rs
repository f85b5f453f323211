//! A RON value that starts with its format number, and what to do when one cannot be read.

use std::path::{Path, PathBuf};

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::Format;
use super::{Store, disk};
use crate::external::{FileError, FileErrorKind};
use crate::formats::file;

/// The largest of our own files, in megabytes.
pub const MOST_MEGABYTES: u64 = 256;

/// How many bytes at its start are enough to tell what kind of file one is.
const HEAD: usize = 4096;

/// The field after the format number, in each kind of file that has gone beyond format 1.
const FIRST_FIELDS: [&str; 4] = ["backup", "digest", "assignment", "results"];

/// Reads a value from the text of the file at `path`.
pub fn decode<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, FileError> {
    ron::from_str(text)
        .map_err(|error| FileError::at(path, error.span.start.line, FileErrorKind::Damaged))
}

/// Writes a value, with a line for each item down to `depth`.
pub fn encode(value: &impl Serialize, depth: usize) -> String {
    // Our types hold nothing that RON cannot write.
    ron::ser::to_string_pretty(value, PrettyConfig::new().depth_limit(depth).new_line("\n"))
        .unwrap_or_default()
        + "\n"
}

/// Writes a value on one line, with no line end.
pub fn encode_compactly(value: &impl Serialize) -> String {
    ron::to_string(value).unwrap_or_default()
}

/// Reads one of our files as text.
pub fn text(path: &Path, megabytes: u64) -> Result<String, FileError> {
    to_text(file::bytes(path, megabytes)?).ok_or(FileError::new(path, FileErrorKind::Damaged))
}

fn to_text(bytes: Vec<u8>) -> Option<String> {
    match String::from_utf8(bytes) {
        Ok(text) if text.starts_with('(') && !text.contains('\0') && !text.contains('\r') => {
            Some(text)
        }
        // An editor or a mail program has been at it.
        Ok(text) => file::decode(text.as_bytes()).ok(),
        Err(error) => file::decode(error.as_bytes()).ok(),
    }
}

/// Reads one of our files, unless its format is later than `latest`.
pub fn read<T: DeserializeOwned>(path: &Path, latest: Format) -> Result<T, FileError> {
    let text = text(path, MOST_MEGABYTES)?;
    latest.check(&text, path)?;
    decode(&text, path)
}

/// A kind of file that users name themselves, and so may be any file at all.
pub struct Portable {
    pub latest: Format,
    pub megabytes: u64,
    /// The field after the format number, which tells this kind from our others.
    pub field: &'static str,
    /// What to say of a file of another kind.
    pub foreign: FileErrorKind,
}

impl Portable {
    /// Reads the file's text. One of another kind is refused from its first bytes.
    pub fn text(&self, path: &Path) -> Result<String, FileError> {
        let check = |head: &[u8]| self.check_head(head, path);
        let bytes = file::bytes_after_check(path, self.megabytes, HEAD, check)?;
        to_text(bytes).ok_or(FileError::new(path, FileErrorKind::Damaged))
    }

    /// Whether a file starts as one of this kind does.
    pub fn is_kind_of(&self, path: &Path) -> bool {
        file::head(path, HEAD).is_ok_and(|head| self.starts(&to_text(head).unwrap_or_default()))
    }

    fn check_head(&self, head: &[u8], path: &Path) -> Result<(), FileError> {
        let head = to_text(head.to_vec()).unwrap_or_default();
        let is_other_kind = Format::stated_in(&head).is_some_and(|(_, rest)| {
            let is_first = |field: &&str| *field != self.field && rest.starts_with(field);
            FIRST_FIELDS.iter().any(is_first)
        });
        // A later format may have any layout, but another kind's number says nothing of this one's.
        if !is_other_kind {
            self.latest.check(&head, path)?;
        }
        if self.starts(&head) {
            Ok(())
        } else {
            Err(FileError::new(path, self.foreign.clone()))
        }
    }

    fn starts(&self, text: &str) -> bool {
        // A file cut off within the field's name is still ours, and damaged.
        Format::stated_in(text)
            .is_some_and(|(_, rest)| rest.starts_with(self.field) || self.field.starts_with(rest))
    }
}

impl Store {
    /// Sorts out the result of reading a file. `Ok` means that the file may be written: it was
    /// read, is missing, or was damaged and has been set aside.
    pub(super) fn salvage<T>(
        &mut self,
        read: Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        match read {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.is_missing() => Ok(None),
            Err(error) if error.kind.is_damage() => {
                let Ok(name) = disk::set_aside(&error.file) else {
                    return Err(error);
                };
                let kind = FileErrorKind::SetAside(name);
                self.warn(FileError { kind, ..error });
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// The RON files in one of the data folder's folders.
    pub(super) fn files_in(&mut self, folder: &str) -> Vec<PathBuf> {
        let paths = disk::ron_files(&self.root.join(folder));
        self.ok_or_warn(paths).unwrap_or_default()
    }

    /// Reads each of some files that can be read.
    pub(super) fn read_all<T>(
        &mut self,
        paths: Vec<PathBuf>,
        read: impl Fn(&Path) -> Result<T, FileError>,
    ) -> Vec<(PathBuf, T)> {
        let salvaged = |path: PathBuf| {
            let value = self.salvage(read(&path));
            Some((path, self.ok_or_warn(value)??))
        };
        paths.into_iter().filter_map(salvaged).collect()
    }
}
