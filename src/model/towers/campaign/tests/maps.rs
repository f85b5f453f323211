//! What every map must be, and how hard the campaign is.

use std::collections::BTreeSet;

use super::search::best_win;
use crate::model::engine::{Outcome, Rules};
use crate::model::towers::campaign::MapNumber;
use crate::model::towers::land::MOST_PATHS;
use crate::model::towers::{Battle, Campaign, Enemy, Move, Race, STARS, Terrain};

#[test]
fn every_map_is_well_formed() {
    for number in MapNumber::all() {
        let (map, land) = (number.map(), number.map().land());
        assert!(
            land.paths.len() <= MOST_PATHS && map.keep <= map.resistance,
            "{number:?}"
        );
        let towers: Vec<_> = land.tower_cells().iter().map(|(tower, _)| *tower).collect();
        assert!(towers == [0] || towers == [0, 1], "{number:?}");
        for path in &land.paths {
            assert!(
                path.windows(2).all(|step| step[0].distance(step[1]) == 1),
                "{number:?}"
            );
        }
        let mut cells = land
            .paths
            .iter()
            .chain(&land.rivers)
            .flatten()
            .chain(&land.rocks);
        assert!(cells.all(|cell| cell.is_within(land.size)), "{number:?}");
        assert!(
            land.rocks
                .iter()
                .all(|rock| land.terrain(*rock) == Terrain::Rock),
            "{number:?}"
        );

        let packs = || map.waves.iter().flat_map(|wave| wave.packs());
        let roads: BTreeSet<_> = packs().map(|pack| pack.road).collect();
        assert_eq!(roads, (0..land.paths.len()).collect(), "{number:?}");
        // The forecast tells one life for each kind on a road, to the nearest ten.
        for wave in &map.waves {
            for pack in wave.packs() {
                let mut alike = wave.packs().iter().filter(|other| other.kind == pack.kind);
                assert!(
                    pack.life % 10 == 0 && alike.all(|other| other.life == pack.life),
                    "{number:?}"
                );
            }
        }
    }
}

#[test]
fn each_new_enemy_has_a_map_of_its_own() {
    let first_met = |enemy| {
        let has_it = |number: &MapNumber| {
            number
                .map()
                .waves
                .iter()
                .any(|wave| wave.kinds().iter().any(|pack| pack.kind == enemy))
        };
        MapNumber::all().find(has_it).map(MapNumber::get)
    };
    let enemies = [
        Enemy::Orc,
        Enemy::Runner,
        Enemy::ShieldBearer,
        Enemy::Swarm,
        Enemy::Troll,
    ];
    assert_eq!(enemies.map(first_met), [1, 3, 5, 7, 9].map(Some));
}

/// A map played to its end with `auto` at every choice, and no volley.
fn plain_play(number: MapNumber) -> Campaign {
    let mut state = Campaign::new(number);
    while state.play(&Move::Auto).is_ok() || state.play(&Move::Run).is_ok() {}
    assert!(state.outcome().is_some());
    state
}

/// Prints the figures that the manual gives.
#[test]
fn campaign_balance_of_plain_play() {
    let stars: Vec<_> = MapNumber::all()
        .map(|number| plain_play(number).stars())
        .collect();
    println!("stars by plain play: {stars:?}");
    let maps_with = |wanted| stars.iter().filter(|stars| **stars == wanted).count();
    assert!(stars[0] > 0 && maps_with(STARS) <= 3 && maps_with(0) >= 3);
}

/// Prints the figures that the manual gives.
#[test]
fn campaign_balance_of_one_race_alone() {
    for race in Race::ALL {
        let stars_on = |number| best_win(number, &[race]).map_or(0, |line| line.state.stars());
        let stars: Vec<_> = MapNumber::all().map(stars_on).collect();
        println!("stars with {race:?} alone: {stars:?}");
        assert!(stars[0] > 0 && stars.contains(&0));
    }
}

/// Prints the figures that the manual gives. It also shows that the search is good enough to count.
#[test]
fn campaign_balance_of_both_races_gives_three_stars_in_two_to_three_minutes() {
    let mut seconds = Vec::new();
    for number in MapNumber::all() {
        let line = best_win(number, &Race::ALL).unwrap();
        assert_eq!(
            (line.state.outcome(), line.state.stars()),
            (Some(Outcome::Won), STARS),
            "{number:?}"
        );
        let mut state = Campaign::new(number);
        let mut turns = 0;
        for play in &line.moves {
            turns += state
                .unfold(play)
                .iter()
                .filter(|step| **step == Move::Step)
                .count() as u32;
            state.play(play).unwrap();
        }
        seconds.push(turns * state.pause() / 1000);
    }
    println!("seconds of battle for three stars: {seconds:?}");
    assert!(seconds.iter().all(|seconds| (120..=180).contains(seconds)));
}
