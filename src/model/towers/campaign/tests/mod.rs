//! The campaign's rules, its maps, and how hard they are.

mod maps;
mod rules;
mod search;

use crate::model::engine::Dice;
use crate::model::games::Setup;
use crate::model::suite::RandomPlay;
use crate::model::towers::campaign::*;
use crate::model::towers::*;

impl RandomPlay for Campaign {
    const GAMES: u64 = 2;

    fn setup() -> Setup {
        Setup::Campaign(MapNumber::FIRST)
    }

    fn random_move(dice: &mut Dice) -> Move {
        use Move::{Auto, Place, Relocate, Repair, Run, Skip, Step, Undo, Upgrade, Volley};
        let [cell, other] = [(); 2].map(|()| Cell(dice.below(17) as u8, dice.below(17) as u8));
        let place = Place(dice.pick(Race::ALL), cell);
        dice.pick([
            place,
            Upgrade(cell),
            Relocate(cell, other),
            Volley(cell),
            Repair,
            Undo,
            Auto,
            Skip,
            Step,
            Step,
            Run,
        ])
    }
}

fn map(number: u8) -> MapNumber {
    MapNumber::try_from(number).unwrap()
}
