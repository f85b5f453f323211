//! `match.ron`: the match between two players that is going on.

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{Store, disk, document, format};
use crate::external::FileError;
use crate::model::duel::Duel;

pub(super) const FILE_NAME: &str = "match.ron";

/// The file has a line for each field of the match.
const PRETTY_DEPTH: usize = 2;

/// The layout of the file.
#[derive(Serialize, Deserialize)]
struct DuelFile {
    format: Format,
    #[serde(rename = "match")]
    duel: Duel,
}

impl Store {
    fn read_duel(&mut self) -> Result<Option<Duel>, FileError> {
        let read = document::read::<DuelFile>(&self.root.join(FILE_NAME), format::DUEL);
        Ok(self.salvage(read)?.map(|file| file.duel))
    }

    pub fn duel(&mut self) -> Option<Duel> {
        let duel = self.read_duel();
        self.ok_or_warn(duel)?
    }

    /// Stores the match, or that there is none.
    pub fn set_duel(&mut self, duel: Option<Duel>) {
        let path = self.root.join(FILE_NAME);
        let written = self.lock().and_then(|_lock| {
            self.read_duel()?;
            let Some(duel) = duel else {
                return disk::remove(&path);
            };
            let file = DuelFile {
                format: format::DUEL,
                duel,
            };
            disk::replace(&path, &document::encode(&file, PRETTY_DEPTH))
        });
        self.ok_or_warn(written);
    }
}
