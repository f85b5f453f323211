//! The row of pegs that the player is laying out: a guess, or a code of their own.
//!
//! Whatever a drag does, clicks alone and keys alone do too.

use crate::controller::{Cue, Key};
use crate::model::codebreaker::{Board, Code, Letter, Rejection};
use crate::model::engine::Side;

/// Where a peg is taken from, or put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PegAt {
    Palette(Letter),
    /// A letter in this place of an earlier guess.
    Earlier(Letter, usize),
    /// This place of the row.
    Row(usize),
}

/// What can be done to the row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edit {
    /// Puts a letter at the cursor.
    Type(char),
    MoveCursor(usize),
    /// Copies a peg of an earlier guess to the same place. In the row, it picks a peg up, and a
    /// second click swaps that with another place.
    Click(PegAt),
    /// Ends a drag over a place of the row, or anywhere else.
    Drop(PegAt, Option<PegAt>),
    /// Swaps the peg at the cursor with its neighbour.
    Push(Side),
    /// Keeps a peg for the next guess, or lets it go.
    Hold(PegAt),
    Copy(Code),
    Erase,
    Clear,
}

/// Why the row is pointed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nudge {
    /// A letter was ignored, since there is no place for it.
    Full,
    Rejected(Rejection),
}

/// A peg in the row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Peg {
    pub letter: Letter,
    /// Whether it stays for the next guess.
    pub is_held: bool,
}

/// Pegs that can be filled and changed in any order.
#[derive(Debug)]
pub struct Row {
    pub board: Board,
    pub pegs: Vec<Option<Peg>>,
    /// The place that the next letter goes to; one past the last when the row is full.
    pub cursor: usize,
    /// Whether a click has picked up the peg at the cursor.
    pub is_picked: bool,
    pub nudge: Option<Nudge>,
}

impl Row {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            pegs: vec![None; board.length()],
            cursor: 0,
            is_picked: false,
            nudge: None,
        }
    }

    pub fn letters(&self) -> Vec<Option<Letter>> {
        self.pegs
            .iter()
            .map(|peg| peg.map(|peg| peg.letter))
            .collect()
    }

    /// The letters that are there, without the gaps.
    pub fn code(&self) -> Code {
        self.pegs.iter().flatten().map(|peg| peg.letter).collect()
    }

    /// What a key does to the row, if anything.
    pub(super) fn key(&self, key: Key) -> Option<Edit> {
        Some(match key {
            Key::Text(' ') | Key::Arrow(Side::East) => Edit::MoveCursor(self.cursor + 1),
            Key::Arrow(Side::West) => Edit::MoveCursor(self.cursor.saturating_sub(1)),
            Key::Push(side) => Edit::Push(side),
            Key::Text(symbol) => Edit::Type(symbol),
            Key::Backspace => Edit::Erase,
            Key::Delete => Edit::Clear,
            _ => return None,
        })
    }

    /// The place that keys act on: the cursor's, or if that has no peg, the one before.
    pub(super) fn place_in_hand(&self) -> usize {
        match self.pegs.get(self.cursor) {
            Some(Some(_)) => self.cursor,
            _ => self.cursor.saturating_sub(1),
        }
    }

    /// Changes the row, and returns how that looks and sounds.
    pub(super) fn edit(&mut self, edit: Edit) -> Option<Cue> {
        self.nudge = None;
        let picked = std::mem::take(&mut self.is_picked).then_some(self.cursor);
        let cue = match edit {
            Edit::Type(symbol) => self.type_letter(symbol, picked.is_some()),
            Edit::MoveCursor(place) => {
                self.cursor = place.min(self.last_place());
                return None;
            }
            Edit::Click(PegAt::Row(place)) => self.click(place, picked)?,
            Edit::Click(PegAt::Palette(letter)) => {
                self.type_letter(Code::symbol(letter), picked.is_some())
            }
            Edit::Click(PegAt::Earlier(letter, place)) => self.put(letter, place),
            Edit::Drop(from, to) => self.drop_peg(from, to)?,
            Edit::Push(side) => self.push(side)?,
            Edit::Hold(at) => self.toggle_hold(at)?,
            Edit::Copy(code) => self.copy(&code),
            Edit::Erase => self.erase()?,
            Edit::Clear => self.clear(),
        };
        // A repeat stays in the row, so that two pegs can trade places, but is pointed out at once.
        let repeat = self.board.check_repeats(&self.code()).err();
        self.nudge = self.nudge.or(repeat.map(Nudge::Rejected));
        Some(cue)
    }

    /// The code in the row. If it is not legal, the cursor goes to where it needs correcting.
    pub(super) fn submit(&mut self) -> Option<Code> {
        self.is_picked = false;
        let rejection = self.board.check(&self.code()).err();
        self.nudge = rejection.map(Nudge::Rejected);
        match rejection {
            None => return Some(self.code()),
            Some(Rejection::RepeatedLetter(symbol)) => {
                let is_repeat = |letter: &Option<Letter>| *letter == Code::letter(symbol);
                self.cursor = self.letters().iter().rposition(is_repeat).unwrap_or(0);
            }
            Some(Rejection::WrongLength { .. } | Rejection::UnknownLetter { .. }) => {
                self.go_to_first_gap()
            }
        }
        None
    }

    /// Empties the row for the next guess, but for the pegs that are held.
    pub(super) fn keep_held(&mut self) {
        for peg in &mut self.pegs {
            peg.take_if(|peg| !peg.is_held);
        }
        self.go_to_first_gap();
    }

    fn last_place(&self) -> usize {
        self.pegs.len() - 1
    }

    /// Puts a letter at the cursor. Filling gaps goes on to the next gap, and typing over pegs to
    /// the next that is not held, unless it was to replace one that had been picked up.
    fn type_letter(&mut self, symbol: char, was_picked: bool) -> Cue {
        let place = self.cursor;
        match self.board.letter(symbol) {
            Err(rejection) => self.nudge = Some(Nudge::Rejected(rejection)),
            Ok(_) if place > self.last_place() => self.nudge = Some(Nudge::Full),
            Ok(letter) => {
                let types_over = self.pegs[place].is_some() && !was_picked;
                let cue = self.put(letter, place);
                let is_next =
                    |next: &usize| self.pegs[*next].is_none_or(|peg| types_over && !peg.is_held);
                if let Some(next) = (place + 1..self.pegs.len()).find(is_next) {
                    self.cursor = next;
                }
                return cue;
            }
        }
        Cue::Refused
    }

    fn put(&mut self, letter: Letter, place: usize) -> Cue {
        self.pegs[place] = Some(Peg {
            letter,
            is_held: false,
        });
        self.go_to_first_gap();
        Cue::Landed(place)
    }

    fn click(&mut self, place: usize, picked: Option<usize>) -> Option<Cue> {
        match picked {
            Some(other) if other == place => self.go_to_first_gap(),
            Some(other) => return Some(self.swap(other, place)),
            None => {
                self.cursor = place;
                self.is_picked = self.pegs[place].is_some();
            }
        }
        None
    }

    fn drop_peg(&mut self, from: PegAt, to: Option<PegAt>) -> Option<Cue> {
        match (from, to) {
            (PegAt::Row(from), Some(PegAt::Row(to))) => Some(self.swap(from, to)),
            (PegAt::Row(from), _) => {
                self.pegs[from] = None;
                self.go_to_first_gap();
                Some(Cue::Taken)
            }
            (PegAt::Palette(letter) | PegAt::Earlier(letter, _), Some(PegAt::Row(to))) => {
                Some(self.put(letter, to))
            }
            (PegAt::Palette(_) | PegAt::Earlier(..), _) => None,
        }
    }

    fn swap(&mut self, from: usize, to: usize) -> Cue {
        self.pegs.swap(from, to);
        self.go_to_first_gap();
        Cue::Landed(to)
    }

    /// The cursor goes along with the peg, so that it can be pushed again.
    fn push(&mut self, side: Side) -> Option<Cue> {
        let from = self.place_in_hand();
        let to = match side {
            Side::West => from.checked_sub(1)?,
            Side::East if from < self.last_place() => from + 1,
            _ => return None,
        };
        let cue = self.swap(from, to);
        self.cursor = to;
        Some(cue)
    }

    fn toggle_hold(&mut self, at: PegAt) -> Option<Cue> {
        let place = match at {
            PegAt::Palette(_) => return None,
            PegAt::Row(place) => place,
            PegAt::Earlier(letter, place) => {
                self.put(letter, place);
                place
            }
        };
        let peg = self.pegs[place].as_mut()?;
        peg.is_held = !peg.is_held;
        self.go_to_first_gap();
        Some(Cue::Put)
    }

    /// A peg that is already right stays as it is, held or not.
    fn copy(&mut self, code: &Code) -> Cue {
        for (place, letter) in code.iter().enumerate() {
            if self.pegs[place].is_none_or(|peg| peg.letter != *letter) {
                self.put(*letter, place);
            }
        }
        self.go_to_first_gap();
        Cue::Put
    }

    /// Takes the peg at the cursor, or else the nearest before it that is not held.
    fn erase(&mut self) -> Option<Cue> {
        if !matches!(self.pegs.get(self.cursor), Some(Some(_))) {
            let is_loose = |peg: &Option<Peg>| peg.is_some_and(|peg| !peg.is_held);
            let before = &self.pegs[..self.cursor];
            let loose = before
                .iter()
                .rposition(is_loose)
                .or_else(|| self.pegs.iter().rposition(is_loose));
            self.cursor = loose.or_else(|| self.pegs.iter().rposition(Option::is_some))?;
        }
        self.pegs[self.cursor] = None;
        Some(Cue::Taken)
    }

    /// Takes the pegs that are not held, or if there are none, the held ones.
    fn clear(&mut self) -> Cue {
        if self.pegs.iter().flatten().all(|peg| peg.is_held) {
            self.pegs.fill(None);
        }
        self.keep_held();
        Cue::Taken
    }

    fn go_to_first_gap(&mut self) {
        let gap = self.pegs.iter().position(Option::is_none);
        self.cursor = gap.unwrap_or(self.pegs.len());
    }
}
