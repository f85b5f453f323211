//! What every game must do, checked by one generic test on random play.

use super::Difficulty;
use super::dice::Dice;
use super::game::{Game, MoveError, Record};
use super::replay::Replay;
use super::rules::Rules;
use crate::model::codebreaker::{Board, CodeBreaker};
use crate::model::games::{AnyGame, Setup, each_game};
use crate::model::hangman::{
    Hangman, {self},
};
use crate::model::samples::{board, hangman_config, header, word_source};
use crate::model::towers::{
    Cell, Mood, Race, Towers, {self},
};

/// Rules for which a test can make up moves, legal or not.
trait Fumble: Rules {
    fn fumble(dice: &mut Dice) -> Self::Move;
}

impl Fumble for CodeBreaker {
    fn fumble(dice: &mut Dice) -> Self::Move {
        board(dice.pick([4, 4, 4, 5]), 7, 1, true).draw(dice)
    }
}

impl Fumble for Hangman {
    fn fumble(dice: &mut Dice) -> Self::Move {
        hangman::Move::read(dice.pick([
            "a", "Á", "ñ", "o", "7", "s", "t", "x", "z", "q", "w", "sol", "??", "k",
        ]))
    }
}

impl Fumble for Towers {
    fn fumble(dice: &mut Dice) -> Self::Move {
        use towers::Move::{Auto, Place, Run, Skip, Step, Undo};
        let place = Place(
            dice.pick(Race::ALL),
            Cell(dice.below(22) as u8, dice.below(22) as u8),
        );
        let mood = towers::Move::Mood(Mood {
            day: dice.within(0..=40),
            ..Mood::draw(dice)
        });
        dice.pick([mood, place, Undo, Auto, Auto, Step, Run, Run, Skip])
    }
}

/// Plays to the end, and returns how many moves were refused.
fn check<R: Fumble>(mut game: Game<R>, dice: &mut Dice) -> usize {
    let mut refused = 0;
    while !game.is_over() {
        let before = game.clone();
        if game.play(R::fumble(dice)).is_err() {
            assert_eq!(game, before, "a rejected move changes nothing");
            refused += 1;
        } else {
            let record: Record<R> =
                ron::from_str(&ron::to_string(&game.record()).unwrap()).unwrap();
            assert_eq!(
                Game::try_from(record).as_ref(),
                Ok(&game),
                "resuming equals live play"
            );
        }
    }
    let finished = game.clone();
    for _ in 0..20 {
        assert_eq!(game.play(R::fumble(dice)), Err(MoveError::Over));
    }
    game.resign();
    game.take_help();
    game.spend(1);
    assert_eq!(game, finished, "nothing moves after the end");

    let mut replay = Replay::new(&game);
    replay.seek(replay.steps() / 2);
    let halfway = replay.state().clone();
    replay.seek(usize::MAX);
    assert_eq!(replay.state(), finished.state());
    replay.seek(replay.steps() / 2);
    assert_eq!(replay.state(), &halfway);
    refused
}

#[test]
fn every_game_resumes_refuses_ends_and_replays() {
    let setups = [
        (20, Setup::CodeBreaker(Board::default(), None)),
        (
            20,
            Setup::Hangman(
                hangman_config(Difficulty::Easy),
                word_source(&["año", "sol", "tos"]),
            ),
        ),
        (
            2,
            Setup::Towers(Box::new(towers::Config::preset(Difficulty::Normal))),
        ),
    ];
    for (games, setup) in setups {
        let play = |seed| {
            let any: AnyGame = setup.deal(header(seed)).unwrap();
            each_game!(AnyGame, any, game => check(*game, &mut Dice::new(seed)))
        };
        assert!(
            (0..games).map(play).sum::<usize>() > 0,
            "some moves were illegal"
        );
    }
}
