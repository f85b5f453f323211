//! Defending the Towers in words.

mod errors;

use super::{GameText, Text};
use crate::model::engine::Outcome;
use crate::model::towers::{Odds, Race, Towers};
use crate::text::tr;

impl GameText for Towers {
    fn name(text: Text) -> String {
        tr!(text, "game-towers")
    }

    fn rules(text: Text) -> String {
        tr!(text, "rules-towers")
    }

    fn progress(&self, text: Text) -> String {
        tr!(text, "level-of", n = self.field().index + 1)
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
