//! Choosing on a large board: the guess whose feedback tells most about a sample of codes.

use super::Position;
use crate::model::codebreaker::{Board, Code, Feedback, Letter, MOST_LETTERS};
use crate::model::engine::Dice;

/// The most codes that a guess is tried against.
const LARGEST_SAMPLE: usize = 400;
/// The most feedbacks that are worked out while choosing the guess to start from.
const START_FEEDBACKS: usize = 200_000;
/// The most feedbacks that are worked out while improving that guess.
const CLIMB_FEEDBACKS: usize = 400_000;
/// The most changes that are tried on that guess, however small the sample.
const MOST_CHANGES: usize = 3000;
/// The chance, in percent, that a change takes its letter from the sample rather than the alphabet.
const BORROW_PERCENT: u32 = 70;
/// The chance, in percent, that a letter already in the guess is moved when it could be repeated.
const SWAP_PERCENT: u32 = 30;
/// Roughly the bits that one guess is worth, and so what a win saves.
const GUESS_BITS: f64 = 3.0;

/// A guess with the information in its feedback.
#[derive(Clone, Copy)]
struct RatedGuess {
    guess: Code,
    bits: f64,
}

impl RatedGuess {
    fn new(guess: Code, sample: &[Code]) -> Self {
        let bits = bits(&guess, sample);
        Self { guess, bits }
    }
}

/// The bits needed to single out each of `size` codes in turn: size × log₂ size.
///
/// It uses plain arithmetic, not `log2`, so that every computer rounds it alike.
pub fn total_bits(size: usize) -> f64 {
    /// The divisors of the series ln m = 2 (r + r³/3 + r⁵/5 + …), where r = (m − 1) / (m + 1).
    const DIVISORS: [f64; 5] = [1.0, 3.0, 5.0, 7.0, 9.0];
    let exponent = size.max(1).ilog2();
    let mantissa = size.max(1) as f64 / f64::from(1_u32 << exponent);
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let mut series = 0.0;
    for divisor in DIVISORS.into_iter().rev() {
        series = series * ratio * ratio + 1.0 / divisor;
    }
    let mantissa_log = 2.0 * ratio * series * std::f64::consts::LOG2_E;
    size as f64 * (f64::from(exponent) + mantissa_log)
}

/// How many of the codes give each feedback to a guess, leaving out feedbacks that none gives.
pub fn part_sizes(guess: &Code, codes: &[Code]) -> Vec<usize> {
    let row_length = guess.len() + 1;
    let mut sizes = [0_u32; (MOST_LETTERS + 1) * (MOST_LETTERS + 1)];
    for code in codes {
        let Feedback { exact, misplaced } = Feedback::of(guess, code);
        sizes[usize::from(exact) * row_length + usize::from(misplaced)] += 1;
    }
    sizes[..row_length * row_length]
        .iter()
        .filter(|size| **size > 0)
        .map(|size| *size as usize)
        .collect()
}

/// The information, in bits, in the feedback to a guess.
pub fn bits(guess: &Code, codes: &[Code]) -> f64 {
    let before = total_bits(codes.len());
    let after: f64 = part_sizes(guess, codes).into_iter().map(total_bits).sum();
    (before - after) / codes.len() as f64
}

/// The best of the fitting codes, unless a probe near it tells enough more to make up for not
/// winning.
pub fn choose(board: Board, position: &Position, dice: &mut Dice) -> Code {
    let mut sample = position.codes.clone();
    dice.shuffle(&mut sample);
    sample.truncate(LARGEST_SAMPLE);
    let fitting = if position.complete {
        &sample
    } else {
        &position.fitting
    };
    let candidates = if fitting.is_empty() { &sample } else { fitting };
    let start = most_informative(candidates, &sample).unwrap_or(RatedGuess {
        guess: position.codes[0],
        bits: 0.0,
    });
    let probe = climb(board, start, &sample, dice);
    let win_bits = if fitting.is_empty() {
        0.0
    } else {
        GUESS_BITS / position.count.codes as f64
    };
    if probe.bits > start.bits + win_bits {
        probe.guess
    } else {
        start.guess
    }
}

/// The candidate that tells most, of as many as [`START_FEEDBACKS`] allows. The first wins a tie.
fn most_informative(candidates: &[Code], sample: &[Code]) -> Option<RatedGuess> {
    candidates
        .iter()
        .take(START_FEEDBACKS / sample.len())
        .map(|guess| RatedGuess::new(*guess, sample))
        .reduce(|best, next| if next.bits > best.bits { next } else { best })
}

/// Hill climbing: tries random changes to a guess, and keeps each one that tells no less.
fn climb(board: Board, start: RatedGuess, sample: &[Code], dice: &mut Dice) -> RatedGuess {
    let changes = (CLIMB_FEEDBACKS / sample.len()).min(MOST_CHANGES);
    let mut best = start;
    for _ in 0..changes {
        let next = RatedGuess::new(changed(board, best.guess, sample, dice), sample);
        if next.bits >= best.bits {
            best = next;
        }
    }
    best
}

/// The guess with a random letter put in a random place, still legal on the board.
fn changed(board: Board, mut guess: Code, sample: &[Code], dice: &mut Dice) -> Code {
    let place = dice.below(guess.len());
    // Borrowing from the sample tries likely letters far more often than chance would.
    let letter = if dice.percent(BORROW_PERCENT) {
        sample[dice.below(sample.len())][place]
    } else {
        dice.below(board.letter_count()) as Letter
    };
    if let Some(old_place) = guess.iter().position(|other| *other == letter)
        && (!board.repeats() || dice.percent(SWAP_PERCENT))
    {
        guess.swap(place, old_place);
    } else {
        guess[place] = letter;
    }
    guess
}
