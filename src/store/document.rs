//! A RON value that starts with its format number, and what to do when one cannot be read.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::Format;
use super::{Store, disk};
use crate::external::{FileError, FileErrorKind};
use crate::formats::file;

/// The largest of our own files, in megabytes.
const MOST_MEGABYTES: u64 = 256;

fn decode<T: DeserializeOwned>(text: &str, path: &Path, latest: Format) -> Result<T, FileError> {
    latest.check(text, path)?;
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

/// Reads one of our files as text.
pub fn text(path: &Path, megabytes: u64) -> Result<String, FileError> {
    let bytes = file::bytes(path, megabytes)?;
    match String::from_utf8(bytes) {
        Ok(text) if text.starts_with('(') && !text.contains(['\0', '\r']) => Ok(text),
        // An editor or a mail program has been at it.
        Ok(text) => file::decode(text.as_bytes()),
        Err(error) => file::decode(error.as_bytes()),
    }
    .map_err(|_| FileError::new(path, FileErrorKind::Damaged))
}

/// Reads one of our files, unless its format is later than `latest`.
pub fn read<T: DeserializeOwned>(path: &Path, latest: Format) -> Result<T, FileError> {
    decode(&text(path, MOST_MEGABYTES)?, path, latest)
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
    pub fn read<T: DeserializeOwned>(self, path: &Path) -> Result<T, FileError> {
        let foreign = FileError::new(path, self.foreign);
        let text = match text(path, self.megabytes) {
            Err(error) if error.kind == FileErrorKind::Damaged => return Err(foreign),
            text => text?,
        };
        self.latest.check(&text, path)?;
        // A file cut off within the field's name is still ours, and damaged.
        let is_ours = Format::stated_in(&text)
            .is_some_and(|(_, rest)| rest.starts_with(self.field) || self.field.starts_with(rest));
        if is_ours {
            decode(&text, path, self.latest)
        } else {
            Err(foreign)
        }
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

    /// Reads every file of a folder that can be read.
    pub(super) fn read_all<T>(
        &mut self,
        folder: &str,
        read: impl Fn(&Path) -> Result<T, FileError>,
    ) -> Vec<T> {
        let paths = disk::list_and_sweep(&self.root.join(folder));
        let paths = self.ok_or_warn(paths).unwrap_or_default();
        let salvaged = |path: &std::path::PathBuf| {
            let value = self.salvage(read(path));
            self.ok_or_warn(value).flatten()
        };
        paths.iter().filter_map(salvaged).collect()
    }
}
