//! Everything in one file, and merging such a file in.
//!
//! The file is a RON list with one entry a line, so that it is written and read a little at a time.

mod entry;
mod export;
mod import;
mod progress;
mod reader;

use std::path::Path;

pub use progress::Progress;

use super::document::Portable;
use super::format;
use crate::external::FileErrorKind;

const FILE: Portable = Portable {
    latest: format::BACKUP,
    megabytes: 1024,
    field: "backup",
    foreign: FileErrorKind::NotBackup,
};

/// The line after the last entry.
const CLOSING: &str = "])";

/// The line before the first entry.
fn opening() -> String {
    format!("(format: {}, {}: [", FILE.latest.0, FILE.field)
}

/// Whether a file starts as a backup does.
pub fn is_backup(path: &Path) -> bool {
    FILE.is_kind_of(path)
}
