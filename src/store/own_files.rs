//! Keeping the files that people name from landing on the data folder's own.

use std::path::{Path, PathBuf};

use super::{LOCK, Store, disk, drafts, duel, games, preferences};
use crate::external::{FileError, FileErrorKind};

/// What else the data folder has. Other names are free, since it may be a folder in everyday use.
const OTHER_NAMES: [&str; 11] = [
    LOCK,
    drafts::FOLDER,
    duel::FILE_NAME,
    preferences::FILE_NAME,
    "settings.ron",
    "assignments",
    "configurations",
    games::DONE,
    games::OPEN,
    "lists",
    "seen",
];

impl Store {
    /// Refuses a file to be written if it is one of the data folder's, or one of some inputs.
    pub fn check_output(&self, path: &Path, inputs: &[PathBuf]) -> Result<(), FileError> {
        let output = resolve(path);
        let others = OTHER_NAMES.map(|name| self.root.join(name));
        let mut own = others
            .into_iter()
            .chain([self.log_path(), self.players_path()]);
        if own.any(|own| output.starts_with(resolve(&own))) {
            Err(FileError::new(path, FileErrorKind::InDataFolder))
        } else if output.is_file() && inputs.iter().any(|input| resolve(input) == output) {
            Err(FileError::new(path, FileErrorKind::IsInput))
        } else {
            Ok(())
        }
    }
}

/// One spelling for every path to a file, whether or not it exists yet.
fn resolve(path: &Path) -> PathBuf {
    path.canonicalize()
        .unwrap_or_else(|_| match path.file_name() {
            Some(name) => resolve(disk::folder_of(path)).join(name),
            None => path.to_owned(),
        })
}
