//! Playing a strategy against many secrets at once, as one tree of decisions.

use rayon::prelude::*;

use super::kernel::{self, Counts, MOST_SECRETS};
use super::pool::{Part, Pool, split};
use super::{Coach, search};
use crate::model::codebreaker::{Clue, Code};

/// Below this many codes, looking for symmetries among the guesses costs more than it saves.
const WORTH_REDUCING: usize = 150;
/// More parts than any guess makes on a listed board. Subtracting from it turns parts into a
/// penalty.
const PARTS_CEILING: u32 = 64;

/// How to choose a guess. The classic two prefer a possible code among equals, then the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// Exactly what a hint says.
    Coach,
    /// The smallest worst case.
    Knuth,
    /// The most different feedbacks.
    MostParts,
}

/// The guesses that some games took.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: usize,
    /// The guesses of all the games together.
    pub total: usize,
    /// The guesses of the longest game.
    pub worst: usize,
}

impl Totals {
    fn plus(self, other: Self) -> Self {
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
                .is_some_and(|secrets| secrets.len() <= MOST_SECRETS)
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

    /// Plays on from some clues against `secrets`, which all fit them.
    ///
    /// On a listed board `codes` is every code that fits. On a larger one it is empty.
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
            (Some(all), _) => classic_guess(all, strategy, clues, codes),
            (None, _) => self.hint(clues).map_or(secrets[0], |hint| hint.guess),
        };
        let games = secrets.iter().filter(|secret| **secret == guess).count();
        let guesses = clues.len() + 1;
        progress(games);
        let won = Totals {
            games,
            total: games * guesses,
            worst: if games > 0 { guesses } else { 0 },
        };
        let code_parts = split(&guess, codes);
        let play_part = |Part {
                             feedback,
                             codes: secrets,
                         }| {
            let codes: &[Code] = match code_parts.iter().find(|part| part.feedback == feedback) {
                Some(part) => &part.codes,
                None => &[],
            };
            let clues = [clues, &[Clue { guess, feedback }]].concat();
            self.play(strategy, &clues, codes, &secrets, progress)
        };
        split(&guess, secrets)
            .into_par_iter()
            .map(play_part)
            .reduce(Totals::default, Totals::plus)
            .plus(won)
    }
}

/// The guess that [`Strategy::Knuth`] or [`Strategy::MostParts`] makes when `codes` are left.
fn classic_guess(everything: &Pool, strategy: Strategy, clues: &[Clue], codes: &[Code]) -> Code {
    // Only a code that tells all the others apart costs under two guesses each.
    if let Some((guess, cost)) = search::shortcut(codes)
        && cost < 2 * codes.len() as u32
    {
        return guess;
    }
    let relevant = everything.relevant(codes);
    let pool = relevant.as_deref().unwrap_or(everything);
    let distinct = (codes.len() >= WORTH_REDUCING).then(|| pool.distinct(clues));
    let pool = distinct.as_ref().unwrap_or(pool);

    // If the shortcut was tried, no fitting code tells all apart, so a probe that does is
    // unbeatable.
    let unbeatable = if codes.len() > search::LARGEST_SHORTCUT {
        None
    } else if strategy == Strategy::Knuth {
        Some(knuth_penalty(1, 0))
    } else {
        Some(most_parts_penalty(codes.len() as u16, 0))
    };
    let mut best = codes[0];
    let mut lowest = u32::MAX;
    let visit = |guesses: &[Code], penalties: &[u32]| {
        let block_lowest = penalties.iter().copied().min().unwrap_or(u32::MAX);
        if block_lowest < lowest {
            lowest = block_lowest;
            let lane = penalties.iter().position(|penalty| *penalty == lowest);
            best = guesses[lane.unwrap_or(0)];
        }
        Some(lowest) != unbeatable
    };
    if strategy == Strategy::Knuth {
        pool.scan(
            codes,
            #[inline(always)]
            |counts: &Counts| kernel::penalties(counts, u16::max, knuth_penalty),
            visit,
        );
    } else {
        let add_part = |parts: u16, size: u16| parts.wrapping_add(size.min(1));
        pool.scan(
            codes,
            #[inline(always)]
            |counts: &Counts| kernel::penalties(counts, add_part, most_parts_penalty),
            visit,
        );
    }
    best
}

/// Orders guesses by their largest part. Doubling leaves room for `wins`, 0 or 1, to break a tie.
#[inline(always)]
fn knuth_penalty(largest_part: u16, wins: u32) -> u32 {
    2 * u32::from(largest_part) + 1 - wins
}

/// Orders guesses by their number of parts, the most first, with ties broken likewise.
#[inline(always)]
fn most_parts_penalty(parts: u16, wins: u32) -> u32 {
    2 * (PARTS_CEILING - u32::from(parts)) + 1 - wins
}
