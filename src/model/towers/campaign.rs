//! The campaign: one designed map, fought wave by wave with no chance in it.

mod choices;
mod map;
mod stars;
#[cfg(test)]
mod tests;

use choices::Snapshot;
pub use map::{Map, MapNumber, Pack, Wave};
pub use stars::Stars;

use super::{Battle, Cell, Event, Field, Move, Odds, Order, Phase, Race, Rejection, STARS, battle};
use crate::model::engine::{
    Description, Dice, Fingerprint, Game, Outcome, Rules, Standing, TieBreak,
};
use crate::model::games::{AnyGame, Kind, Listed, RankingKey, Setup};

/// What a recruit takes from each tower, and what a repair gives back to each.
pub const RECRUIT_COST: u32 = 50;
pub const REPAIR: u32 = 200;
/// How many times one defender can be upgraded.
const MOST_UPGRADES: u32 = 2;
/// The milliseconds between turns, which makes a map last two to three minutes.
const PAUSE: u32 = 400;

/// A map being played.
#[derive(Debug, Clone, PartialEq)]
pub struct Campaign {
    number: MapNumber,
    phase: Phase,
    /// The wave that is coming or being fought, counting from 0.
    wave_index: usize,
    /// On a map with one tower, the second is never attacked.
    towers: [u32; 2],
    field: Field,
    has_volley: bool,
    declined: u32,
    /// What Undo goes back to, the latest last.
    undo_stack: Vec<Snapshot>,
}

impl Campaign {
    pub fn new(number: MapNumber) -> Self {
        let map = number.map();
        Self {
            number,
            phase: Phase::Placing,
            wave_index: 0,
            towers: [map.resistance; 2],
            field: Field::new(map.land(), map.waves[0].arrivals()),
            has_volley: true,
            declined: 0,
            undo_stack: Vec::new(),
        }
    }

    pub fn number(&self) -> MapNumber {
        self.number
    }

    pub fn map(&self) -> &'static Map {
        self.number.map()
    }

    pub fn wave(&self) -> &'static Wave {
        &self.map().waves[self.wave_index]
    }

    pub fn later_waves(&self) -> &'static [Wave] {
        &self.map().waves[self.wave_index + 1..]
    }

    /// Whether this wave's volley has yet to be fired.
    pub fn has_volley(&self) -> bool {
        self.has_volley
    }

    fn weakest_tower(&self) -> u32 {
        self.towers[0].min(self.towers[1])
    }

    fn fire(&mut self, at: Cell, events: &mut Vec<Event>) -> Result<(), Rejection> {
        self.check_order(Order::Volley)?;
        self.field.check_on_board(at)?;
        if !self
            .field
            .orcs
            .iter()
            .any(|orc| at.touches(self.field.cell_of(orc)))
        {
            return Err(Rejection::NoTarget);
        }
        self.has_volley = false;
        self.field.volley(at);
        self.settle(events);
        Ok(())
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.undo_stack.clear();
        // With certain odds and fixed lives, no roll decides anything.
        self.field
            .turn([Odds::CERTAIN; 2], &mut self.towers, &mut Dice::new(0));
        self.settle(events);
    }

    /// Reports a turn or a volley, and ends the wave or the map if that did.
    fn settle(&mut self, events: &mut Vec<Event>) {
        self.field.report_turn(events);
        if self.towers.contains(&0) {
            self.phase = Phase::Over(Outcome::Lost);
        } else if self.field.is_cleared() {
            events.push(Event::WaveCleared(self.wave_index));
            if self.wave_index + 1 == self.map().waves.len() {
                self.phase = Phase::Over(Outcome::Won);
            } else {
                self.wave_index += 1;
                self.field.muster(self.wave().arrivals());
                self.has_volley = true;
                self.phase = Phase::Offer;
            }
        }
    }
}

impl Game<Campaign> {
    /// The same game from the choice before the wave that it has reached.
    pub fn retry(&self) -> Setup {
        Setup::CampaignFrom(*self.config(), battle::moves_before_stage(self))
    }
}

impl Battle for Campaign {
    const HAS_CHANCE: bool = false;
    const ORDERS: &[Order] = &[
        Order::Recruit(Race::Dwarf),
        Order::Recruit(Race::Elf),
        Order::Upgrade,
        Order::Relocate,
        Order::Repair,
        Order::Volley,
    ];

    fn phase(&self) -> Phase {
        self.phase
    }

    fn field(&self) -> &Field {
        &self.field
    }

    fn odds(&self) -> Option<[Odds; 2]> {
        Some([Odds::CERTAIN; 2])
    }

    fn towers(&self) -> [u32; 2] {
        self.towers
    }

    fn full_towers(&self) -> [u32; 2] {
        [self.map().resistance; 2]
    }

    fn stage(&self) -> usize {
        self.wave_index
    }

    fn facing(&self, wave: usize) -> Self {
        let mut state = self.clone();
        if let Some(wave) = self.map().waves.get(wave) {
            state.field.muster(wave.arrivals());
        }
        state
    }

    fn tower_count(&self) -> usize {
        self.field.land.tower_cells().len()
    }

    fn pause(&self) -> u32 {
        PAUSE
    }

    fn killed(&self) -> u32 {
        self.field.killed
    }

    fn is_breached(&self) -> bool {
        !self.field.breaches.is_empty()
    }

    fn resistance_to_keep(&self) -> u32 {
        self.map().keep
    }

    fn declined(&self) -> u32 {
        self.declined
    }

    /// The squad is of whichever races the player likes.
    fn to_place(&self, _: Race) -> u32 {
        self.map()
            .squad
            .saturating_sub(self.field.defenders.len() as u32)
    }

    fn cost(&self, _: Race) -> [u32; 2] {
        [RECRUIT_COST; 2]
    }

    fn check_order(&self, order: Order) -> Result<(), Rejection> {
        let mut defenders = self.field.defenders.iter();
        match (order, self.phase) {
            (Order::Recruit(race), Phase::Offer) if self.weakest_tower() <= RECRUIT_COST => {
                Err(Rejection::TooCostly(race))
            }
            (Order::Upgrade, Phase::Offer)
                if defenders.all(|defender| defender.upgrades == MOST_UPGRADES) =>
            {
                Err(Rejection::FullyUpgraded)
            }
            (Order::Repair, Phase::Offer) if self.towers == self.full_towers() => {
                Err(Rejection::NothingToRepair)
            }
            (Order::Volley, Phase::Battle) if !self.has_volley => Err(Rejection::VolleySpent),
            (Order::Volley, Phase::Battle) if self.field.orcs.is_empty() => {
                Err(Rejection::NoTarget)
            }
            (Order::Recruit(_), Phase::Placing | Phase::Offer)
            | (Order::Upgrade | Order::Relocate | Order::Repair, Phase::Offer)
            | (Order::Volley, Phase::Battle) => Ok(()),
            (_, phase) => Err(Rejection::WrongPhase(phase)),
        }
    }

    fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    /// This is part of the rules, since a recording keeps only that it was asked for.
    fn suggestion(&self) -> Option<Move> {
        match self.phase {
            Phase::Placing if self.field.defenders.len().is_multiple_of(2) => {
                self.best_placement(Race::Elf)
            }
            Phase::Placing => self.best_placement(Race::Dwarf),
            Phase::Offer => Some(self.plain_choice()),
            Phase::Mood | Phase::Battle | Phase::Over(_) => None,
        }
    }
}

impl Rules for Campaign {
    type Config = MapNumber;
    type Deal = ();
    type Move = Move;
    type Event = Event;
    type Rejection = Rejection;

    const VERSION: u32 = 1;

    fn start(_version: u32, number: &MapNumber, (): &()) -> Option<Self> {
        Some(Self::new(*number))
    }

    fn play(&mut self, play: &Move) -> Result<Vec<Event>, Rejection> {
        let mut events = Vec::new();
        match (*play, self.phase) {
            (Move::Auto, Phase::Placing | Phase::Offer) => {
                while let Some(suggested) = self.suggestion() {
                    events.push(self.decide(suggested)?);
                }
            }
            (Move::Undo, _) => events.push(self.undo()?),
            (Move::Step, Phase::Battle) => self.step(&mut events),
            (Move::Run, Phase::Battle) => {
                while self.phase == Phase::Battle {
                    self.step(&mut events);
                }
            }
            (Move::Volley(at), _) => self.fire(at, &mut events)?,
            (other, _) => events.push(self.decide(other)?),
        }
        Ok(events)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.phase.outcome()
    }

    fn standing(&self) -> Standing {
        let stars = self.stars() as u32;
        Standing {
            score: stars,
            measure: stars,
            reserve: self.weakest_tower(),
            odds: None,
        }
    }

    fn checksum(&self) -> u64 {
        let defenders = self.field.defenders.iter();
        Fingerprint::new()
            .numbers([
                self.number.get().into(),
                self.field.spawned,
                self.field.killed,
            ])
            .numbers(self.towers)
            .numbers(defenders.flat_map(|defender| {
                [
                    defender.at.row().into(),
                    defender.at.column().into(),
                    defender.upgrades,
                    defender.damage,
                ]
            }))
            .numbers(self.field.orcs.iter().map(|orc| orc.life))
            .finish()
    }

    fn unfold(&self, play: &Move) -> Vec<Move> {
        battle::unfold(self, *play)
    }
}

impl Listed for Campaign {
    const KIND: Kind = Kind::Campaign;
    const DESCRIPTION: &Description = &Description {
        key: "campaign",
        difficulties: &[],
        tie_break: TieBreak::ReserveThenName,
        chart_range: 0..=STARS as u32,
        measures_losses: false,
        has_odds: false,
        has_accuracy: false,
        replay_pause: PAUSE,
        glides: true,
    };

    fn ranking_key(number: &MapNumber) -> RankingKey {
        RankingKey::Campaign(*number)
    }

    fn into_any(game: Game<Self>) -> AnyGame {
        AnyGame::Campaign(Box::new(game))
    }
}
