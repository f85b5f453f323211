//! The file of one game: its save, and the recording that can be shared.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{
    FORMAT, {self},
};
use crate::external::{FileError, FileErrorKind};
use crate::model::engine::RecordError;
use crate::model::games::{AnyGame, AnyRecord};

/// The largest recording, in megabytes.
const LIMIT: u64 = 4;

#[derive(Serialize, Deserialize)]
struct Recording {
    format: u32,
    recording: AnyRecord,
}

pub fn encode(game: &AnyGame) -> String {
    document::encode(
        &Recording {
            format: FORMAT,
            recording: game.record(),
        },
        2,
    )
}

/// Reads a recording, and checks it by playing it.
pub fn read(path: &Path) -> Result<AnyGame, FileError> {
    check(
        document::read_named::<Recording>(path, LIMIT, "recording", FileErrorKind::NotRecording)?
            .recording,
        path,
    )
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
