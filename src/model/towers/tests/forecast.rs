//! The forecast against real battles, and what following it does for a newcomer.

use super::play::start;
use crate::model::engine::{Dice, Difficulty, Rules};
use crate::model::towers::*;

/// A game on Normal with an ordinary day's moods, about to be placed.
fn placing(seed: u64) -> Towers {
    let mut game = start(&Config::preset(Difficulty::Normal), seed);
    game.play(&Move::Mood(Mood::default())).unwrap();
    game
}

/// Any cell beside the road, which is where a newcomer clicks.
fn beside_the_road(field: &Field, dice: &mut Dice) -> Cell {
    let is_beside = |cell: &Cell| {
        field
            .land
            .paths
            .iter()
            .flatten()
            .any(|road| road.touches(*cell))
    };
    let cells: Vec<_> = field.free_cells().filter(is_beside).collect();
    cells[dice.below(cells.len())]
}

/// The mean life that each path's orcs lose in battles with other dice than the forecast's.
fn life_taken(field: &Field, odds: [Odds; 2], dice: &mut Dice) -> Vec<f64> {
    const BATTLES: u32 = 10;
    let mut taken = vec![0; field.land.paths.len()];
    for _ in 0..BATTLES {
        let mut battle = field.clone();
        while !battle.is_cleared() {
            battle.turn(odds, &mut [0; 2], dice);
            for attack in &battle.last_turn.attacks {
                taken[attack.target.path] += attack.damage;
            }
        }
    }
    let orcs = f64::from(BATTLES * field.total()) / taken.len() as f64;
    taken
        .into_iter()
        .map(|life| f64::from(life) / orcs)
        .collect()
}

/// Prints the figure that the manual gives.
#[test]
fn the_forecast_is_within_a_tenth_of_real_battles() {
    let (mut worst, mut compared, mut leaky) = (0.0_f64, 0, 0);
    for seed in 0..120 {
        let mut dice = Dice::new(1000 + seed);
        let level = &LEVELS[seed as usize % LEVEL_COUNT];
        let odds = Mood::random(&mut dice).odds();
        let mut field = Field::new(
            level.land(path::generate(level, &mut dice)),
            level.arrivals(),
        );
        for _ in 0..dice.within(1..=8) {
            let post = beside_the_road(&field, &mut dice);
            field
                .defenders
                .push(Defender::new(dice.pick(Race::ALL), post));
        }
        let streams = Forecast::of(&field, odds).streams;
        for (stream, real) in streams.iter().zip(life_taken(&field, odds, &mut dice)) {
            assert_eq!(stream.life, 250);
            if real == 0.0 {
                assert_eq!(stream.taken, 0, "seed {seed}");
                continue;
            }
            worst = worst.max((f64::from(stream.taken) - real).abs() / real);
            compared += 1;
            leaky += u32::from(stream.left() > 25);
        }
    }
    println!(
        "forecasts of {compared} roads, {leaky} of them weak: at worst {:.1}% out",
        worst * 100.0
    );
    assert!(worst < 0.1 && leaky > compared / 3);
}

/// Whether a newcomer clears level 1 of Normal. One who follows the forecast points at three cells
/// beside the road and takes the best, and takes an offer that saves more than it costs. One who
/// does not takes the first cell, and no offer.
fn newcomer_clears_level_one(seed: u64, follows: bool) -> bool {
    let (mut game, mut dice) = (placing(seed), Dice::new(seed));
    while game.stage() == 0 && game.outcome().is_none() {
        let mut point = || Move::Place(Race::Dwarf, beside_the_road(game.field(), &mut dice));
        let saving = |play: &Move| {
            game.forecast()
                .saving(&game.after(*play).unwrap().forecast())
        };
        let play = match game.phase() {
            Phase::Battle => Move::Run,
            Phase::Offer if !follows => Move::Skip,
            _ if !follows => point(),
            phase => {
                let best = [point(), point(), point()]
                    .into_iter()
                    .max_by_key(saving)
                    .unwrap();
                let is_worth_it =
                    phase == Phase::Placing || saving(&best) > game.cost(Race::Dwarf)[0];
                if is_worth_it { best } else { Move::Skip }
            }
        };
        game.play(&play).unwrap();
    }
    game.stage() == 1
}

/// Prints the figures that the manual gives.
#[test]
fn a_newcomer_who_follows_the_forecast_clears_level_one() {
    let [with, without] = [true, false].map(|follows| {
        (0..100)
            .filter(|seed| newcomer_clears_level_one(*seed, follows))
            .count()
    });
    println!("level 1 cleared in 100 games: {with} with the forecast, {without} without");
    assert!(with >= 90 && without <= 10);
}

#[test]
fn the_forecast_warns_that_level_one_needs_its_extras() {
    for seed in 0..20 {
        let mut game = placing(seed);
        game.play(&Move::Auto).unwrap();
        assert_eq!(game.forecast().prospect(game.towers()), Prospect::Falls(0));
    }
}
