//! Why no code fits some clues.

use super::{Coach, Contradiction};
use crate::model::codebreaker::Clue;

/// What could explain a contradiction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnosis {
    /// The clues, counting from 1, of which any one being wrong would explain it. Empty if at least
    /// two are wrong.
    pub suspects: Vec<usize>,
    /// Whether every clue is right for some code that repeats a letter, which the board forbids.
    pub needs_repeats: bool,
}

impl Coach {
    /// Explains clues that no code fits. On a large board, a clue is a suspect unless it is proven
    /// that the others still contradict one another.
    pub fn diagnose(&self, clues: &[Clue]) -> Diagnosis {
        let mut suspects = Vec::new();
        for index in 0..clues.len() {
            let others = [&clues[..index], &clues[index + 1..]].concat();
            if !self.stop.is_raised() && self.position(&others).is_ok() {
                suspects.push(index + 1);
            }
        }
        Diagnosis {
            suspects,
            needs_repeats: !self.board.repeats() && self.fits_with_repeats(clues),
        }
    }

    fn fits_with_repeats(&self, clues: &[Clue]) -> bool {
        match Self::new(self.board.with_repeats(), self.stop.clone()).position(clues) {
            Ok(position) => position.complete || !position.fitting.is_empty(),
            Err(Contradiction) => false,
        }
    }
}
