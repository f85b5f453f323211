//! The file of one game: its save, and the recording that can be shared.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{self, FORMAT};
use crate::model::any::{AnyGame, AnyRecord};
use crate::model::game::RecordError;
use crate::model::trouble::{Cause, Trouble};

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
pub fn read(path: &Path) -> Result<AnyGame, Trouble> {
    check(
        document::read_named::<Recording>(path, LIMIT, "recording", Cause::NotRecording)?.recording,
        path,
    )
}

/// Plays a record through.
pub(super) fn check(record: AnyRecord, path: &Path) -> Result<AnyGame, Trouble> {
    let cause = |error| {
        if error == RecordError::Newer {
            Cause::Newer
        } else {
            Cause::Record(error)
        }
    };
    record
        .try_into()
        .map_err(|error| Trouble::new(path, cause(error)))
}
