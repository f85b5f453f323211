//! Who has done best in one configuration.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::result::GameResult;
use crate::model::engine::PlayerId;
use crate::model::games::{Kind, RankingKey};
use crate::model::players::{Player, Roster};

/// How many of a player's latest games make up their form.
pub const FORM_GAMES: usize = 10;

/// A ranked game.
#[derive(Debug, Clone, Copy)]
pub struct Entry<'a> {
    pub player: &'a Player,
    pub result: &'a GameResult,
}

/// A player's recent form.
#[derive(Debug, Clone, Copy)]
pub struct Form<'a> {
    pub player: &'a Player,
    pub mean: f64,
    /// How many games the mean covers.
    pub games: usize,
}

/// The games that count in a bracket, in the order finished.
fn eligible<'a>(
    results: &'a [GameResult],
    roster: &'a Roster,
    ranking_key: &RankingKey,
) -> Vec<Entry<'a>> {
    let ids = |player: &'a Player| {
        player
            .aliases
            .iter()
            .chain([&player.id])
            .map(move |id| (*id, player))
    };
    let players: HashMap<PlayerId, &Player> = roster.present().flat_map(ids).collect();
    results
        .iter()
        .filter(|result| result.ranked && result.ranking_key == *ranking_key)
        .filter_map(|result| {
            Some(Entry {
                player: players.get(&result.player)?,
                result,
            })
        })
        .collect()
}

/// Every ranked game, best first. Ties go to the faster game; in the towers, to more
/// resistance left and then by name.
pub fn by_game<'a>(
    results: &'a [GameResult],
    roster: &'a Roster,
    ranking_key: &RankingKey,
) -> Vec<Entry<'a>> {
    let mut entries = eligible(results, roster, ranking_key);
    if ranking_key.kind() == Kind::Towers {
        entries.sort_by_cached_key(|Entry { player, result }| {
            (Reverse((result.score, result.reserve)), player.name.key())
        });
    } else {
        entries.sort_by_key(|entry| (Reverse(entry.result.score), entry.result.spent));
    }
    entries
}

/// Players by the mean of their last ten games. Those with fewer come after, so that one lucky
/// game cannot lead.
pub fn by_form<'a>(
    results: &'a [GameResult],
    roster: &'a Roster,
    ranking_key: &RankingKey,
) -> Vec<Form<'a>> {
    let mut entries = eligible(results, roster, ranking_key);
    entries.sort_by_key(|entry| entry.result.started);
    let mut forms: Vec<_> = roster
        .present()
        .filter_map(|player| {
            let own = entries
                .iter()
                .rev()
                .filter(|entry| entry.player.id == player.id);
            let scores: Vec<_> = own
                .take(FORM_GAMES)
                .map(|entry| f64::from(entry.result.score))
                .collect();
            let games = scores.len();
            (games > 0).then(|| Form {
                player,
                mean: scores.iter().sum::<f64>() / games as f64,
                games,
            })
        })
        .collect();
    forms.sort_by(|a, b| {
        let full = |form: &Form| form.games == FORM_GAMES;
        full(b)
            .cmp(&full(a))
            .then(b.mean.total_cmp(&a.mean))
            .then(b.games.cmp(&a.games))
    });
    forms
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::codebreaker::Board;
    use crate::model::engine::Difficulty;
    use crate::model::players::Change;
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
}
