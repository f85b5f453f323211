//! Tests of the towers, and the random moves that the suite of every game plays.

mod combat;
mod forecast;
mod mood;
mod paths;
mod play;
mod stored_draft;

use crate::model::engine::{Dice, Difficulty};
use crate::model::games::Setup;
use crate::model::suite::RandomPlay;
use crate::model::towers::*;

impl RandomPlay for Towers {
    const GAMES: u64 = 2;

    fn setup() -> Setup {
        Setup::Towers(Box::new(Config::preset(Difficulty::Normal)))
    }

    fn random_move(dice: &mut Dice) -> Self::Move {
        use Move::{Auto, Place, Run, Skip, Step, Undo};
        let place = Place(
            dice.pick(Race::ALL),
            Cell(dice.below(22) as u8, dice.below(22) as u8),
        );
        let mood = Move::Mood(Mood {
            day: dice.within(0..=40),
            ..Mood::random(dice)
        });
        dice.pick([mood, place, Undo, Auto, Auto, Step, Run, Run, Skip])
    }
}
