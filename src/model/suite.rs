//! What every game must do, checked by one generic test on random play.

use super::engine::{Dice, Game, MoveError, Record, Replay, Rules};
use super::games::Kind;
use crate::model::games::{AnyGame, Setup, each_game, each_kind};
use crate::model::samples::header;

/// Rules for which a test can make up moves, legal or not.
#[diagnostic::on_unimplemented(note = "implement it in the game's `tests.rs` under `src/model`")]
pub trait RandomPlay: Rules {
    /// How many games to play.
    const GAMES: u64;

    fn setup() -> Setup;

    fn random_move(dice: &mut Dice) -> Self::Move;
}

/// Plays to the end, and returns how many moves were refused.
fn check<R: RandomPlay>(mut game: Game<R>, dice: &mut Dice) -> usize {
    let mut refused = 0;
    while !game.is_over() {
        let before = game.clone();
        if game.play(R::random_move(dice)).is_err() {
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
        assert_eq!(game.play(R::random_move(dice)), Err(MoveError::Over));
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
    assert!(
        !replay.events().is_empty(),
        "the last step made something happen"
    );
    replay.seek(replay.steps() / 2);
    assert_eq!(replay.state(), &halfway);
    refused
}

#[test]
fn every_game_resumes_refuses_ends_and_replays() {
    for kind in Kind::ALL {
        let (games, setup) = each_kind!(kind, R => (R::GAMES, R::setup()));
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
