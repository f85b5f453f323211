//! The inner loop: how a block of guesses splits a set of secrets.
//!
//! Every loop runs over a whole block and is inlined into the caller, which the compiler builds
//! once for each instruction set.

use crate::model::codebreaker::{Board, Code, MOST_LETTERS};

/// Guesses in a block.
pub const LANES: usize = 128;
/// The longest code on a board that can be listed.
const LONGEST: usize = 8;
/// Secrets whose answers stay in the fastest cache together; also few enough to count in a byte.
const BATCH: usize = 96;

/// A byte for each guess of a block.
pub type Lanes = [u8; LANES];

/// For each possible answer, the winning one last: how many secrets give it to each guess.
pub type Counts = [[u16; LANES]];

/// The possible answers, each as 16 × letters in place + letters present.
#[derive(Debug)]
pub struct Answers {
    length: usize,
    all: Vec<u8>,
}

impl Answers {
    pub fn of(board: Board) -> Self {
        let length = board.length() as u8;
        let fewest = if board.repeats() {
            0
        } else {
            (2 * length).saturating_sub(board.letters() as u8)
        };
        let pairs = (0..=length)
            .flat_map(|exact| (exact.max(fewest)..=length).map(move |present| (exact, present)));
        let all = pairs
            .filter(|pair| *pair != (length - 1, length))
            .map(|(exact, present)| exact * 16 + present);
        Self {
            length: board.length(),
            all: all.collect(),
        }
    }
}

/// Each letter of a secret, with how many times it has already appeared.
pub struct Secret([(u8, u8); LONGEST]);

impl Secret {
    pub fn new(code: &Code) -> Self {
        let (mut places, mut seen) = ([(0, 0); LONGEST], [0; MOST_LETTERS]);
        for (place, letter) in places.iter_mut().zip(code.iter()) {
            *place = (*letter, seen[usize::from(*letter)]);
            seen[usize::from(*letter)] += 1;
        }
        Self(places)
    }
}

/// Room to work in, reused from block to block.
pub struct Scratch {
    answered: [Lanes; BATCH],
    counts: Vec<[u16; LANES]>,
}

impl Scratch {
    pub fn new(answers: &Answers) -> Self {
        Self {
            answered: [[0; LANES]; BATCH],
            counts: vec![[0; LANES]; answers.all.len()],
        }
    }
}

/// Runs an `#[inline(always)]` closure as built for the given instruction set.
///
/// The `FnOnce` bound matters: passed straight to `pulp`, a closure is called through a shim that is
/// not inlined, and silently gets the baseline instructions.
#[inline(always)]
pub fn vectorised<T>(arch: pulp::Arch, work: impl FnOnce() -> T) -> T {
    arch.dispatch(work)
}

/// Counts the answers that fewer than 65,536 secrets give to each guess of a block.
#[inline(always)]
pub fn count<'a>(
    block: &[Lanes],
    secrets: &[Secret],
    answers: &Answers,
    scratch: &'a mut Scratch,
) -> &'a Counts {
    let (places, letters) = block.split_at(answers.length);
    for (index, batch) in secrets.chunks(BATCH).enumerate() {
        for (secret, answered) in batch.iter().zip(&mut scratch.answered) {
            let mut sum = [0_u8; LANES];
            for (place, (letter, earlier)) in places.iter().zip(secret.0) {
                let count = &letters[usize::from(letter)];
                for lane in 0..LANES {
                    let (exact, present) =
                        (place[lane] == letter, count[lane] as i8 > earlier as i8);
                    sum[lane] = sum[lane]
                        .wrapping_add(u8::from(exact) << 4)
                        .wrapping_add(u8::from(present));
                }
            }
            *answered = sum;
        }
        for (answer, counts) in answers.all.iter().zip(&mut scratch.counts) {
            let mut sum = [0_u8; LANES];
            for answered in &scratch.answered[..batch.len()] {
                for lane in 0..LANES {
                    sum[lane] = sum[lane].wrapping_add(u8::from(answered[lane] == *answer));
                }
            }
            for lane in 0..LANES {
                counts[lane] =
                    if index == 0 { 0 } else { counts[lane] }.wrapping_add(u16::from(sum[lane]));
            }
        }
    }
    &scratch.counts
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

/// Joins each guess's folded counts with whether it can win.
#[inline(always)]
pub fn finish<T: Copy>(
    counts: &Counts,
    totals: [T; LANES],
    cost: impl Fn(T, u32) -> u32,
) -> [u32; LANES] {
    let (wins, mut costs) = (&counts[counts.len() - 1], [0; LANES]);
    for lane in 0..LANES {
        costs[lane] = cost(totals[lane], wins[lane].into());
    }
    costs
}
