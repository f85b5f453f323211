//! Looking ahead on a board that can be listed: branch and bound over the most promising guesses.
//!
//! The *cost* of a set of codes is the total number of guesses needed to find each of them. The
//! *width* of a search is how many guesses it tries for each set.

use std::collections::HashMap;

use super::budget::Budget;
use super::kernel::{LONGEST_CODE, MOST_SECRETS};
use super::pool::{Pool, split};
use super::{Coach, shortlist};
use crate::model::codebreaker::{Clue, Code, Feedback};

/// The budget of one hint or comparison, in steps.
pub const WORK: u64 = 130_000_000;
/// The steps that splitting a set by a guess is charged however small the set.
const SPLIT_WORK: usize = 300;
/// The further steps that splitting is charged for each code.
const SPLIT_CODE_WORK: usize = 50;
/// The steps that looking up a set's cost is charged however small the set.
const LOOKUP_WORK: usize = 100;
/// The further steps that looking up is charged for each code.
const LOOKUP_CODE_WORK: usize = 30;
/// The steps that [`shortcut`] is charged for each pair of codes.
const SHORTCUT_PAIR_WORK: usize = 12;

/// The most codes in a set for which [`shortcut`] is tried.
pub const LARGEST_SHORTCUT: usize = 16;
/// The ever wider passes that look for the best guess.
const PASSES: [Pass; 5] = [
    Pass { first: 6, later: 1 },
    Pass {
        first: 24,
        later: 1,
    },
    Pass {
        first: 24,
        later: 3,
    },
    Pass {
        first: 64,
        later: 8,
    },
    Pass {
        first: 128,
        later: 24,
    },
];
/// The widths of the passes that compare two given guesses.
const COMPARISON_WIDTHS: [usize; 3] = [1, 8, 24];

/// How many guesses a pass tries for the first move, and for each later one.
struct Pass {
    first: usize,
    later: usize,
}

/// What a search has worked out about a set's cost, at its present width.
enum KnownCost {
    Exactly(u32),
    AtLeast(u32),
}

/// A search with its budget and what it has worked out.
pub struct Search<'a> {
    everything: &'a Pool,
    budget: Budget,
    width: usize,
    costs: HashMap<Vec<Code>, KnownCost>,
    /// The promising guesses of each set met so far.
    shortlists: HashMap<Vec<Code>, Vec<Code>>,
}

/// A code of a small set that tells the others apart, or all but one pair, and the set's cost.
/// No other guess can beat it.
pub fn shortcut(codes: &[Code]) -> Option<(Code, u32)> {
    if codes.len() > LARGEST_SHORTCUT {
        return None;
    }
    let two_guesses_each = 2 * codes.len() as u32;
    let mut leaves_a_pair = None;
    for guess in codes {
        let parts = part_count(guess, codes);
        if parts == codes.len() {
            return Some((*guess, two_guesses_each - 1));
        }
        if parts + 1 == codes.len() && leaves_a_pair.is_none() {
            leaves_a_pair = Some((*guess, two_guesses_each));
        }
    }
    leaves_a_pair
}

/// How many different feedbacks the codes give to a guess.
fn part_count(guess: &Code, codes: &[Code]) -> usize {
    let mut feedback_bits = 0_u128;
    for code in codes {
        let Feedback { exact, misplaced } = Feedback::of(guess, code);
        feedback_bits |= 1 << (exact * (LONGEST_CODE as u8 + 1) + misplaced);
    }
    feedback_bits.count_ones() as usize
}

/// Whether some two of the codes give different feedbacks to a guess.
fn tells_any_apart(guess: &Code, codes: &[Code]) -> bool {
    let first = Feedback::of(guess, &codes[0]);
    codes.iter().any(|code| Feedback::of(guess, code) != first)
}

impl<'a> Search<'a> {
    /// A search that may guess any code of `everything`.
    pub fn new(everything: &'a Pool, budget: Budget) -> Self {
        Self {
            everything,
            budget,
            width: 1,
            costs: HashMap::new(),
            shortlists: HashMap::new(),
        }
    }

    /// The best guess that the budget can find for a set of at least one code.
    pub fn best(&mut self, clues: &[Clue], codes: &[Code]) -> Code {
        if let Some((guess, _)) = shortcut(codes) {
            return guess;
        }
        let pool = self.everything.distinct(clues);
        let shortlist_work = shortlist::work(&pool, codes.len());
        // Where even one look at every code is too much, a sample of them ranks the guesses.
        let times_over_budget = shortlist_work.div_ceil(WORK as usize);
        let thinning = times_over_budget.max(codes.len().div_ceil(MOST_SECRETS));
        let is_sampled = thinning > 1;
        let mut sample = codes.to_vec();
        if is_sampled {
            Coach::dice(clues).shuffle(&mut sample);
            sample.truncate(codes.len().div_ceil(thinning));
        }
        let widest = PASSES[PASSES.len() - 1].first;
        let guesses = shortlist::best_guesses(&pool, &sample, widest);
        if guesses.len() == 1 || is_sampled || self.budget.spend(shortlist_work).is_none() {
            return guesses[0];
        }
        self.cheapest(&guesses, codes)
    }

    /// Compares guesses in ever wider passes, and gives the best so far when the budget ends.
    fn cheapest(&mut self, guesses: &[Code], codes: &[Code]) -> Code {
        let mut best = guesses[0];
        for pass in PASSES {
            self.set_width(pass.later);
            let leader = best;
            let Some(mut lowest) = self.cost_with(&leader, codes, u32::MAX) else {
                return best;
            };
            for guess in guesses
                .iter()
                .take(pass.first)
                .filter(|guess| **guess != leader)
            {
                let Some(cost) = self.cost_with(guess, codes, lowest) else {
                    return best;
                };
                if cost < lowest {
                    lowest = cost;
                    best = *guess;
                }
            }
        }
        best
    }

    /// The costs of opening with each of two guesses, from the widest pass that the budget
    /// completes, if any.
    pub fn compare(&mut self, guesses: [&Code; 2], codes: &[Code]) -> Option<[u32; 2]> {
        let mut costs = None;
        for width in COMPARISON_WIDTHS {
            self.set_width(width);
            if let Some(first) = self.cost_with(guesses[0], codes, u32::MAX)
                && let Some(second) = self.cost_with(guesses[1], codes, u32::MAX)
            {
                costs = Some([first, second]);
            } else {
                break;
            }
        }
        costs
    }

    /// Changes the width, forgetting whatever was worked out at another.
    fn set_width(&mut self, width: usize) {
        if width != self.width {
            self.width = width;
            self.costs.clear();
            self.shortlists.clear();
        }
    }

    /// The least that `size` codes can cost: as if every guess could win and had every feedback.
    fn least_cost(&self, size: usize) -> u32 {
        // One feedback wins, and one cannot occur: all letters in place but one, which is misplaced.
        let branches = shortlist::feedback_count(self.everything.board()) - 2;
        let mut unfound = size;
        let mut found_this_turn = 1;
        let mut cost = 0;
        while unfound > 0 {
            cost += unfound;
            unfound = unfound.saturating_sub(found_this_turn);
            found_this_turn *= branches;
        }
        cost as u32
    }

    /// The cost of opening with a guess, or any cost of at least `limit` if it is no lower.
    /// `None` when the budget ends.
    fn cost_with(&mut self, guess: &Code, codes: &[Code], limit: u32) -> Option<u32> {
        self.budget
            .spend(SPLIT_WORK + codes.len() * SPLIT_CODE_WORK)?;
        let mut parts = split(guess, codes);
        parts.sort_by_key(|part| part.codes.len());
        // Each part counts at its least cost until it is searched.
        let mut cost = codes.len() as u32;
        for part in &parts {
            cost += self.least_cost(part.codes.len());
        }
        // For one or two codes, the least cost is the true one.
        for part in parts.iter().filter(|part| part.codes.len() > 2) {
            if cost >= limit {
                break;
            }
            let others = cost - self.least_cost(part.codes.len());
            cost = others + self.cost(&part.codes, limit - others)?;
        }
        Some(cost)
    }

    /// The cost of a set, or any cost of at least `limit` if it is no lower. `None` when the budget
    /// ends.
    fn cost(&mut self, codes: &[Code], limit: u32) -> Option<u32> {
        self.budget
            .spend(LOOKUP_WORK + codes.len() * LOOKUP_CODE_WORK)?;
        match self.costs.get(codes) {
            Some(KnownCost::Exactly(cost)) => return Some(*cost),
            Some(KnownCost::AtLeast(floor)) if *floor >= limit => return Some(*floor),
            _ => {}
        }
        let pairs = codes.len().min(LARGEST_SHORTCUT).pow(2);
        self.budget.spend(pairs * SHORTCUT_PAIR_WORK)?;
        if let Some((_, cost)) = shortcut(codes) {
            self.costs.insert(codes.to_vec(), KnownCost::Exactly(cost));
            return Some(cost);
        }
        // With no shortcut, only a probe that tells all codes apart costs as little as this.
        let floor = self.least_cost(codes.len()).max(2 * codes.len() as u32);
        let mut lowest = limit;
        if floor < limit {
            for guess in self.promising_guesses(codes)? {
                if lowest > floor && tells_any_apart(&guess, codes) {
                    lowest = lowest.min(self.cost_with(&guess, codes, lowest)?);
                }
            }
        }
        let known = if lowest < limit {
            KnownCost::Exactly(lowest)
        } else {
            KnownCost::AtLeast(limit)
        };
        self.costs.insert(codes.to_vec(), known);
        Some(lowest)
    }

    /// The guesses to try for a set, which are paid for only once. `None` when the budget ends.
    fn promising_guesses(&mut self, codes: &[Code]) -> Option<Vec<Code>> {
        if let Some(guesses) = self.shortlists.get(codes) {
            return Some(guesses.clone());
        }
        self.budget
            .spend(shortlist::work(self.everything, codes.len()))?;
        let guesses = shortlist::best_guesses(self.everything, codes, self.width);
        self.shortlists.insert(codes.to_vec(), guesses.clone());
        Some(guesses)
    }
}
