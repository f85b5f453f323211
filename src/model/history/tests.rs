//! Unions, and what stands in for lost results.

use proptest::prelude::*;

use super::*;
use crate::model::engine::Dice;
use crate::model::players::Tally;
use crate::model::samples::{name, result, seeded};

/// Ana's wins of these games, each started at its own number.
fn wins(games: impl IntoIterator<Item = u64>) -> History {
    let results = games
        .into_iter()
        .map(|game| Change::Finished(result(game, 1, 7)));
    [Change::Added(PlayerId(1), name("Ana"))]
        .into_iter()
        .chain(results)
        .collect()
}

/// What is left of a history when only its digest survives.
fn only_digest(history: &History) -> History {
    let digest = history.digest();
    let floors = digest.floors().into_iter().map(Change::Floor);
    digest.facts().into_iter().chain(floors).collect()
}

fn merge(into: &mut History, from: &History) -> Vec<Change> {
    into.merge(from.facts().collect())
}

/// Each player's name, deletion and tally, in an order that no computer's past affects.
fn table(history: &History) -> Vec<(String, bool, u32, u32)> {
    let roster = history.digest().into_roster();
    let row = |player: &Player| {
        let Tally { won, lost } = player.total();
        (player.name.key(), player.deleted, won, lost)
    };
    let mut rows: Vec<_> = roster.all().iter().map(row).collect();
    rows.sort();
    rows
}

fn won(history: &History) -> u32 {
    table(history).iter().map(|row| row.2).sum()
}

#[test]
fn lost_results_fill_their_places_and_only_other_games_add() {
    let mut history = only_digest(&wins([11, 12, 13]));
    assert_eq!((won(&history), history.results().count()), (3, 0));
    merge(&mut history, &wins([1, 2]));
    assert_eq!(won(&history), 5, "older games from elsewhere are others");
    merge(&mut history, &wins([11, 12, 13]));
    assert_eq!((won(&history), history.lacks_results()), (5, false));
}

#[test]
fn games_too_old_to_be_named_keep_their_places_too() {
    let count = NAMED_GAMES as u32 + 50;
    let whole = wins(10..10 + u64::from(count));
    let mut history = only_digest(&whole);
    assert_eq!(won(&only_digest(&history)), count);

    // Both end only now, but one was started before all the lost games.
    for game in [1, 9999] {
        history.record(&[Change::Finished(result(game, 1, 7))]);
    }
    assert_eq!(won(&history), count + 2);
    let namesake = [
        Change::Added(PlayerId(2), name("Ana")),
        Change::Finished(result(2, 2, 7)),
    ];
    merge(&mut history, &namesake.into_iter().collect());
    assert_eq!(won(&history), count + 3);
    merge(&mut history, &whole);
    assert_eq!((won(&history), history.lacks_results()), (count + 3, false));
}

#[test]
fn a_game_lost_here_and_won_elsewhere_is_one_win_even_under_a_floor() {
    let mut history = wins(2..2 + NAMED_GAMES as u64);
    history.add(&Change::Finished(result(1, 1, 0)));
    let floors = history.digest().floors().into_iter().map(Change::Floor);
    for floor in floors {
        history.add(&floor);
    }
    merge(&mut history, &wins([1]));
    assert_eq!(
        table(&history),
        [("ana".into(), false, NAMED_GAMES as u32 + 1, 0)]
    );
}

#[test]
fn an_old_backup_undoes_no_rename_or_deletion_and_a_new_one_brings_them() {
    let (mut old, mut new) = (wins([1]), wins([1]));
    new.record(&[
        Change::Renamed(PlayerId(1), name("Abi")),
        Change::Deleted(PlayerId(1)),
    ]);
    assert_eq!(merge(&mut new, &old), []);
    merge(&mut old, &new);
    assert_eq!(table(&old), [("abi".into(), true, 1, 0)]);
}

#[test]
fn namesakes_part_when_one_is_renamed_at_home_but_are_renamed_together_here() {
    let mut away: History = [
        Change::Added(PlayerId(2), name("ANA")),
        Change::Finished(result(2, 2, 7)),
    ]
    .into_iter()
    .collect();
    let [mut first, mut second] = [wins([1]), wins([1])];
    for here in [&mut first, &mut second] {
        merge(here, &away);
        assert_eq!(table(here), [("ana".into(), false, 2, 0)]);
    }
    first.record(&[Change::Renamed(PlayerId(1), name("Abi"))]);
    assert_eq!(table(&first), [("abi".into(), false, 2, 0)]);
    away.record(&[Change::Renamed(PlayerId(2), name("Ana G"))]);
    merge(&mut second, &away);
    assert_eq!(table(&second).len(), 2);
}

/// A history of three players and a dozen games, all of which other such histories have too.
fn random_history(dice: &mut Dice) -> History {
    let mut history = History::default();
    for _ in 0..20 {
        let game = dice.below(12) as u64;
        let player = PlayerId(game % 3);
        let some_name = name(["Ana", "Bea", "Ciro"][dice.below(3)]);
        history.record(&[match dice.below(8) {
            0 | 1 => Change::Added(player, some_name),
            2 => Change::Renamed(player, some_name),
            3 => Change::Deleted(player),
            4 => Change::Restored(player),
            _ => Change::Finished(result(game, player.0, dice.below(3) as u32)),
        }]);
    }
    if dice.percent(30) {
        only_digest(&history)
    } else {
        history
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn merging_gives_the_same_in_any_order_and_twice_is_no_news(seed: u64) {
        let mut dice = Dice::new(seed);
        let parts = [(); 3].map(|()| random_history(&mut dice));
        let unions = [[0, 1, 2], [2, 1, 0], [1, 2, 0]].map(|order| {
            let mut union = History::default();
            for part in order {
                merge(&mut union, &parts[part]);
            }
            let mut results: Vec<_> = union.results().cloned().collect();
            results.sort_by_key(|result| result.game);
            (table(&union), results, merge(&mut union, &parts[0]))
        });
        prop_assert_eq!(&unions[0].2, &[]);
        prop_assert_eq!(&unions[0], &unions[1]);
        prop_assert_eq!(&unions[0], &unions[2]);
    }

    /// The shared games are the latest, so that no digest names any game of the story.
    #[test]
    fn floors_never_count_more_than_was_played_and_give_way_to_the_results(seed: u64) {
        let mut dice = Dice::new(seed);
        let shared = || wins(1000..1000 + NAMED_GAMES as u64);
        let (mut truth, mut histories) = (shared(), [(); 3].map(|()| shared()));
        for game in 0..25 {
            let here = dice.below(3);
            let before = won(&histories[here]);
            match dice.below(4) {
                0 => histories[here] = only_digest(&histories[here]),
                1 => {
                    let facts = histories[dice.below(3)].facts().collect();
                    histories[here].merge(facts);
                }
                _ => {
                    let started = dice.below(1000) as i64;
                    let win = Change::Finished(GameResult { started, ..result(game, 1, 7) });
                    truth.add(&win);
                    histories[here].record(&[win]);
                    prop_assert_eq!(won(&histories[here]), before + 1);
                }
            }
            prop_assert!((before..=won(&truth)).contains(&won(&histories[here])));
        }
        for mut history in histories {
            merge(&mut history, &truth);
            prop_assert_eq!((won(&history), history.lacks_results()), (won(&truth), false));
        }
    }
}
