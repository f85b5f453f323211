//! The campaign's moves, one by one.

use super::map;
use crate::model::engine::{GameId, Outcome, Rules};
use crate::model::games::RankingKey;
use crate::model::samples::result;
use crate::model::stats::GameResult;
use crate::model::towers::campaign::Stars;
use crate::model::towers::*;

const ELF: Cell = Cell(5, 11);
const DWARF: Cell = Cell(10, 11);
const FAR_AWAY: Cell = Cell(14, 14);

fn played(number: u8, moves: &[Move]) -> Campaign {
    let mut state = Campaign::new(map(number));
    for play in moves {
        state.play(play).unwrap();
    }
    state
}

/// The first map, at its first choice.
fn at_offer() -> Campaign {
    let state = played(
        1,
        &[
            Move::Place(Race::Elf, ELF),
            Move::Place(Race::Dwarf, DWARF),
            Move::Run,
        ],
    );
    assert_eq!((state.phase(), state.stage()), (Phase::Offer, 1));
    state
}

#[test]
fn water_and_rocks_bar_a_cell_and_a_bridge_is_road() {
    let ford = played(5, &[]);
    for (cell, why) in [
        (Cell(1, 8), Rejection::InWater),
        (Cell(4, 6), Rejection::OnRock),
        (Cell(7, 8), Rejection::OnPath),
        (Cell(15, 0), Rejection::OffBoard { size: 15 }),
    ] {
        assert_eq!(ford.after(Move::Place(Race::Elf, cell)), Err(why));
    }
}

#[test]
fn each_choice_does_one_thing_and_can_be_undone_until_the_wave_starts() {
    let offer = at_offer();
    let posts = |state: &Campaign| {
        Vec::from_iter(
            state
                .field()
                .defenders
                .iter()
                .map(|one| (one.at, one.upgrades)),
        )
    };
    for (choice, defenders, tower) in [
        (
            Move::Place(Race::Elf, FAR_AWAY),
            vec![(ELF, 0), (DWARF, 0), (FAR_AWAY, 0)],
            550,
        ),
        (Move::Upgrade(DWARF), vec![(ELF, 0), (DWARF, 1)], 600),
        (
            Move::Relocate(ELF, FAR_AWAY),
            vec![(FAR_AWAY, 0), (DWARF, 0)],
            600,
        ),
        (Move::Skip, vec![(ELF, 0), (DWARF, 0)], 600),
    ] {
        let chosen = offer.after(choice).unwrap();
        assert_eq!((posts(&chosen), chosen.towers()[0]), (defenders, tower));
        let wrong_phase = Err(Rejection::WrongPhase(Phase::Battle));
        assert_eq!(chosen.after(Move::Upgrade(DWARF)), wrong_phase);
        assert_eq!(chosen.after(Move::Undo).as_ref(), Ok(&offer));
        assert_eq!(
            chosen.after(Move::Step).unwrap().after(Move::Undo),
            wrong_phase
        );
    }
    assert_eq!(offer.after(Move::Undo), Err(Rejection::NothingToUndo));
    assert_eq!(
        offer.after(Move::Upgrade(FAR_AWAY)),
        Err(Rejection::NoDefender)
    );
    assert_eq!(
        offer.after(Move::Relocate(ELF, DWARF)),
        Err(Rejection::Occupied)
    );
}

#[test]
fn upgrades_and_repairs_have_their_limits() {
    let mut state = at_offer();
    assert_eq!(state.after(Move::Repair), Err(Rejection::NothingToRepair));
    for play in [Move::Upgrade(ELF), Move::Run, Move::Upgrade(ELF), Move::Run] {
        state.play(&play).unwrap();
    }
    assert_eq!(state.field().defenders[0].strength(Blow::Hit), 70);
    assert_eq!(
        state.after(Move::Upgrade(ELF)),
        Err(Rejection::FullyUpgraded)
    );
    for play in [Move::Place(Race::Elf, FAR_AWAY), Move::Run, Move::Repair] {
        state.play(&play).unwrap();
    }
    assert_eq!(state.towers()[0], 600);
}

#[test]
fn a_wave_has_one_volley_which_strikes_nine_cells() {
    let idle = [
        Move::Place(Race::Dwarf, FAR_AWAY),
        Move::Place(Race::Dwarf, Cell(14, 13)),
    ];
    let mut state = played(1, &idle);
    assert_eq!(
        state.after(Move::Volley(Cell(3, 0))),
        Err(Rejection::NoTarget)
    );
    for _ in 0..5 {
        state.play(&Move::Step).unwrap();
    }
    // The orcs are on columns 4 and 0.
    assert_eq!(
        state.after(Move::Volley(Cell(3, 2))),
        Err(Rejection::NoTarget)
    );
    state.play(&Move::Volley(Cell(2, 3))).unwrap();
    let lives: Vec<_> = state
        .field()
        .orcs
        .iter()
        .map(|orc| (orc.step(), orc.life))
        .collect();
    assert_eq!(lives, [(4, 40), (0, 160)]);
    assert_eq!(
        state.after(Move::Volley(Cell(2, 3))),
        Err(Rejection::VolleySpent)
    );
}

#[test]
fn a_loss_names_its_cause_and_earns_no_star() {
    let idle = [
        Move::Place(Race::Dwarf, FAR_AWAY),
        Move::Place(Race::Elf, Cell(0, 14)),
        Move::Run,
    ];
    let state = played(1, &idle);
    let defeat = state.defeat().unwrap();
    assert_eq!((state.outcome(), state.stars()), (Some(Outcome::Lost), 0));
    assert_eq!(
        (defeat.enemy, defeat.arrived, defeat.damage, defeat.idle),
        (Enemy::Orc, 4, 640, 2)
    );
}

#[test]
fn the_forecast_of_a_wave_is_what_then_happens() {
    let mut leaks = 0;
    for number in 1..=12 {
        let mut state = played(number, &[Move::Auto]);
        while state.outcome().is_none() {
            let (forecast, before) = (state.forecast(), state.towers());
            state.play(&Move::Run).unwrap();
            if state.outcome() == Some(Outcome::Lost) {
                assert!(matches!(forecast.prospect(before), Prospect::Falls(_)));
            } else {
                assert_eq!(
                    forecast.damage,
                    [0, 1].map(|tower| before[tower] - state.towers()[tower])
                );
                leaks += forecast.through;
            }
            let _ = state.play(&Move::Auto);
        }
    }
    assert!(leaks > 0);
}

#[test]
fn a_player_keeps_each_maps_best_and_a_win_opens_the_next() {
    let on = |game, number, stars| GameResult {
        ranking_key: RankingKey::Campaign(map(number)),
        ..result(game, 1, stars)
    };
    let results = [
        on(1, 1, 2),
        on(2, 1, 3),
        on(3, 1, 1),
        on(4, 2, 0),
        on(5, 7, 1),
        result(6, 1, 9),
    ];
    let stars = Stars::of(&Vec::from_iter(&results));
    let open: Vec<_> = (1..=12)
        .filter(|number| stars.is_open(map(*number)))
        .collect();
    assert_eq!(
        (stars.total(), stars.due(), open),
        (4, map(2), vec![1, 2, 7, 8])
    );
    assert_eq!(stars.best_game(map(1)), Some(GameId(2)));
}

#[test]
fn the_goals_that_a_win_met_are_told_from_its_result() {
    for (stars, reserve, met) in [
        (1, 100, [true, false, false]),
        (2, 500, [true, true, false]),
        (2, 450, [true, false, true]),
        (3, 600, [true; 3]),
    ] {
        let win = GameResult {
            ranking_key: RankingKey::Campaign(map(1)),
            reserve,
            ..result(1, 1, stars)
        };
        assert_eq!(Stars::of(&[&win]).goals_met(map(1)), met);
    }
}
