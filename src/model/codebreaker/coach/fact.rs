//! What is still possible for each place and letter, and what that proves.

use crate::model::codebreaker::{Board, Code, Letter, MOST_LETTERS};

/// Something true of every code that fits the clues. Places count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    At(usize, Letter),
    Absent(Letter),
    Present(Letter),
    NotAt(usize, Letter),
}

/// Bounds that every fitting code keeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Domains {
    /// For each place, a bit for each letter that may stand there.
    pub places: [u32; MOST_LETTERS],
    /// How many times each letter appears, at least and at most.
    pub fewest: [u8; MOST_LETTERS],
    pub most: [u8; MOST_LETTERS],
}

/// How many times each letter appears in a code.
pub fn letter_counts(code: &Code) -> [u8; MOST_LETTERS] {
    let mut counts = [0; MOST_LETTERS];
    code.iter()
        .for_each(|letter| counts[usize::from(*letter)] += 1);
    counts
}

impl Domains {
    /// What a board allows before any clue.
    pub fn open(board: Board) -> Self {
        let mut domains = Self {
            places: [0; MOST_LETTERS],
            fewest: [0; MOST_LETTERS],
            most: [0; MOST_LETTERS],
        };
        domains.places[..board.length()].fill((1 << board.letters()) - 1);
        domains.most[..board.letters()].fill(if board.repeats() {
            board.length() as u8
        } else {
            1
        });
        domains
    }

    /// The tightest bounds on some codes.
    pub fn of(codes: &[Code]) -> Self {
        let mut domains = Self {
            places: [0; MOST_LETTERS],
            fewest: [u8::MAX; MOST_LETTERS],
            most: [0; MOST_LETTERS],
        };
        for code in codes {
            domains
                .places
                .iter_mut()
                .zip(code.iter())
                .for_each(|(place, letter)| *place |= 1 << letter);
            for (letter, count) in letter_counts(code).into_iter().enumerate() {
                domains.fewest[letter] = domains.fewest[letter].min(count);
                domains.most[letter] = domains.most[letter].max(count);
            }
        }
        domains
    }

    /// Everything proven that neither the board nor another fact already says.
    pub fn facts(&self, board: Board) -> Vec<Fact> {
        let (places, letters) = (0..board.length(), 0..board.letters() as Letter);
        let settled = |place: &usize| self.places[*place].is_power_of_two();
        let is_placed = |letter: Letter| self.places.contains(&(1 << letter));
        let is_absent = |letter: &Letter| self.most[usize::from(*letter)] == 0;
        let uses_all = !board.repeats() && board.length() == board.letters();

        let at = places
            .clone()
            .filter(settled)
            .map(|place| Fact::At(place, self.places[place].trailing_zeros() as Letter));
        let absent = letters.clone().filter(is_absent).map(Fact::Absent);
        let present = letters.clone().filter(|letter| {
            self.fewest[usize::from(*letter)] > 0 && !is_placed(*letter) && !uses_all
        });
        let not_at = places.filter(|place| !settled(place)).flat_map(|place| {
            let barred =
                move |letter: &Letter| self.places[place] >> letter & 1 == 0 && !is_absent(letter);
            letters
                .clone()
                .filter(barred)
                .filter(|letter| board.repeats() || !is_placed(*letter))
                .map(move |letter| Fact::NotAt(place, letter))
        });
        absent
            .chain(at)
            .chain(present.map(Fact::Present))
            .chain(not_at)
            .collect()
    }
}
