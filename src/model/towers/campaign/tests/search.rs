//! A beam search for good ways to play a map, which the manual's figures come from.

use crate::model::engine::{Outcome, Rules};
use crate::model::towers::campaign::MapNumber;
use crate::model::towers::{Battle, Campaign, Cell, Forecast, Move, Odds, Phase, Race};

/// How many ways of playing are kept after each decision.
const WIDTH: usize = 12;
/// How many of the cells that reach most of each road are tried, for each race.
const POSTS_PER_ROAD: usize = 8;
/// What a lost star weighs, and a point of resistance, beside a point of damage in later waves.
const STAR_WEIGHT: u32 = 6000;
const RESISTANCE_WEIGHT: u32 = 4;

/// A map as far as some moves have taken it.
#[derive(Clone)]
pub struct Line {
    pub state: Campaign,
    pub moves: Vec<Move>,
}

impl Line {
    fn then(&self, play: Move) -> Option<Self> {
        let moves = [&self.moves[..], &[play]].concat();
        Some(Self {
            state: self.state.after(play).ok()?,
            moves,
        })
    }

    /// Fights the wave, and fires the volley if an enemy is about to arrive.
    fn fight(mut self) -> Self {
        let breaches = self.state.field().breaches.len();
        let is_breached = |line: &Self| line.state.field().breaches.len() > breaches;
        let unaided = self.then(Move::Run).unwrap();
        if !is_breached(&unaided) {
            return unaided;
        }
        while let Some(next) = self.then(Move::Step).filter(|next| !is_breached(next)) {
            self = next;
        }
        let field = self.state.field();
        let targets = field.orcs.iter().map(|orc| field.cell_of(orc));
        let fired = targets.filter_map(|cell| self.then(Move::Volley(cell)));
        let endings = fired.map(|line| line.then(Move::Run).unwrap_or(line));
        endings
            .max_by_key(|line| line.state.towers().iter().sum::<u32>())
            .unwrap_or(unaided)
    }

    /// Less is better: the stars lost, the resistance gone, and what the later waves would take.
    fn cost(&self) -> u32 {
        let state = &self.state;
        let mut field = state.field().clone();
        let mut ahead = 0;
        if state.outcome().is_none() {
            for wave in &state.map().waves[state.stage()..] {
                field.muster(wave.arrivals());
                ahead += Forecast::of(&field, [Odds::CERTAIN; 2]).total_damage();
            }
        }
        let stars_lost = state.goals().iter().filter(|(_, holds)| !holds).count() as u32;
        let gone = 2 * state.map().resistance - state.towers().iter().sum::<u32>();
        stars_lost * STAR_WEIGHT + gone * RESISTANCE_WEIGHT + ahead
    }

    /// The decisions worth trying. The rules refuse those that are out of place.
    fn options(&self, races: &[Race]) -> Vec<Move> {
        let field = self.state.field();
        let mut options = vec![Move::Repair];
        for &race in races {
            let mut posts: Vec<Cell> = Vec::new();
            let mut free: Vec<(Cell, Vec<usize>)> = field
                .free_cells()
                .map(|cell| (cell, field.coverage(race, cell).collect()))
                .collect();
            for road in 0..field.land.paths.len() {
                free.sort_by_key(|(_, steps)| steps[road] + steps.iter().sum::<usize>());
                posts.extend(
                    free.iter()
                        .rev()
                        .take(POSTS_PER_ROAD)
                        .map(|(cell, _)| *cell),
                );
            }
            options.extend(posts.iter().map(|post| Move::Place(race, *post)));
            for defender in field
                .defenders
                .iter()
                .filter(|defender| defender.race == race)
            {
                options.push(Move::Upgrade(defender.at));
                let best_posts = posts.iter().step_by(POSTS_PER_ROAD);
                options.extend(best_posts.map(|post| Move::Relocate(defender.at, *post)));
            }
        }
        options
    }

    /// The same for any order of placing.
    fn position(&self) -> Vec<(u8, u8, usize, u32)> {
        let defenders = self.state.field().defenders.iter();
        let mut position: Vec<_> = defenders
            .map(|one| {
                (
                    one.at.row(),
                    one.at.column(),
                    one.race as usize,
                    one.upgrades,
                )
            })
            .collect();
        position.sort_unstable();
        position
    }
}

/// The best win that is found with defenders of these races.
pub fn best_win(number: MapNumber, races: &[Race]) -> Option<Line> {
    let mut beam = vec![Line {
        state: Campaign::new(number),
        moves: Vec::new(),
    }];
    while beam.first()?.state.outcome().is_none() {
        let mut next: Vec<Line> = Vec::new();
        let mut seen = std::collections::HashSet::new();
        for line in &beam {
            for decided in line
                .options(races)
                .into_iter()
                .filter_map(|play| line.then(play))
            {
                if seen.insert((decided.position(), decided.state.towers())) {
                    let is_ready = decided.state.phase() == Phase::Battle;
                    next.push(if is_ready { decided.fight() } else { decided });
                }
            }
        }
        next.retain(|line| line.state.outcome() != Some(Outcome::Lost));
        next.sort_by_cached_key(Line::cost);
        next.truncate(WIDTH);
        beam = next;
    }
    beam.into_iter().next()
}
