//! The inner loop: how a block of guesses splits a set of secrets.
//!
//! Each guess of a block has a *lane*: its index in every row. Every loop runs over all the lanes
//! and is inlined into the caller, which the compiler builds once for each instruction set.

use crate::model::codebreaker::{Board, Code, Letter, MOST_LETTERS};

/// Guesses in a block.
pub const LANES: usize = 128;
/// The longest code on a board that can be listed.
pub const LONGEST_CODE: usize = 8;
/// The most secrets that can be counted at once, since a count is a `u16`.
pub const MOST_SECRETS: usize = u16::MAX as usize;
/// Secrets whose feedbacks stay in the fastest cache together; also few enough to count in a byte.
const BATCH: usize = 96;
/// A feedback is packed in a byte: the letters in place, shifted by this, plus the letters present.
const EXACT_SHIFT: u32 = 4;

/// A byte for each guess of a block.
pub type Lanes = [u8; LANES];

/// For each possible feedback, the winning one last: how many secrets give it to each guess.
pub type Counts = [[u16; LANES]];

/// The feedbacks that a board can give, packed as [`EXACT_SHIFT`] says, the winning one last.
#[derive(Debug)]
pub struct Feedbacks {
    length: usize,
    all: Vec<u8>,
}

impl Feedbacks {
    pub fn of(board: Board) -> Self {
        let length = board.length() as u8;
        // Without repeats, two codes overlap if the alphabet is too short to keep them apart.
        let fewest_present = if board.repeats() {
            0
        } else {
            (2 * length).saturating_sub(board.letter_count() as u8)
        };
        let mut all = Vec::new();
        for exact in 0..=length {
            for present in exact.max(fewest_present)..=length {
                // With all other letters in place, the last has nowhere to be misplaced to.
                let is_impossible = exact == length - 1 && present == length;
                if !is_impossible {
                    all.push((exact << EXACT_SHIFT) + present);
                }
            }
        }
        Self {
            length: board.length(),
            all,
        }
    }
}

/// Each letter of a secret, with how many times it has already appeared.
pub struct Secret([(Letter, u8); LONGEST_CODE]);

impl Secret {
    pub fn new(code: &Code) -> Self {
        let mut places = [(0, 0); LONGEST_CODE];
        let mut seen = [0; MOST_LETTERS];
        for (place, letter) in places.iter_mut().zip(code.iter()) {
            *place = (*letter, seen[usize::from(*letter)]);
            seen[usize::from(*letter)] += 1;
        }
        Self(places)
    }
}

/// Room to work in, reused from block to block.
pub struct Scratch {
    /// For each secret of a batch, its feedback to each guess.
    given: [Lanes; BATCH],
    counts: Vec<[u16; LANES]>,
}

impl Scratch {
    pub fn new(feedbacks: &Feedbacks) -> Self {
        Self {
            given: [[0; LANES]; BATCH],
            counts: vec![[0; LANES]; feedbacks.all.len()],
        }
    }
}

/// Runs an `#[inline(always)]` closure as built for the given instruction set.
///
/// The `FnOnce` bound matters: passed straight to `pulp`, a closure is called through a shim that
/// is not inlined, and silently gets the baseline instructions.
#[inline(always)]
pub fn vectorised<T>(arch: pulp::Arch, work: impl FnOnce() -> T) -> T {
    arch.dispatch(work)
}

/// Counts the feedbacks that at most [`MOST_SECRETS`] secrets give to each guess of a block.
///
/// A block has a row for each place's letters, then a row for each letter's counts.
#[inline(always)]
pub fn count<'a>(
    block: &[Lanes],
    secrets: &[Secret],
    feedbacks: &Feedbacks,
    scratch: &'a mut Scratch,
) -> &'a Counts {
    let (place_rows, letter_rows) = block.split_at(feedbacks.length);
    for (batch_index, batch) in secrets.chunks(BATCH).enumerate() {
        for (secret, given) in batch.iter().zip(&mut scratch.given) {
            *given = feedbacks_from(secret, place_rows, letter_rows);
        }
        for (feedback, counts) in feedbacks.all.iter().zip(&mut scratch.counts) {
            let in_batch = occurrences(*feedback, &scratch.given[..batch.len()]);
            for lane in 0..LANES {
                // The first batch overwrites what the previous block left.
                let so_far = if batch_index == 0 { 0 } else { counts[lane] };
                counts[lane] = so_far.wrapping_add(u16::from(in_batch[lane]));
            }
        }
    }
    &scratch.counts
}

/// The packed feedback that one secret gives to each guess of a block.
#[inline(always)]
fn feedbacks_from(secret: &Secret, place_rows: &[Lanes], letter_rows: &[Lanes]) -> Lanes {
    let mut packed = [0_u8; LANES];
    for (guessed, (letter, earlier_copies)) in place_rows.iter().zip(secret.0) {
        let copies_guessed = &letter_rows[usize::from(letter)];
        for lane in 0..LANES {
            let exact = guessed[lane] == letter;
            let present = copies_guessed[lane] as i8 > earlier_copies as i8;
            packed[lane] = packed[lane]
                .wrapping_add(u8::from(exact) << EXACT_SHIFT)
                .wrapping_add(u8::from(present));
        }
    }
    packed
}

/// How many times each guess got a feedback within one batch.
#[inline(always)]
fn occurrences(feedback: u8, batch: &[Lanes]) -> Lanes {
    let mut times = [0_u8; LANES];
    for given in batch {
        for lane in 0..LANES {
            times[lane] = times[lane].wrapping_add(u8::from(given[lane] == feedback));
        }
    }
    times
}

/// Folds each guess's counts into one number.
#[inline(always)]
pub fn fold<T: Copy + Default>(counts: &Counts, add: impl Fn(T, u16) -> T) -> [T; LANES] {
    let mut totals = [T::default(); LANES];
    for counts in counts {
        for lane in 0..LANES {
            totals[lane] = add(totals[lane], counts[lane]);
        }
    }
    totals
}

/// Judges each guess; a lower penalty is better.
///
/// `add_part` folds the sizes of the guess's parts, empty ones included, into a total. `penalty` is
/// given that total, and 1 if the guess can win or 0 if not.
#[inline(always)]
pub fn penalties<T: Copy + Default>(
    counts: &Counts,
    add_part: impl Fn(T, u16) -> T,
    penalty: impl Fn(T, u32) -> u32,
) -> [u32; LANES] {
    let totals = fold(counts, add_part);
    let wins = &counts[counts.len() - 1];
    let mut penalties = [0; LANES];
    for lane in 0..LANES {
        penalties[lane] = penalty(totals[lane], wins[lane].into());
    }
    penalties
}
