//! `history.log`: a format line, then one change a line, only ever added to.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::external::FileError;
use crate::formats::file::unreadable;
use crate::model::engine::Fingerprint;
use crate::model::history::Change;
use crate::store::format::Format;
use crate::store::{disk, document, format, format_1};

pub const FILE_NAME: &str = "history.log";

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
pub struct Reading<Line = Change> {
    pub lines: Vec<Line>,
    /// The end of the last whole line. Anything after it was torn by a crash and never acknowledged.
    pub end: Mark,
    pub condition: Condition,
}

/// Whether a log can be added to, and if not, why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Sound,
    /// It is in an earlier format.
    Outdated,
    /// It is in an earlier format, in which it counted some games twice.
    Miscounted,
    /// Some whole line made no sense.
    Damaged,
    Missing,
}

/// Reads the whole log.
pub fn read(path: &Path) -> Result<Reading, FileError> {
    let bytes = bytes_from(path, 0)?;
    let head = bytes
        .iter()
        .position(|byte| *byte == b'\n')
        .map_or(0, |end| end + 1);
    let first_line = String::from_utf8_lossy(&bytes[..head]);
    Ok(match Format::stated_in(first_line.trim_end()) {
        Some((format_1::FORMAT, ")")) => upgrade(parse(&bytes, 0, head), path),
        Some((_, ")")) => parse(&bytes, 0, head),
        _ => Reading {
            condition: Condition::Damaged,
            ..parse(&bytes, 0, 0)
        },
    })
}

fn upgrade(old: Reading<format_1::Line>, path: &Path) -> Reading {
    let (lines, counted_twice) = format_1::upgrade_log(old.lines, path);
    Reading {
        lines,
        end: old.end,
        condition: match old.condition {
            Condition::Sound if counted_twice => Condition::Miscounted,
            Condition::Sound => Condition::Outdated,
            worse => worse,
        },
    }
}

/// Whether the log still leads up to a mark.
pub fn leads_to(path: &Path, mark: Mark) -> bool {
    matches!(bytes_around(path, mark), Ok(Some(_)))
}

/// Whether the log is the one that a mark was made in, and has had no line since.
pub fn ends_at(path: &Path, mark: Mark) -> bool {
    matches!(bytes_around(path, mark), Ok(Some((bytes, before))) if !bytes[before..].contains(&b'\n'))
}

/// Reads what came after a mark, or `None` if the log no longer leads up to it.
pub fn read_after(path: &Path, mark: Mark) -> Result<Option<Reading>, FileError> {
    let around = bytes_around(path, mark)?;
    Ok(around.map(|(bytes, before)| parse(&bytes, mark.length - before as u64, before)))
}

/// The bytes from a little before a mark to the end, and how many are before it. `None` if they
/// are not those that the mark was made from.
fn bytes_around(path: &Path, mark: Mark) -> Result<Option<(Vec<u8>, usize)>, FileError> {
    let start = mark.length.saturating_sub(TAIL);
    let (bytes, before) = (bytes_from(path, start)?, (mark.length - start) as usize);
    let is_same = bytes
        .get(..before)
        .is_some_and(|tail| Mark::after(tail, start) == mark);
    Ok(is_same.then_some((bytes, before)))
}

/// Adds changes at the end, and returns the new end.
pub fn append(path: &Path, end: Mark, changes: &[Change]) -> Result<Mark, FileError> {
    if changes.is_empty() {
        return Ok(end);
    }
    let lines: String = changes.iter().map(line).collect();
    disk::append(path, end.length, &lines)?;
    let start = end.length.saturating_sub(TAIL);
    Ok(Mark::after(&bytes_from(path, start)?, start))
}

/// The text of a whole new log, and its end.
pub fn encode(changes: impl Iterator<Item = Change>) -> (String, Mark) {
    let mut text = format!("(format: {})\n", format::HISTORY.0);
    text.extend(changes.map(|change| line(&change)));
    let end = Mark::after(text.as_bytes(), 0);
    (text, end)
}

fn line(change: &Change) -> String {
    document::encode_compactly(change) + "\n"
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
    read().map_err(unreadable(path))?;
    format::HISTORY.check(&String::from_utf8_lossy(&head), path)?;
    Ok(bytes)
}

/// Parses the whole lines after the first `skip` bytes. `bytes` are at `start` in the file.
fn parse<Line: DeserializeOwned + Send>(bytes: &[u8], start: u64, skip: usize) -> Reading<Line> {
    let whole = bytes
        .iter()
        .rposition(|byte| *byte == b'\n')
        .map_or(0, |end| end + 1)
        .max(skip);
    let lines: Vec<_> = bytes[skip..whole]
        .split(|byte| *byte == b'\n')
        .filter(|line| !line.trim_ascii().is_empty())
        .collect();
    let change = |line: &&[u8]| ron::de::from_bytes::<Line>(line).ok();

    let changes: Vec<_> = if lines.len() > LONG_HISTORY {
        lines.par_iter().filter_map(change).collect()
    } else {
        lines.iter().filter_map(change).collect()
    };
    Reading {
        condition: if changes.len() < lines.len() {
            Condition::Damaged
        } else {
            Condition::Sound
        },
        lines: changes,
        end: Mark::after(&bytes[..whole], start),
    }
}
