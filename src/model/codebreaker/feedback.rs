//! What a guess is told.

use super::code::{Code, MOST_LETTERS};

/// How many letters of a guess are in the right place, and how many more are in the secret.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Feedback {
    pub exact: u8,
    pub misplaced: u8,
}

impl Feedback {
    pub fn of(guess: &Code, secret: &Code) -> Self {
        let mut unmatched = [0_u8; MOST_LETTERS];
        for letter in secret.iter() {
            unmatched[usize::from(*letter)] += 1;
        }
        let (mut exact, mut present) = (0, 0);
        for (guessed, hidden) in guess.iter().zip(secret.iter()) {
            exact += u8::from(guessed == hidden);
            let left = &mut unmatched[usize::from(*guessed)];
            present += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Self { exact, misplaced: present - exact }
    }
}

/// A guess with its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clue {
    pub guess: Code,
    pub feedback: Feedback,
}

impl Clue {
    /// Whether this clue could have been given if `code` were the secret.
    pub fn admits(&self, code: &Code) -> bool {
        Feedback::of(&self.guess, code) == self.feedback
    }
}
