//! The guided first game: guesses at a code that is open, which count in no record.

use super::answered;
use super::row::{Edit, Row};
use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::codebreaker::{Board, Clue, Code, Feedback, Letter};
use crate::model::games::Kind;
use crate::model::preferences::Choice;

/// The code AECB, and the guess ABCD, which has a letter of each kind: in place, misplaced, absent.
pub const CODE: [Letter; 4] = [0, 4, 2, 1];
pub const FIRST_GUESS: [Letter; 4] = [0, 1, 2, 3];

/// The screen of the guided game.
#[derive(Debug)]
pub struct Screen {
    pub row: Row,
    /// The last guess.
    pub clue: Option<Clue>,
    pub step: Step,
}

/// What the player is asked to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    FirstGuess,
    /// Get feedback that is all hollow dots.
    AllMisplaced,
    MatchCode,
    Done,
}

/// What can be done in the guided game.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Edit(Edit),
    Guess,
    /// Starts a real game.
    Play,
}

impl Screen {
    pub(super) fn new() -> Self {
        Self {
            row: Row::new(Board::default()),
            clue: None,
            step: Step::FirstGuess,
        }
    }

    pub fn code(&self) -> Code {
        CODE.into_iter().collect()
    }

    /// Any guess is answered, and matching the code ends the game at any step.
    fn guess(&mut self) -> Vec<Action> {
        let Some(guess) = self.row.submit() else {
            return vec![Action::Cue(Cue::Refused)];
        };
        let feedback = Feedback::of(&guess, &self.code());
        self.clue = Some(Clue { guess, feedback });
        self.row.keep_held();
        if guess == self.code() {
            self.step = Step::Done;
            return vec![Action::Choose(Choice::SeenGuide), Action::Cue(Cue::Won)];
        }
        if usize::from(feedback.misplaced) == CODE.len() {
            self.step = Step::MatchCode;
        } else if self.step == Step::FirstGuess {
            self.step = Step::AllMisplaced;
        }
        vec![Action::Cue(answered(feedback))]
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        match message {
            Message::Play => vec![Action::PlayChosen(Kind::CodeBreaker)],
            _ if self.step == Step::Done => Vec::new(),
            Message::Edit(edit) => Vec::from_iter(self.row.edit(edit).map(Action::Cue)),
            Message::Guess => self.guess(),
        }
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        match key {
            Key::Enter if self.step == Step::Done => Some(Message::Play),
            Key::Enter => Some(Message::Guess),
            _ => self.row.key(key).map(Message::Edit),
        }
    }
}
