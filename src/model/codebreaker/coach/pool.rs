//! The guesses to choose from, stored so that many are scored at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use pulp::Arch;

use super::kernel;
use super::kernel::{Answers, Counts, LANES, Lanes, Secret};
use crate::model::codebreaker::{Board, Clue, Code, Feedback, Letter};

/// Codes in alphabetical order, and the same codes in blocks, place by place.
#[derive(Debug)]
pub struct Pool {
    board: Board,
    codes: Vec<Code>,
    /// For each block: a row for each place's letters, then a row for each letter's counts.
    rows: Vec<Lanes>,
    answers: Answers,
    arch: Arch,
    /// The pools that [`Pool::relevant`] has made, by their letters.
    narrower: Mutex<HashMap<u32, Arc<Self>>>,
}

impl Pool {
    pub fn new(board: Board, codes: Vec<Code>) -> Self {
        let height = board.length() + board.letters();
        let mut rows = vec![[0; LANES]; codes.len().div_ceil(LANES) * height];
        for (block, codes) in rows.chunks_mut(height).zip(codes.chunks(LANES)) {
            for (lane, code) in codes.iter().enumerate() {
                for (place, letter) in code.iter().enumerate() {
                    block[place][lane] = *letter;
                    block[board.length() + usize::from(*letter)][lane] += 1;
                }
            }
        }
        Self {
            board,
            codes,
            rows,
            answers: Answers::of(board),
            arch: Arch::new(),
            narrower: Mutex::default(),
        }
    }

    /// Every code of a board.
    pub fn everything(board: Board) -> Self {
        fn extend(board: Board, code: &mut Code, place: usize, codes: &mut Vec<Code>) {
            if place == code.len() {
                return codes.push(*code);
            }
            for letter in 0..board.letters() as Letter {
                if board.repeats() || !code[..place].contains(&letter) {
                    code[place] = letter;
                    extend(board, code, place + 1, codes);
                }
            }
        }
        let mut codes = Vec::new();
        extend(
            board,
            &mut (0..board.length()).map(|_| 0).collect(),
            0,
            &mut codes,
        );
        Self::new(board, codes)
    }

    /// The same pool, scored without vector instructions chosen at run time.
    #[cfg(test)]
    pub fn portable(self) -> Self {
        Self {
            arch: Arch::Scalar,
            ..self
        }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// The first guess of each kind, where letters that no clue has used are interchangeable, and
    /// before the first clue so are places.
    pub fn distinct(&self, clues: &[Clue]) -> Self {
        let used = clues
            .iter()
            .flat_map(|clue| clue.guess.iter())
            .fold(0_u32, |used, letter| used | 1 << letter);
        let is_first = |code: &&Code| {
            let mut met = used;
            let in_order = code.iter().all(|letter| {
                let fits = met >> letter & 1 == 1 || met.trailing_ones() == u32::from(*letter);
                met |= 1 << letter;
                fits
            });
            in_order && (!clues.is_empty() || code.is_sorted())
        };
        Self::new(
            self.board,
            self.codes.iter().filter(is_first).copied().collect(),
        )
    }

    /// The guesses left once letters that none of `codes` has, which are all alike, are cut to the first
    /// few. `None` if that is all of them.
    pub fn relevant(&self, codes: &[Code]) -> Option<Arc<Self>> {
        const REMEMBERED: usize = 512;
        let letters_of = |code: &Code| {
            code.iter()
                .fold(0_u32, |letters, letter| letters | 1 << letter)
        };
        let mut letters = codes
            .iter()
            .map(letters_of)
            .fold(0, |all, letters| all | letters);
        for _ in 0..if self.board.repeats() {
            1
        } else {
            self.board.length()
        } {
            letters |= letters + 1;
        }
        if letters.trailing_ones() as usize >= self.board.letters() {
            return None;
        }
        let mut narrower = self.narrower.lock().unwrap_or_else(PoisonError::into_inner);
        if narrower.len() > REMEMBERED {
            narrower.clear();
        }
        let within = || {
            self.codes
                .iter()
                .filter(|code| letters_of(code) & !letters == 0)
                .copied()
                .collect()
        };
        Some(
            narrower
                .entry(letters)
                .or_insert_with(|| Arc::new(Self::new(self.board, within())))
                .clone(),
        )
    }

    /// Scores every guess against `secrets`, and tells `visit` the guesses of each block and their
    /// costs, until it returns `false`.
    pub fn scan(
        &self,
        secrets: &[Code],
        cost: impl Fn(&Counts) -> [u32; LANES],
        mut visit: impl FnMut(&[Code], &[u32]) -> bool,
    ) {
        let secrets: Vec<_> = secrets.iter().map(Secret::new).collect();
        let mut scratch = kernel::Scratch::new(&self.answers);
        kernel::vectorised(
            self.arch,
            #[inline(always)]
            || {
                for (block, codes) in self
                    .rows
                    .chunks(self.board.length() + self.board.letters())
                    .zip(self.codes.chunks(LANES))
                {
                    let costs = cost(kernel::count(block, &secrets, &self.answers, &mut scratch));
                    if !visit(codes, &costs[..codes.len()]) {
                        break;
                    }
                }
            },
        );
    }
}

/// Groups codes by their answer to a guess, keeping their order. The guess itself is left out.
pub fn split(guess: &Code, codes: &[Code]) -> Vec<(Feedback, Vec<Code>)> {
    let mut parts: Vec<(Feedback, Vec<Code>)> = Vec::new();
    for code in codes.iter().filter(|code| *code != guess) {
        let feedback = Feedback::of(guess, code);
        match parts.iter_mut().find(|part| part.0 == feedback) {
            Some(part) => part.1.push(*code),
            None => parts.push((feedback, vec![*code])),
        }
    }
    parts
}
