//! "I break your code": the computer guesses, from the feedback that the player gives.

use super::row::{Edit, Row};
use super::{Answer, Effect, answered};
use crate::controller::games::GameAnswer;
use crate::controller::{self, Action, Context, Cue, Key, ScreenState};
use crate::model::codebreaker::coach::{self, Contradiction, Diagnosis, Hint};
use crate::model::codebreaker::{Board, Clue, Code, Feedback};
use crate::model::engine::Side;

/// The screen on which the computer guesses.
#[derive(Debug)]
pub struct Screen {
    pub board: Board,
    pub clues: Vec<Clue>,
    /// The coach's answer to the clues, once it has come.
    pub hint: Option<Result<Hint, Contradiction>>,
    /// Why no code fits them, once the coach has found out.
    pub diagnosis: Option<Diagnosis>,
    /// The player's code, if they have laid it out so that their answers are checked.
    pub code: Option<Code>,
    /// That code, while it is being laid out.
    pub laying: Option<Row>,
    /// The row being answered: an earlier one that is being corrected, or the next.
    pub selected: usize,
    /// The feedback being entered for it.
    pub feedback: Feedback,
    /// The number that digits and arrows change.
    pub editing: Part,
    /// What is wrong with the feedback that the player has just confirmed.
    pub mistake: Option<Mistake>,
    /// The first row shown, if the player has scrolled.
    pub top: Option<usize>,
}

/// Why an answer is not taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// No guess could get it.
    Impossible,
    /// It is not what the code that was laid out gives.
    Miscounted,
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
    /// Starts laying out the code, or changing it.
    LayOut,
    Edit(Edit),
    /// Stops laying it out, and goes on with no code.
    KeepInHead,
    /// Goes on with the same answers, on a board whose letters may repeat.
    AllowRepeats,
}

impl Screen {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            clues: Vec::new(),
            hint: None,
            diagnosis: None,
            code: None,
            laying: None,
            selected: 0,
            feedback: Feedback::default(),
            editing: Part::Exact,
            mistake: None,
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
        let is_next = row == self.clues.len() && self.solution().is_none();
        match (self.clues.get(row), &self.hint) {
            (Some(clue), _) => Some(clue.guess),
            (None, Some(Ok(hint))) if is_next => Some(hint.guess),
            (None, _) => None,
        }
    }

    /// The rows, counting from 1, whose answers the code that was laid out does not give.
    pub fn wrong_rows(&self) -> Vec<usize> {
        self.code
            .map_or(Vec::new(), |code| coach::contradicted(&self.clues, &code))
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
        self.mistake = None;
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
        let Some(guess) = self.guess(self.selected) else {
            return Vec::new();
        };
        let clue = Clue {
            guess,
            feedback: self.feedback,
        };
        if self.code.is_some_and(|code| !clue.admits(&code)) {
            self.mistake = Some(Mistake::Miscounted);
        } else if exact + misplaced > self.length() || has_nowhere_to_go {
            self.mistake = Some(Mistake::Impossible);
        }
        if self.mistake.is_some() {
            return vec![Action::Cue(Cue::Refused)];
        }
        match self.clues.get_mut(self.selected) {
            Some(corrected) => *corrected = clue,
            None => self.clues.push(clue),
        }
        let mut actions = self.consult_coach();
        actions.push(Action::Cue(match self.solution() {
            Some(_) => Cue::Won,
            None => answered(clue.feedback),
        }));
        actions
    }

    fn lay_out(&mut self) {
        let mut row = Row::new(self.board);
        if let Some(code) = self.code {
            row.edit(Edit::Copy(code));
        }
        self.laying = Some(row);
    }

    fn finish_laying(&mut self) -> Vec<Action> {
        let Some(code) = self.laying.as_mut().and_then(Row::submit) else {
            return vec![Action::Cue(Cue::Refused)];
        };
        self.code = Some(code);
        self.laying = None;
        self.consult_coach()
    }

    /// The row to answer next: the first that the code goes against, or else a new one.
    fn next_row(&self) -> usize {
        self.wrong_rows()
            .first()
            .map_or(self.clues.len(), |number| number - 1)
    }

    fn consult_coach(&mut self) -> Vec<Action> {
        self.hint = None;
        self.diagnosis = None;
        self.select(self.next_row());
        vec![Action::run(Effect::Hint(self.board, self.clues.clone()))]
    }

    fn select(&mut self, row: usize) {
        let clue = self.clues.get(row);
        self.feedback = clue.map(|clue| clue.feedback).unwrap_or_default();
        self.selected = row;
        self.editing = Part::Exact;
        self.mistake = None;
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
            Message::Confirm if self.laying.is_some() => return self.finish_laying(),
            Message::Confirm => return self.confirm(),
            Message::LayOut => self.lay_out(),
            Message::Edit(edit) => {
                let cue = self.laying.as_mut().and_then(|row| row.edit(edit));
                return Vec::from_iter(cue.map(Action::Cue));
            }
            Message::KeepInHead => {
                (self.code, self.laying) = (None, None);
                return self.consult_coach();
            }
            Message::AllowRepeats => {
                self.board = self.board.with_repeats();
                return self.consult_coach();
            }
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
        if let Some(row) = &self.laying {
            return match key {
                Key::Enter => Some(Message::Confirm),
                Key::Escape => Some(Message::KeepInHead),
                _ => row.key(key).map(Message::Edit),
            };
        }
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
            Key::Enter if self.solution().is_some() => Message::Restart,
            Key::Enter => Message::Confirm,
            _ => return None,
        })
    }

    fn enter(&mut self) -> Vec<Action> {
        self.consult_coach()
    }

    fn receive(&mut self, answer: controller::Answer, _: &Context) -> Vec<Action> {
        let controller::Answer::Game(GameAnswer::CodeBreaker(answer)) = answer else {
            return Vec::new();
        };
        // An answer may arrive late, for earlier clues or another board.
        match answer {
            Answer::Hint(board, clues, hint) if board == self.board && clues == self.clues => {
                let needs_diagnosis = hint.is_err() && self.code.is_none();
                self.hint = Some(hint);
                if needs_diagnosis {
                    self.select(clues.len().saturating_sub(1));
                    return vec![Action::run(Effect::Diagnose(board, clues))];
                }
            }
            Answer::Diagnosis(clues, diagnosis) if clues == self.clues => {
                self.diagnosis = Some(diagnosis)
            }
            _ => {}
        }
        Vec::new()
    }
}
