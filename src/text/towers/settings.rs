//! The names of a configuration's values.

use crate::model::towers::{Group, Race, Setting};
use crate::text::{Text, tr};

impl Text {
    /// A group's name, and what its fields mean.
    pub fn group(self, group: Group) -> (String, String) {
        match group {
            Group::Resistances => (tr!(self, "key-towers"), tr!(self, "key-towers-detail")),
            Group::Squads(Race::Dwarf) => {
                (tr!(self, "key-dwarves"), tr!(self, "key-dwarves-detail"))
            }
            Group::Squads(Race::Elf) => (tr!(self, "key-elves"), tr!(self, "key-elves-detail")),
            Group::Extras(Race::Dwarf) => (
                tr!(self, "key-extra-dwarves"),
                tr!(self, "key-extra-dwarves-detail"),
            ),
            Group::Extras(Race::Elf) => (
                tr!(self, "key-extra-elves"),
                tr!(self, "key-extra-elves-detail"),
            ),
            Group::Odds(Race::Dwarf) => (
                tr!(self, "key-dwarf-odds"),
                tr!(self, "key-dwarf-odds-detail"),
            ),
            Group::Odds(Race::Elf) => (tr!(self, "key-elf-odds"), tr!(self, "key-elf-odds-detail")),
        }
    }

    /// Which value of its group a setting is.
    pub fn setting(self, setting: Setting) -> String {
        match setting {
            Setting::Resistance { tower } => tr!(self, "tower", n = tower + 1),
            Setting::Squad { level, .. } => tr!(self, "difficulty-level", n = level + 1),
            Setting::Extras(_) => tr!(self, "setting-extras"),
            Setting::Cost { tower, .. } => tr!(self, "setting-cost", n = tower + 1),
            Setting::Miss(_) => tr!(self, "setting-miss"),
            Setting::Critical(_) => tr!(self, "setting-critical"),
        }
    }
}
