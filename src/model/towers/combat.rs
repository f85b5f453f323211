//! One level's battlefield, and what a turn does to it.

use std::ops::RangeInclusive;

use super::level::{LEVELS, Level};
use super::mood::Odds;
use super::path::Path;
use super::{Cell, Event, Race};
use crate::model::engine::Dice;

/// The life that an orc can enter with.
const ORC_LIFE: RangeInclusive<u32> = 200..=300;

/// A dwarf or an elf at its post.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Defender {
    pub race: Race,
    pub at: Cell,
    /// The life that it has taken from orcs on this level.
    pub damage: u32,
}

/// An orc on its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Orc {
    pub path: usize,
    pub step: usize,
    pub life: u32,
    pub full_life: u32,
}

/// How an attack went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blow {
    Miss,
    Hit,
    Critical,
}

/// One defender's attack on one orc.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attack {
    pub race: Race,
    pub from: Cell,
    pub to: Cell,
    pub blow: Blow,
    pub kills: bool,
}

/// What happened in a turn.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Turn {
    pub attacks: Vec<Attack>,
    /// The orcs that reached a tower.
    pub breaches: Vec<Orc>,
}

/// A level being played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    /// Counting from 0.
    pub level_index: usize,
    pub paths: Vec<Path>,
    /// In the order placed.
    pub defenders: Vec<Defender>,
    /// Oldest first.
    pub orcs: Vec<Orc>,
    pub spawned: u32,
    pub killed: u32,
    pub last_turn: Turn,
}

impl Field {
    pub fn new(level_index: usize, paths: Vec<Path>) -> Self {
        Self {
            level_index,
            paths,
            defenders: Vec::new(),
            orcs: Vec::new(),
            spawned: 0,
            killed: 0,
            last_turn: Turn::default(),
        }
    }

    pub fn level(&self) -> &'static Level {
        &LEVELS[self.level_index]
    }

    pub fn on_path(&self, cell: Cell) -> bool {
        self.paths.iter().any(|path| path.contains(&cell))
    }

    pub fn is_held(&self, cell: Cell) -> bool {
        self.defenders.iter().any(|defender| defender.at == cell)
    }

    /// The cells where a defender could stand.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.level()
            .cells()
            .filter(|cell| !self.on_path(*cell) && !self.is_held(*cell))
    }

    /// How many steps of each path a defender on `post` would reach. No orc stands on a tower.
    pub fn coverage(&self, race: Race, post: Cell) -> impl Iterator<Item = usize> {
        self.paths.iter().map(move |path| {
            path.iter()
                .rev()
                .skip(1)
                .filter(|cell| race.reaches(post, **cell))
                .count()
        })
    }

    pub fn is_cleared(&self) -> bool {
        self.spawned == self.level().orcs && self.orcs.is_empty()
    }

    /// How many more orcs enter before the next offer, if one is still to come.
    pub fn orcs_to_offer(&self) -> Option<u32> {
        let level = self.level();
        let next = (self.spawned / level.interval + 1) * level.interval;
        (next < level.orcs).then_some(next - self.spawned)
    }

    /// Whether the orcs that have entered so far earn an offer.
    pub fn is_offer_due(&self) -> bool {
        let level = self.level();
        self.spawned.is_multiple_of(level.interval) && self.spawned < level.orcs
    }

    /// Adds what the last turn made happen.
    pub fn report_turn(&self, events: &mut Vec<Event>) {
        for attack in &self.last_turn.attacks {
            events.push(Event::Attacked(*attack));
            if attack.kills {
                events.push(Event::OrcFell(attack.to));
            }
        }
        for orc in &self.last_turn.breaches {
            events.push(Event::Breached {
                tower: self.level().towers[orc.path],
                damage: orc.life,
            });
        }
    }

    /// Plays a turn: dwarves, elves, the march, and new orcs. Says whether any entered.
    pub fn turn(&mut self, odds: [Odds; 2], towers: &mut [u32; 2], dice: &mut Dice) -> bool {
        self.last_turn.attacks.clear();
        self.last_turn.breaches.clear();
        for race in Race::ALL {
            self.attack(race, odds[race as usize], dice);
        }
        self.march(towers);
        let entering = self.spawned < self.level().orcs;
        if entering {
            for path in 0..self.paths.len() {
                let life = dice.within(ORC_LIFE);
                self.orcs.push(Orc {
                    path,
                    step: 0,
                    life,
                    full_life: life,
                });
                self.spawned += 1;
            }
        }
        entering
    }

    /// Has each defender of a race strike the orcs in reach, oldest first, and clears the dead.
    fn attack(&mut self, race: Race, odds: Odds, dice: &mut Dice) {
        let most_targets = if race == Race::Dwarf { 1 } else { usize::MAX };
        let cell_of = |orc: &Orc| self.paths[orc.path][orc.step];
        let cells: Vec<Cell> = self.orcs.iter().map(cell_of).collect();
        for defender in self
            .defenders
            .iter_mut()
            .filter(|defender| defender.race == race)
        {
            let from = defender.at;
            let placed = cells.iter().copied().zip(&mut self.orcs);
            for (to, orc) in placed
                .filter(|(cell, orc)| race.reaches(from, *cell) && orc.life > 0)
                .take(most_targets)
            {
                let blow = if dice.percent(odds.miss) {
                    Blow::Miss
                } else if dice.percent(odds.critical) {
                    Blow::Critical
                } else {
                    Blow::Hit
                };
                let damage = if blow == Blow::Miss {
                    0
                } else {
                    race.damage(blow == Blow::Critical).min(orc.life)
                };
                orc.life -= damage;
                defender.damage += damage;
                self.killed += u32::from(orc.life == 0);
                self.last_turn.attacks.push(Attack {
                    race,
                    from,
                    to,
                    blow,
                    kills: orc.life == 0,
                });
            }
        }
        self.orcs.retain(|orc| orc.life > 0);
    }

    /// Moves every orc a step. One that arrives takes its life off the tower.
    fn march(&mut self, towers: &mut [u32; 2]) {
        let level = self.level();
        self.orcs.retain_mut(|orc| {
            orc.step += 1;
            let arrived = orc.step + 1 == self.paths[orc.path].len();
            if arrived {
                let tower = &mut towers[level.towers[orc.path]];
                *tower = tower.saturating_sub(orc.life);
                self.last_turn.breaches.push(*orc);
            }
            !arrived
        });
    }
}
