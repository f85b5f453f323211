//! The whole numbers that a configuration sets, with their limits and defaults.

use super::{LEVEL_COUNT, Race};
use crate::model::input::Limits;

/// One number of a configuration. Towers and levels count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Setting {
    Resistance {
        tower: usize,
    },
    /// How many of a race start a level.
    Squad {
        race: Race,
        level: usize,
    },
    /// How many extras of a race can be taken in a game.
    Extras(Race),
    /// What an extra costs a tower.
    Cost {
        race: Race,
        tower: usize,
    },
    Miss(Race),
    Critical(Race),
}

/// The settings that share a line of the file and of the form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Resistances,
    Squads(Race),
    Extras(Race),
    Odds(Race),
}

impl Group {
    /// Stored configurations and ranking fingerprints depend on this order.
    pub const ALL: [Self; 7] = [
        Self::Resistances,
        Self::Squads(Race::Dwarf),
        Self::Squads(Race::Elf),
        Self::Extras(Race::Dwarf),
        Self::Extras(Race::Elf),
        Self::Odds(Race::Dwarf),
        Self::Odds(Race::Elf),
    ];

    /// Its settings, in the order written.
    pub fn settings(self) -> Vec<Setting> {
        match self {
            Self::Resistances => vec![
                Setting::Resistance { tower: 0 },
                Setting::Resistance { tower: 1 },
            ],
            Self::Squads(race) => (0..LEVEL_COUNT)
                .map(|level| Setting::Squad { race, level })
                .collect(),
            Self::Extras(race) => vec![
                Setting::Extras(race),
                Setting::Cost { race, tower: 0 },
                Setting::Cost { race, tower: 1 },
            ],
            Self::Odds(race) => vec![Setting::Miss(race), Setting::Critical(race)],
        }
    }
}

impl Setting {
    /// Every setting, in the order written.
    pub fn all() -> impl Iterator<Item = Self> {
        Group::ALL.into_iter().flat_map(Group::settings)
    }

    pub fn limits(self) -> Limits {
        match self {
            Self::Resistance { .. } => Limits::new(1, 1_000_000),
            Self::Squad { .. } => Limits::new(0, 50),
            Self::Extras(_) => Limits::new(0, 99),
            Self::Cost { .. } => Limits::new(0, 1_000_000),
            Self::Miss(_) | Self::Critical(_) => Limits::new(0, 100),
        }
    }

    /// The value on Normal. The odds have none: they come from the mood questions.
    pub fn default_value(self) -> Option<u32> {
        match self {
            Self::Resistance { .. } => Some(600),
            Self::Squad {
                race: Race::Dwarf,
                level,
            } => Some([5, 0, 3, 4][level]),
            Self::Squad {
                race: Race::Elf,
                level,
            } => Some([0, 5, 3, 4][level]),
            Self::Extras(_) => Some(10),
            Self::Cost {
                race: Race::Dwarf,
                tower,
            } => Some([50, 0][tower]),
            Self::Cost {
                race: Race::Elf,
                tower,
            } => Some([0, 50][tower]),
            Self::Miss(_) | Self::Critical(_) => None,
        }
    }
}
