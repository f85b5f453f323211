//! A battlefield, and what a turn does to it. The classic game and the campaign both fight here.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::mood::Odds;
use super::{Cell, Enemy, Event, Land, Orc, Race, Rejection, Terrain};
use crate::model::engine::Dice;

/// The life that a volley takes from each enemy under it, whatever its kind.
pub const VOLLEY_DAMAGE: u32 = 120;

/// A dwarf or an elf at its post.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Defender {
    pub race: Race,
    pub at: Cell,
    pub upgrades: u32,
    /// The life that it has taken from enemies on this field.
    pub damage: u32,
}

impl Defender {
    pub fn new(race: Race, at: Cell) -> Self {
        Self {
            race,
            at,
            upgrades: 0,
            damage: 0,
        }
    }

    /// The life that one of its blows takes from an orc.
    pub fn strength(&self, blow: Blow) -> u32 {
        match blow {
            Blow::Miss => 0,
            Blow::Hit | Blow::Critical => {
                self.race.damage(blow == Blow::Critical) + self.upgrades * self.race.upgrade()
            }
        }
    }
}

/// An enemy that has yet to enter.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Arrival {
    /// The turn at whose end it enters, counting from 0.
    pub turn: u32,
    pub path: usize,
    pub enemy: Enemy,
    /// Its life is rolled as it enters.
    pub life: RangeInclusive<u32>,
}

/// How an attack went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blow {
    Miss,
    Hit,
    Critical,
}

/// One attack on one enemy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attack {
    /// The attacker's race and post, or `None` for a volley.
    pub by: Option<(Race, Cell)>,
    /// The enemy as the attack left it.
    pub target: Orc,
    pub blow: Blow,
    pub damage: u32,
}

/// What happened in a turn, or in a volley.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Turn {
    pub attacks: Vec<Attack>,
    /// The enemies that reached a tower.
    pub breaches: Vec<Orc>,
    /// Where the volley fell, if this is one. Nobody marches then.
    pub volley: Option<Cell>,
}

impl Turn {
    /// The enemies that died.
    pub fn fallen(&self) -> impl Iterator<Item = &Orc> {
        self.attacks
            .iter()
            .map(|attack| &attack.target)
            .filter(|orc| orc.life == 0)
    }
}

/// A land with everyone on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub land: Land,
    /// In the order placed.
    pub defenders: Vec<Defender>,
    /// Oldest first.
    pub orcs: Vec<Orc>,
    /// The rest of the level or of the wave, in the order that they enter.
    pub coming: VecDeque<Arrival>,
    /// How many turns that level or wave has had.
    pub turns: u32,
    pub spawned: u32,
    pub killed: u32,
    /// Every enemy that has reached a tower.
    pub breaches: Vec<Orc>,
    pub last_turn: Turn,
}

impl Field {
    pub fn new(land: Land, coming: Vec<Arrival>) -> Self {
        Self {
            land,
            defenders: Vec::new(),
            orcs: Vec::new(),
            coming: coming.into(),
            turns: 0,
            spawned: 0,
            killed: 0,
            breaches: Vec::new(),
            last_turn: Turn::default(),
        }
    }

    /// Lines another wave up.
    pub fn muster(&mut self, coming: Vec<Arrival>) {
        self.coming = coming.into();
        self.turns = 0;
    }

    /// Whether the level or the wave has had its first turn.
    pub fn has_begun(&self) -> bool {
        self.turns > 0
    }

    pub fn is_cleared(&self) -> bool {
        self.coming.is_empty() && self.orcs.is_empty()
    }

    /// The enemies that have entered, and those that are coming.
    pub fn total(&self) -> u32 {
        self.spawned + self.coming.len() as u32
    }

    pub fn cell_of(&self, orc: &Orc) -> Cell {
        self.land.paths[orc.path][orc.step()]
    }

    pub fn defender_at(&self, cell: Cell) -> Option<&Defender> {
        self.defenders.iter().find(|defender| defender.at == cell)
    }

    pub fn check_on_board(&self, cell: Cell) -> Result<(), Rejection> {
        if cell.is_within(self.land.size) {
            Ok(())
        } else {
            Err(Rejection::OffBoard {
                size: self.land.size,
            })
        }
    }

    /// Whether a defender could stand on a cell.
    pub fn check_post(&self, cell: Cell) -> Result<(), Rejection> {
        self.check_on_board(cell)?;
        match self.land.terrain(cell) {
            Terrain::Path => Err(Rejection::OnPath),
            Terrain::Water => Err(Rejection::InWater),
            Terrain::Rock => Err(Rejection::OnRock),
            Terrain::Grass if self.defender_at(cell).is_some() => Err(Rejection::Occupied),
            Terrain::Grass => Ok(()),
        }
    }

    /// The cells where a defender could stand.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.land
            .cells()
            .filter(|cell| self.check_post(*cell).is_ok())
    }

    /// How many steps of each path a defender on `post` would reach. No orc stands on a tower.
    pub fn coverage(&self, race: Race, post: Cell) -> impl Iterator<Item = usize> {
        self.land.paths.iter().map(move |path| {
            path.iter()
                .rev()
                .skip(1)
                .filter(|cell| race.reaches(post, **cell))
                .count()
        })
    }

    /// Adds what the last turn made happen, the gravest last.
    pub fn report_turn(&self, events: &mut Vec<Event>) {
        events.extend(
            self.last_turn
                .attacks
                .iter()
                .map(|attack| Event::Attacked(attack.blow)),
        );
        events.extend(self.last_turn.fallen().map(|orc| Event::Fell(orc.enemy)));
        for orc in &self.last_turn.breaches {
            events.push(Event::Breached {
                enemy: orc.enemy,
                tower: self.land.towers[orc.path],
                damage: orc.life,
            });
        }
    }

    /// Plays a turn: dwarves, elves, the march, and new enemies. Says whether any entered.
    pub fn turn(&mut self, odds: [Odds; 2], towers: &mut [u32; 2], dice: &mut Dice) -> bool {
        self.begin_report(None);
        for race in Race::ALL {
            self.attack(race, odds[race as usize], dice);
        }
        self.march(towers);

        let spawned_before = self.spawned;
        while let Some(arrival) = self.coming.pop_front_if(|next| next.turn <= self.turns) {
            let life = dice.within(arrival.life);
            self.orcs.push(Orc {
                enemy: arrival.enemy,
                path: arrival.path,
                marched: 0,
                life,
                full_life: life,
            });
            self.spawned += 1;
        }
        self.turns += 1;
        self.spawned > spawned_before
    }

    /// Strikes every enemy on a cell and on the 8 round it.
    pub fn volley(&mut self, at: Cell) {
        self.begin_report(Some(at));
        for orc in &mut self.orcs {
            if at.touches(self.land.paths[orc.path][orc.step()]) {
                let damage = VOLLEY_DAMAGE.min(orc.life);
                orc.life -= damage;
                self.last_turn.attacks.push(Attack {
                    by: None,
                    target: *orc,
                    blow: Blow::Hit,
                    damage,
                });
            }
        }
        self.clear_the_dead();
    }

    /// Empties [`Self::last_turn`], and keeps its room: loading a game plays every turn again.
    fn begin_report(&mut self, volley: Option<Cell>) {
        self.last_turn.attacks.clear();
        self.last_turn.breaches.clear();
        self.last_turn.volley = volley;
    }

    /// Has each defender of a race strike the enemies in reach, oldest first.
    fn attack(&mut self, race: Race, odds: Odds, dice: &mut Dice) {
        let most_targets = if race == Race::Dwarf { 1 } else { usize::MAX };
        let cells: Vec<Cell> = self.orcs.iter().map(|orc| self.cell_of(orc)).collect();
        for defender in self
            .defenders
            .iter_mut()
            .filter(|defender| defender.race == race)
        {
            let post = defender.at;
            let placed = cells.iter().copied().zip(&mut self.orcs);
            for (_, orc) in placed
                .filter(|(cell, orc)| race.reaches(post, *cell) && orc.life > 0)
                .take(most_targets)
            {
                let blow = if dice.percent(odds.miss) {
                    Blow::Miss
                } else if dice.percent(odds.critical) {
                    Blow::Critical
                } else {
                    Blow::Hit
                };
                let damage = orc.enemy.wound(race, defender.strength(blow)).min(orc.life);
                orc.life -= damage;
                defender.damage += damage;
                self.last_turn.attacks.push(Attack {
                    by: Some((race, post)),
                    target: *orc,
                    blow,
                    damage,
                });
            }
        }
        self.clear_the_dead();
    }

    fn clear_the_dead(&mut self) {
        let before = self.orcs.len();
        self.orcs.retain(|orc| orc.life > 0);
        self.killed += (before - self.orcs.len()) as u32;
    }

    /// Moves every enemy on. One that arrives takes its life off the tower.
    fn march(&mut self, towers: &mut [u32; 2]) {
        self.orcs.retain_mut(|orc| {
            orc.marched += orc.enemy.stride();
            let arrived = orc.step() + 1 >= self.land.paths[orc.path].len();
            if arrived {
                let tower = &mut towers[self.land.towers[orc.path]];
                *tower = tower.saturating_sub(orc.life);
                self.last_turn.breaches.push(*orc);
            }
            !arrived
        });
        self.breaches.extend(&self.last_turn.breaches);
    }
}
