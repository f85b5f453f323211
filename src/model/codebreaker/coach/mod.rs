//! The coach: what clues prove, the best next guess, and how good other guesses are.
//!
//! It never sees a secret, and it spends a budget of work rather than of time, so the same clues
//! always give the same answer. `docs/coach.md` explains the methods.

mod anneal;
mod budget;
mod deduce;
mod fact;
mod information;
mod kernel;
mod pool;
mod review;
mod search;
mod solve;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use budget::Budget;
pub use fact::Fact;
use pool::Pool;
pub use review::{Grade, Luck, Verdict};
pub use solve::{Strategy, Totals};

use super::{Board, Clue, Code};
use crate::model::engine::{Dice, Fingerprint, Stop};

/// Boards with up to this many codes are listed whole.
const LISTABLE: u128 = 200_000;

/// A number of codes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub codes: u128,
    pub estimated: bool,
}

/// The coach's advice after some clues.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub guess: Code,
    /// Whether the guess could be the secret. One that cannot is a probe.
    pub consistent: bool,
    pub remaining: Count,
    /// What the clues prove, the most useful first.
    pub facts: Vec<Fact>,
}

/// It is proven that no code fits the clues.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Contradiction;

/// What is known about the codes that fit some clues.
#[derive(Debug)]
struct Position {
    count: Count,
    /// Whether `codes` holds every fitting code. If not, it is a sample of those that fit or nearly do.
    complete: bool,
    codes: Vec<Code>,
    /// Those of a sample that do fit.
    fitting: Vec<Code>,
    domains: fact::Domains,
}

/// The coach of one board.
#[derive(Debug)]
pub struct Coach {
    board: Board,
    stop: Stop,
    everything: OnceLock<Option<Pool>>,
}

/// How many codes a board has.
pub fn size(board: Board) -> u128 {
    (0..board.length())
        .map(|place| (board.letters() - if board.repeats() { 0 } else { place }) as u128)
        .product()
}

/// The clues, counting from 1, that a code goes against.
pub fn contradicted(clues: &[Clue], code: &Code) -> Vec<usize> {
    (1..)
        .zip(clues)
        .filter(|(_, clue)| !clue.admits(code))
        .map(|(number, _)| number)
        .collect()
}

impl Coach {
    /// A coach that gives up, with worthless answers, once `stop` is raised.
    pub fn new(board: Board, stop: Stop) -> Self {
        Self {
            board,
            stop,
            everything: OnceLock::new(),
        }
    }

    pub fn hint(&self, clues: &[Clue]) -> Result<Hint, Contradiction> {
        let position = self.position(clues)?;
        let guess = self.choose(clues, &position);
        Ok(Hint {
            guess,
            consistent: contradicted(clues, &guess).is_empty(),
            remaining: position.count,
            facts: position.domains.facts(self.board),
        })
    }

    /// Every code of the board, if it is small enough to list.
    fn everything(&self) -> Option<&Pool> {
        self.everything
            .get_or_init(|| (size(self.board) <= LISTABLE).then(|| Pool::everything(self.board)))
            .as_ref()
    }

    fn budget(&self, work: u64) -> Budget {
        Budget::new(work, self.stop.clone())
    }

    /// Chance that depends on nothing but the clues.
    fn dice(clues: &[Clue]) -> Dice {
        let clue = |hash: Fingerprint, clue: &Clue| {
            hash.bytes(&clue.guess)
                .bytes(&[clue.feedback.exact, clue.feedback.misplaced])
        };
        Dice::new(clues.iter().fold(Fingerprint::new(), clue).finish())
    }

    fn position(&self, clues: &[Clue]) -> Result<Position, Contradiction> {
        let listed = match self.everything() {
            Some(all) => Ok(all
                .codes()
                .iter()
                .filter(|code| clues.iter().all(|clue| clue.admits(code)))
                .copied()
                .collect()),
            None => deduce::list(self.board, clues, self.budget(deduce::WORK)),
        };
        match listed {
            Ok(codes) if codes.is_empty() => Err(Contradiction),
            Ok(codes) => Ok(Position {
                count: Count {
                    codes: codes.len() as u128,
                    estimated: false,
                },
                complete: true,
                domains: fact::Domains::of(&codes),
                fitting: Vec::new(),
                codes,
            }),
            Err(partial) => {
                let sample = anneal::sample(
                    self.board,
                    clues,
                    &mut Self::dice(clues),
                    self.budget(anneal::WORK),
                );
                let mut fitting: Vec<_> = sample
                    .codes
                    .iter()
                    .filter(|code| contradicted(clues, code).is_empty())
                    .copied()
                    .collect();
                fitting.extend(partial.found.first());
                fitting.sort();
                fitting.dedup();
                let least = fitting.len().max(partial.found.len()).max(1) as u128;
                let estimate = ((size(self.board) as f64 * sample.share) as u128).max(least);
                let count = Count {
                    codes: if clues.is_empty() {
                        size(self.board)
                    } else {
                        estimate
                    },
                    estimated: !clues.is_empty(),
                };
                Ok(Position {
                    count,
                    complete: false,
                    codes: sample.codes,
                    fitting,
                    domains: partial.domains,
                })
            }
        }
    }

    fn choose(&self, clues: &[Clue], position: &Position) -> Code {
        match self.everything() {
            Some(all) => self.search(all).best(clues, &position.codes),
            None => information::choose(self.board, position, &mut Self::dice(clues)),
        }
    }

    fn search<'a>(&self, everything: &'a Pool) -> search::Search<'a> {
        search::Search::new(everything, self.budget(search::WORK))
    }
}
