//! Sampling a large board: many independent codes, each cooled towards fitting every clue.
//!
//! A code's energy is how far its answers are from the clues. The weights that the runs gather as
//! they cool estimate the share of codes that fit (annealed importance sampling).

use super::budget::Budget;
use super::fact::letter_counts;
use crate::model::codebreaker::{Board, Clue, Code, Feedback, Letter, MOST_LETTERS};
use crate::model::engine::Dice;

/// The work of one sample.
pub const WORK: u64 = 130_000_000;
/// While fewer codes than this fit, those that come nearest make up the number.
const FEWEST: usize = 128;
/// Temperatures in a run.
const STAGES: usize = 48;

/// A guess that differs from an earlier one in at most this many places is judged by the difference.
const NEAR: usize = 4;

/// Codes that fit the clues or nearly do.
pub struct Sample {
    pub codes: Vec<Code>,
    /// An estimate of the share of all codes that fit.
    pub share: f64,
}

/// Samples the codes that fit at most 512 clues.
pub fn sample(board: Board, clues: &[Clue], dice: &mut Dice, budget: Budget) -> Sample {
    match clues.len() * sums_a_clue(board) {
        0..=32 => run(&Rules::<32>::new(board, clues), dice, budget),
        33..=64 => run(&Rules::<64>::new(board, clues), dice, budget),
        65..=128 => run(&Rules::<128>::new(board, clues), dice, budget),
        129..=256 => run(&Rules::<256>::new(board, clues), dice, budget),
        _ => run(&Rules::<1024>::new(board, clues), dice, budget),
    }
}

/// Whether every code has every letter once, so that "present" says nothing.
fn is_permutation(board: Board) -> bool {
    !board.repeats() && board.length() == board.letters()
}

fn sums_a_clue(board: Board) -> usize {
    if is_permutation(board) { 1 } else { 2 }
}

/// Many short runs if they mostly succeed, and otherwise fewer and longer ones.
fn run<const SUMS: usize>(rules: &Rules<SUMS>, dice: &mut Dice, mut budget: Budget) -> Sample {
    let (board, move_work) = (rules.board, 10 + SUMS / 12);
    let mut sample = Sample {
        codes: vec![board.draw(dice)],
        share: 0.0,
    };
    for (runs, divisor) in [(400, 6), (256, 1)] {
        let moves = (budget.left() as usize / divisor / (runs * STAGES * move_work)).max(1);
        let mut ends = Vec::new();
        while ends.len() < runs && budget.spend(moves * STAGES * move_work).is_some() {
            ends.push(super::kernel::vectorised(
                pulp::Arch::new(),
                #[inline(always)]
                || rules.cool(moves, dice),
            ));
        }
        let fits = ends.iter().filter(|end| end.energy == 0).count();
        if !ends.is_empty() {
            let share = ends.iter().map(|end| end.weight).sum::<f64>() / ends.len() as f64;
            ends.sort_by_key(|end| end.energy);
            let kept = ends.iter().take(fits.max(FEWEST));
            sample = Sample {
                codes: kept.map(|end| end.code).collect(),
                share,
            };
        }
        if fits * 2 >= runs {
            break;
        }
    }
    sample
}

/// The clues as sums, each of which must come to its target. Unused sums stay at 0.
struct Rules<const SUMS: usize> {
    board: Board,
    target: [i8; SUMS],
    /// What each letter in each place adds to the sums.
    cells: Vec<[i8; SUMS]>,
    /// What each further copy of each letter adds to the sums.
    copies: Vec<[i8; SUMS]>,
}

/// Where a run ended.
struct End {
    code: Code,
    energy: u32,
    weight: f64,
}

impl<const SUMS: usize> Rules<SUMS> {
    fn new(board: Board, clues: &[Clue]) -> Self {
        let (sums, table) = (
            sums_a_clue(board),
            vec![[0; SUMS]; MOST_LETTERS * MOST_LETTERS],
        );
        let mut rules = Self {
            board,
            target: [0; SUMS],
            cells: table.clone(),
            copies: table,
        };
        for (index, clue) in clues.iter().enumerate().take(SUMS / sums) {
            // People often swap two letters at a time. Taken whole, such clues all change together,
            // which leaves no slope to follow; their differences say the same and do have one.
            let distance = |other: &&Clue| {
                other
                    .guess
                    .iter()
                    .zip(clue.guess.iter())
                    .filter(|(a, b)| a != b)
                    .count()
            };
            let near = clues[..index]
                .iter()
                .rev()
                .take(128)
                .min_by_key(distance)
                .filter(|other| distance(other) <= NEAR.min(board.length() / 3));
            for (clue, sign) in [(clue, 1)].into_iter().chain(near.map(|near| (near, -1))) {
                let Feedback { exact, misplaced } = clue.feedback;
                rules.target[index * sums] += sign * exact as i8;
                for (place, letter) in clue.guess.iter().enumerate() {
                    rules.cells[row(place, *letter)][index * sums] += sign;
                }
                if sums == 2 {
                    rules.target[index * 2 + 1] += sign * (exact + misplaced) as i8;
                    for (letter, count) in (0..).zip(letter_counts(&clue.guess)) {
                        (0..count).for_each(|copy| {
                            rules.copies[row(copy.into(), letter)][index * 2 + 1] += sign
                        });
                    }
                }
            }
        }
        rules
    }

    /// One run from a random code, with so many moves at each temperature.
    #[inline(always)]
    fn cool(&self, moves: usize, dice: &mut Dice) -> End {
        let (length, letters) = (self.board.length(), self.board.letters());
        let cell = |place: usize, letter: Letter| &self.cells[row(place, letter)];
        let copy = |copy: u8, letter: Letter| &self.copies[row(copy.into(), letter)];
        let (mut code, mut counts, zero) = (self.board.draw(dice), [0; MOST_LETTERS], &[0; SUMS]);
        let (mut errors, mut energy) = shift(zero, [zero, zero], [&self.target, zero]);
        for (place, letter) in code.iter().enumerate() {
            let count = &mut counts[usize::from(*letter)];
            (errors, energy) = shift(
                &errors,
                [cell(place, *letter), copy(*count, *letter)],
                [zero, zero],
            );
            *count += 1;
        }
        let swaps = if is_permutation(self.board) {
            moves
        } else {
            moves / 2
        };
        let most = if self.board.repeats() { u8::MAX } else { 1 };

        let (mut weight, mut ease) = (1.0, 1.0);
        for stage in 1..=STAGES {
            // `ease` is the chance of accepting a move that costs one unit of energy.
            let cooler = schedule(stage);
            weight *= (0..energy.min(4096)).fold(1.0, |product, _| product * (cooler / ease));
            ease = cooler;
            let mut chances = [0_u32; 32];
            chances.iter_mut().fold(f64::from(1 << 24), |chance, slot| {
                *slot = chance as u32;
                chance * ease
            });
            let pick = |bits: u64, sides: usize| ((bits & 0xffff) as usize * sides) >> 16;
            let accepts =
                |bits: u64, cost: u32| ((bits >> 40) as u32) < chances[cost.min(31) as usize];
            // Each kind of move has a loop of its own, since a mispredicted branch costs more than a move.
            for _ in 0..swaps {
                let bits = dice.bits();
                let (first, second) = (pick(bits, length), pick(bits >> 16, length));
                let (a, b) = (code[first], code[second]);
                let after = shift(
                    &errors,
                    [cell(first, b), cell(second, a)],
                    [cell(first, a), cell(second, b)],
                );
                if accepts(bits, after.1.saturating_sub(energy)) {
                    (errors, energy) = after;
                    code.swap(first, second);
                }
            }
            for _ in swaps..moves {
                let bits = dice.bits();
                let (place, new) = (pick(bits, length), pick(bits >> 16, letters) as Letter);
                let old = code[place];
                let (gained, lost) = (counts[usize::from(new)], counts[usize::from(old)] - 1);
                let after = shift(
                    &errors,
                    [cell(place, new), copy(gained.min(25), new)],
                    [cell(place, old), copy(lost, old)],
                );
                if accepts(bits, after.1.saturating_sub(energy)) & (new != old) & (gained < most) {
                    (errors, energy) = after;
                    (
                        code[place],
                        counts[usize::from(old)],
                        counts[usize::from(new)],
                    ) = (new, lost, gained + 1);
                }
            }
        }
        End {
            code,
            energy,
            weight,
        }
    }
}

/// Falls evenly, apart from a quick start and a last stage that accepts almost nothing.
fn schedule(stage: usize) -> f64 {
    match stage {
        1..=6 => 1.0 - 0.075 * stage as f64,
        STAGES => 0.01,
        _ => 0.55 - 0.48 * (stage - 6) as f64 / (STAGES - 7) as f64,
    }
}

fn row(index: usize, letter: Letter) -> usize {
    index * MOST_LETTERS + usize::from(letter)
}

/// `errors + added − removed`, and its energy: the sum of squares.
#[inline(always)]
fn shift<const SUMS: usize>(
    errors: &[i8; SUMS],
    [a, b]: [&[i8; SUMS]; 2],
    [c, d]: [&[i8; SUMS]; 2],
) -> ([i8; SUMS], u32) {
    let (mut sums, mut energy) = ([0_i8; SUMS], 0_i32);
    for sum in 0..SUMS {
        sums[sum] = errors[sum]
            .wrapping_add(a[sum])
            .wrapping_add(b[sum])
            .wrapping_sub(c[sum])
            .wrapping_sub(d[sum]);
    }
    for error in sums {
        energy = energy.wrapping_add(i32::from(error) * i32::from(error));
    }
    (sums, energy as u32)
}
