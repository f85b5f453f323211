//! Defending the Towers in words.

mod errors;

use super::{GameText, Text};
use crate::model::engine::Outcome;
use crate::model::towers::{Cell, Event, Odds, Race, Towers};
use crate::text::tr;

impl GameText for Towers {
    fn name(text: Text) -> String {
        tr!(text, "game-towers")
    }

    fn rules(text: Text) -> String {
        tr!(text, "rules-towers")
    }

    fn progress(&self, text: Text) -> String {
        tr!(text, "level-of", n = self.field().level_index + 1)
    }

    fn event(text: Text, event: &Event) -> Option<String> {
        Some(match *event {
            Event::OddsSet([dwarves, elves]) => {
                format!(
                    "{}. {}.",
                    text.odds(Race::Dwarf, dwarves),
                    text.odds(Race::Elf, elves)
                )
            }
            Event::Placed(race, Cell(row, column)) => tr!(
                text,
                "event-placed",
                race = text.race(race),
                row = row,
                column = column
            ),
            Event::Withdrawn(race, _) => tr!(text, "event-withdrawn", race = text.race(race)),
            Event::Attacked(_) | Event::OfferDeclined => return None,
            Event::OrcFell(_) => tr!(text, "event-orc-fell"),
            Event::Breached { tower, damage } => {
                tr!(text, "event-breached", tower = tower + 1, damage = damage)
            }
            Event::Offered => format!("{}.", tr!(text, "offer-title")),
            Event::LevelCleared(level) => tr!(text, "level-cleared", n = level + 1),
        })
    }
}

impl Text {
    pub fn race(self, race: Race) -> String {
        match race {
            Race::Dwarf => tr!(self, "race-dwarf"),
            Race::Elf => tr!(self, "race-elf"),
        }
    }

    pub fn odds(self, race: Race, Odds { miss, critical }: Odds) -> String {
        match race {
            Race::Dwarf => tr!(self, "odds-dwarf", miss = miss, critical = critical),
            Race::Elf => tr!(self, "odds-elf", miss = miss, critical = critical),
        }
    }

    /// What an extra defender costs the towers.
    pub fn cost(self, cost: [u32; 2]) -> String {
        match cost {
            [0, 0] => tr!(self, "cost-free"),
            [points, 0] => tr!(self, "cost-one", tower = 1_u8, points = points),
            [0, points] => tr!(self, "cost-one", tower = 2_u8, points = points),
            [first, second] => tr!(self, "cost-both", first = first, second = second),
        }
    }

    /// The last word on a battle.
    pub fn battle_outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won => tr!(self, "towers-won"),
            Outcome::Lost => tr!(self, "towers-lost"),
        }
    }
}
