//! Why something was refused or went wrong.

use super::{Text, tr};
use crate::model::codebreaker::{self, BoardError};
use crate::model::game::RecordError;
use crate::model::hangman::{self, WordError};
use crate::model::number::NumberError;
use crate::model::player::NameError;
use crate::model::towers::{self, ConfigError, Phase, RouteError};
use crate::model::trouble::{Cause, Refused, Trouble};

impl Text {
    /// The file, the line and the cause.
    pub fn trouble(self, trouble: &Trouble) -> String {
        let (file, cause) = (
            trouble.file.display().to_string(),
            self.cause(&trouble.cause),
        );
        match trouble.line {
            // The save's name would mean nothing to the player.
            _ if trouble.cause == Cause::Busy => cause,
            Some(line) => tr!(self, "trouble-at", file = file, line = line, cause = cause),
            None => format!("{file}: {cause}"),
        }
    }

    fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::Unreadable(refused) => {
                tr!(self, "cause-unreadable", why = self.refused(refused))
            }
            Cause::Unwritable(refused) => {
                tr!(self, "cause-unwritable", why = self.refused(refused))
            }
            Cause::TooLarge(megabytes) => tr!(self, "cause-too-large", megabytes = megabytes),
            Cause::Newer | Cause::Record(RecordError::Newer) => tr!(self, "cause-newer"),
            Cause::Damaged => tr!(self, "cause-damaged"),
            Cause::SetAside(name) => tr!(self, "cause-set-aside", name = name),
            Cause::Rebuilt => tr!(self, "cause-rebuilt"),
            Cause::Busy => tr!(self, "cause-busy"),
            Cause::NotRecording => tr!(self, "cause-not-recording"),
            Cause::NotBackup => tr!(self, "cause-not-backup"),
            Cause::Record(RecordError::IllegalDeal) => tr!(self, "cause-illegal-deal"),
            Cause::Record(RecordError::IllegalMove(number)) => {
                tr!(self, "cause-illegal-move", number = number)
            }
            Cause::Record(RecordError::Altered) => tr!(self, "cause-altered"),
            Cause::Settings => tr!(self, "cause-settings"),
            Cause::Board(error) => {
                tr!(
                    self,
                    "cause-board",
                    key = error.dimension().key(),
                    why = self.board_error(error)
                )
            }
            Cause::Workbook => tr!(self, "cause-workbook"),
            Cause::NotText => tr!(self, "cause-not-text"),
            Cause::NoWords => tr!(self, "cause-no-words"),
            Cause::NotKvtml => tr!(self, "cause-not-kvtml"),
            Cause::Config(error) => self.config_error(error),
            Cause::Route(error) => self.route_error(error),
            Cause::DefaultConfig => tr!(self, "cause-default-config"),
            Cause::GeneratedLevels(levels) => tr!(
                self,
                "cause-generated-levels",
                levels = self.numbers(levels)
            ),
        }
    }

    fn refused(self, refused: &Refused) -> String {
        tr!(
            self,
            match refused {
                Refused::Missing => "refused-missing",
                Refused::Denied => "refused-denied",
                Refused::Full => "refused-full",
                Refused::ReadOnly => "refused-read-only",
                Refused::Folder => "refused-folder",
                Refused::NotFolder => "refused-not-folder",
                Refused::Other(words) => return words.clone(),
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
