//! Choosing on a large board: the guess whose answer tells most about a sample of codes.

use super::Position;
use crate::model::codebreaker::{Board, Code, Feedback, Letter, MOST_LETTERS};
use crate::model::engine::Dice;

/// The most codes that a guess is tried against.
const SAMPLE: usize = 400;
/// How many answers are worked out while improving a guess.
const ANSWERS: usize = 400_000;
/// Roughly the bits that one guess is worth, and so what a win saves.
const GUESS_BITS: f64 = 3.0;

/// k·log₂k, by arithmetic alone so that every computer rounds it alike.
pub fn spread(k: usize) -> f64 {
    let whole = k.max(1).ilog2();
    let mantissa = k.max(1) as f64 / f64::from(1_u32 << whole);
    let x = (mantissa - 1.0) / (mantissa + 1.0);
    let series = [9.0, 7.0, 5.0, 3.0, 1.0]
        .into_iter()
        .fold(0.0, |sum, odd| sum * x * x + 1.0 / odd);
    k as f64 * (f64::from(whole) + 2.0 * x * series * std::f64::consts::LOG2_E)
}

/// How many of the codes give each answer to a guess.
pub fn part_sizes(guess: &Code, codes: &[Code]) -> Vec<usize> {
    let mut sizes = [0_u32; (MOST_LETTERS + 1) * (MOST_LETTERS + 1)];
    for code in codes {
        let Feedback { exact, misplaced } = Feedback::of(guess, code);
        sizes[usize::from(exact) * (guess.len() + 1) + usize::from(misplaced)] += 1;
    }
    sizes[..(guess.len() + 1).pow(2)]
        .iter()
        .filter(|size| **size > 0)
        .map(|size| *size as usize)
        .collect()
}

/// The information, in bits, in the answer to a guess.
pub fn bits(guess: &Code, codes: &[Code]) -> f64 {
    (spread(codes.len())
        - part_sizes(guess, codes)
            .into_iter()
            .map(spread)
            .sum::<f64>())
        / codes.len() as f64
}

/// The best of the fitting codes, unless a probe near it tells enough more to make up for not winning.
pub fn choose(board: Board, position: &Position, dice: &mut Dice) -> Code {
    let mut sample = position.codes.clone();
    dice.shuffle(&mut sample);
    sample.truncate(SAMPLE);
    let fitting = if position.complete {
        &sample
    } else {
        &position.fitting
    };
    let starts = if fitting.is_empty() { &sample } else { fitting };
    let scored = starts
        .iter()
        .take(ANSWERS / 2 / sample.len())
        .map(|guess| (bits(guess, &sample), *guess));
    let start = scored
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .unwrap_or((0.0, position.codes[0]));

    let mut probe = start;
    for _ in 0..(ANSWERS / sample.len()).min(3000) {
        let mut guess = probe.1;
        let place = dice.below(guess.len());
        // Borrowing from the sample tries likely letters far more often than chance would.
        let letter = if dice.percent(70) {
            sample[dice.below(sample.len())][place]
        } else {
            dice.below(board.letters()) as Letter
        };
        let holder = guess
            .iter()
            .position(|other| *other == letter)
            .filter(|_| !board.repeats() || dice.percent(30));
        match holder {
            Some(other) => guess.swap(place, other),
            None => guess[place] = letter,
        }
        let score = bits(&guess, &sample);
        if score >= probe.0 {
            probe = (score, guess);
        }
    }
    let win = if fitting.is_empty() {
        0.0
    } else {
        GUESS_BITS / position.count.codes as f64
    };
    if probe.0 > start.0 + win {
        probe.1
    } else {
        start.1
    }
}
