//! What is wrong with a file, a number or a name.

use super::Text;
use crate::external::{FileError, FileErrorKind, IoError};
use crate::model::engine::RecordError;
use crate::model::input::{Limits, NumberError};
use crate::model::players::NameError;
use crate::text::tr;

impl Text {
    /// The file, the line and the cause.
    pub fn file_error(self, error: &FileError) -> String {
        let file = error.file.display().to_string();
        let cause = self.cause(&error.kind);
        match error.line {
            // The save's name would mean nothing to the player.
            _ if matches!(
                error.kind,
                FileErrorKind::Busy | FileErrorKind::AlreadyFinished | FileErrorKind::NoReplay
            ) =>
            {
                cause
            }
            Some(line) => tr!(self, "error-at", file = file, line = line, cause = cause),
            None => format!("{file}: {cause}"),
        }
    }

    fn cause(self, kind: &FileErrorKind) -> String {
        match kind {
            FileErrorKind::Unreadable(error) => {
                tr!(self, "cause-unreadable", why = self.io_error(error))
            }
            FileErrorKind::Unwritable(error) => {
                tr!(self, "cause-unwritable", why = self.io_error(error))
            }
            FileErrorKind::TooLarge(megabytes) => {
                tr!(self, "cause-too-large", megabytes = megabytes)
            }
            FileErrorKind::Newer | FileErrorKind::Record(RecordError::Newer) => {
                tr!(self, "cause-newer")
            }
            FileErrorKind::Damaged => tr!(self, "cause-damaged"),
            FileErrorKind::SetAside(name) => tr!(self, "cause-set-aside", name = name),
            FileErrorKind::Rebuilt => tr!(self, "cause-rebuilt"),
            FileErrorKind::Recounted(name) => tr!(self, "cause-recounted", name = name),
            FileErrorKind::Completed => tr!(self, "cause-completed"),
            FileErrorKind::CutShort => tr!(self, "cause-cut-short"),
            FileErrorKind::Edited => tr!(self, "cause-edited"),
            FileErrorKind::DeletesPlayer(name) => tr!(self, "cause-deletes-player", name = name),
            FileErrorKind::RenamesPlayer(old, new) => {
                tr!(self, "cause-renames-player", old = old, new = new)
            }
            FileErrorKind::UnprovenTallies => tr!(self, "cause-unproven-tallies"),
            FileErrorKind::Busy => tr!(self, "cause-busy"),
            FileErrorKind::AlreadyFinished => tr!(self, "cause-already-finished"),
            FileErrorKind::InDataFolder => tr!(self, "cause-in-data-folder"),
            FileErrorKind::IsInput => tr!(self, "cause-is-input"),
            FileErrorKind::NothingToExport(folder) => {
                let folder = folder.display().to_string();
                tr!(self, "cause-nothing-to-export", folder = folder)
            }
            FileErrorKind::HoldsLostGames => tr!(self, "cause-holds-lost-games"),
            FileErrorKind::EmptyFolder => tr!(self, "cause-empty-folder"),
            FileErrorKind::IncompleteExport(fault) => {
                tr!(
                    self,
                    "cause-incomplete-export",
                    fault = self.file_error(fault)
                )
            }
            FileErrorKind::Cancelled => tr!(self, "cause-cancelled"),
            FileErrorKind::Internal => tr!(self, "cause-internal"),
            FileErrorKind::NotRecording => tr!(self, "cause-not-recording"),
            FileErrorKind::NotBackup => tr!(self, "cause-not-backup"),
            FileErrorKind::NotAssignment => tr!(self, "cause-not-assignment"),
            FileErrorKind::Tampered => tr!(self, "cause-tampered"),
            FileErrorKind::NoAssignments => tr!(self, "cause-no-assignments"),
            FileErrorKind::NoReplay => tr!(self, "cause-no-replay"),
            FileErrorKind::Record(RecordError::IllegalDeal) => tr!(self, "cause-illegal-deal"),
            FileErrorKind::Record(RecordError::IllegalMove(number)) => {
                tr!(self, "cause-illegal-move", number = number)
            }
            FileErrorKind::Record(RecordError::Altered) => tr!(self, "cause-altered"),
            FileErrorKind::Workbook => tr!(self, "cause-workbook"),
            FileErrorKind::NotText => tr!(self, "cause-not-text"),
            FileErrorKind::Game(error) => self.game_file_error(error),
        }
    }

    fn io_error(self, error: &IoError) -> String {
        match error {
            IoError::Missing => tr!(self, "refused-missing"),
            IoError::Denied => tr!(self, "refused-denied"),
            IoError::Full => tr!(self, "refused-full"),
            IoError::ReadOnly => tr!(self, "refused-read-only"),
            IoError::Folder => tr!(self, "refused-folder"),
            IoError::NotFolder => tr!(self, "refused-not-folder"),
            IoError::Other(words) => words.clone(),
        }
    }

    pub fn number_error(self, error: &NumberError) -> String {
        let Limits { min, max } = error.limits;
        let typed = &error.typed;
        if typed.is_empty() {
            tr!(self, "number-empty", min = min, max = max)
        } else if error.numeric {
            tr!(
                self,
                "number-out-of-range",
                typed = typed,
                min = min,
                max = max
            )
        } else {
            tr!(
                self,
                "number-not-whole",
                typed = typed,
                min = min,
                max = max
            )
        }
    }

    pub fn name_error(self, error: NameError) -> String {
        match error {
            NameError::Empty => tr!(self, "name-empty"),
            NameError::TooLong => tr!(self, "name-too-long"),
            NameError::Control => tr!(self, "name-control"),
            NameError::Taken => tr!(self, "name-taken"),
        }
    }
}
