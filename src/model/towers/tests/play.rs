//! Games played move by move: placing, offers, endings, events and the balance of the difficulties.

use proptest::prelude::*;

use crate::model::engine::{Dice, Difficulty, Outcome, Rules};
use crate::model::samples::seeded;
use crate::model::towers::*;

fn configured(numbers: &[(Setting, u32)]) -> Config {
    let mut draft = Draft::default();
    for &(setting, number) in numbers {
        draft[setting] = Some(number);
    }
    Config::resolve(&draft, Routes::default())
}

/// Every attack is critical.
const DEADLY: [(Setting, u32); 4] = [
    (Setting::Miss(Race::Dwarf), 0),
    (Setting::Critical(Race::Dwarf), 100),
    (Setting::Miss(Race::Elf), 0),
    (Setting::Critical(Race::Elf), 100),
];

pub(super) fn start(config: &Config, seed: u64) -> Towers {
    Towers::start(
        Towers::VERSION,
        config,
        &Deal::random(config, &mut Dice::new(seed)),
    )
    .unwrap()
}

/// Plays to the end, asking `decide` at each placement and offer.
fn finish(mut game: Towers, mut decide: impl FnMut(&Towers) -> Move) -> Towers {
    for _ in 0..1000 {
        let play = match game.phase() {
            Phase::Mood => Move::Mood(Mood::default()),
            Phase::Battle => Move::Run,
            Phase::Placing | Phase::Offer => decide(&game),
            Phase::Over(_) => return game,
        };
        game.play(&play).unwrap();
    }
    panic!("the game did not end");
}

#[test]
fn a_perfect_game_has_twenty_offers_and_scores_884() {
    let mut offers = [0; 4];
    let game = finish(start(&configured(&DEADLY), 1), |game| {
        offers[game.stage()] += u32::from(game.phase() == Phase::Offer);
        if game.phase() == Phase::Offer {
            Move::Skip
        } else {
            Move::Auto
        }
    });
    assert_eq!(offers, [3, 3, 5, 9]);
    assert_eq!(
        (game.outcome(), game.killed(), game.standing().score),
        (Some(Outcome::Won), 1100, 884)
    );
}

#[test]
fn an_extra_that_would_fell_a_tower_is_refused_or_not_offered() {
    let mut offers = Vec::new();
    finish(
        start(
            &configured(&[&DEADLY[..], &[(Setting::Resistance { tower: 0 }, 50)]].concat()),
            1,
        ),
        |game| {
            if game.phase() == Phase::Placing {
                return Move::Auto;
            }
            if game.stage() == 2 {
                assert_eq!(
                    game.check_order(Order::Recruit(Race::Dwarf)),
                    Err(Rejection::TooCostly(Race::Dwarf))
                );
            }
            offers.push((game.stage(), game.available()));
            Move::Skip
        },
    );
    assert_eq!(offers.len(), 17);
    assert!(
        offers
            .iter()
            .all(|(level, races)| *level > 0 && *races == [Race::Elf])
    );
}

#[test]
fn placements_are_undone_until_the_first_turn_and_extras_cost() {
    let mut game = start(&configured(&DEADLY), 1);
    assert_eq!(game.play(&Move::Undo), Err(Rejection::NothingToUndo));
    assert_eq!(
        game.play(&Move::Place(Race::Dwarf, game.field().land.paths[0][3])),
        Err(Rejection::OnPath)
    );
    assert_eq!(
        game.play(&Move::Place(Race::Elf, Cell(0, 0))),
        Err(Rejection::NotAvailable(Race::Elf))
    );
    for play in [Move::Auto, Move::Undo] {
        game.play(&play).unwrap();
    }
    assert_eq!(
        (game.phase(), game.to_place(Race::Dwarf)),
        (Phase::Placing, 1)
    );
    for play in [Move::Auto, Move::Step] {
        game.play(&play).unwrap();
    }
    assert_eq!(
        game.play(&Move::Undo),
        Err(Rejection::WrongPhase(Phase::Battle))
    );
    for play in [Move::Run, Move::Auto] {
        game.play(&play).unwrap();
    }
    assert_eq!(
        (
            game.towers(),
            game.extras_left(Race::Dwarf),
            game.field().spawned
        ),
        ([550, 600], 9, 25)
    );
}

#[test]
fn placing_ends_when_no_cell_is_free() {
    let snake = (0..200_u8).map(|step| {
        Cell(
            step / 15,
            if step / 15 % 2 == 0 {
                step % 15
            } else {
                14 - step % 15
            },
        )
    });
    let routes = Routes::new([vec![snake.collect()], vec![], vec![], vec![]]).unwrap();
    let mut game = start(
        &configured(
            &[
                &DEADLY[..],
                &[(
                    Setting::Squad {
                        race: Race::Dwarf,
                        level: 0,
                    },
                    50,
                )],
            ]
            .concat(),
        )
        .with_routes(routes),
        1,
    );
    game.play(&Move::Auto).unwrap();
    assert_eq!(
        (game.phase(), game.field().defenders.len()),
        (Phase::Battle, 25)
    );
}

fn at_random(game: &Towers, dice: &mut Dice) -> Move {
    let (races, cells) = (
        game.available(),
        game.field().free_cells().collect::<Vec<_>>(),
    );
    Move::Place(
        races[dice.below(races.len())],
        cells[dice.below(cells.len())],
    )
}

/// Prints the figures that the manual gives.
#[test]
fn good_placement_wins_and_random_placement_does_not() {
    let wins = |difficulty, decide: fn(&Towers, &mut Dice) -> Move| {
        let won = |seed: &u64| {
            let mut dice = Dice::new(*seed);
            finish(start(&Config::preset(difficulty), *seed), |game| {
                decide(game, &mut dice)
            })
            .outcome()
                == Some(Outcome::Won)
        };
        (1..=200).filter(won).count()
    };
    let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let auto = difficulties.map(|difficulty| wins(difficulty, |_, _| Move::Auto));
    let random = difficulties.map(|difficulty| wins(difficulty, at_random));
    println!("wins in 200 on Easy, Normal and Hard: automatic {auto:?}, random {random:?}");
    assert!(auto[0] >= 190 && auto[1] >= 170 && random[1] <= 30);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn every_game_ends(seed: u64, resistance in 1..1_000_000_u32, numbers in prop::array::uniform18(0..12_u32)) {
        let slots: Vec<_> = Setting::all().zip([resistance; 2].into_iter().chain(numbers)).collect();
        let mut dice = Dice::new(seed);
        let game = finish(start(&configured(&slots), seed), |game| at_random(game, &mut dice));
        prop_assert_eq!(game.outcome() == Some(Outcome::Lost), game.towers().contains(&0));
    }
}

#[test]
fn the_events_of_a_game_add_up_to_its_state() {
    let mut all = Vec::new();
    // With every offer declined, Hard loses a tower on the first level, and Easy clears it.
    let hard_games = (1..=5).map(|seed| (Difficulty::Hard, seed));
    for (difficulty, seed) in hard_games.chain([(Difficulty::Easy, 1)]) {
        let config = Config::preset(difficulty);
        let mut game = start(&config, seed);
        let mut events = Vec::new();
        while game.outcome().is_none() {
            let play = match game.phase() {
                Phase::Battle => Move::Run,
                Phase::Offer => Move::Skip,
                _ => Move::Auto,
            };
            events.extend(game.play(&play).unwrap());
        }
        let count =
            |wanted: fn(&Event) -> bool| events.iter().filter(|event| wanted(event)).count();
        let fields = || game.cleared().iter().chain([game.field()]);
        assert_eq!(
            count(|event| matches!(event, Event::Fell(_))),
            game.killed() as usize
        );
        assert_eq!(
            count(|event| matches!(event, Event::Placed(..))),
            fields().map(|field| field.defenders.len()).sum::<usize>()
        );
        assert_eq!(
            count(|event| *event == Event::Offered),
            count(|event| *event == Event::OfferDeclined)
        );
        let mut towers = config.towers;
        for event in &events {
            if let Event::Breached { tower, damage, .. } = *event {
                towers[tower] = towers[tower].saturating_sub(damage);
            }
        }
        assert_eq!(towers, game.towers());
        all.extend(events);
    }
    assert!(all.contains(&Event::Offered) && all.contains(&Event::LevelCleared(0)));
    assert!(
        all.iter()
            .any(|event| matches!(event, Event::Breached { .. }))
    );
}
