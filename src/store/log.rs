//! `history.log`: a format line, then one change a line, only ever added to.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{disk, format};
use crate::external::{FileError, FileErrorKind};
use crate::model::engine::Fingerprint;
use crate::model::players::Change;

/// How many bytes before a mark identify it.
const TAIL: u64 = 256;

/// How many bytes at the start are sure to hold the format number.
const HEAD: u64 = 256;

/// Threads are worth starting only for more lines than this.
const LONG_HISTORY: usize = 2000;

/// A place between two lines, with a fingerprint that tells whether the log is still the same one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    length: u64,
    #[serde(rename = "tail")]
    tail_hash: u64,
}

impl Mark {
    /// The end of `bytes`, which were read from `start`.
    fn after(bytes: &[u8], start: u64) -> Self {
        let tail = &bytes[bytes.len().saturating_sub(TAIL as usize)..];
        Self {
            length: start + bytes.len() as u64,
            tail_hash: Fingerprint::new().bytes(tail).finish(),
        }
    }
}

/// Part of the log.
pub struct Reading {
    pub changes: Vec<Change>,
    /// The end of the last whole line. Anything after it was torn by a crash and never acknowledged.
    pub end: Mark,
    /// Whether some whole line made no sense.
    pub damaged: bool,
}

/// Reads the whole log.
pub fn read(path: &Path) -> Result<Reading, FileError> {
    let bytes = bytes_from(path, 0)?;
    let head = bytes
        .iter()
        .position(|byte| *byte == b'\n')
        .map_or(0, |end| end + 1);
    let headed = Format::stated_in(&String::from_utf8_lossy(&bytes[..head])).is_some();
    let reading = parse(&bytes, 0, if headed { head } else { 0 });
    Ok(Reading {
        damaged: reading.damaged || !headed,
        ..reading
    })
}

/// Reads what came after a mark, or `None` if the log no longer leads up to it.
pub fn read_after(path: &Path, mark: Mark) -> Result<Option<Reading>, FileError> {
    let start = mark.length.saturating_sub(TAIL);
    let (bytes, known) = (bytes_from(path, start)?, (mark.length - start) as usize);
    Ok(bytes
        .get(..known)
        .filter(|tail| Mark::after(tail, start) == mark)
        .map(|_| parse(&bytes, start, known)))
}

/// Adds changes at the end, and returns the new end.
pub fn append(path: &Path, end: Mark, changes: &[Change]) -> Result<Mark, FileError> {
    disk::append(path, end.length, &lines(changes))?;
    let start = end.length.saturating_sub(TAIL);
    Ok(Mark::after(&bytes_from(path, start)?, start))
}

/// Writes a whole new log, and returns its end.
pub fn create(path: &Path, changes: &[Change]) -> Result<Mark, FileError> {
    let text = format!("(format: {})\n{}", format::HISTORY.0, lines(changes));
    disk::replace(path, &text).map(|()| Mark::after(text.as_bytes(), 0))
}

fn lines(changes: &[Change]) -> String {
    changes
        .iter()
        .map(|change| ron::to_string(change).unwrap_or_default() + "\n")
        .collect()
}

/// The log from an offset on, unless it is a later version's.
fn bytes_from(path: &Path, start: u64) -> Result<Vec<u8>, FileError> {
    let (mut head, mut bytes) = (Vec::new(), Vec::new());
    let mut read = || {
        let mut file = File::open(path)?;
        (&file).take(HEAD).read_to_end(&mut head)?;
        file.seek(SeekFrom::Start(start.min(file.metadata()?.len())))?;
        file.read_to_end(&mut bytes)
    };
    read().map_err(|error| FileError::new(path, FileErrorKind::Unreadable(error.into())))?;
    format::HISTORY.check(&String::from_utf8_lossy(&head), path)?;
    Ok(bytes)
}

/// Parses the whole lines after the first `skip` bytes. `bytes` are at `start` in the file.
fn parse(bytes: &[u8], start: u64, skip: usize) -> Reading {
    let whole = bytes
        .iter()
        .rposition(|byte| *byte == b'\n')
        .map_or(0, |end| end + 1)
        .max(skip);
    let lines: Vec<_> = bytes[skip..whole]
        .split(|byte| *byte == b'\n')
        .filter(|line| !line.trim_ascii().is_empty())
        .collect();
    let change = |line: &&[u8]| ron::de::from_bytes::<Change>(line).ok();

    let changes: Vec<_> = if lines.len() > LONG_HISTORY {
        lines.par_iter().filter_map(change).collect()
    } else {
        lines.iter().filter_map(change).collect()
    };
    Reading {
        damaged: changes.len() < lines.len(),
        changes,
        end: Mark::after(&bytes[..whole], start),
    }
}
