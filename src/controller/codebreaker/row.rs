//! The row in which the next guess is typed.

use crate::model::codebreaker::{Code, Letter, Rejection};

/// Pegs that can be filled and changed in any order.
#[derive(Debug)]
pub struct Row {
    pegs: Vec<Option<Letter>>,
    cursor: usize,
    /// How many letters were typed beyond the end, which make the row too long to play.
    surplus: usize,
}

impl Row {
    pub(super) fn new(length: usize) -> Self {
        Self {
            pegs: vec![None; length],
            cursor: 0,
            surplus: 0,
        }
    }

    /// A row that holds a whole code.
    pub(super) fn of_code(code: &Code) -> Self {
        Self {
            pegs: code.iter().copied().map(Some).collect(),
            cursor: code.len(),
            surplus: 0,
        }
    }

    pub fn pegs(&self) -> &[Option<Letter>] {
        &self.pegs
    }

    /// The peg that the next letter goes to; one past the last when the row is full.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub(super) fn move_cursor(&mut self, place: usize) {
        self.cursor = place.min(self.pegs.len() - 1);
        self.surplus = 0;
    }

    /// Puts a letter at the cursor, unless that is past the end.
    pub(super) fn place(&mut self, letter: Letter) -> Result<(), Rejection> {
        let length = self.pegs.len();
        if self.cursor == length {
            self.surplus += 1;
            return Err(Rejection::WrongLength {
                expected: length,
                given: length + self.surplus,
            });
        }
        self.pegs[self.cursor] = Some(letter);
        self.cursor += 1;
        if self.cursor == length {
            self.go_to_first_gap();
        }
        Ok(())
    }

    /// Takes back the letters beyond the end, or else the one at the cursor or just before it.
    pub(super) fn erase(&mut self) {
        if self.surplus > 0 {
            self.surplus = 0;
            return;
        }
        let is_on_letter = matches!(self.pegs.get(self.cursor), Some(Some(_)));
        if !is_on_letter {
            self.cursor = self.cursor.saturating_sub(1);
        }
        self.pegs[self.cursor] = None;
    }

    /// The first letter that is in the row more than once.
    pub(super) fn repeated_letter(&self) -> Option<Letter> {
        let copies = |letter: Letter| self.letters().filter(|other| *other == letter).count();
        self.letters().find(|letter| copies(*letter) > 1)
    }

    /// The letters to play. If there were too many, the surplus is dropped and reported instead.
    pub(super) fn submit(&mut self) -> Result<Code, Rejection> {
        let code: Code = self.letters().collect();
        match std::mem::take(&mut self.surplus) {
            0 => Ok(code),
            surplus => Err(Rejection::WrongLength {
                expected: self.pegs.len(),
                given: code.len() + surplus,
            }),
        }
    }

    /// Puts the cursor where a rejected guess needs correcting.
    pub(super) fn point_at(&mut self, rejection: Rejection) {
        match rejection {
            Rejection::RepeatedLetter(symbol) => {
                let is_repeat = |peg: &Option<Letter>| *peg == Code::letter(symbol);
                self.cursor = self.pegs.iter().rposition(is_repeat).unwrap_or(0);
            }
            Rejection::WrongLength { .. } | Rejection::UnknownLetter { .. } => {
                self.go_to_first_gap();
            }
        }
    }

    fn letters(&self) -> impl Iterator<Item = Letter> {
        self.pegs.iter().flatten().copied()
    }

    fn go_to_first_gap(&mut self) {
        let gap = self.pegs.iter().position(Option::is_none);
        self.cursor = gap.unwrap_or(self.pegs.len());
    }
}
