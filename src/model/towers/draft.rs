//! A configuration as its file and its form hold it: any value may be left to the default.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::stored_draft::StoredDraft;
use super::{LEVEL_COUNT, Race, Setting};
use crate::model::input::{NumberError, excerpt};

/// What people write for "use the default".
pub const USE_DEFAULT: &str = "-1";

/// Milliseconds between turns, unless a configuration says otherwise.
pub const DEFAULT_PAUSE: u32 = 200;
/// The longest pause, in milliseconds.
pub const LONGEST_PAUSE: u32 = 60_000;

/// A configuration with `None` for "use the default". Index it with a [`Setting`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredDraft", into = "StoredDraft")]
pub struct Draft {
    /// The resistance of each tower.
    pub towers: [Option<u32>; 2],
    pub dwarves: TroopDraft,
    pub elves: TroopDraft,
    /// Milliseconds between turns.
    pub pause: Option<u32>,
    pub paths_file: Option<String>,
}

/// What a draft says about one race: a [`Troop`](super::config::Troop) with gaps.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct TroopDraft {
    pub squads: [Option<u32>; LEVEL_COUNT],
    pub extras: Option<u32>,
    pub cost: [Option<u32>; 2],
    pub miss: Option<u32>,
    pub critical: Option<u32>,
}

impl Draft {
    fn troop(&self, race: Race) -> &TroopDraft {
        match race {
            Race::Dwarf => &self.dwarves,
            Race::Elf => &self.elves,
        }
    }

    fn troop_mut(&mut self, race: Race) -> &mut TroopDraft {
        match race {
            Race::Dwarf => &mut self.dwarves,
            Race::Elf => &mut self.elves,
        }
    }
}

impl Index<Setting> for Draft {
    type Output = Option<u32>;

    fn index(&self, setting: Setting) -> &Option<u32> {
        match setting {
            Setting::Resistance { tower } => &self.towers[tower],
            Setting::Squad { race, level } => &self.troop(race).squads[level],
            Setting::Extras(race) => &self.troop(race).extras,
            Setting::Cost { race, tower } => &self.troop(race).cost[tower],
            Setting::Miss(race) => &self.troop(race).miss,
            Setting::Critical(race) => &self.troop(race).critical,
        }
    }
}

impl IndexMut<Setting> for Draft {
    fn index_mut(&mut self, setting: Setting) -> &mut Option<u32> {
        match setting {
            Setting::Resistance { tower } => &mut self.towers[tower],
            Setting::Squad { race, level } => &mut self.troop_mut(race).squads[level],
            Setting::Extras(race) => &mut self.troop_mut(race).extras,
            Setting::Cost { race, tower } => &mut self.troop_mut(race).cost[tower],
            Setting::Miss(race) => &mut self.troop_mut(race).miss,
            Setting::Critical(race) => &mut self.troop_mut(race).critical,
        }
    }
}

/// Why a value or a line of a configuration is wrong.
#[derive(Debug, Clone, PartialEq)]
pub enum ConfigError {
    Number(NumberError),
    Pause(String),
    UnknownKey(String),
    Count {
        key: String,
        expected: usize,
        given: usize,
    },
    NotAPair(String),
    /// The key was given another value on this earlier line.
    Repeated(String, usize),
}

/// Reads the value of a setting, or `None` for the default.
pub fn read_number(setting: Setting, typed: &str) -> Result<Option<u32>, ConfigError> {
    if typed.trim() == USE_DEFAULT {
        return Ok(None);
    }
    setting
        .limits()
        .parse(typed)
        .map(Some)
        .map_err(ConfigError::Number)
}

/// Reads the name of a paths file, or `None` for any of the ways in which people say "no file".
pub fn read_paths_file(typed: &str) -> Option<String> {
    let name = typed.trim().trim_matches('"');
    let is_none = matches!(name, "" | USE_DEFAULT | "-" | "0");
    (!is_none).then(|| name.to_owned())
}

/// Reads seconds, with a decimal point or comma, as milliseconds; `-1` is the default.
pub fn read_pause(typed: &str) -> Result<Option<u32>, ConfigError> {
    match typed
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .map(|seconds| seconds * 1000.0)
    {
        Ok(-1000.0) => Ok(None),
        Ok(pause) if (0.0..=f64::from(LONGEST_PAUSE)).contains(&pause) => {
            Ok(Some(pause.round() as u32))
        }
        _ => Err(ConfigError::Pause(excerpt(typed.trim()))),
    }
}

/// Milliseconds as the seconds that [`read_pause`] reads.
pub fn write_pause(pause: u32) -> String {
    (f64::from(pause) / 1000.0).to_string()
}
