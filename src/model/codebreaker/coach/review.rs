//! How good each guess of a game was, and how lucky its feedback.

use super::{Coach, Count, Position, contradicted, fits, information, letter_counts};
use crate::model::codebreaker::{Clue, Code};

/// A guess is best if it is expected to cost fewer extra guesses than this.
const BEST_BELOW: f64 = 0.02;
/// A guess is good if it is expected to cost fewer extra guesses than this.
const GOOD_BELOW: f64 = 0.2;
/// A guess is fair if it is expected to cost fewer extra guesses than this.
const FAIR_BELOW: f64 = 0.4;
/// The extra guesses that are forgiven on a sample, which flatters the guess that was fitted to it.
const SAMPLE_ALLOWANCE: f64 = 0.1;
/// The fewest bits that the coach's guess is taken to tell, so that they can be divided by.
const FEWEST_BITS: f64 = 0.01;

/// A feedback is lucky if at least this percentage of the secrets would have left more codes.
const LUCKY_PERCENT: usize = 70;
/// A feedback is unlucky if at least this percentage of the secrets would have left fewer codes.
const UNLUCKY_PERCENT: usize = 55;

/// How a guess compares with the coach's choice, by how many more guesses it is expected to cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Best,
    Good,
    Fair,
    Weak,
    /// Only one code was left, and the guess was another.
    MissedOnlyCode,
}

/// How a feedback compares with the others that the guess could have had.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    Lucky,
    Usual,
    Unlucky,
}

/// The coach's opinion of one guess.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub clue: Clue,
    /// The codes that fitted before this clue.
    pub before: Count,
    /// The codes that fit with it.
    pub after: Count,
    /// The earlier clues, counting from 1, that the guess went against.
    pub contradicts: Vec<usize>,
    /// What the coach would have guessed.
    pub best: Code,
    pub grade: Grade,
    pub luck: Luck,
}

impl Verdict {
    pub fn is_win(&self) -> bool {
        is_win(&self.clue)
    }
}

impl Coach {
    /// Reviews the guesses of a game one at a time, ending early at a contradiction or if stopped.
    pub fn review(&self, clues: &[Clue]) -> impl Iterator<Item = Verdict> {
        let mut position = self.position(&[]).ok();
        clues.iter().enumerate().map_while(move |(index, clue)| {
            if self.stop.is_raised() {
                return None;
            }
            let earlier = &clues[..index];
            let before = position.take()?;
            let best = self.choose(earlier, &before);
            let after = position.insert(self.position(&clues[..=index]).ok()?);
            // Two estimates can disagree, but a clue never adds a code.
            if after.count.estimated {
                after.count.codes = after.count.codes.min(before.count.codes);
            }
            Some(Verdict {
                clue: *clue,
                before: before.count,
                after: after.count,
                contradicts: contradicted(earlier, &clue.guess),
                best,
                grade: self.grade(earlier, &before, &clue.guess, &best),
                luck: luck(clue, &before.codes),
            })
        })
    }

    /// Grades a guess against `best`, the coach's choice after the same clues.
    fn grade(&self, clues: &[Clue], position: &Position, guess: &Code, best: &Code) -> Grade {
        let codes = &position.codes;
        let comparable = |code: &Code| {
            if clues.is_empty() {
                first_with_same_repeats(code)
            } else {
                *code
            }
        };
        let guess = comparable(guess);
        let best = comparable(best);
        if position.complete && codes.len() == 1 {
            return if guess == codes[0] {
                Grade::Best
            } else {
                Grade::MissedOnlyCode
            };
        }
        if guess == best || (position.complete && split_alike(&guess, &best, codes)) {
            return Grade::Best;
        }
        let extra_guesses = self
            .searched_extra_guesses(codes, &guess, &best)
            .unwrap_or_else(|| estimated_extra_guesses(clues, position, &guess, &best));
        match extra_guesses {
            ..BEST_BELOW => Grade::Best,
            ..GOOD_BELOW => Grade::Good,
            ..FAIR_BELOW => Grade::Fair,
            _ => Grade::Weak,
        }
    }

    /// How many more guesses `guess` costs than `best` on average, by looking ahead. `None` if the
    /// board is too large or the budget too small.
    fn searched_extra_guesses(&self, codes: &[Code], guess: &Code, best: &Code) -> Option<f64> {
        let mut search = self.search(self.everything()?);
        let [guess_cost, best_cost] = search.compare([guess, best], codes)?;
        Some((f64::from(guess_cost) - f64::from(best_cost)) / codes.len() as f64)
    }
}

/// How many more guesses `guess` costs than `best`, going by their information and chances to win.
fn estimated_extra_guesses(clues: &[Clue], position: &Position, guess: &Code, best: &Code) -> f64 {
    let win_chance = |code: &Code| f64::from(fits(clues, code)) / position.count.codes as f64;
    let guess_bits = information::bits(guess, &position.codes);
    let best_bits = information::bits(best, &position.codes).max(FEWEST_BITS);
    let share_lost = 1.0 - guess_bits / best_bits;
    let allowance = if position.complete {
        0.0
    } else {
        SAMPLE_ALLOWANCE
    };
    share_lost + win_chance(best) - win_chance(guess) - allowance
}

/// Whether two guesses leave parts of the same sizes, and both or neither can win.
fn split_alike(one: &Code, other: &Code, codes: &[Code]) -> bool {
    let sorted_sizes = |guess: &Code| {
        let mut sizes = information::part_sizes(guess, codes);
        sizes.sort_unstable();
        sizes
    };
    sorted_sizes(one) == sorted_sizes(other) && codes.contains(one) == codes.contains(other)
}

/// The first code with the same pattern of repeats. As openings, all such codes are equally good.
fn first_with_same_repeats(code: &Code) -> Code {
    let mut counts = letter_counts(code);
    counts.sort_unstable();
    counts.reverse();
    (0..)
        .zip(counts)
        .flat_map(|(letter, count)| std::iter::repeat_n(letter, count.into()))
        .collect()
}

fn is_win(clue: &Clue) -> bool {
    usize::from(clue.feedback.exact) == clue.guess.len()
}

/// Lucky if most secrets would have left more codes, and unlucky if most would have left fewer.
fn luck(clue: &Clue, codes: &[Code]) -> Luck {
    let left = codes.iter().filter(|code| clue.admits(code)).count();
    let sizes = information::part_sizes(&clue.guess, codes);
    let leaving_more: usize = sizes.iter().filter(|size| **size > left).sum();
    let leaving_fewer: usize = sizes.iter().filter(|size| **size < left).sum();
    let percent = |secrets: usize| secrets * 100 / codes.len();
    let won_by_chance = is_win(clue) && codes.len() > 1;
    if won_by_chance || percent(leaving_more) >= LUCKY_PERCENT {
        Luck::Lucky
    } else if percent(leaving_fewer) >= UNLUCKY_PERCENT {
        Luck::Unlucky
    } else {
        Luck::Usual
    }
}
