//! Why a move, a configuration or a path is refused.

use crate::external::towers::TowersFileError;
use crate::model::towers::{Cell, ConfigError, Phase, Race, Rejection, RouteError};
use crate::text::{Text, tr};

impl Text {
    /// Why a move of the towers was not made.
    pub fn battle_rejection(self, rejection: Rejection) -> String {
        match rejection {
            Rejection::WrongPhase(Phase::Mood) => tr!(self, "wrong-phase-mood"),
            Rejection::WrongPhase(Phase::Placing) => tr!(self, "wrong-phase-placing"),
            Rejection::WrongPhase(Phase::Offer) => tr!(self, "wrong-phase-offer"),
            Rejection::WrongPhase(Phase::Battle | Phase::Over(_)) => {
                tr!(self, "wrong-phase-battle")
            }
            Rejection::NothingToUndo => tr!(self, "nothing-to-undo"),
            Rejection::BadMood => tr!(self, "bad-mood"),
            Rejection::OffBoard { size } => tr!(self, "off-board", last = size - 1),
            Rejection::OnPath => tr!(self, "on-path"),
            Rejection::InWater => tr!(self, "in-water"),
            Rejection::OnRock => tr!(self, "on-rock"),
            Rejection::NoDefender => tr!(self, "no-defender"),
            Rejection::FullyUpgraded => tr!(self, "fully-upgraded"),
            Rejection::NothingToRepair => tr!(self, "nothing-to-repair"),
            Rejection::VolleySpent => tr!(self, "volley-spent"),
            Rejection::NoTarget => tr!(self, "no-target"),
            Rejection::Occupied => tr!(self, "occupied"),
            Rejection::NotAvailable(Race::Dwarf) => tr!(self, "not-available-dwarf"),
            Rejection::NotAvailable(Race::Elf) => tr!(self, "not-available-elf"),
            Rejection::TooCostly(_) => tr!(self, "too-costly"),
        }
    }

    pub(in crate::text) fn towers_file_error(self, error: &TowersFileError) -> String {
        match error {
            TowersFileError::Config(error) => self.config_error(error),
            TowersFileError::Route(error) => self.route_error(error),
            TowersFileError::DefaultConfig => tr!(self, "cause-default-config"),
            TowersFileError::EmptyConfig => tr!(self, "cause-empty-config"),
            TowersFileError::GeneratedLevels(levels) => tr!(
                self,
                "cause-generated-levels",
                levels = self.numbers(levels)
            ),
        }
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
        let cell = |cell: &Cell| format!("{};{}", cell.row(), cell.column());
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
}
