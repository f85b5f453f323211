//! Playing a strategy against many secrets at once, as one tree of decisions.

use rayon::prelude::*;

use super::kernel::Counts;
use super::pool::{Pool, split};
use super::{Coach, kernel, search};
use crate::model::codebreaker::{Clue, Code};

/// Below this many codes, looking for mirror images among the guesses costs more than it saves.
const WORTH_REDUCING: usize = 150;

/// How to choose a guess. The classic two prefer a possible code among equals, then the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// Exactly what a hint says.
    Coach,
    /// The smallest worst case.
    Knuth,
    /// The most different answers.
    MostParts,
}

/// The guesses that some games took.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: usize,
    pub total: usize,
    pub worst: usize,
}

impl Totals {
    fn and(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            total: self.total + other.total,
            worst: self.worst.max(other.worst),
        }
    }
}

impl Coach {
    /// Every secret, if the board is small enough to list.
    pub fn secrets(&self) -> Option<&[Code]> {
        self.everything().map(Pool::codes)
    }

    /// Whether a strategy can play this board.
    pub fn supports(&self, strategy: Strategy) -> bool {
        strategy == Strategy::Coach
            || self
                .secrets()
                .is_some_and(|secrets| secrets.len() <= u16::MAX.into())
    }

    /// Plays each secret on all threads, telling `progress` how many more games have ended.
    pub fn solve(
        &self,
        strategy: Strategy,
        secrets: &[Code],
        progress: &(impl Fn(usize) + Sync),
    ) -> Totals {
        self.play(
            strategy,
            &[],
            self.secrets().unwrap_or_default(),
            secrets,
            progress,
        )
    }

    /// Plays on from some clues, which `codes` fit on a listed board, and `secrets` fit always.
    fn play(
        &self,
        strategy: Strategy,
        clues: &[Clue],
        codes: &[Code],
        secrets: &[Code],
        progress: &(impl Fn(usize) + Sync),
    ) -> Totals {
        let guess = match (self.everything(), strategy) {
            (Some(all), Strategy::Coach) => self.search(all).best(clues, codes),
            (Some(all), _) => classic(all, strategy, clues, codes),
            (None, _) => self.hint(clues).map_or(secrets[0], |hint| hint.guess),
        };
        let (games, depth) = (
            secrets.iter().filter(|secret| **secret == guess).count(),
            clues.len() + 1,
        );
        progress(games);
        let won = Totals {
            games,
            total: games * depth,
            worst: if games > 0 { depth } else { 0 },
        };
        let parts = split(&guess, codes);
        let branch = |(feedback, secrets): (_, Vec<Code>)| {
            let codes = parts
                .iter()
                .find(|part| part.0 == feedback)
                .map_or(&[][..], |part| &part.1);
            self.play(
                strategy,
                &[clues, &[Clue { guess, feedback }]].concat(),
                codes,
                &secrets,
                progress,
            )
        };
        split(&guess, secrets)
            .into_par_iter()
            .map(branch)
            .reduce(Totals::default, Totals::and)
            .and(won)
    }
}

fn classic(everything: &Pool, strategy: Strategy, clues: &[Clue], codes: &[Code]) -> Code {
    let size = codes.len() as u32;
    if let Some((guess, _)) = search::shortcut(codes).filter(|(_, cost)| *cost < 2 * size) {
        return guess;
    }
    let relevant = everything.relevant(codes);
    let pool = relevant.as_deref().unwrap_or(everything);
    let distinct = (codes.len() >= WORTH_REDUCING).then(|| pool.distinct(clues));
    let pool = distinct.as_ref().unwrap_or(pool);
    // No possible code tells all apart, so the first probe that does cannot be bettered.
    let is_small = codes.len() <= 16;
    let unbeatable = if strategy == Strategy::Knuth {
        3
    } else {
        2 * 64_u32.saturating_sub(size) + 1
    };
    let mut best = (u32::MAX, codes[0]);
    let visit = |guesses: &[Code], costs: &[u32]| {
        let lowest = costs.iter().copied().min().unwrap_or(u32::MAX);
        if lowest < best.0 {
            best = (
                lowest,
                guesses[costs.iter().position(|cost| *cost == lowest).unwrap_or(0)],
            );
        }
        !(is_small && best.0 == unbeatable)
    };
    if strategy == Strategy::Knuth {
        let cost = |largest: u16, wins: u32| 2 * u32::from(largest) + 1 - wins;
        pool.scan(
            codes,
            #[inline(always)]
            |counts: &Counts| kernel::finish(counts, kernel::fold(counts, u16::max), cost),
            visit,
        );
    } else {
        let part = |parts: u16, count: u16| parts.wrapping_add(count.min(1));
        let cost = |parts: u16, wins: u32| 2 * (64 - u32::from(parts)) + 1 - wins;
        pool.scan(
            codes,
            #[inline(always)]
            |counts: &Counts| kernel::finish(counts, kernel::fold(counts, part), cost),
            visit,
        );
    }
    best.1
}
