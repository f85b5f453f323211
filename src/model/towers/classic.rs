//! The classic game: place dwarves and elves so that no tower falls in four levels of orcs.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{
    Battle, Cell, Config, Defender, Event, Field, LEVELS, Level, Move, Odds, Order, Phase, Race,
    Rejection, Routes, battle, tactics,
};
use crate::model::engine::{
    Description, Dice, Difficulty, Fingerprint, Game, Outcome, Rules, Standing, TieBreak,
};
use crate::model::games::{AnyGame, Kind, Listed, RankingKey, Setup};

/// The paths of all four levels, and the seed of every roll in combat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    routes: Routes,
    seed: u64,
    /// The level to start on, when its paths are only being tried out. No such game is stored.
    #[serde(skip)]
    trial: Option<usize>,
}

impl Deal {
    pub fn random(config: &Config, dice: &mut Dice) -> Self {
        Self {
            seed: dice.bits(),
            routes: config.routes.completed(dice),
            trial: None,
        }
    }

    /// The same deal, as a trial that starts on a level, counting from 0.
    pub fn for_trial_of(self, level: usize) -> Self {
        Self {
            trial: Some(level),
            ..self
        }
    }
}

/// A game in progress, through all its levels.
#[derive(Debug, Clone, PartialEq)]
pub struct Towers {
    config: Config,
    routes: Routes,
    dice: Dice,
    phase: Phase,
    odds: Option<[Odds; 2]>,
    /// The resistance that each tower has left.
    towers: [u32; 2],
    /// The extra dwarves and elves that can still be taken.
    extras: [u32; 2],
    is_trial: bool,
    /// Counting from 0.
    level_index: usize,
    field: Field,
    /// How many offers have been declined on this level.
    declined: u32,
    cleared: Vec<Field>,
}

impl Towers {
    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn level(&self) -> &'static Level {
        &LEVELS[self.level_index]
    }

    /// The levels before this one, as they ended.
    pub fn cleared(&self) -> &[Field] {
        &self.cleared
    }

    /// Those, and then this one.
    fn fields(&self) -> impl Iterator<Item = &Field> {
        self.cleared.iter().chain([&self.field])
    }

    pub fn extras_left(&self, race: Race) -> u32 {
        self.extras[race as usize]
    }

    /// How many more orcs enter before the next offer, if one is still to come.
    pub fn orcs_to_offer(&self) -> Option<u32> {
        let (level, spawned) = (self.level(), self.field.spawned);
        let next = (spawned / level.interval + 1) * level.interval;
        (next < level.orcs && self.has_extras()).then_some(next - spawned)
    }

    /// Whether the orcs that have entered so far earn an offer.
    fn is_offer_due(&self) -> bool {
        self.field.spawned.is_multiple_of(self.level().interval) && !self.field.coming.is_empty()
    }

    /// Whether the next offer would have anything in it.
    fn has_extras(&self) -> bool {
        Race::ALL
            .into_iter()
            .any(|race| self.check_extra(race).is_ok())
    }

    /// The placement that the computer would make next, of the race whose cost leaves the weaker
    /// tower strongest. A tie goes to the elves, whose posts matter more: `max_by_key` keeps the last
    /// of [`Race::ALL`].
    fn next_post(&self) -> Option<(Race, Cell)> {
        let weaker_tower_after = |race: &Race| {
            let cost = if self.phase == Phase::Offer {
                self.config.troop(*race).cost
            } else {
                [0; 2]
            };
            (self.towers[0] - cost[0]).min(self.towers[1] - cost[1])
        };
        let race = self
            .available()
            .into_iter()
            .max_by_key(weaker_tower_after)?;
        Some((race, tactics::best_post(&self.field, race)?))
    }

    fn unplaced(&self, race: Race) -> u32 {
        let placed = self
            .field
            .defenders
            .iter()
            .filter(|defender| defender.race == race)
            .count();
        self.config.troop(race).squads[self.level_index].saturating_sub(placed as u32)
    }

    fn check_extra(&self, race: Race) -> Result<(), Rejection> {
        let cost = self.config.troop(race).cost;
        if !self.level().extras.contains(&race) || self.extras_left(race) == 0 {
            Err(Rejection::NotAvailable(race))
        } else if cost[0] >= self.towers[0] || cost[1] >= self.towers[1] {
            Err(Rejection::TooCostly(race))
        } else {
            Ok(())
        }
    }

    fn has_room(&self) -> bool {
        self.field.free_cells().next().is_some()
    }

    /// Placing lasts while there is someone to place and somewhere to stand.
    fn begin_placing(&mut self) {
        let waiting = Race::ALL.into_iter().any(|race| self.unplaced(race) > 0);
        self.phase = if waiting && self.has_room() {
            Phase::Placing
        } else {
            Phase::Battle
        };
    }

    /// Puts a defender on a cell that has been checked, paying for it if it is an extra.
    fn place(&mut self, race: Race, at: Cell, events: &mut Vec<Event>) {
        events.push(Event::Placed(race, at));
        self.field.defenders.push(Defender::new(race, at));
        if self.phase == Phase::Offer {
            let cost = self.config.troop(race).cost;
            self.towers = [self.towers[0] - cost[0], self.towers[1] - cost[1]];
            self.extras[race as usize] -= 1;
            self.phase = Phase::Battle;
        } else {
            self.begin_placing();
        }
    }

    /// Plays a turn. It breaks at an offer, and at the end of a level or of the game.
    fn step(&mut self, events: &mut Vec<Event>) -> ControlFlow<()> {
        let odds = self.odds.unwrap_or_default();
        let orcs_entered = self.field.turn(odds, &mut self.towers, &mut self.dice);
        self.field.report_turn(events);
        if self.towers.contains(&0) {
            self.phase = Phase::Over(Outcome::Lost);
        } else if self.field.is_cleared() {
            events.push(Event::LevelCleared(self.level_index));
            self.begin_next_level();
        } else if orcs_entered && self.is_offer_due() && self.has_extras() && self.has_room() {
            events.push(Event::Offered);
            self.phase = Phase::Offer;
        } else {
            return ControlFlow::Continue(());
        }
        ControlFlow::Break(())
    }

    /// Leaves a cleared level for the next, or wins if it was the last.
    fn begin_next_level(&mut self) {
        if self.level_index + 1 == LEVELS.len() {
            self.phase = Phase::Over(Outcome::Won);
            return;
        }
        self.level_index += 1;
        self.declined = 0;
        let field = empty_field(&self.routes, self.level_index);
        self.cleared.push(std::mem::replace(&mut self.field, field));
        self.begin_placing();
    }
}

fn empty_field(routes: &Routes, level_index: usize) -> Field {
    let level = &LEVELS[level_index];
    Field::new(
        level.land(routes.levels()[level_index].clone()),
        level.arrivals(),
    )
}

impl Game<Towers> {
    /// The same game from the start of the level that it has reached, with the same moods.
    pub fn retry(&self) -> Setup {
        let moves = battle::moves_before_stage(self);
        Setup::TowersFrom(
            Box::new(self.config().clone()),
            Box::new(self.deal().clone()),
            moves,
        )
    }
}

impl Battle for Towers {
    const HAS_CHANCE: bool = true;
    const ORDERS: &[Order] = &[Order::Recruit(Race::Dwarf), Order::Recruit(Race::Elf)];

    fn phase(&self) -> Phase {
        self.phase
    }

    fn field(&self) -> &Field {
        &self.field
    }

    fn odds(&self) -> Option<[Odds; 2]> {
        self.odds
    }

    fn towers(&self) -> [u32; 2] {
        self.towers
    }

    fn full_towers(&self) -> [u32; 2] {
        self.config.towers
    }

    fn stage(&self) -> usize {
        self.level_index
    }

    fn tower_count(&self) -> usize {
        self.towers.len()
    }

    fn pause(&self) -> u32 {
        self.config.pause
    }

    fn killed(&self) -> u32 {
        self.fields().map(|field| field.killed).sum()
    }

    fn is_breached(&self) -> bool {
        self.fields().any(|field| !field.breaches.is_empty())
    }

    /// Half of what the weaker tower began with.
    fn resistance_to_keep(&self) -> u32 {
        let [first, second] = self.config.towers;
        first.min(second).div_ceil(2)
    }

    fn declined(&self) -> u32 {
        self.declined
    }

    fn to_place(&self, race: Race) -> u32 {
        if matches!(self.phase, Phase::Mood | Phase::Placing) {
            self.unplaced(race)
        } else {
            0
        }
    }

    fn cost(&self, race: Race) -> [u32; 2] {
        self.config.troop(race).cost
    }

    fn check_order(&self, order: Order) -> Result<(), Rejection> {
        match (order, self.phase) {
            (Order::Recruit(race), Phase::Placing) if self.unplaced(race) > 0 => Ok(()),
            (Order::Recruit(race), Phase::Placing) => Err(Rejection::NotAvailable(race)),
            (Order::Recruit(race), Phase::Offer) => self.check_extra(race),
            (_, phase) => Err(Rejection::WrongPhase(phase)),
        }
    }

    fn can_undo(&self) -> bool {
        !self.field.has_begun() && !self.field.defenders.is_empty()
    }

    fn suggestion(&self) -> Option<Move> {
        self.next_post().map(|(race, cell)| Move::Place(race, cell))
    }
}

impl Rules for Towers {
    type Config = Config;
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Rejection = Rejection;

    const VERSION: u32 = 1;

    fn start(_version: u32, config: &Config, deal: &Deal) -> Option<Self> {
        let mut levels = config.routes.levels().iter().zip(deal.routes.levels());
        if !levels.all(|(fixed, dealt)| !dealt.is_empty() && (fixed.is_empty() || fixed == dealt)) {
            return None;
        }
        let level_index = deal.trial.unwrap_or(0);
        let mut towers = Self {
            config: config.clone(),
            routes: deal.routes.clone(),
            dice: Dice::new(deal.seed),
            phase: Phase::Mood,
            odds: None,
            towers: config.towers,
            extras: Race::ALL.map(|race| config.troop(race).extras),
            is_trial: deal.trial.is_some(),
            level_index,
            field: empty_field(&deal.routes, level_index),
            declined: 0,
            cleared: Vec::new(),
        };
        if !config.asks_mood() {
            towers.odds = Some(config.odds(Default::default()));
            towers.begin_placing();
        }
        Some(towers)
    }

    fn play(&mut self, play: &Move) -> Result<Vec<Event>, Rejection> {
        let mut events = Vec::new();
        match (*play, self.phase) {
            (Move::Mood(mood), Phase::Mood) if !mood.is_valid() => return Err(Rejection::BadMood),
            (Move::Mood(mood), Phase::Mood) => {
                let odds = self.config.odds(mood.odds());
                self.odds = Some(odds);
                events.push(Event::OddsSet(odds));
                self.begin_placing();
            }
            (Move::Place(race, cell), _) => {
                self.check_order(Order::Recruit(race))?;
                self.field.check_post(cell)?;
                self.place(race, cell, &mut events);
            }
            (Move::Undo, Phase::Placing | Phase::Battle) if self.can_undo() => {
                if let Some(defender) = self.field.defenders.pop() {
                    events.push(Event::Withdrawn(defender.race, defender.at));
                }
                self.begin_placing();
            }
            (Move::Undo, Phase::Placing) => return Err(Rejection::NothingToUndo),
            (Move::Auto, Phase::Placing | Phase::Offer) => {
                while let Some((race, cell)) = self.next_post() {
                    self.place(race, cell, &mut events);
                }
            }
            (Move::Step, Phase::Battle) => {
                let _ = self.step(&mut events);
            }
            (Move::Run, Phase::Battle) => while self.step(&mut events).is_continue() {},
            (Move::Skip, Phase::Offer) => {
                events.push(Event::OfferDeclined);
                self.declined += 1;
                self.phase = Phase::Battle;
            }
            (_, phase) => return Err(Rejection::WrongPhase(phase)),
        }
        Ok(events)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.phase.outcome()
    }

    fn standing(&self) -> Standing {
        let score = self.config.score(self.killed());
        let odds = self.odds.map(|[dwarf, elf]| {
            [dwarf.miss, dwarf.critical, elf.miss, elf.critical].map(|n| n as u8)
        });
        Standing {
            score,
            measure: score,
            reserve: self.towers[0] + self.towers[1],
            odds,
        }
    }

    fn checksum(&self) -> u64 {
        let defenders = self.fields().flat_map(|field| &field.defenders);
        Fingerprint::new()
            .numbers([self.config.fingerprint(), self.dice.clone().bits()])
            .numbers([
                self.towers[0],
                self.towers[1],
                self.killed(),
                self.field.spawned,
            ])
            .numbers(defenders.flat_map(|defender| {
                [
                    defender.at.row().into(),
                    defender.at.column().into(),
                    defender.damage,
                ]
            }))
            .numbers(self.field.orcs.iter().map(|orc| orc.life))
            .finish()
    }

    fn is_help(play: &Move) -> bool {
        *play == Move::Auto
    }

    fn unfold(&self, play: &Move) -> Vec<Move> {
        battle::unfold(self, *play)
    }
}

impl Listed for Towers {
    const KIND: Kind = Kind::Towers;
    const DESCRIPTION: &Description = &Description {
        key: "towers",
        difficulties: &[
            Difficulty::Easy,
            Difficulty::Normal,
            Difficulty::Hard,
            Difficulty::Custom,
        ],
        tie_break: TieBreak::ReserveThenName,
        chart_range: 0..=999,
        measures_losses: true,
        has_odds: true,
        has_accuracy: false,
        replay_pause: 200,
        glides: true,
    };

    fn ranking_key(config: &Config) -> RankingKey {
        RankingKey::Towers(config.difficulty(), config.fingerprint())
    }

    fn is_trial(&self) -> bool {
        self.is_trial
    }

    fn into_any(game: Game<Self>) -> AnyGame {
        AnyGame::Towers(Box::new(game))
    }
}
