//! Sampling a large board: many independent codes, each cooled towards fitting every clue.
//!
//! A code's energy is how far its answers are from the clues. The weights that the runs gather as
//! they cool estimate the share of codes that fit (annealed importance sampling).

use super::budget::Budget;
use super::fact::letter_counts;
use crate::model::codebreaker::{Board, Clue, Code, Letter, MOST_LETTERS};
use crate::model::dice::Dice;

/// The work of one sample.
pub const WORK: u64 = 170_000_000;
/// Temperatures in a run.
const STAGES: usize = 48;
/// Rules that are checked together.
const WIDTH: usize = 32;
/// A guess that differs from an earlier one in at most this many places is judged by the difference.
const NEAR: usize = 4;

/// Codes that fit the clues or nearly do.
pub struct Sample {
    pub codes: Vec<Code>,
    /// An estimate of the share of all codes that fit.
    pub share: f64,
}

/// Short runs if they mostly succeed, and otherwise fewer and longer ones.
pub fn sample(board: Board, clues: &[Clue], dice: &mut Dice, mut budget: Budget) -> Sample {
    let rules = Rules::new(board, clues);
    let move_work = 12 + 4 * rules.target.len();
    let mut sample = Sample { codes: vec![board.draw(dice)], share: 0.0 };
    for (runs, divisor) in [(256, 8), (96, 1)] {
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
            let kept = ends.iter().filter(|end| end.energy == 0 || fits * 2 < runs);
            sample = Sample { codes: kept.map(|end| end.code).collect(), share };
        }
        if fits * 2 >= runs {
            break;
        }
    }
    sample
}

type Chunk = [i8; WIDTH];

/// The clues as sums, each of which must come to its target.
struct Rules {
    board: Board,
    target: Vec<Chunk>,
    /// What each letter in each place adds to the sums.
    cells: Vec<Chunk>,
    /// What each further copy of each letter adds to the sums.
    copies: Vec<Chunk>,
}

/// Where a run ended.
struct End {
    code: Code,
    energy: u32,
    weight: f64,
}

impl Rules {
    fn new(board: Board, clues: &[Clue]) -> Self {
        // Where every letter is used once, "present" says nothing.
        let sums = if board.repeats() || board.length() < board.letters() { 2 } else { 1 };
        let chunks = (clues.len() * sums).div_ceil(WIDTH).max(1);
        let table = vec![[0; WIDTH]; MOST_LETTERS * MOST_LETTERS * chunks];
        let mut rules = Self { board, target: vec![[0; WIDTH]; chunks], cells: table.clone(), copies: table };
        for (index, clue) in clues.iter().enumerate() {
            // People often swap two letters at a time. Taken whole, such clues all change together,
            // which leaves no slope to follow; their differences say the same and do have one.
            let distance = |other: &&Clue| other.guess.iter().zip(clue.guess.iter()).filter(|(a, b)| a != b).count();
            let near = clues[..index]
                .iter()
                .rev()
                .take(128)
                .min_by_key(distance)
                .filter(|other| distance(other) <= NEAR.min(board.length() / 3));
            for (clue, sign) in [(clue, 1)].into_iter().chain(near.map(|near| (near, -1))) {
                let add = |table: &mut [Chunk], row: usize, sum: usize, amount: u8| {
                    table[row * chunks + sum / WIDTH][sum % WIDTH] += sign * amount.min(60) as i8;
                };
                add(&mut rules.target, 0, index * sums, clue.feedback.exact);
                for (place, letter) in clue.guess.iter().enumerate() {
                    add(&mut rules.cells, row(place, *letter), index * sums, 1);
                }
                if sums == 2 {
                    add(
                        &mut rules.target,
                        0,
                        index * 2 + 1,
                        clue.feedback.exact.saturating_add(clue.feedback.misplaced),
                    );
                    for (letter, count) in (0..).zip(letter_counts(&clue.guess)) {
                        (0..count).for_each(|copy| add(&mut rules.copies, row(copy.into(), letter), index * 2 + 1, 1));
                    }
                }
            }
        }
        rules
    }

    /// One run from a random code, with so many moves at each temperature.
    #[inline(always)]
    fn cool(&self, moves: usize, dice: &mut Dice) -> End {
        let (length, letters, chunks) = (self.board.length(), self.board.letters(), self.target.len());
        let cell = |place: usize, letter: Letter| &self.cells[row(place, letter) * chunks..][..chunks];
        let copy = |copy: u8, letter: Letter| &self.copies[row(copy.into(), letter) * chunks..][..chunks];
        let mut code = self.board.draw(dice);
        let mut counts = [0; MOST_LETTERS];
        let zero = vec![[0; WIDTH]; chunks];
        let (mut errors, mut trial) = (zero.clone(), zero.clone());
        let mut energy = shift(&mut errors, &zero, [&zero, &zero], [&self.target, &zero]);
        for (place, letter) in code.iter().enumerate() {
            let count = &mut counts[usize::from(*letter)];
            energy = shift(&mut trial, &errors, [cell(place, *letter), copy(*count, *letter)], [&zero, &zero]);
            std::mem::swap(&mut errors, &mut trial);
            *count += 1;
        }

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
            for _ in 0..moves {
                let bits = dice.bits();
                let pick = |shift: u32, sides: usize| (((bits >> shift) & 0xffff) as usize * sides) >> 16;
                let (place, old) = (pick(0, length), code[pick(0, length)]);
                let replaces = bits >> 32 & 1 == 1;
                let mut other = (!replaces).then(|| pick(16, length));
                let new = other.map_or(pick(16, letters) as Letter, |other| code[other]);
                if replaces && !self.board.repeats() && counts[usize::from(new)] > 0 {
                    other = code.iter().position(|letter| *letter == new);
                }
                if new == old {
                    continue;
                }
                let (added, removed) = match other {
                    Some(other) => (cell(other, old), cell(other, new)),
                    None => (copy(counts[usize::from(new)], new), copy(counts[usize::from(old)] - 1, old)),
                };
                let after = shift(&mut trial, &errors, [cell(place, new), added], [cell(place, old), removed]);
                if ((bits >> 40) as u32) < chances[(after.saturating_sub(energy) as usize).min(31)] {
                    std::mem::swap(&mut errors, &mut trial);
                    (energy, code[place]) = (after, new);
                    match other {
                        Some(other) => code[other] = old,
                        None => {
                            counts[usize::from(old)] -= 1;
                            counts[usize::from(new)] += 1;
                        }
                    }
                }
            }
        }
        End { code, energy, weight }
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

/// Writes `errors + added − removed` to `result`, and returns its energy: the sum of squares.
#[inline(always)]
fn shift(result: &mut [Chunk], errors: &[Chunk], added: [&[Chunk]; 2], removed: [&[Chunk]; 2]) -> u32 {
    let mut energy = 0_i32;
    for (chunk, result) in result.iter_mut().enumerate() {
        let [errors, a, b, c, d] = [errors, added[0], added[1], removed[0], removed[1]].map(|rows| &rows[chunk]);
        let mut sum = [0_i8; WIDTH];
        for lane in 0..WIDTH {
            sum[lane] =
                errors[lane].wrapping_add(a[lane]).wrapping_add(b[lane]).wrapping_sub(c[lane]).wrapping_sub(d[lane]);
        }
        for error in sum {
            energy = energy.wrapping_add(i32::from(error) * i32::from(error));
        }
        *result = sum;
    }
    energy as u32
}
