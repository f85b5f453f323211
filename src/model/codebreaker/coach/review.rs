//! How good each guess of a game was, and how lucky its answer.

use super::{Coach, Count, Position, contradicted, information};
use crate::model::codebreaker::{Clue, Code, Letter};

/// A guess beside the coach's choice, by how many more guesses it is expected to cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Best,
    Good,
    Fair,
    Weak,
    /// Only one code was left, and the guess was another.
    Known,
}

/// An answer beside the others that the guess could have had.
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
    pub before: Count,
    pub after: Count,
    /// The earlier clues, counting from 1, that the guess went against.
    pub contradicts: Vec<usize>,
    pub best: Code,
    pub grade: Grade,
    pub luck: Luck,
}

impl Verdict {
    pub fn is_win(&self) -> bool {
        usize::from(self.clue.feedback.exact) == self.clue.guess.len()
    }
}

impl Coach {
    /// Reviews the guesses of a game one at a time.
    pub fn review(&self, clues: &[Clue]) -> impl Iterator<Item = Verdict> {
        let mut position = self.position(&[]).ok();
        clues.iter().enumerate().map_while(move |(index, clue)| {
            let (earlier, before) = (
                &clues[..index],
                position.take().filter(|_| !self.stop.is_raised())?,
            );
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

    fn grade(&self, clues: &[Clue], position: &Position, guess: &Code, best: &Code) -> Grade {
        let codes = &position.codes;
        let [guess, best] =
            [guess, best].map(|code| if clues.is_empty() { shape(code) } else { *code });
        if position.complete && codes.len() == 1 {
            return if guess == codes[0] {
                Grade::Best
            } else {
                Grade::Known
            };
        }
        let profile = |guess: &Code| {
            let mut sizes = information::part_sizes(guess, codes);
            sizes.sort_unstable();
            (sizes, codes.contains(guess))
        };
        if guess == best || (position.complete && profile(&guess) == profile(&best)) {
            return Grade::Best;
        }
        let searched = self
            .everything()
            .and_then(|all| self.search(all).compare([&guess, &best], codes));
        let extra = searched
            .map(|[own, least]| (f64::from(own) - f64::from(least)) / codes.len() as f64)
            .unwrap_or_else(|| {
                let win = |guess: &Code| {
                    f64::from(contradicted(clues, guess).is_empty()) / position.count.codes as f64
                };
                let lost = 1.0
                    - information::bits(&guess, codes) / information::bits(&best, codes).max(0.01);
                // The coach's guess was fitted to the sample, which flatters it.
                lost + win(&best) - win(&guess) - if position.complete { 0.0 } else { 0.1 }
            });
        match extra {
            ..0.02 => Grade::Best,
            ..0.2 => Grade::Good,
            ..0.4 => Grade::Fair,
            _ => Grade::Weak,
        }
    }
}

/// The first code with the same pattern of repeats. As openings, all such codes are equally good.
fn shape(code: &Code) -> Code {
    let mut counts = super::fact::letter_counts(code);
    counts.sort_unstable_by(|a, b| b.cmp(a));
    (0..)
        .zip(counts)
        .flat_map(|(letter, count): (Letter, _)| std::iter::repeat_n(letter, count.into()))
        .collect()
}

/// Lucky if most secrets would have left more codes, and unlucky if most would have left fewer.
fn luck(clue: &Clue, codes: &[Code]) -> Luck {
    let left = codes.iter().filter(|code| clue.admits(code)).count();
    let sizes = information::part_sizes(&clue.guess, codes);
    let share = |keep: fn(&usize, &usize) -> bool| {
        sizes.iter().filter(|size| keep(size, &left)).sum::<usize>() * 100 / codes.len()
    };
    let won_by_chance = usize::from(clue.feedback.exact) == clue.guess.len() && codes.len() > 1;
    if won_by_chance || share(usize::gt) >= 70 {
        Luck::Lucky
    } else if share(usize::lt) >= 55 {
        Luck::Unlucky
    } else {
        Luck::Usual
    }
}
