//! A RON value that starts with its format number, and what to do when one cannot be read.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, disk};
use crate::external::{FileError, FileErrorKind};
use crate::formats::file;

/// The format that this version writes.
pub const FORMAT: u32 = 1;

/// The format number at the start of a text, and the text after it.
///
/// It is found without parsing, so that a later version's file is recognised whatever it holds.
pub fn head(text: &str) -> Option<(u64, &str)> {
    let mut text = text.trim_start();
    while let Some(comment) = text.strip_prefix("//") {
        text = comment.split_once('\n')?.1.trim_start();
    }
    let number = ["(", "format", ":"].iter().try_fold(text, |text, part| {
        Some(text.strip_prefix(part)?.trim_start())
    })?;
    let (digits, rest) = number.split_at(
        number
            .find(|c: char| !c.is_ascii_digit())
            .unwrap_or(number.len()),
    );
    Some((
        digits.parse().ok()?,
        rest.trim_start_matches([',', ' ', '\t', '\n']),
    ))
}

pub fn is_newer(text: &str) -> bool {
    head(text).is_some_and(|(format, _)| format > FORMAT.into())
}

pub fn decode<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, FileError> {
    if is_newer(text) {
        return Err(FileError::new(path, FileErrorKind::Newer));
    }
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

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    decode(&text(path, 256)?, path)
}

/// Reads a file that the user named, which is `foreign` unless `field` follows its format number.
pub fn read_named<T: DeserializeOwned>(
    path: &Path,
    megabytes: u64,
    field: &str,
    foreign: FileErrorKind,
) -> Result<T, FileError> {
    let foreign = FileError::new(path, foreign);
    let text = match text(path, megabytes) {
        Err(error) if error.kind == FileErrorKind::Damaged => return Err(foreign),
        text => text?,
    };
    match head(&text) {
        // A file cut off within the field's name is still ours, and damaged.
        Some((_, rest))
            if rest.starts_with(field) || field.starts_with(rest) || is_newer(&text) =>
        {
            decode(&text, path)
        }
        _ => Err(foreign),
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
            Err(error)
                if matches!(
                    error.kind,
                    FileErrorKind::Newer | FileErrorKind::Unreadable(_)
                ) =>
            {
                Err(error)
            }
            Err(error) => {
                let line = error.line;
                let notice = disk::set_aside(&error.file).map_err(|_| error)?;
                self.note(FileError { line, ..notice });
                Ok(None)
            }
        }
    }

    /// Reads every file of a folder that can be read.
    pub(super) fn read_all<T>(
        &mut self,
        folder: &str,
        read: impl Fn(&Path) -> Result<T, FileError>,
    ) -> Vec<T> {
        let paths = disk::documents(&self.root.join(folder));
        let paths = self.noting(paths).unwrap_or_default();
        let salvaged = |path: &std::path::PathBuf| {
            let value = self.salvage(read(path));
            self.noting(value).flatten()
        };
        paths.iter().filter_map(salvaged).collect()
    }
}
