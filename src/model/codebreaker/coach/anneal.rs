//! Sampling a large board by simulated annealing.
//!
//! A *run* starts from a random code and tries small *moves*: swapping two letters or replacing
//! one. It accepts every move that does not raise the code's [energy](super::energy), and fewer of
//! the others at each *stage*. A stage's *tolerance* stands for its temperature: it is the chance
//! of accepting a move that raises the energy by one.
//!
//! The weights that the runs gather as they cool estimate the share of codes that fit (annealed
//! importance sampling).

use super::budget::Budget;
use super::energy::{ClueSums, sums_per_clue};
use super::{is_permutation, kernel, letter_counts};
use crate::model::codebreaker::{Board, Clue, Code, Letter, MOST_LETTERS};
use crate::model::engine::Dice;

/// The budget of one sample, in steps.
pub const WORK: u64 = 130_000_000;
/// The steps that a move is charged however few the sums.
const MOVE_WORK: usize = 10;
/// A move is charged one more step for every so many sums.
const SUMS_PER_STEP: usize = 12;

/// While fewer codes than this fit, those that come nearest make up the number.
const SMALLEST_SAMPLE: usize = 128;
/// Many short runs, and then, if under half of them end in a fitting code, fewer and longer ones.
const ROUNDS: [Round; 2] = [
    Round {
        runs: 400,
        budget_divisor: 6,
    },
    Round {
        runs: 256,
        budget_divisor: 1,
    },
];

/// The stages of a run.
const STAGES: usize = 48;
/// How many of the first stages cool quickly.
const QUICK_STAGES: usize = 6;
/// How far the tolerance falls at each quick stage, starting from 1.
const QUICK_FALL: f64 = 0.075;
/// The tolerance from which the slow stages start.
const SLOW_START: f64 = 0.55;
/// How far the tolerance falls over all the slow stages together.
const SLOW_FALL: f64 = 0.48;
/// The tolerance of the last stage.
const LAST_TOLERANCE: f64 = 0.01;
/// Any higher energy counts as this one in a run's weight.
const MOST_WEIGHED_ENERGY: u32 = 4096;

/// Any larger rise in energy is accepted as often as this one.
const LARGEST_RISE: u32 = 31;
/// The bits of a roll that pick one place or letter.
const PICK_BITS: u32 = 16;
/// The bits of a roll that decide whether a move is accepted.
const ACCEPT_BITS: u32 = 24;

/// Codes that fit the clues or nearly do.
pub struct Sample {
    pub codes: Vec<Code>,
    /// An estimate of the share of all codes that fit.
    pub share: f64,
}

/// Some runs of equal length.
struct Round {
    runs: usize,
    /// Together the runs may spend the budget that is left, divided by this.
    budget_divisor: usize,
}

/// Where a run ended.
struct Ending {
    code: Code,
    energy: u32,
    weight: f64,
}

/// Samples the codes that fit at most 512 clues.
pub fn sample(board: Board, clues: &[Clue], dice: &mut Dice, budget: Budget) -> Sample {
    // The loops over the sums are compiled for a few fixed sizes, so that they can be vectorised.
    match clues.len() * sums_per_clue(board) {
        0..=32 => sample_with::<32>(board, clues, dice, budget),
        33..=64 => sample_with::<64>(board, clues, dice, budget),
        65..=128 => sample_with::<128>(board, clues, dice, budget),
        129..=256 => sample_with::<256>(board, clues, dice, budget),
        _ => sample_with::<1024>(board, clues, dice, budget),
    }
}

/// Goes through the [`ROUNDS`] with room for `SUMS` sums, and gives the sample of the last that
/// ran.
fn sample_with<const SUMS: usize>(
    board: Board,
    clues: &[Clue],
    dice: &mut Dice,
    mut budget: Budget,
) -> Sample {
    let sums = ClueSums::<SUMS>::new(board, clues);
    let move_work = MOVE_WORK + SUMS / SUMS_PER_STEP;
    let mut sample = Sample {
        codes: vec![board.random_code(dice)],
        share: 0.0,
    };
    for Round {
        runs,
        budget_divisor,
    } in ROUNDS
    {
        let round_work = budget.left() as usize / budget_divisor;
        let moves = (round_work / (runs * STAGES * move_work)).max(1);
        let mut endings = Vec::new();
        while endings.len() < runs && budget.spend(moves * STAGES * move_work).is_some() {
            endings.push(kernel::vectorised(
                pulp::Arch::new(),
                #[inline(always)]
                || run(board, &sums, moves, dice),
            ));
        }
        let fitting = endings.iter().filter(|ending| ending.energy == 0).count();
        if !endings.is_empty() {
            let total_weight: f64 = endings.iter().map(|ending| ending.weight).sum();
            sample.share = total_weight / endings.len() as f64;
            endings.sort_by_key(|ending| ending.energy);
            endings.truncate(fitting.max(SMALLEST_SAMPLE));
            sample.codes = endings.iter().map(|ending| ending.code).collect();
        }
        if fitting * 2 >= runs {
            break;
        }
    }
    sample
}

/// One run from a random code, with so many moves at each stage.
#[inline(always)]
fn run<const SUMS: usize>(
    board: Board,
    sums: &ClueSums<SUMS>,
    moves: usize,
    dice: &mut Dice,
) -> Ending {
    let swaps = if is_permutation(board) {
        moves
    } else {
        moves / 2
    };
    let most_copies = if board.repeats() { u8::MAX } else { 1 };
    let mut code = board.random_code(dice);
    let mut counts = letter_counts(&code);
    let mut errors = sums.errors(&code);
    let mut weight = 1.0;
    let mut previous_tolerance = 1.0;

    for stage in 1..=STAGES {
        let tolerance = tolerance_at(stage);
        weight *= power(
            tolerance / previous_tolerance,
            errors.energy.min(MOST_WEIGHED_ENERGY),
        );
        previous_tolerance = tolerance;
        let chances = Chances::new(tolerance);

        // Each kind of move has its own loop, since a mispredicted branch costs more than a move.
        for _ in 0..swaps {
            let roll = Roll(dice.bits());
            let place = roll.first_pick(board.length());
            let other_place = roll.second_pick(board.length());
            let letter = code[place];
            let other_letter = code[other_place];
            let after = errors.changed(
                [
                    sums.of_place(place, other_letter),
                    sums.of_place(other_place, letter),
                ],
                [
                    sums.of_place(place, letter),
                    sums.of_place(other_place, other_letter),
                ],
            );
            if chances.accept(roll, after.energy.saturating_sub(errors.energy)) {
                errors = after;
                code.swap(place, other_place);
            }
        }
        for _ in swaps..moves {
            let roll = Roll(dice.bits());
            let place = roll.first_pick(board.length());
            let new = roll.second_pick(board.letter_count()) as Letter;
            let old = code[place];
            let new_copies = counts[usize::from(new)];
            let old_copies_left = counts[usize::from(old)] - 1;
            // A code that is all one letter would reach past the table. That move is refused below.
            let new_copy = new_copies.min(MOST_LETTERS as u8 - 1);
            let after = errors.changed(
                [sums.of_place(place, new), sums.of_copy(new_copy, new)],
                [
                    sums.of_place(place, old),
                    sums.of_copy(old_copies_left, old),
                ],
            );
            let accepted = chances.accept(roll, after.energy.saturating_sub(errors.energy));
            // `&` makes one branch where `&&` would make three.
            if accepted & (new != old) & (new_copies < most_copies) {
                errors = after;
                code[place] = new;
                counts[usize::from(old)] = old_copies_left;
                counts[usize::from(new)] = new_copies + 1;
            }
        }
    }
    Ending {
        code,
        energy: errors.energy,
        weight,
    }
}

/// The tolerance of a stage, counting from 1. It falls quickly, then slowly, then almost to
/// nothing.
fn tolerance_at(stage: usize) -> f64 {
    const SLOW_STAGES: usize = STAGES - QUICK_STAGES - 1;
    match stage {
        1..=QUICK_STAGES => 1.0 - QUICK_FALL * stage as f64,
        STAGES => LAST_TOLERANCE,
        _ => SLOW_START - SLOW_FALL * (stage - QUICK_STAGES) as f64 / SLOW_STAGES as f64,
    }
}

/// A power by repeated multiplication which, unlike `powi`, every computer rounds alike.
#[inline(always)]
fn power(base: f64, exponent: u32) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

/// The random bits of one move: two picks at the low end, and its acceptance at the high end.
#[derive(Clone, Copy)]
struct Roll(u64);

impl Roll {
    /// A number in `0..sides`.
    #[inline(always)]
    fn first_pick(self, sides: usize) -> usize {
        let bits = self.0 & ((1 << PICK_BITS) - 1);
        (bits as usize * sides) >> PICK_BITS
    }

    /// Another number in `0..sides`, independent of the first.
    #[inline(always)]
    fn second_pick(self, sides: usize) -> usize {
        Self(self.0 >> PICK_BITS).first_pick(sides)
    }

    /// A number of [`ACCEPT_BITS`] bits, independent of both picks.
    #[inline(always)]
    fn acceptance(self) -> u32 {
        (self.0 >> (u64::BITS - ACCEPT_BITS)) as u32
    }
}

/// For each rise in energy, how many of the values of [`Roll::acceptance`] accept it.
struct Chances([u32; LARGEST_RISE as usize + 1]);

impl Chances {
    #[inline(always)]
    fn new(tolerance: f64) -> Self {
        let mut by_rise = [0; LARGEST_RISE as usize + 1];
        let mut chance = f64::from(1_u32 << ACCEPT_BITS);
        for slot in &mut by_rise {
            *slot = chance as u32;
            chance *= tolerance;
        }
        Self(by_rise)
    }

    /// Whether a roll accepts a move that raises the energy by `rise`.
    #[inline(always)]
    fn accept(&self, roll: Roll, rise: u32) -> bool {
        roll.acceptance() < self.0[rise.min(LARGEST_RISE) as usize]
    }
}
