//! A configuration with every default filled in.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::draft::{DEFAULT_PAUSE, Draft, LONGEST_PAUSE, SLOTS};
use super::level::Race;
use super::mood::Odds;
use super::path::Routes;
use crate::model::engine::{Difficulty, Fingerprint};
use crate::model::games::Kind;
use crate::model::players::Name;

/// All that a configuration says about one race.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Troop {
    /// How many start each level.
    pub squads: [u32; 4],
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
        let Self(mut values) = Self::resolve(&Draft::default(), Routes::default());
        let (resistance, squads) = match difficulty {
            Difficulty::Easy => (1000, [[8, 0, 4, 5], [0, 6, 5, 6]]),
            Difficulty::Hard => (400, [[5, 0, 2, 2], [0, 2, 3, 3]]),
            _ => return Self(values),
        };
        values.towers = [resistance; 2];
        for (troop, squads) in [&mut values.dwarves, &mut values.elves]
            .into_iter()
            .zip(squads)
        {
            (troop.squads, troop.miss, troop.critical) = (squads, Some(25), Some(10));
        }
        Self(values)
    }

    /// Fills in the defaults. A value out of range, which no reader lets through, counts as unset.
    pub fn resolve(draft: &Draft, routes: Routes) -> Self {
        let slot = |index: usize| {
            draft.numbers[index]
                .filter(|n| SLOTS[index].0.contains(*n))
                .or(SLOTS[index].1)
        };
        let number = |index| slot(index).unwrap_or(0);
        let troop = |squads: usize, extras: usize, odds: usize| Troop {
            squads: std::array::from_fn(|level| number(squads + level)),
            extras: number(extras),
            cost: [number(extras + 1), number(extras + 2)],
            miss: slot(odds),
            critical: slot(odds + 1),
        };
        Self(Values {
            towers: [number(0), number(1)],
            dwarves: troop(2, 10, 16),
            elves: troop(6, 13, 18),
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
        let troop = |troop: &Troop| troop.squads.iter().sum::<u32>() + troop.extras;
        killed * 1000
            / (self.towers[0] + self.towers[1] + troop(&self.dwarves) + troop(&self.elves)).max(1)
    }

    /// Identifies the values and paths, whatever the speed.
    pub fn fingerprint(&self) -> u64 {
        let start =
            Fingerprint::new().numbers(self.numbers().map(|number| number.unwrap_or(u32::MAX)));
        let level = |hash: Fingerprint, paths: &Vec<Vec<_>>| {
            let path = |hash: Fingerprint, path: &Vec<super::Cell>| {
                hash.numbers(path.iter().flat_map(|cell| [cell.0, cell.1]))
                    .text("path")
            };
            paths.iter().fold(hash, path).text("level")
        };
        self.routes.levels().iter().fold(start, level).finish()
    }

    pub fn difficulty(&self) -> Difficulty {
        let mut named = Kind::Towers.difficulties().iter().copied();
        named
            .find(|named| Self::preset(*named).fingerprint() == self.fingerprint())
            .unwrap_or(Difficulty::Custom)
    }
}

impl Values {
    /// The numbers in the order of [`SLOTS`].
    fn numbers(&self) -> [Option<u32>; 20] {
        let (dwarves, elves) = (&self.dwarves, &self.elves);
        let extras = |troop: &Troop| [troop.extras, troop.cost[0], troop.cost[1]];
        let fixed = [
            &self.towers[..],
            &dwarves.squads,
            &elves.squads,
            &extras(dwarves),
            &extras(elves),
        ]
        .concat();
        let odds = [dwarves.miss, dwarves.critical, elves.miss, elves.critical];
        std::array::from_fn(|slot| {
            fixed
                .get(slot)
                .copied()
                .or_else(|| odds[slot - fixed.len()])
        })
    }
}

impl TryFrom<Values> for Config {
    type Error = &'static str;

    fn try_from(values: Values) -> Result<Self, Self::Error> {
        let draft = Draft {
            numbers: values.numbers(),
            pause: Some(values.pause),
            paths_file: None,
        };
        let config = Self::resolve(&draft, values.routes.clone());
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
