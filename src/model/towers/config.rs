//! A configuration with every default filled in.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::draft::{DEFAULT_PAUSE, Draft, LONGEST_PAUSE, TroopDraft};
use super::mood::Odds;
use super::path::Routes;
use super::{LEVEL_COUNT, Race, Setting};
use crate::model::engine::{Difficulty, Fingerprint};
use crate::model::games::Kind;
use crate::model::players::Name;

/// The odds on Easy and Hard, which ask no mood questions: those of an ordinary day.
const FIXED_ODDS: Odds = Odds {
    miss: 25,
    critical: 10,
};
/// The score is orcs killed for each so many points of resistance and defenders.
const SCORE_SCALE: u32 = 1000;

/// All that a configuration says about one race.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Troop {
    /// How many start each level.
    pub squads: [u32; LEVEL_COUNT],
    pub extras: u32,
    /// What an extra costs each tower.
    pub cost: [u32; 2],
    /// `None` is asked of the player.
    pub miss: Option<u32>,
    pub critical: Option<u32>,
}

/// The values of a configuration, not yet known to be in range.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Values {
    pub towers: [u32; 2],
    pub dwarves: Troop,
    pub elves: Troop,
    /// Milliseconds between turns.
    pub pause: u32,
    pub routes: Routes,
}

/// Values that are all in range.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Values", into = "Values")]
pub struct Config(Values);

/// A configuration kept under a name, with its paths, to be offered under Custom.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedConfig {
    pub name: Name,
    pub draft: Draft,
    pub routes: Routes,
}

impl Config {
    /// The configuration of a difficulty; those that the towers lack give Normal.
    pub fn preset(difficulty: Difficulty) -> Self {
        let (resistance, dwarves, elves) = match difficulty {
            Difficulty::Easy => (1000, [8, 0, 4, 5], [0, 6, 5, 6]),
            Difficulty::Hard => (400, [5, 0, 2, 2], [0, 2, 3, 3]),
            Difficulty::Normal
            | Difficulty::Expert
            | Difficulty::Custom
            | Difficulty::Level(_)
            | Difficulty::Practice
            | Difficulty::Map(_) => {
                return Self::resolve(&Draft::default(), Routes::default());
            }
        };
        let troop = |squads: [u32; LEVEL_COUNT]| TroopDraft {
            squads: squads.map(Some),
            miss: Some(FIXED_ODDS.miss),
            critical: Some(FIXED_ODDS.critical),
            ..TroopDraft::default()
        };
        let draft = Draft {
            towers: [Some(resistance); 2],
            dwarves: troop(dwarves),
            elves: troop(elves),
            ..Draft::default()
        };
        Self::resolve(&draft, Routes::default())
    }

    /// Fills in the defaults. A value out of range, which no reader lets through, counts as unset.
    pub fn resolve(draft: &Draft, routes: Routes) -> Self {
        let value = |setting: Setting| {
            let given = draft[setting].filter(|number| setting.limits().contains(*number));
            given.or(setting.default_value())
        };
        let number = |setting| value(setting).unwrap_or(0);
        let troop = |race| Troop {
            squads: std::array::from_fn(|level| number(Setting::Squad { race, level })),
            extras: number(Setting::Extras(race)),
            cost: std::array::from_fn(|tower| number(Setting::Cost { race, tower })),
            miss: value(Setting::Miss(race)),
            critical: value(Setting::Critical(race)),
        };
        Self(Values {
            towers: std::array::from_fn(|tower| number(Setting::Resistance { tower })),
            dwarves: troop(Race::Dwarf),
            elves: troop(Race::Elf),
            pause: draft
                .pause
                .filter(|pause| *pause <= LONGEST_PAUSE)
                .unwrap_or(DEFAULT_PAUSE),
            routes,
        })
    }

    /// The same configuration on other paths.
    pub fn with_routes(self, routes: Routes) -> Self {
        Self(Values { routes, ..self.0 })
    }

    pub fn troop(&self, race: Race) -> &Troop {
        match race {
            Race::Dwarf => &self.dwarves,
            Race::Elf => &self.elves,
        }
    }

    /// Whether any chance is left to the mood questions.
    pub fn asks_mood(&self) -> bool {
        Race::ALL
            .iter()
            .map(|race| self.troop(*race))
            .any(|troop| troop.miss.and(troop.critical).is_none())
    }

    /// The dwarves' and the elves' odds: those fixed here, and the rest as given.
    pub fn odds(&self, given: [Odds; 2]) -> [Odds; 2] {
        Race::ALL.map(|race| Odds {
            miss: self.troop(race).miss.unwrap_or(given[race as usize].miss),
            critical: self
                .troop(race)
                .critical
                .unwrap_or(given[race as usize].critical),
        })
    }

    /// The score for killing so many orcs.
    pub fn score(&self, killed: u32) -> u32 {
        let defenders = |troop: &Troop| troop.squads.iter().sum::<u32>() + troop.extras;
        let means =
            self.towers[0] + self.towers[1] + defenders(&self.dwarves) + defenders(&self.elves);
        killed * SCORE_SCALE / means.max(1)
    }

    /// Identifies the values and paths, whatever the speed.
    pub fn fingerprint(&self) -> u64 {
        let draft = self.draft();
        let numbers = Setting::all().map(|setting| draft[setting].unwrap_or(u32::MAX));
        let mut hash = Fingerprint::new().numbers(numbers);
        for paths in self.routes.levels() {
            for path in paths {
                let cells = path.iter().flat_map(|cell| [cell.row(), cell.column()]);
                hash = hash.numbers(cells).text("path");
            }
            hash = hash.text("level");
        }
        hash.finish()
    }

    /// The difficulty that has these values and paths, or else `Custom`.
    pub fn difficulty(&self) -> Difficulty {
        let mut named = Kind::Towers.difficulties().iter().copied();
        named
            .find(|named| Self::preset(*named).fingerprint() == self.fingerprint())
            .unwrap_or(Difficulty::Custom)
    }
}

impl Values {
    /// The draft that states every one of these values.
    fn draft(&self) -> Draft {
        let troop = |troop: &Troop| TroopDraft {
            squads: troop.squads.map(Some),
            extras: Some(troop.extras),
            cost: troop.cost.map(Some),
            miss: troop.miss,
            critical: troop.critical,
        };
        Draft {
            towers: self.towers.map(Some),
            dwarves: troop(&self.dwarves),
            elves: troop(&self.elves),
            pause: Some(self.pause),
            paths_file: None,
        }
    }
}

impl TryFrom<Values> for Config {
    type Error = &'static str;

    fn try_from(values: Values) -> Result<Self, Self::Error> {
        // Resolving replaces whatever is out of range.
        let config = Self::resolve(&values.draft(), values.routes.clone());
        if config.0 == values {
            Ok(config)
        } else {
            Err("a value is out of range")
        }
    }
}

impl From<Config> for Values {
    fn from(config: Config) -> Self {
        config.0
    }
}

impl Deref for Config {
    type Target = Values;

    fn deref(&self) -> &Values {
        &self.0
    }
}
