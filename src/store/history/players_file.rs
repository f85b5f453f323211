//! `players.ron`: the digest of the log, so that starting and finishing a game never read all of it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::log::Mark;
use crate::external::{FileError, FileErrorKind};
use crate::model::history::{Change, Digest};
use crate::model::players::Roster;
use crate::store::format::Format;
use crate::store::{disk, document, format, format_1, seal};

pub const FILE_NAME: &str = "players.ron";

/// The file has a line for each player and each named game.
const PRETTY_DEPTH: usize = 3;

/// The contents of the file, in whichever format.
#[derive(PartialEq)]
pub enum PlayersFile {
    Current(Current),
    Format1(Format1),
}

/// Today's layout.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Current {
    format: Format,
    pub digest: Digest,
    /// How much of the log the digest includes.
    pub history: Mark,
}

/// The layout of format 1.
#[derive(PartialEq, Deserialize)]
pub struct Format1 {
    players: Roster,
    history: Mark,
}

impl Current {
    pub fn new(digest: Digest, history: Mark) -> Self {
        Self {
            format: format::PLAYERS,
            digest,
            history,
        }
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        disk::replace(path, &seal::add(document::encode(self, PRETTY_DEPTH)))
    }
}

impl PlayersFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = document::text(path, document::MOST_MEGABYTES)?;
        format::PLAYERS.check(&text, path)?;
        if format_1::FORMAT.is_stated_in(&text) {
            return document::decode(&text, path).map(Self::Format1);
        }
        let file = document::decode(&text, path)?;
        // One wrong digit would otherwise enter the history as a game that nobody played.
        if seal::is_intact(&text) {
            Ok(Self::Current(file))
        } else {
            Err(FileError::new(path, FileErrorKind::Damaged))
        }
    }

    /// How much of a log it sums.
    pub fn mark(&self) -> Mark {
        match self {
            Self::Current(file) => file.history,
            Self::Format1(file) => file.history,
        }
    }

    /// The players, and the games that it names.
    pub fn facts(&self) -> Vec<Change> {
        match self {
            Self::Current(file) => file.digest.facts(),
            Self::Format1(file) => format_1::profiles(&file.players),
        }
    }

    /// What its tallies say of the other games.
    pub fn floors(&self) -> Vec<Change> {
        match self {
            Self::Current(file) => file
                .digest
                .floors()
                .into_iter()
                .map(Change::Floor)
                .collect(),
            Self::Format1(file) => format_1::floors(&file.players),
        }
    }
}
