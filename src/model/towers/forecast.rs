//! What will come of the enemies if nothing changes, found by fighting the rest of them in advance.

use std::collections::BTreeMap;

use super::{Enemy, Field, Odds};
use crate::model::engine::Dice;

/// Where there is chance, battles are tried until about so many enemies have been through them.
const ENOUGH_ENEMIES: usize = 800;
const MOST_TRIALS: usize = 16;
/// An enemy's life is told to the nearest multiple of this.
const LIFE_STEP: u32 = 10;

/// The enemies of one kind on one path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stream {
    pub enemy: Enemy,
    pub path: usize,
    /// The mean life that each enters with, and how much of it the defenders take.
    pub life: u32,
    pub taken: u32,
}

impl Stream {
    /// The mean life that each brings to the tower.
    pub fn left(&self) -> u32 {
        self.life - self.taken
    }
}

/// The mean of some trial battles.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Forecast {
    pub streams: Vec<Stream>,
    /// How many enemies reach a tower.
    pub through: u32,
    /// What they take from each tower, which may be more than it has.
    pub damage: [u32; 2],
}

/// What a forecast means for the towers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    Safe,
    Damaged,
    /// This tower, counting from 0, does not last.
    Falls(usize),
}

/// What is added up of a stream.
#[derive(Default)]
struct Sums {
    enemies: u32,
    /// Their life, with the mean in place of a roll that has yet to be made.
    life: u32,
    /// Over all the trials, the life that they were rolled, and the part that reached the tower.
    rolled: u32,
    left: u32,
}

impl Forecast {
    /// The trials have dice of their own, so a forecast gives no roll of the real battle away.
    pub fn of(field: &Field, odds: [Odds; 2]) -> Self {
        let mut sums: BTreeMap<(Enemy, usize), Sums> = BTreeMap::new();
        let present = field
            .orcs
            .iter()
            .map(|orc| (orc.enemy, orc.path, orc.full_life));
        let coming = field.coming.iter().map(|next| {
            (
                next.enemy,
                next.path,
                next.life.start().midpoint(*next.life.end()),
            )
        });
        for (enemy, path, life) in present.chain(coming) {
            let stream = sums.entry((enemy, path)).or_default();
            stream.enemies += 1;
            stream.life += life;
        }

        let trials = trials_needed(field, odds);
        let mut through = 0;
        let mut damage = [0; 2];
        for seed in 0..trials {
            let mut trial = field.clone();

            let mut dice = Dice::new(seed.into());
            while !trial.is_cleared() {
                trial.turn(odds, &mut [0; 2], &mut dice);
                for orc in trial.last_turn.fallen().chain(&trial.last_turn.breaches) {
                    let stream = sums.entry((orc.enemy, orc.path)).or_default();
                    stream.rolled += orc.full_life;
                    stream.left += orc.life;
                    through += u32::from(orc.life > 0);
                    damage[field.land.towers[orc.path]] += orc.life;
                }
            }
        }

        let stream = |((enemy, path), sums): ((Enemy, usize), Sums)| {
            let life = rounded_quotient(sums.life, sums.enemies * LIFE_STEP) * LIFE_STEP;
            let left = (life * sums.left).div_ceil(sums.rolled);
            Stream {
                enemy,
                path,
                life,
                taken: life - left,
            }
        };
        Self {
            streams: sums.into_iter().map(stream).collect(),
            // Rounding up keeps a small risk from reading as none.
            through: u32::div_ceil(through, trials),
            damage: damage.map(|sum: u32| sum.div_ceil(trials)),
        }
    }

    pub fn total_damage(&self) -> u32 {
        self.damage.iter().sum()
    }

    /// What it means for towers with so much resistance left.
    pub fn prospect(&self, towers: [u32; 2]) -> Prospect {
        match (0..towers.len()).find(|&tower| self.damage[tower] >= towers[tower]) {
            Some(tower) => Prospect::Falls(tower),
            None if self.through > 0 => Prospect::Damaged,
            None => Prospect::Safe,
        }
    }

    /// The most that another forecast of the same enemies takes from any stream beyond this one.
    pub fn gain(&self, other: &Self) -> u32 {
        let pairs = self.streams.iter().zip(&other.streams);
        pairs
            .map(|(now, then)| then.taken.saturating_sub(now.taken))
            .max()
            .unwrap_or(0)
    }

    /// The resistance that the other one saves.
    pub fn saving(&self, other: &Self) -> u32 {
        self.total_damage().saturating_sub(other.total_damage())
    }
}

/// One trial tells all about a battle with no chance in it.
fn trials_needed(field: &Field, odds: [Odds; 2]) -> u32 {
    let has_fixed_lives = field
        .coming
        .iter()
        .all(|next| next.life.start() == next.life.end());
    if odds == [Odds::CERTAIN; 2] && has_fixed_lives {
        return 1;
    }
    let enemies = field.orcs.len() + field.coming.len();
    ENOUGH_ENEMIES.div_ceil(enemies.max(1)).min(MOST_TRIALS) as u32
}

fn rounded_quotient(dividend: u32, divisor: u32) -> u32 {
    (dividend + divisor / 2) / divisor
}
