//! The file of one game: its save, and the recording that can be shared.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::Portable;
use super::format::Format;
use super::{document, format};
use crate::external::{FileError, FileErrorKind};
use crate::model::engine::RecordError;
use crate::model::games::{AnyGame, AnyRecord};

/// The file has a line for each field of the record.
const PRETTY_DEPTH: usize = 2;

/// How [`encode`] ends every file.
const ENDING: &str = ",\n    )),\n)\n";

const FILE: Portable = Portable {
    latest: format::RECORDING,
    megabytes: 4,
    field: "recording",
    foreign: FileErrorKind::NotRecording,
};

/// The layout of the file.
#[derive(Serialize, Deserialize)]
struct Recording {
    format: Format,
    recording: AnyRecord,
}

/// The text of a game's file.
pub fn encode(game: &AnyGame) -> String {
    document::encode(
        &Recording {
            format: format::of_recording(game.kind()),
            recording: game.record(),
        },
        PRETTY_DEPTH,
    )
}

/// Whether a file starts as a recording does.
pub(super) fn is_recording(path: &Path) -> bool {
    FILE.is_kind_of(path)
}

/// Reads a recording, and checks it by playing it.
pub fn read(path: &Path) -> Result<AnyGame, FileError> {
    decode(&FILE.text(path)?, path)
}

/// Does the same with a recording's text, which came from `path`.
pub(super) fn decode(text: &str, path: &Path) -> Result<AnyGame, FileError> {
    FILE.latest.check(text, path)?;
    check(document::decode::<Recording>(text, path)?.recording, path)
}

/// Reads a recording's text, checking only that it is all there. Playing it takes far longer.
pub(super) fn read_unplayed(path: &Path) -> Result<String, FileError> {
    let text = FILE.text(path)?;
    if !text.ends_with(ENDING) {
        decode(&text, path)?;
    }
    Ok(text)
}

/// Plays a record through.
pub(super) fn check(record: AnyRecord, path: &Path) -> Result<AnyGame, FileError> {
    let kind = |error| {
        if error == RecordError::Newer {
            FileErrorKind::Newer
        } else {
            FileErrorKind::Record(error)
        }
    };
    record
        .try_into()
        .map_err(|error| FileError::new(path, kind(error)))
}
