//! Picking the guesses that are worth a search, by how they split the codes in one move.

use super::information::total_bits;
use super::kernel::{self, Counts};
use super::pool::Pool;
use crate::model::codebreaker::{Board, Code};

/// Sets of up to this many codes are judged by their number of parts, larger ones by information.
const SMALL_SET: usize = 24;
/// Guesses of one penalty may fill one place of a shortlist out of this many, rounded up.
const PLACES_PER_TIE: usize = 6;

/// On a small set: the penalty that every guess starts from, which keeps it above 0.
const BASE_PENALTY: u16 = 4096;
/// On a small set: what each part takes off the penalty. It also adds the square of its size.
const PART_REWARD: u16 = 32;
/// On a small set: what being able to win takes off the penalty.
const WIN_REWARD: u32 = 33;

/// On a large set: the penalty for each bit still needed to find each code.
const BIT_PENALTY: f64 = 64.0;
/// On a large set: the penalty for not being able to win.
const PROBE_PENALTY: u32 = 128;

/// The steps that making a shortlist is charged however small the pool.
const SETUP_WORK: usize = 2000;
/// Judging a guess's parts is charged as this many more codes, on a small set.
const SMALL_SET_EXTRA_CODES: usize = 8;
/// Judging a guess's parts is charged as this many more codes, on a large set.
const LARGE_SET_EXTRA_CODES: usize = 60;
/// Working out a feedback is charged as this many comparisons.
const FEEDBACK_COMPARISONS: usize = 5;
/// How many comparisons of two feedbacks make one step.
const COMPARISONS_PER_STEP: usize = 100;

/// How many pairs of exact and misplaced letters add up to no more than a board's length.
pub fn feedback_count(board: Board) -> usize {
    (board.length() + 1) * (board.length() + 2) / 2
}

/// The steps that [`best_guesses`] is charged for a pool and a set of `size` codes.
pub fn work(pool: &Pool, size: usize) -> usize {
    let extra_codes = if size <= SMALL_SET {
        SMALL_SET_EXTRA_CODES
    } else {
        LARGE_SET_EXTRA_CODES
    };
    let feedbacks = pool.codes().len() * (size + extra_codes);
    let comparisons = feedbacks * (feedback_count(pool.board()) + FEEDBACK_COMPARISONS);
    SETUP_WORK + comparisons / COMPARISONS_PER_STEP
}

/// Up to `width` guesses of a pool that split `codes` best, the best first.
pub fn best_guesses(pool: &Pool, codes: &[Code], width: usize) -> Vec<Code> {
    let mut shortlist = Shortlist::new(width);
    let visit = |guesses: &[Code], penalties: &[u32]| {
        shortlist.offer(guesses, penalties);
        true
    };
    if codes.len() <= SMALL_SET {
        // A part of k codes costs about 2k − 1, and a little more for each pair within it.
        let add_part = |sum: u16, size: u16| {
            sum.wrapping_add(size.wrapping_mul(size))
                .wrapping_sub(size.min(1) * PART_REWARD)
        };
        let penalty =
            |sum: u16, wins: u32| u32::from(sum.wrapping_add(BASE_PENALTY)) - wins * WIN_REWARD;
        pool.scan(
            codes,
            #[inline(always)]
            |counts: &Counts| kernel::penalties(counts, add_part, penalty),
            visit,
        );
    } else {
        let by_size: Vec<u32> = (0..=codes.len())
            .map(|size| (total_bits(size) * BIT_PENALTY) as u32)
            .collect();
        let add_part = |sum: u32, size: u16| sum + by_size[usize::from(size)];
        let penalty = |sum: u32, wins: u32| sum + PROBE_PENALTY - wins * PROBE_PENALTY;
        pool.scan(
            codes,
            #[inline(always)]
            |counts: &Counts| kernel::penalties(counts, add_part, penalty),
            visit,
        );
    }
    shortlist.entries.iter().map(|entry| entry.guess).collect()
}

/// The guesses with the lowest penalties so far.
struct Shortlist {
    /// The lowest penalty first, and equals in the order offered.
    entries: Vec<Entry>,
    width: usize,
    /// Guesses of equal penalty are mostly symmetric, so this many stand for the rest.
    most_tied: usize,
    /// A guess needs a penalty below this to get in.
    cut_off: u32,
}

/// A guess on a shortlist.
struct Entry {
    guess: Code,
    penalty: u32,
}

impl Shortlist {
    fn new(width: usize) -> Self {
        Self {
            entries: Vec::with_capacity(width + 1),
            width,
            most_tied: width.div_ceil(PLACES_PER_TIE),
            cut_off: u32::MAX,
        }
    }

    /// Takes in those of a block's guesses that are good enough.
    #[inline(always)]
    fn offer(&mut self, guesses: &[Code], penalties: &[u32]) {
        // Most blocks have no such guess, and finding the minimum is vectorised.
        if penalties.iter().copied().min() >= Some(self.cut_off) {
            return;
        }
        for (guess, &penalty) in guesses.iter().zip(penalties) {
            if penalty < self.cut_off {
                self.insert(guess, penalty);
            }
        }
    }

    /// Puts a guess in its place, unless enough guesses already have its penalty.
    #[inline(always)]
    fn insert(&mut self, guess: &Code, penalty: u32) {
        let index = self
            .entries
            .partition_point(|entry| entry.penalty <= penalty);
        if index >= self.most_tied && self.entries[index - self.most_tied].penalty == penalty {
            return;
        }
        self.entries.insert(
            index,
            Entry {
                guess: *guess,
                penalty,
            },
        );
        self.entries.truncate(self.width);
        if let Some(last) = self.entries.get(self.width - 1) {
            self.cut_off = last.penalty;
        }
    }
}
