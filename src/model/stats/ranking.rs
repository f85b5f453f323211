//! Who has done best in one configuration.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::result::GameResult;
use crate::model::engine::{PlayerId, TieBreak};
use crate::model::games::RankingKey;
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

/// The games that count in a ranking, in the order finished.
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

/// Every ranked game, best first. Each game says how its ties are broken.
pub fn by_game<'a>(
    results: &'a [GameResult],
    roster: &'a Roster,
    ranking_key: &RankingKey,
) -> Vec<Entry<'a>> {
    let mut entries = eligible(results, roster, ranking_key);
    match ranking_key.kind().description().tie_break {
        TieBreak::ReserveThenName => {
            entries.sort_by_cached_key(|Entry { player, result }| {
                (Reverse((result.score, result.reserve)), player.name.key())
            });
        }
        TieBreak::Faster => {
            entries.sort_by_key(|entry| (Reverse(entry.result.score), entry.result.spent));
        }
    }
    entries
}

/// Each player's best ranked game, best first.
pub fn by_best<'a>(
    results: &'a [GameResult],
    roster: &'a Roster,
    ranking_key: &RankingKey,
) -> Vec<Entry<'a>> {
    let mut entries = by_game(results, roster, ranking_key);
    let mut ranked = HashSet::new();
    entries.retain(|entry| ranked.insert(entry.player.id));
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
