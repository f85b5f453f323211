//! The towers' fields in JSON Lines.

use serde::Serialize;

use crate::cli::console::Moment;
use crate::model::engine::is_default;
use crate::model::towers::{Battle, Cell, Enemy, Path, Phase, Race};

/// A state of the game.
#[derive(Serialize)]
pub struct StateJson<'a> {
    phase: PhaseJson,
    /// Counting from 1.
    level: usize,
    towers: Vec<u32>,
    paths: &'a [Path],
    defenders: Vec<DefenderJson>,
    to_place: ToPlaceJson,
    orcs: Vec<OrcJson>,
    spawned: u32,
    killed: u32,
    /// Only once they are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<OddsJson>,
    /// Only during an offer: the races that can be placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<Vec<&'static str>>,
}

/// The rules' phase, except that a game that was given up is also over.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum PhaseJson {
    Mood,
    Placing,
    Battle,
    Offer,
    Over,
}

/// A defender on the board.
#[derive(Serialize)]
struct DefenderJson {
    kind: &'static str,
    at: Cell,
    #[serde(skip_serializing_if = "is_default")]
    upgrades: u32,
}

/// How many defenders are still to be placed.
#[derive(Serialize)]
struct ToPlaceJson {
    dwarves: u32,
    elves: u32,
}

/// An orc, placed by its indices into `paths`.
#[derive(Serialize)]
struct OrcJson {
    path: usize,
    step: usize,
    life: u32,
    /// Only for an enemy that is not an orc.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
}

/// Each race's percentages of misses and of critical hits.
#[derive(Serialize)]
struct OddsJson {
    dwarf: [u32; 2],
    elf: [u32; 2],
}

impl<'a> StateJson<'a> {
    /// `level` counts from 1.
    pub fn new(game: &'a impl Battle, level: usize, moment: Moment) -> Self {
        let field = game.field();
        let phase = match game.phase() {
            _ if moment.outcome.is_some() => PhaseJson::Over,
            Phase::Mood => PhaseJson::Mood,
            Phase::Placing => PhaseJson::Placing,
            Phase::Battle => PhaseJson::Battle,
            Phase::Offer => PhaseJson::Offer,
            Phase::Over(_) => PhaseJson::Over,
        };
        let defenders = field.defenders.iter().map(|defender| DefenderJson {
            kind: defender.race.key(),
            at: defender.at,
            upgrades: defender.upgrades,
        });
        let orcs = field.orcs.iter().map(|orc| OrcJson {
            path: orc.path,
            step: orc.step(),
            life: orc.life,
            kind: (orc.enemy != Enemy::Orc).then(|| orc.enemy.key()),
        });
        let offered_races = || game.available().into_iter().map(Race::key).collect();
        Self {
            phase,
            level,
            towers: game.towers()[..game.tower_count()].to_vec(),
            paths: &field.land.paths,
            defenders: defenders.collect(),
            to_place: ToPlaceJson {
                dwarves: game.to_place(Race::Dwarf),
                elves: game.to_place(Race::Elf),
            },
            orcs: orcs.collect(),
            spawned: field.spawned,
            killed: game.killed(),
            odds: game.odds().map(|[dwarf, elf]| OddsJson {
                dwarf: [dwarf.miss, dwarf.critical],
                elf: [elf.miss, elf.critical],
            }),
            offer: (phase == PhaseJson::Offer).then(offered_races),
        }
    }
}
