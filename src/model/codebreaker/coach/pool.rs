//! The guesses to choose from, stored so that many are rated at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use pulp::Arch;

use super::kernel::{self, Counts, Feedbacks, LANES, Lanes, Secret};
use crate::model::codebreaker::{Board, Clue, Code, Feedback, Letter};

/// A pool forgets its narrower pools once it holds more than this many.
const MOST_REMEMBERED_POOLS: usize = 512;

/// Codes in alphabetical order, and the same codes in blocks, place by place.
#[derive(Debug)]
pub struct Pool {
    board: Board,
    codes: Vec<Code>,
    /// For each block: a row for each place's letters, then a row for each letter's counts.
    rows: Vec<Lanes>,
    feedbacks: Feedbacks,
    arch: Arch,
    /// The pools that [`Pool::relevant`] has made, by the bits of their letters.
    narrower: Mutex<HashMap<u32, Arc<Self>>>,
}

impl Pool {
    /// A pool of codes that are already in alphabetical order.
    pub fn new(board: Board, codes: Vec<Code>) -> Self {
        let height = board.length() + board.letter_count();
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
            feedbacks: Feedbacks::of(board),
            arch: Arch::new(),
            narrower: Mutex::default(),
        }
    }

    /// Every code of a board.
    pub fn everything(board: Board) -> Self {
        let mut code: Code = std::iter::repeat_n(0, board.length()).collect();
        let mut codes = Vec::new();
        push_completions(board, &mut code, 0, &mut codes);
        Self::new(board, codes)
    }

    /// The same pool, rated without vector instructions chosen at run time.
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

    /// This pool with only the first of any guesses that are equivalent by symmetry.
    ///
    /// Letters that no clue has used are interchangeable, and before the first clue so are places.
    pub fn distinct(&self, clues: &[Clue]) -> Self {
        let used = letter_bits(clues.iter().map(|clue| &clue.guess));
        self.filtered(|code| {
            takes_new_letters_in_order(code, used) && (!clues.is_empty() || code.is_sorted())
        })
    }

    /// This pool with only the letters that `codes` have, and the first few of the others.
    ///
    /// The others all get the same feedbacks, so a guess needs no more of them than it takes to fill
    /// it. Gives `None` if no letter can be left out.
    pub fn relevant(&self, codes: &[Code]) -> Option<Arc<Self>> {
        let mut letters = letter_bits(codes);
        let fillers = if self.board.repeats() {
            1
        } else {
            self.board.length()
        };
        for _ in 0..fillers {
            // Sets the lowest clear bit.
            letters |= letters + 1;
        }
        if letters.trailing_ones() as usize >= self.board.letter_count() {
            return None;
        }
        let mut narrower = self.narrower.lock().unwrap_or_else(PoisonError::into_inner);
        if narrower.len() > MOST_REMEMBERED_POOLS {
            narrower.clear();
        }
        let has_no_other_letter = |code: &Code| letter_bits([code]) & !letters == 0;
        let pool = narrower
            .entry(letters)
            .or_insert_with(|| Arc::new(self.filtered(has_no_other_letter)));
        Some(Arc::clone(pool))
    }

    /// A pool of the guesses that `keep` accepts.
    fn filtered(&self, keep: impl Fn(&Code) -> bool) -> Self {
        let kept = self.codes.iter().filter(|code| keep(code));
        Self::new(self.board, kept.copied().collect())
    }

    /// Judges every guess against `secrets`, and tells `visit` the guesses of each block and their
    /// penalties, until it returns `false`.
    ///
    /// `judge` must be `#[inline(always)]` to be built with the vector instructions.
    pub fn scan(
        &self,
        secrets: &[Code],
        judge: impl Fn(&Counts) -> [u32; LANES],
        mut visit: impl FnMut(&[Code], &[u32]) -> bool,
    ) {
        let secrets: Vec<_> = secrets.iter().map(Secret::new).collect();
        let mut scratch = kernel::Scratch::new(&self.feedbacks);
        kernel::vectorised(
            self.arch,
            #[inline(always)]
            || {
                let blocks = self
                    .rows
                    .chunks(self.board.length() + self.board.letter_count());
                for (block, guesses) in blocks.zip(self.codes.chunks(LANES)) {
                    let counts = kernel::count(block, &secrets, &self.feedbacks, &mut scratch);
                    let penalties = judge(counts);
                    if !visit(guesses, &penalties[..guesses.len()]) {
                        break;
                    }
                }
            },
        );
    }
}

/// Adds to `codes`, in alphabetical order, every legal code that agrees with `code` before `place`.
fn push_completions(board: Board, code: &mut Code, place: usize, codes: &mut Vec<Code>) {
    if place == code.len() {
        codes.push(*code);
        return;
    }
    for letter in 0..board.letter_count() as Letter {
        if board.repeats() || !code[..place].contains(&letter) {
            code[place] = letter;
            push_completions(board, code, place + 1, codes);
        }
    }
}

/// A bit for each letter that any of the codes has.
fn letter_bits<'a>(codes: impl IntoIterator<Item = &'a Code>) -> u32 {
    let mut bits = 0;
    for code in codes {
        for letter in code.iter() {
            bits |= 1 << letter;
        }
    }
    bits
}

/// Whether each letter that a code brings in, beyond the bits of `used`, is the first still unused.
fn takes_new_letters_in_order(code: &Code, mut used: u32) -> bool {
    for letter in code.iter() {
        let is_new = used & (1 << letter) == 0;
        if is_new && u32::from(*letter) != used.trailing_ones() {
            return false;
        }
        used |= 1 << letter;
    }
    true
}

/// The codes that give one feedback to a guess.
pub struct Part {
    pub feedback: Feedback,
    pub codes: Vec<Code>,
}

/// Groups codes by their feedback to a guess, keeping their order. The guess itself is left out.
pub fn split(guess: &Code, codes: &[Code]) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for code in codes.iter().filter(|code| *code != guess) {
        let feedback = Feedback::of(guess, code);
        match parts.iter_mut().find(|part| part.feedback == feedback) {
            Some(part) => part.codes.push(*code),
            None => parts.push(Part {
                feedback,
                codes: vec![*code],
            }),
        }
    }
    parts
}
