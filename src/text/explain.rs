//! Why something was refused or went wrong.

use super::{Text, tr};
use crate::external::{FileError, FileErrorKind, IoError};
use crate::model::codebreaker::{
    BoardError, {self},
};
use crate::model::engine::RecordError;
use crate::model::hangman::{
    WordError, {self},
};
use crate::model::input::NumberError;
use crate::model::players::NameError;
use crate::model::towers::{
    ConfigError, Phase, RouteError, {self},
};

impl Text {
    /// The file, the line and the cause.
    pub fn file_error(self, error: &FileError) -> String {
        let (file, kind) = (error.file.display().to_string(), self.cause(&error.kind));
        match error.line {
            // The save's name would mean nothing to the player.
            _ if error.kind == FileErrorKind::Busy => kind,
            Some(line) => tr!(self, "trouble-at", file = file, line = line, cause = kind),
            None => format!("{file}: {kind}"),
        }
    }

    fn cause(self, kind: &FileErrorKind) -> String {
        match kind {
            FileErrorKind::Unreadable(refused) => {
                tr!(self, "cause-unreadable", why = self.refused(refused))
            }
            FileErrorKind::Unwritable(refused) => {
                tr!(self, "cause-unwritable", why = self.refused(refused))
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
            FileErrorKind::Busy => tr!(self, "cause-busy"),
            FileErrorKind::NotRecording => tr!(self, "cause-not-recording"),
            FileErrorKind::NotBackup => tr!(self, "cause-not-backup"),
            FileErrorKind::Record(RecordError::IllegalDeal) => tr!(self, "cause-illegal-deal"),
            FileErrorKind::Record(RecordError::IllegalMove(number)) => {
                tr!(self, "cause-illegal-move", number = number)
            }
            FileErrorKind::Record(RecordError::Altered) => tr!(self, "cause-altered"),
            FileErrorKind::Settings => tr!(self, "cause-settings"),
            FileErrorKind::Board(error) => {
                tr!(
                    self,
                    "cause-board",
                    key = error.dimension().key(),
                    why = self.board_error(error)
                )
            }
            FileErrorKind::Workbook => tr!(self, "cause-workbook"),
            FileErrorKind::NotText => tr!(self, "cause-not-text"),
            FileErrorKind::NoWords => tr!(self, "cause-no-words"),
            FileErrorKind::NotKvtml => tr!(self, "cause-not-kvtml"),
            FileErrorKind::Config(error) => self.config_error(error),
            FileErrorKind::Route(error) => self.route_error(error),
            FileErrorKind::DefaultConfig => tr!(self, "cause-default-config"),
            FileErrorKind::GeneratedLevels(levels) => tr!(
                self,
                "cause-generated-levels",
                levels = self.numbers(levels)
            ),
        }
    }

    fn refused(self, refused: &IoError) -> String {
        tr!(
            self,
            match refused {
                IoError::Missing => "refused-missing",
                IoError::Denied => "refused-denied",
                IoError::Full => "refused-full",
                IoError::ReadOnly => "refused-read-only",
                IoError::Folder => "refused-folder",
                IoError::NotFolder => "refused-not-folder",
                IoError::Other(words) => return words.clone(),
            }
        )
    }

    pub fn number_error(self, error: &NumberError) -> String {
        let id = match error.numeric {
            _ if error.typed.is_empty() => "number-empty",
            true => "number-out-of-range",
            false => "number-not-whole",
        };
        tr!(
            self,
            id,
            typed = error.typed,
            min = error.limits.min,
            max = error.limits.max
        )
    }

    pub fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::Number(_, error) => self.number_error(error),
            BoardError::TooFewLetters { length, letters } => {
                tr!(self, "too-few-letters", length = length, letters = letters)
            }
        }
    }

    pub fn name_error(self, error: NameError) -> String {
        tr!(
            self,
            match error {
                NameError::Empty => "name-empty",
                NameError::TooLong => "name-too-long",
                NameError::Control => "name-control",
                NameError::Taken => "name-taken",
            }
        )
    }

    pub fn word_error(self, error: WordError) -> String {
        tr!(
            self,
            match error {
                WordError::NoLetter => "word-no-letter",
                WordError::TooLong => "word-too-long",
                WordError::Control => "word-control",
            }
        )
    }

    pub fn config_error(self, error: &ConfigError) -> String {
        match error {
            ConfigError::Number(error) => self.number_error(error),
            ConfigError::Pause(typed) => tr!(self, "config-pause", typed = typed),
            ConfigError::UnknownKey(key) => tr!(self, "config-unknown-key", key = key),
            ConfigError::Count {
                key,
                expected,
                given,
            } => {
                tr!(
                    self,
                    "config-count",
                    key = key,
                    expected = expected,
                    given = given
                )
            }
            ConfigError::NotAPair(typed) => tr!(self, "config-not-a-pair", typed = typed),
            ConfigError::Repeated(key, line) => {
                tr!(self, "config-repeated", key = key, line = line)
            }
        }
    }

    pub fn route_error(self, error: &RouteError) -> String {
        let cell = |cell: &towers::Cell| format!("{};{}", cell.0, cell.1);
        match error {
            RouteError::TooShort => tr!(self, "route-too-short"),
            RouteError::TooLong => tr!(self, "route-too-long"),
            RouteError::OffBoard { size } => tr!(self, "off-board", last = size - 1),
            RouteError::Jump { from, to } => {
                tr!(self, "route-jump", from = cell(from), to = cell(to))
            }
            RouteError::PathCount { level, expected } => {
                tr!(self, "route-count", level = level, n = expected)
            }
            RouteError::Unknown(typed) => tr!(self, "route-unknown", typed = typed),
            RouteError::BadLevel => tr!(self, "route-bad-level"),
            RouteError::BadPath => tr!(self, "route-bad-path"),
            RouteError::Misplaced => tr!(self, "route-misplaced"),
            RouteError::Repeated => tr!(self, "route-repeated"),
            RouteError::Empty => tr!(self, "route-empty"),
        }
    }

    pub fn guess_refused(self, rejection: codebreaker::Rejection) -> String {
        use codebreaker::Rejection::{RepeatedLetter, UnknownLetter, WrongLength};
        match rejection {
            WrongLength { expected, given } => {
                tr!(self, "wrong-length", expected = expected, given = given)
            }
            UnknownLetter { letter, last } => {
                tr!(self, "unknown-letter", letter = letter, last = last)
            }
            RepeatedLetter(letter) => tr!(self, "repeated-letter", letter = letter),
        }
    }

    pub fn try_refused(self, rejection: &hangman::Rejection) -> String {
        match rejection {
            hangman::Rejection::NotALetter(typed) => tr!(self, "not-a-letter", typed = typed),
            hangman::Rejection::AlreadyTried(typed) => tr!(self, "already-tried", typed = typed),
            hangman::Rejection::TooLong => self.word_error(WordError::TooLong),
        }
    }

    pub fn order_refused(self, rejection: towers::Rejection) -> String {
        use towers::Rejection::*;
        match rejection {
            WrongPhase(Phase::Mood) => tr!(self, "wrong-phase-mood"),
            WrongPhase(Phase::Placing) => tr!(self, "wrong-phase-placing"),
            WrongPhase(Phase::Offer) => tr!(self, "wrong-phase-offer"),
            WrongPhase(Phase::Battle | Phase::Over(_)) => tr!(self, "wrong-phase-battle"),
            NothingToUndo => tr!(self, "nothing-to-undo"),
            BadMood => tr!(self, "bad-mood"),
            OffBoard { size } => tr!(self, "off-board", last = size - 1),
            OnPath => tr!(self, "on-path"),
            Occupied => tr!(self, "occupied"),
            NotAvailable(race) => tr!(self, format!("not-available-{}", race.key())),
            TooCostly(_) => tr!(self, "too-costly"),
        }
    }
}
