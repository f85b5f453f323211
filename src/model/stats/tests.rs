//! Who ranks where, and the figures of a run of games.

use super::ranking::{by_best, by_form, by_game};
use super::*;
use crate::model::codebreaker::Board;
use crate::model::engine::{Difficulty, PlayerId};
use crate::model::games::{Kind, RankingKey};
use crate::model::history::Change;
use crate::model::players::{Roster, Tally};
use crate::model::samples::{name, result};

fn roster() -> Roster {
    let mut roster = Roster::default();
    for (id, text) in [(1, "Zoe"), (2, "beto"), (3, "Gone")] {
        roster.apply(&Change::Added(PlayerId(id), name(text)));
    }
    roster.apply(&Change::Deleted(PlayerId(3)));
    roster
}

fn order(results: &[GameResult]) -> Vec<u64> {
    by_game(results, &roster(), &results[0].ranking_key)
        .iter()
        .map(|entry| entry.result.game.0)
        .collect()
}

#[test]
fn only_fair_games_of_the_bracket_rank_and_the_faster_wins_a_tie() {
    let hard = RankingKey::CodeBreaker(Board::preset(Difficulty::Hard));
    let results = [
        GameResult {
            spent: 900,
            ..result(1, 1, 7)
        },
        GameResult {
            spent: 800,
            ..result(2, 2, 7)
        },
        GameResult {
            ranked: false,
            ..result(3, 1, 10)
        },
        GameResult {
            ranking_key: hard,
            ..result(4, 1, 10)
        },
        result(5, 3, 10),
        result(6, 1, 0),
    ];
    assert_eq!(order(&results), [2, 1, 6]);
}

#[test]
fn towers_ties_go_to_resistance_and_then_the_name() {
    let game = |id, player, reserve| GameResult {
        ranking_key: RankingKey::Towers(Difficulty::Normal, 1),
        reserve,
        ..result(id, player, 884)
    };
    assert_eq!(
        order(&[game(1, 1, 50), game(2, 2, 50), game(3, 1, 60)]),
        [3, 2, 1]
    );
}

#[test]
fn one_lucky_game_does_not_top_the_form() {
    let mut results: Vec<_> = (0..12)
        .map(|id| result(id, 1, if id < 2 { 0 } else { 6 }))
        .collect();
    results.push(result(20, 2, 10));
    let roster = roster();
    let forms = by_form(&results, &roster, &results[0].ranking_key);
    let seen: Vec<_> = forms
        .iter()
        .map(|form| (form.player.name.as_str(), form.mean))
        .collect();
    assert_eq!(seen, [("Zoe", 6.0), ("beto", 10.0)]);
}

#[test]
fn streaks_means_and_bars() {
    let results = [7, 7, 5, 0, 6, 7].map(|score| result(1, 1, score));
    let stats = Stats::of(Kind::CodeBreaker, &results.each_ref());
    assert_eq!(stats.tally, Tally { won: 5, lost: 1 });
    assert_eq!(stats.tally.percent(), Some(83));
    assert_eq!(
        (stats.streak, stats.best_streak, stats.mean),
        (2, 3, Some(4.6))
    );
    let counts: Vec<_> = stats.bars.iter().map(|bar| bar.1).collect();
    assert_eq!(counts, [0, 0, 0, 3, 1, 1, 0, 0, 0, 0]);
    assert_eq!(stats.trend, [7.0, 7.0, 5.0, 0.0, 6.0, 7.0]);
}

#[test]
fn each_player_can_be_ranked_once_by_their_best_game() {
    let results = [
        result(1, 1, 9),
        result(2, 1, 10),
        result(3, 2, 7),
        result(4, 2, 3),
    ];
    let roster = roster();
    let entries = by_best(&results, &roster, &results[0].ranking_key);
    let games: Vec<_> = entries.iter().map(|entry| entry.result.game.0).collect();
    assert_eq!(games, [2, 3]);
}
