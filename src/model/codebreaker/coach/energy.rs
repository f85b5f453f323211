//! How far a code is from fitting the clues, in a form that is quick to update as the code changes.
//!
//! Each clue becomes a sum that counts the letters in place and, on most boards, another that
//! counts the letters present. A code's *errors* are its sums less those that the clues call for.
//! Its *energy* is the total of the squared errors, which is 0 if the code fits.

use super::{is_permutation, letter_counts};
use crate::model::codebreaker::{Board, Clue, Code, Feedback, Letter, MOST_LETTERS};

/// The most places in which two guesses may differ and still count as similar.
const SIMILAR_PLACES: usize = 4;
/// Similar guesses also differ in no more than one place out of this many.
const PLACES_PER_DIFFERENCE: usize = 3;
/// How many of the latest clues are searched for a similar guess.
const SIMILAR_LOOKBACK: usize = 128;

/// How many sums each clue takes. Where every code has every letter, "present" says nothing.
pub fn sums_per_clue(board: Board) -> usize {
    if is_permutation(board) { 1 } else { 2 }
}

/// The clues as sums, each of which must come to its target. Unused sums stay at 0.
pub struct ClueSums<const SUMS: usize> {
    targets: [i8; SUMS],
    /// What each letter in each place adds to the sums.
    by_place: Vec<[i8; SUMS]>,
    /// What each further copy of each letter adds to the sums.
    by_copy: Vec<[i8; SUMS]>,
}

/// How far each of a code's sums is from its target.
#[derive(Clone, Copy)]
pub struct Errors<const SUMS: usize> {
    each: [i8; SUMS],
    /// The total of the squares of `each`.
    pub energy: u32,
}

impl<const SUMS: usize> ClueSums<SUMS> {
    /// The sums of the first clues, as many as there is room for.
    pub fn new(board: Board, clues: &[Clue]) -> Self {
        let table = vec![[0; SUMS]; MOST_LETTERS * MOST_LETTERS];
        let mut sums = Self {
            targets: [0; SUMS],
            by_place: table.clone(),
            by_copy: table,
        };
        let per_clue = sums_per_clue(board);
        for (index, clue) in clues.iter().enumerate().take(SUMS / per_clue) {
            sums.add_clue(board, index * per_clue, clue, 1);
            // People often swap two letters at a time. Taken whole, such clues all change together,
            // which leaves no slope to follow; their differences say the same and do have one.
            if let Some(similar) = most_similar(board, &clue.guess, &clues[..index]) {
                sums.add_clue(board, index * per_clue, similar, -1);
            }
        }
        sums
    }

    /// Adds a clue to the sums that start at `exact_sum`, or subtracts it if `sign` is −1.
    fn add_clue(&mut self, board: Board, exact_sum: usize, clue: &Clue, sign: i8) {
        let Feedback { exact, misplaced } = clue.feedback;
        self.targets[exact_sum] += sign * exact as i8;
        for (place, letter) in clue.guess.iter().enumerate() {
            self.by_place[table_row(place, *letter)][exact_sum] += sign;
        }
        if is_permutation(board) {
            return;
        }
        let present_sum = exact_sum + 1;
        self.targets[present_sum] += sign * (exact + misplaced) as i8;
        for (letter, count) in (0..).zip(letter_counts(&clue.guess)) {
            for copy in 0..count {
                self.by_copy[table_row(copy.into(), letter)][present_sum] += sign;
            }
        }
    }

    /// What a letter adds to the sums by standing in a place.
    #[inline(always)]
    pub fn of_place(&self, place: usize, letter: Letter) -> &[i8; SUMS] {
        &self.by_place[table_row(place, letter)]
    }

    /// What a letter adds to the sums by joining a code that has it `copies` times already.
    #[inline(always)]
    pub fn of_copy(&self, copies: u8, letter: Letter) -> &[i8; SUMS] {
        &self.by_copy[table_row(copies.into(), letter)]
    }

    /// A code's errors, worked out from scratch.
    #[inline(always)]
    pub fn errors(&self, code: &Code) -> Errors<SUMS> {
        let zero = &[0; SUMS];
        let no_errors = Errors {
            each: *zero,
            energy: 0,
        };
        let mut errors = no_errors.changed([zero, zero], [&self.targets, zero]);
        let mut counts = [0; MOST_LETTERS];
        for (place, &letter) in code.iter().enumerate() {
            let copies = &mut counts[usize::from(letter)];
            let added = [self.of_place(place, letter), self.of_copy(*copies, letter)];
            errors = errors.changed(added, [zero, zero]);
            *copies += 1;
        }
        errors
    }
}

impl<const SUMS: usize> Errors<SUMS> {
    /// These errors plus both of `added`, less both of `removed`.
    #[inline(always)]
    pub fn changed(&self, added: [&[i8; SUMS]; 2], removed: [&[i8; SUMS]; 2]) -> Self {
        let mut each = [0_i8; SUMS];
        for (sum, error) in each.iter_mut().enumerate() {
            *error = self.each[sum]
                .wrapping_add(added[0][sum])
                .wrapping_add(added[1][sum])
                .wrapping_sub(removed[0][sum])
                .wrapping_sub(removed[1][sum]);
        }
        let mut energy = 0_i32;
        for error in each {
            energy = energy.wrapping_add(i32::from(error) * i32::from(error));
        }
        Self {
            each,
            energy: energy as u32,
        }
    }
}

/// The earlier clue whose guess differs least from `guess`, if it is similar. The latest wins a
/// tie.
fn most_similar<'a>(board: Board, guess: &Code, earlier: &'a [Clue]) -> Option<&'a Clue> {
    let differences = |clue: &&Clue| {
        let pairs = clue.guess.iter().zip(guess.iter());
        pairs.filter(|(old, new)| old != new).count()
    };
    let allowed = SIMILAR_PLACES.min(board.length() / PLACES_PER_DIFFERENCE);
    earlier
        .iter()
        .rev()
        .take(SIMILAR_LOOKBACK)
        .min_by_key(differences)
        .filter(|clue| differences(clue) <= allowed)
}

/// Where a table of [`ClueSums`] keeps a letter at some place or copy.
fn table_row(index: usize, letter: Letter) -> usize {
    index * MOST_LETTERS + usize::from(letter)
}
