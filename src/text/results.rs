//! Games of any kind and their results, in words.

use super::{GameText, Text};
use crate::model::engine::{Difficulty, Outcome};
use crate::model::games::{AnyGame, Kind, RankingKey, each_game, each_kind};
use crate::model::players::Tally;
use crate::model::stats::GameResult;
use crate::text::tr;

/// The most events of one move that are told.
const MOST_EVENTS: usize = 4;

impl Text {
    /// A game's name.
    pub fn kind(self, kind: Kind) -> String {
        each_kind!(kind, R => R::name(self))
    }

    pub fn rules(self, kind: Kind) -> String {
        each_kind!(kind, R => R::rules(self))
    }

    pub fn difficulty(self, difficulty: Difficulty) -> String {
        match difficulty {
            Difficulty::Easy => tr!(self, "difficulty-easy"),
            Difficulty::Normal => tr!(self, "difficulty-normal"),
            Difficulty::Hard => tr!(self, "difficulty-hard"),
            Difficulty::Expert => tr!(self, "difficulty-expert"),
            Difficulty::Custom => tr!(self, "difficulty-custom"),
            Difficulty::Level(n) => tr!(self, "difficulty-level", n = n),
            Difficulty::Practice => tr!(self, "difficulty-practice"),
            Difficulty::Map(n) => tr!(self, "difficulty-map", n = n),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won => tr!(self, "outcome-won"),
            Outcome::Lost => tr!(self, "outcome-lost"),
        }
    }

    pub fn tally(self, tally: Tally) -> String {
        tr!(self, "tally", won = tally.won, lost = tally.lost)
    }

    /// What stands beside a score in a ranking: the odds if the game has any, or else the time taken.
    pub fn odds_or_time(self, result: &GameResult) -> String {
        match result.odds {
            Some([miss, critical, other_miss, other_critical]) => {
                format!("{miss}/{critical}% {other_miss}/{other_critical}%")
            }
            None => self.duration(result.spent),
        }
    }

    /// What sets a ranking apart from the others of its game.
    pub fn ranking_key(self, key: &RankingKey) -> String {
        let difficulty = self.difficulty(key.difficulty());
        match self.ranking_detail(key) {
            Some(detail) => format!("{difficulty} · {detail}"),
            None => difficulty,
        }
    }

    /// How far a game has got, giving nothing away.
    pub fn progress(self, game: &AnyGame) -> String {
        each_game!(AnyGame, game, game => game.state().progress(self))
    }

    /// An unfinished game in a line.
    pub fn summary(self, game: &AnyGame) -> String {
        let key = game.ranking_key();
        let which = match (game.header().day, key.difficulty()) {
            (Some(day), _) => self.day(day.date),
            (None, _) if game.header().task.is_some() => tr!(self, "assignment"),
            (None, Difficulty::Practice) => self.ranking_detail(&key).unwrap_or_default(),
            (None, Difficulty::Custom) => self.ranking_key(&key),
            (None, difficulty) => self.difficulty(difficulty),
        };
        [self.kind(game.kind()), which, self.progress(game)].join(" · ")
    }

    /// What a move made happen, or the last of that if there is much.
    pub fn events<R: GameText>(self, events: &[R::Event]) -> String {
        let mut sentences: Vec<_> = events
            .iter()
            .rev()
            .filter_map(|event| R::event(self, event))
            .take(MOST_EVENTS)
            .collect();
        sentences.reverse();
        sentences.join(" ")
    }

    /// A finished game's result, to paste anywhere without spoiling the deal.
    pub fn share(self, game: &AnyGame) -> String {
        let mut lines = vec![format!(
            "Recreo · {} · {}",
            self.kind(game.kind()),
            self.ranking_key(&game.ranking_key())
        )];
        if let Some(day) = game.header().day {
            lines.push(tr!(self, "daily-of", date = self.day(day.date)));
        } else if let Some(number) = game.header().origin.number() {
            lines.push(tr!(self, "game-number", number = number));
        }
        if let Some(result) = game.result() {
            let score = tr!(self, "score", n = result.score);
            let mut parts = vec![self.outcome(result.outcome), self.progress(game), score];
            parts.extend(result.helped.then(|| tr!(self, "with-help")));
            lines.push(parts.join(" · "));
        }
        lines.extend(each_game!(AnyGame, game, game => game.state().shared_rows()));
        lines.join("\n")
    }
}

/// Four digits of a fingerprint, enough to tell a player's own setups apart.
pub(super) fn tag(fingerprint: u64) -> String {
    format!("{:04X}", fingerprint >> 48)
}
