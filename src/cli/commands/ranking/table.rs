//! A ranking as rows, ready to be printed in any format.

use std::fmt;

use serde::Serialize;

use crate::model::engine::TieBreak;
use crate::model::games::RankingKey;
use crate::model::players::Roster;
use crate::model::stats::{GameResult, ranking};
use crate::text::{Text, tr};

/// The first places of one ranking.
pub struct Table {
    pub key: RankingKey,
    pub rows: Vec<Row>,
}

/// One place in a ranking, which is also its entry in JSON.
#[derive(Serialize)]
pub struct Row {
    /// Counting from 1.
    pub rank: usize,
    pub player: String,
    pub score: Score,
    /// What breaks ties and the date, or how many games a mean covers.
    #[serde(skip)]
    pub detail: String,
}

/// What a place is ranked by.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Score {
    Points(u32),
    /// To one decimal place.
    Mean(f64),
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) => write!(formatter, "{points}"),
            Self::Mean(mean) => write!(formatter, "{mean:.1}"),
        }
    }
}

impl Table {
    /// The first `top` of some ranked games.
    pub fn of_games(text: Text, entries: &[ranking::Entry], key: RankingKey, top: usize) -> Self {
        let mut rows = Vec::new();
        for entry in entries.iter().take(top) {
            let mut details = vec![
                text.date(entry.result.started),
                text.odds_or_time(entry.result),
            ];
            if key.kind().description().tie_break == TieBreak::ReserveThenName {
                details.insert(0, tr!(text, "resistance-left", n = entry.result.reserve));
            }
            rows.push(Row {
                rank: rows.len() + 1,
                player: entry.player.name.to_string(),
                score: Score::Points(entry.result.score),
                detail: details.join(" · "),
            });
        }
        Self { key, rows }
    }

    /// The `top` best players, by the mean of their latest games.
    pub fn by_form(
        text: Text,
        results: &[GameResult],
        roster: &Roster,
        key: RankingKey,
        top: usize,
    ) -> Self {
        let mut rows = Vec::new();
        for form in ranking::by_form(results, roster, &key).iter().take(top) {
            rows.push(Row {
                rank: rows.len() + 1,
                player: form.player.name.to_string(),
                score: Score::Mean((form.mean * 10.0).round() / 10.0),
                detail: tr!(text, "games", n = form.games),
            });
        }
        Self { key, rows }
    }
}
