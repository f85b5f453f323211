//! Placing the squad and the choice between waves: making them, undoing them, and the computer's.

use super::{Campaign, MOST_UPGRADES, RECRUIT_COST, REPAIR};
use crate::model::towers::{
    Battle, Cell, Defender, Enemy, Event, Move, Order, Phase, Prospect, Race, Rejection,
};

/// All that a placement or a choice can change.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Snapshot {
    phase: Phase,
    defenders: Vec<Defender>,
    towers: [u32; 2],
    declined: u32,
}

impl Campaign {
    /// Which of the defenders stands on a cell.
    fn defender_index(&self, cell: Cell) -> Result<usize, Rejection> {
        self.field.check_on_board(cell)?;
        let index = self
            .field
            .defenders
            .iter()
            .position(|defender| defender.at == cell);
        index.ok_or(Rejection::NoDefender)
    }

    /// Makes a placement or a choice such that it can be undone.
    pub(super) fn decide(&mut self, play: Move) -> Result<Event, Rejection> {
        let before = Snapshot {
            phase: self.phase,
            defenders: self.field.defenders.clone(),
            towers: self.towers,
            declined: self.declined,
        };
        let event = match play {
            Move::Place(race, cell) => self.recruit(race, cell)?,
            Move::Upgrade(cell) => self.upgrade(cell)?,
            Move::Relocate(from, to) => self.relocate(from, to)?,
            Move::Repair => self.repair()?,
            Move::Skip if self.phase == Phase::Offer => {
                self.declined += 1;
                Event::OfferDeclined
            }
            _ => return Err(Rejection::WrongPhase(self.phase)),
        };
        self.undo_stack.push(before);
        if self.to_place(Race::Dwarf) == 0 {
            self.phase = Phase::Battle;
        }
        Ok(event)
    }

    fn recruit(&mut self, race: Race, cell: Cell) -> Result<Event, Rejection> {
        self.check_order(Order::Recruit(race))?;
        self.field.check_post(cell)?;
        self.field.defenders.push(Defender::new(race, cell));
        if self.phase == Phase::Offer {
            self.towers = self.towers.map(|left| left - RECRUIT_COST);
        }
        Ok(Event::Placed(race, cell))
    }

    fn upgrade(&mut self, cell: Cell) -> Result<Event, Rejection> {
        self.check_order(Order::Upgrade)?;
        let index = self.defender_index(cell)?;
        let defender = &mut self.field.defenders[index];
        if defender.upgrades == MOST_UPGRADES {
            return Err(Rejection::FullyUpgraded);
        }
        defender.upgrades += 1;
        Ok(Event::Upgraded(defender.race))
    }

    fn relocate(&mut self, from: Cell, to: Cell) -> Result<Event, Rejection> {
        self.check_order(Order::Relocate)?;
        let index = self.defender_index(from)?;
        self.field.check_post(to)?;
        let defender = &mut self.field.defenders[index];
        defender.at = to;
        Ok(Event::Relocated(defender.race, to))
    }

    fn repair(&mut self) -> Result<Event, Rejection> {
        self.check_order(Order::Repair)?;
        let full = self.map().resistance;
        self.towers = self.towers.map(|left| full.min(left + REPAIR));
        Ok(Event::Repaired)
    }

    pub(super) fn undo(&mut self) -> Result<Event, Rejection> {
        let Some(before) = self.undo_stack.pop() else {
            return Err(if self.field.has_begun() {
                Rejection::WrongPhase(self.phase)
            } else {
                Rejection::NothingToUndo
            });
        };
        let event = match self.field.defenders.get(before.defenders.len()) {
            Some(newest) => Event::Withdrawn(newest.race, newest.at),
            None => Event::ChoiceUndone,
        };
        self.phase = before.phase;
        self.field.defenders = before.defenders;
        self.towers = before.towers;
        self.declined = before.declined;
        Ok(event)
    }

    /// The computer's choice between waves, which looks no further than the next. It repairs a
    /// tower that is half down, recruits if enemies would get through, and otherwise upgrades.
    pub(super) fn plain_choice(&self) -> Move {
        if 2 * self.weakest_tower() <= self.map().resistance {
            return Move::Repair;
        }
        let forecast = self.forecast();
        let worst = forecast.streams.iter().max_by_key(|stream| stream.left());
        let recruit = match worst.map(|stream| stream.enemy) {
            _ if forecast.prospect(self.towers) == Prospect::Safe => None,
            Some(Enemy::ShieldBearer | Enemy::Troll) => self.best_placement(Race::Dwarf),
            _ => self.best_placement(Race::Elf),
        };
        let upgradable = self
            .field
            .defenders
            .iter()
            .filter(|defender| defender.upgrades < MOST_UPGRADES);
        let upgrade = upgradable
            .max_by_key(|defender| defender.damage)
            .map(|busiest| Move::Upgrade(busiest.at));
        recruit.or(upgrade).unwrap_or(Move::Skip)
    }
}
