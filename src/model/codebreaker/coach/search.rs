//! Looking ahead on a board that can be listed: branch and bound over the most promising guesses.
//!
//! The cost of a set of codes is the total number of guesses needed to find each of them.

use std::collections::HashMap;

use super::budget::Budget;
use super::kernel;
use super::kernel::Counts;
use super::pool::{Pool, split};
use crate::model::codebreaker::{Clue, Code, Feedback};

/// The work of one hint.
pub const WORK: u64 = 130_000_000;
/// How many guesses are tried at the top and further down, in ever wider passes.
const WIDTHS: [(usize, usize); 5] = [(6, 1), (24, 1), (24, 3), (64, 8), (128, 24)];
/// Sets up to this size are ranked by their number of parts, larger ones by information.
const SMALL: usize = 24;

/// A search with its budget and what it has worked out.
pub struct Search<'a> {
    everything: &'a Pool,
    budget: Budget,
    width: usize,
    /// The lowest cost found for a set, or a cost that it was shown to reach.
    known: HashMap<Vec<Code>, Result<u32, u32>>,
    /// The promising guesses of each set met so far.
    ranked: HashMap<Vec<Code>, Vec<Code>>,
}

/// The least that `size` codes can cost, if a guess has `answers` other answers than the winning one.
fn least_cost(size: usize, answers: usize) -> u32 {
    let (mut left, mut room, mut cost) = (size, 1, 0);
    while left > 0 {
        cost += left;
        left = left.saturating_sub(room);
        room *= answers;
    }
    cost as u32
}

/// A code of a small set that leaves at most one pair, which no other guess can beat, and the cost.
pub fn shortcut(codes: &[Code]) -> Option<(Code, u32)> {
    let parts = |guess: &Code| {
        let bit = |Feedback { exact, misplaced }| 1_u128 << (exact * 9 + misplaced);
        codes
            .iter()
            .fold(0, |answers, code| answers | bit(Feedback::of(guess, code)))
            .count_ones() as usize
    };
    let mut second_best = None;
    for guess in codes.iter().take_while(|_| codes.len() <= 16) {
        match codes.len() - parts(guess) {
            0 => return Some((*guess, 2 * codes.len() as u32 - 1)),
            1 => second_best = second_best.or(Some((*guess, 2 * codes.len() as u32))),
            _ => {}
        }
    }
    second_best
}

/// The work of scoring a pool against so many codes.
fn scan_work(pool: &Pool, codes: usize) -> usize {
    let answers = (pool.board().length() + 1) * (pool.board().length() + 2) / 2;
    2000 + pool.codes().len() * (codes + if codes > SMALL { 60 } else { 8 }) * (answers + 5) / 100
}

/// The `width` guesses of a pool that split `codes` best, the best first.
fn promising(pool: &Pool, codes: &[Code], width: usize) -> Vec<Code> {
    let mut best: Vec<(u32, Code)> = Vec::with_capacity(width + 1);
    // Guesses of equal cost are mostly mirror images, so a few of them stand for the rest.
    let alike = width.div_ceil(6);
    let mut worst = u32::MAX;
    let visit = |guesses: &[Code], costs: &[u32]| {
        if costs.iter().copied().min() < Some(worst) {
            for (guess, cost) in guesses.iter().zip(costs) {
                if *cost < worst {
                    let place = best.partition_point(|other| other.0 <= *cost);
                    if place < alike || best[place - alike].0 != *cost {
                        best.insert(place, (*cost, *guess));
                        best.truncate(width);
                        worst = best.get(width - 1).map_or(u32::MAX, |last| last.0);
                    }
                }
            }
        }
        true
    };
    if codes.len() <= SMALL {
        // A part of k codes costs about 2k − 1, and a little more for each pair within it.
        let part = |sum: u16, k: u16| {
            sum.wrapping_add(k.wrapping_mul(k))
                .wrapping_sub(k.min(1) * 32)
        };
        let cost = |sum: u16, wins: u32| u32::from(sum.wrapping_add(4096)) - wins * 33;
        pool.scan(
            codes,
            #[inline(always)]
            |counts: &Counts| kernel::finish(counts, kernel::fold(counts, part), cost),
            visit,
        );
    } else {
        let table: Vec<u32> = (0..=codes.len())
            .map(|k| (super::information::spread(k) * 64.0) as u32)
            .collect();
        let part = |sum: u32, k: u16| sum + table[usize::from(k)];
        let cost = |sum: u32, wins: u32| sum + 128 - wins * 128;
        pool.scan(
            codes,
            #[inline(always)]
            |counts: &Counts| kernel::finish(counts, kernel::fold(counts, part), cost),
            visit,
        );
    }
    best.into_iter().map(|(_, guess)| guess).collect()
}

impl<'a> Search<'a> {
    pub fn new(everything: &'a Pool, budget: Budget) -> Self {
        Self {
            everything,
            budget,
            width: 1,
            known: HashMap::new(),
            ranked: HashMap::new(),
        }
    }

    /// The best guess that the budget can find for a set of at least one code.
    pub fn best(&mut self, clues: &[Clue], codes: &[Code]) -> Code {
        if let Some((guess, _)) = shortcut(codes) {
            return guess;
        }
        let pool = self.everything.distinct(clues);
        // Where even one look at every code is too much, a sample of them ranks the guesses.
        let stride = scan_work(&pool, codes.len())
            .div_ceil(WORK as usize)
            .max(codes.len().div_ceil(u16::MAX.into()));
        let mut sample = codes.to_vec();
        if stride > 1 {
            super::Coach::dice(clues).shuffle(&mut sample);
            sample.truncate(codes.len().div_ceil(stride));
        }
        let guesses = promising(&pool, &sample, WIDTHS[WIDTHS.len() - 1].0);
        let mut best = guesses[0];
        if guesses.len() > 1
            && stride == 1
            && self.budget.spend(scan_work(&pool, codes.len())).is_some()
        {
            self.widen(&guesses, codes, &mut best);
        }
        best
    }

    /// Compares guesses in ever wider passes, keeping the best so far until the budget ends.
    fn widen(&mut self, guesses: &[Code], codes: &[Code], best: &mut Code) -> Option<()> {
        for (top, below) in WIDTHS {
            self.set_width(below);
            let mut lowest = self.after(best, codes, u32::MAX)?;
            let leader = *best;
            for guess in guesses.iter().take(top).filter(|guess| **guess != leader) {
                let cost = self.after(guess, codes, lowest)?;
                if cost < lowest {
                    (lowest, *best) = (cost, *guess);
                }
            }
        }
        Some(())
    }

    /// The costs of opening with each of two guesses, if the budget reaches.
    pub fn compare(&mut self, guesses: [&Code; 2], codes: &[Code]) -> Option<[u32; 2]> {
        let mut pass = |width| {
            self.set_width(width);
            Some([
                self.after(guesses[0], codes, u32::MAX)?,
                self.after(guesses[1], codes, u32::MAX)?,
            ])
        };
        [1, 8, 24].into_iter().map_while(&mut pass).last()
    }

    fn set_width(&mut self, width: usize) {
        if width != self.width {
            self.width = width;
            self.known.clear();
            self.ranked.clear();
        }
    }

    fn least(&self, size: usize) -> u32 {
        let length = self.everything.board().length();
        least_cost(size, (length + 1) * (length + 2) / 2 - 2)
    }

    /// The cost of opening with a guess, or any cost of at least `limit` if it is no lower.
    fn after(&mut self, guess: &Code, codes: &[Code], limit: u32) -> Option<u32> {
        self.budget.spend(300 + codes.len() * 50)?;
        let mut parts = split(guess, codes);
        parts.sort_by_key(|part| part.1.len());
        let mut cost = codes.len() as u32
            + parts
                .iter()
                .map(|part| self.least(part.1.len()))
                .sum::<u32>();
        for (_, part) in parts.iter().filter(|part| part.1.len() > 2) {
            if cost >= limit {
                break;
            }
            let others = cost - self.least(part.len());
            cost = others + self.cost(part, limit - others)?;
        }
        Some(cost)
    }

    /// The cost of a set, or any cost of at least `limit` if it is no lower.
    fn cost(&mut self, codes: &[Code], limit: u32) -> Option<u32> {
        self.budget.spend(100 + codes.len() * 30)?;
        match self.known.get(codes) {
            Some(Ok(cost)) => return Some(*cost),
            Some(Err(floor)) if *floor >= limit => return Some(*floor),
            _ => {}
        }
        self.budget.spend(codes.len().min(16).pow(2) * 12)?;
        let mut lowest = limit;
        if let Some((_, cost)) = shortcut(codes) {
            self.known.insert(codes.to_vec(), Ok(cost));
            return Some(cost);
        }
        // With no shortcut, only a probe that tells all codes apart costs as little as this.
        let floor = self.least(codes.len()).max(2 * codes.len() as u32);
        if floor < limit {
            if !self.ranked.contains_key(codes) {
                self.budget.spend(scan_work(self.everything, codes.len()))?;
                self.ranked.insert(
                    codes.to_vec(),
                    promising(self.everything, codes, self.width),
                );
            }
            for guess in self.ranked[codes].clone() {
                let first = Feedback::of(&guess, &codes[0]);
                if lowest > floor && codes.iter().any(|code| Feedback::of(&guess, code) != first) {
                    lowest = lowest.min(self.after(&guess, codes, lowest)?);
                }
            }
        }
        self.known.insert(
            codes.to_vec(),
            if lowest < limit {
                Ok(lowest)
            } else {
                Err(limit)
            },
        );
        Some(lowest)
    }
}
