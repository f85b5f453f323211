//! Giving a new game what the model cannot: its id, its number and its date.

use crate::external::calendar;
use crate::model::engine::{Day, Dice, GameId, Header, Origin, SHORT_NUMBERS};
use crate::model::games::AnyGame;
use crate::model::new_game::NewGame;

/// Deals a game. `draw_number` is asked if the number is left to chance.
pub(super) fn deal(
    new_game: &NewGame,
    draw_number: impl FnOnce(&mut Dice) -> u64,
) -> Option<AnyGame> {
    let mut dice = Dice::new(rand::random());
    let origin = match new_game.number {
        _ if new_game.setup.is_chosen() => Origin::Chosen,
        Some(number) => Origin::Number(number),
        None => Origin::Chance(draw_number(&mut dice)),
    };
    let started = jiff::Timestamp::now().as_millisecond();
    let header = Header::new(
        GameId(dice.bits()),
        new_game.player,
        new_game.name.clone(),
        started,
        origin,
    );
    new_game.setup.deal(Header {
        day: new_game.day,
        task: new_game.setup.task(),
        ..header
    })
}

/// The day that it is by this computer's clock and time zone.
pub fn today() -> Day {
    let now = jiff::ZonedDateTime::now();
    Day {
        date: calendar::from_calendar(now.date()),
        zone: now.offset().seconds(),
        after: None,
    }
}

/// Any game number, each being equally likely.
pub(super) fn any_number(dice: &mut Dice) -> u64 {
    dice.below(SHORT_NUMBERS) as u64
}
