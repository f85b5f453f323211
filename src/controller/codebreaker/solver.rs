//! "I break your code": the computer guesses, from the feedback that the player gives.

use super::{Answer, Effect};
use crate::controller::games::GameAnswer;
use crate::controller::{self, Action, Context, Key, ScreenState};
use crate::model::codebreaker::coach::{Contradiction, Hint};
use crate::model::codebreaker::{Board, Clue, Code, Feedback};
use crate::model::engine::Side;

/// The screen on which the computer guesses.
#[derive(Debug)]
pub struct Screen {
    pub board: Board,
    pub clues: Vec<Clue>,
    /// The coach's answer to the clues, once it has come.
    pub hint: Option<Result<Hint, Contradiction>>,
    /// The row being answered: an earlier one that is being corrected, or the next.
    pub selected: usize,
    /// The feedback being entered for it.
    pub feedback: Feedback,
    /// The number that digits and arrows change.
    pub editing: Part,
    /// Whether the player has just confirmed feedback that no guess could get.
    pub is_impossible: bool,
    /// The first row shown, if the player has scrolled.
    pub top: Option<usize>,
}

/// One of the two numbers of feedback.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Exact,
    Misplaced,
}

/// What can be done while the computer guesses.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Set(Part, u8),
    TypeDigit(u8),
    SwitchPart,
    Confirm,
    Select(usize),
    Scroll(usize),
    Restart,
}

impl Screen {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            clues: Vec::new(),
            hint: None,
            selected: 0,
            feedback: Feedback::default(),
            editing: Part::Exact,
            is_impossible: false,
            top: None,
        }
    }

    /// The code, once a clue has said that every letter is in place and no other denies it.
    pub fn solution(&self) -> Option<Code> {
        let is_win = |clue: &&Clue| clue.feedback.exact == self.length();
        let code = self.clues.iter().find(is_win)?.guess;
        let fits_all = self.clues.iter().all(|clue| clue.admits(&code));
        fits_all.then_some(code)
    }

    /// The guess in a row. After those with clues comes the one that is waiting for feedback.
    pub fn guess(&self, row: usize) -> Option<Code> {
        match (self.clues.get(row), &self.hint) {
            (Some(clue), _) => Some(clue.guess),
            (None, Some(Ok(hint))) if self.solution().is_none() => Some(hint.guess),
            (None, _) => None,
        }
    }

    /// How many rows there are to choose from.
    pub fn rows(&self) -> usize {
        let has_next = self.guess(self.clues.len()).is_some();
        self.clues.len() + usize::from(has_next)
    }

    /// One number of the feedback being entered.
    pub fn count(&self, part: Part) -> u8 {
        match part {
            Part::Exact => self.feedback.exact,
            Part::Misplaced => self.feedback.misplaced,
        }
    }

    fn length(&self) -> u8 {
        self.board.length() as u8
    }

    fn set(&mut self, part: Part, count: u8) {
        let count = count.min(self.length());
        match part {
            Part::Exact => self.feedback.exact = count,
            Part::Misplaced => self.feedback.misplaced = count,
        }
        self.editing = part;
        self.is_impossible = false;
    }

    fn switch_part(&mut self) {
        self.editing = match self.editing {
            Part::Exact => Part::Misplaced,
            Part::Misplaced => Part::Exact,
        };
    }

    /// Adds a digit to the number, or starts it afresh if that would make it too large.
    fn type_digit(&mut self, digit: u8) {
        let tens = self.count(self.editing).saturating_mul(10);
        let longer = tens.saturating_add(digit);
        let fits = longer <= self.length();
        self.set(self.editing, if fits { longer } else { digit });
        // One digit is a whole number on a short board, so "21" is the whole feedback.
        if self.length() < 10 {
            self.switch_part();
        }
    }

    fn confirm(&mut self) -> Vec<Action> {
        let Feedback { exact, misplaced } = self.feedback;
        let has_nowhere_to_go = exact == self.length() - 1 && misplaced == 1;
        self.is_impossible = exact + misplaced > self.length() || has_nowhere_to_go;
        let Some(guess) = self.guess(self.selected).filter(|_| !self.is_impossible) else {
            return Vec::new();
        };
        let clue = Clue {
            guess,
            feedback: self.feedback,
        };
        match self.clues.get_mut(self.selected) {
            Some(corrected) => *corrected = clue,
            None => self.clues.push(clue),
        }
        self.consult_coach()
    }

    fn consult_coach(&mut self) -> Vec<Action> {
        self.hint = None;
        self.select(self.clues.len());
        vec![Action::run(Effect::Hint(self.board, self.clues.clone()))]
    }

    fn select(&mut self, row: usize) {
        let clue = self.clues.get(row);
        self.feedback = clue.map(|clue| clue.feedback).unwrap_or_default();
        self.selected = row;
        self.editing = Part::Exact;
        self.is_impossible = false;
        self.top = None;
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        match message {
            Message::Set(part, count) => self.set(part, count),
            Message::TypeDigit(digit) => self.type_digit(digit),
            Message::SwitchPart => self.switch_part(),
            Message::Confirm => return self.confirm(),
            Message::Select(row) => self.select(row.min(self.rows().saturating_sub(1))),
            Message::Scroll(top) => self.top = Some(top),
            Message::Restart => {
                *self = Self::new(self.board);
                return self.consult_coach();
            }
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        let count = self.count(self.editing);
        let set = |count| Message::Set(self.editing, count);
        Some(match key {
            Key::Text('+') | Key::Arrow(Side::East) => set(count + 1),
            Key::Text('-') | Key::Arrow(Side::West) => set(count.saturating_sub(1)),
            Key::Text(' ' | ',') => Message::SwitchPart,
            Key::Text(digit) => Message::TypeDigit(digit.to_digit(10)? as u8),
            Key::Backspace => set(0),
            Key::Arrow(Side::North) => Message::Select(self.selected.saturating_sub(1)),
            Key::Arrow(Side::South) => Message::Select(self.selected + 1),
            Key::Enter => Message::Confirm,
            _ => return None,
        })
    }

    fn enter(&mut self) -> Vec<Action> {
        self.consult_coach()
    }

    fn receive(&mut self, answer: controller::Answer, _: &Context) -> Vec<Action> {
        // A hint may arrive late, for earlier clues or another board.
        if let controller::Answer::Game(GameAnswer::CodeBreaker(answer)) = answer
            && let Answer::Hint(board, clues, hint) = answer
            && board == self.board
            && clues == self.clues
        {
            if hint.is_err() {
                self.select(clues.len().saturating_sub(1));
            }
            self.hint = Some(hint);
        }
        Vec::new()
    }
}
