//! Each rule on a small board worked out beforehand, and the balance of whole games.

use proptest::prelude::*;

use super::combat::Orc;
use super::mood::{Dinner, Foot, Hero, Time};
use super::*;
use crate::model::engine::{Dice, Difficulty, Outcome};
use crate::model::games::Setup;
use crate::model::samples::seeded;
use crate::model::suite::RandomPlay;

/// A level with straight paths along rows 7 and 12, orcs on the first, and attacks that never miss.
struct Skirmish {
    field: Field,
    towers: [u32; 2],
}

impl Skirmish {
    fn new(level: usize, defenders: &[(Race, Cell)], orcs: &[(usize, u32)]) -> Self {
        let row = |row| (0..15).map(|column| Cell(row, column)).collect();
        let mut field = Field::new(
            level,
            [7, 12].map(row)[..LEVELS[level].towers.len()].to_vec(),
        );
        field.defenders = defenders
            .iter()
            .map(|&(race, at)| Defender {
                race,
                at,
                damage: 0,
            })
            .collect();
        field.orcs = orcs
            .iter()
            .map(|&(step, life)| Orc {
                path: 0,
                step,
                life,
                full_life: life,
            })
            .collect();
        Self {
            field,
            towers: [600; 2],
        }
    }

    /// The step and life of the orcs that were there before the turn.
    fn turn(&mut self, odds: Odds) -> Vec<(usize, u32)> {
        self.field
            .turn([odds; 2], &mut self.towers, &mut Dice::new(1));
        self.field
            .orcs
            .iter()
            .filter(|orc| orc.step > 0)
            .map(|orc| (orc.step, orc.life))
            .collect()
    }
}

const PLAIN: Odds = Odds {
    miss: 0,
    critical: 0,
};

#[test]
fn a_dwarf_reaches_eight_cells_and_an_elf_twenty_four() {
    let reach = |race: Race| {
        LEVELS[0]
            .cells()
            .filter(|cell| race.reaches(Cell(7, 7), *cell))
            .count()
            - 1
    };
    assert_eq!((reach(Race::Dwarf), reach(Race::Elf)), (8, 24));
    assert!(
        Race::Elf.reaches(Cell(7, 7), Cell(5, 8)) && !Race::Elf.reaches(Cell(7, 7), Cell(5, 9))
    );
}

#[test]
fn a_dwarf_hits_only_the_oldest_orc_in_reach() {
    let mut fight = Skirmish::new(
        0,
        &[(Race::Dwarf, Cell(6, 5))],
        &[(7, 200), (6, 200), (5, 200), (4, 200)],
    );
    assert_eq!(fight.turn(PLAIN), [(8, 200), (7, 140), (6, 200), (5, 200)]);
}

#[test]
fn an_elf_hits_every_orc_in_reach() {
    let mut fight = Skirmish::new(
        0,
        &[(Race::Elf, Cell(5, 5))],
        &[(7, 200), (6, 200), (4, 200), (3, 200)],
    );
    assert_eq!(fight.turn(PLAIN), [(8, 200), (7, 170), (5, 170), (4, 200)]);
}

#[test]
fn criticals_and_misses() {
    let fight = || {
        Skirmish::new(
            0,
            &[(Race::Dwarf, Cell(6, 5)), (Race::Elf, Cell(8, 5))],
            &[(5, 200)],
        )
    };
    assert_eq!(
        fight().turn(Odds {
            miss: 0,
            critical: 100
        }),
        [(6, 30)]
    );
    assert_eq!(
        fight().turn(Odds {
            miss: 100,
            critical: 100
        }),
        [(6, 200)]
    );
}

#[test]
fn dwarves_strike_before_elves_and_never_at_the_dead() {
    let defenders = [
        (Race::Elf, Cell(8, 5)),
        (Race::Dwarf, Cell(6, 5)),
        (Race::Dwarf, Cell(6, 6)),
    ];
    let mut fight = Skirmish::new(0, &defenders, &[(6, 30), (5, 200)]);
    assert_eq!(fight.turn(PLAIN), [(6, 110)]);
    let damage: Vec<_> = fight
        .field
        .defenders
        .iter()
        .map(|defender| defender.damage)
        .collect();
    assert_eq!((damage, fight.field.killed), (vec![30, 30, 60], 1));
}

#[test]
fn orcs_enter_last_and_path_one_first() {
    let mut fight = Skirmish::new(2, &[(Race::Elf, Cell(8, 0))], &[]);
    fight.turn(PLAIN);
    let entered: Vec<_> = fight
        .field
        .orcs
        .iter()
        .map(|orc| (orc.path, orc.step, orc.life == orc.full_life))
        .collect();
    assert_eq!(entered, [(0, 0, true), (1, 0, true)]);
}

#[test]
fn an_arriving_orc_takes_its_life_off_the_right_tower_and_is_not_killed() {
    for (level, towers) in [(0, [410, 600]), (1, [600, 410])] {
        let mut fight = Skirmish::new(level, &[(Race::Dwarf, Cell(6, 13))], &[(13, 250)]);
        assert_eq!(fight.turn(PLAIN), []);
        assert_eq!((fight.towers, fight.field.killed), (towers, 0));
    }
}

#[test]
fn the_mood_example() {
    let mood = Mood {
        day: 22,
        time: Time::Morning,
        legolas: Hero {
            foot: Foot::Right,
            dinner: Dinner::Burger,
            hours: 8,
        },
        gimli: Hero {
            foot: Foot::Left,
            dinner: Dinner::Pizza,
            hours: 2,
        },
    };
    assert_eq!(
        mood.odds(),
        [
            Odds {
                miss: 37,
                critical: 0
            },
            Odds {
                miss: 12,
                critical: 10
            }
        ]
    );
    assert_eq!(
        Mood::default().odds(),
        [Odds {
            miss: 25,
            critical: 10
        }; 2]
    );
}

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

fn start(config: &Config, seed: u64) -> Towers {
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
        offers[game.field().level_index] += u32::from(game.phase() == Phase::Offer);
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
            if game.field().level_index == 2 {
                assert_eq!(
                    game.check_post(Race::Dwarf, Cell(0, 0)),
                    Err(Rejection::TooCostly(Race::Dwarf))
                );
            }
            offers.push((game.field().level_index, game.available()));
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
        game.play(&Move::Place(Race::Dwarf, game.field().paths[0][3])),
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

#[test]
fn generated_paths_average_35_and_49_cells() {
    for (level, expected) in LEVELS.iter().zip([35, 35, 49, 49]) {
        let paths: Vec<_> = (0..300)
            .flat_map(|seed| path::generate(level, &mut Dice::new(seed)))
            .collect();
        let mean = paths.iter().map(Vec::len).sum::<usize>() / paths.len();
        assert!(
            mean.abs_diff(expected) <= 3,
            "{mean} cells, not about {expected}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn generated_paths_cross_the_board_without_touching(seed: u64) {
        for (index, level) in LEVELS.iter().enumerate() {
            let paths = path::generate(level, &mut Dice::new(seed));
            prop_assert_eq!(path::check_level(index, &paths), Ok(()));
            for path in &paths {
                let (first, last, edge) = (path[0], path[path.len() - 1], level.size - 1);
                let ends = [(first.1, last.1), (last.1, first.1), (last.0, first.0), (first.0, last.0)];
                prop_assert_eq!(ends[index], (edge, 0));
                for (step, cell) in path.iter().enumerate() {
                    let near = paths.iter().flatten().filter(|other| other.distance(*cell) <= 1).count();
                    prop_assert_eq!(near, if step == 0 || step + 1 == path.len() { 2 } else { 3 });
                }
            }
        }
    }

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
            count(|event| matches!(event, Event::OrcFell(_))),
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
            if let Event::Breached { tower, damage } = *event {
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

#[test]
fn a_draft_is_stored_as_format_1_numbered_its_values() {
    let numbers: Vec<_> = (1..=20).map(|number| format!("Some({number})")).collect();
    let stored = format!(
        "(numbers:({}),pause:Some(5),paths_file:None)",
        numbers.join(",")
    );
    let draft: Draft = ron::from_str(&stored).unwrap();
    let troop = |squads: [u32; 4], extras, cost: [u32; 2], miss, critical| draft::TroopDraft {
        squads: squads.map(Some),
        extras: Some(extras),
        cost: cost.map(Some),
        miss: Some(miss),
        critical: Some(critical),
    };
    assert_eq!(draft.towers, [Some(1), Some(2)]);
    assert_eq!(draft.dwarves, troop([3, 4, 5, 6], 11, [12, 13], 17, 18));
    assert_eq!(draft.elves, troop([7, 8, 9, 10], 14, [15, 16], 19, 20));
    assert_eq!(ron::to_string(&draft).unwrap(), stored);
}
