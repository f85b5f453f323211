//! Playing Code Breaker: guessing, crossing letters out, hints and aids.

use super::row::Row;
use super::{Answer, Effect};
use crate::controller::games::GameAnswer;
use crate::controller::session::Session;
use crate::controller::{self, Action, Context, Key, ScreenState};
use crate::model::codebreaker::coach::{Fact, Hint};
use crate::model::codebreaker::{Board, Clue, Code, CodeBreaker, Letter, Rejection};
use crate::model::engine::Side;

/// The screen on which Code Breaker is played.
#[derive(Debug)]
pub struct Screen {
    pub session: Session<CodeBreaker>,
    pub row: Row,
    /// What is wrong with the row, or with the last key.
    pub rejection: Option<Rejection>,
    /// Whether letters are being crossed out rather than placed.
    pub is_crossing_out: bool,
    /// The first row shown, if the player has scrolled.
    pub top: Option<usize>,
    /// Whether the aids are on: the count of codes left, and marks on contradicted clues.
    pub shows_aids: bool,
    pub hint_stage: HintStage,
    /// The coach's hint for this row, once it has come.
    pub hint: Option<Hint>,
    /// The facts given for earlier rows, which are not worth giving again.
    told_facts: Vec<Fact>,
}

/// How much of a hint has been asked for in this row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HintStage {
    Nothing,
    Fact,
    Guess,
}

/// What can be done in Code Breaker.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(char),
    MoveCursor(usize),
    Erase,
    Clear,
    Guess,
    /// Crosses a letter out, or brings it back.
    CrossOut(Letter),
    ToggleCrossingOut,
    Scroll(usize),
    Hint,
    ToggleAids,
}

impl Screen {
    pub(super) fn new(session: Session<CodeBreaker>) -> Self {
        Self {
            row: Row::new(session.game.config().length()),
            session,
            rejection: None,
            is_crossing_out: false,
            top: None,
            shows_aids: false,
            hint_stage: HintStage::Nothing,
            hint: None,
            told_facts: Vec::new(),
        }
    }

    pub fn board(&self) -> Board {
        *self.session.game.config()
    }

    fn clues(&self) -> &[Clue] {
        self.session.game.state().clues()
    }

    pub fn is_crossed_out(&self, letter: Letter) -> bool {
        let notes = &self.session.game.header().notes;
        notes.contains(Code::symbol(letter))
    }

    /// The hint's most useful fact, preferring one that is news.
    pub fn fact(&self) -> Option<Fact> {
        let facts = &self.hint.as_ref()?.facts;
        let news = facts.iter().find(|fact| !self.told_facts.contains(fact));
        news.or(facts.first()).copied()
    }

    /// With aids on, the clues, counting from 1, that the row goes against however it is completed.
    pub fn contradicted_clues(&self) -> Vec<usize> {
        if !self.shows_aids {
            return Vec::new();
        }
        (1..)
            .zip(self.clues())
            .filter(|(_, clue)| !clue.may_admit(self.row.pegs()))
            .map(|(number, _)| number)
            .collect()
    }

    fn place(&mut self, letter: Letter) -> Result<(), Rejection> {
        self.row.place(letter)?;
        // A repeat stays in the row, so that two pegs can trade places, but is pointed out at once.
        match self.row.repeated_letter() {
            Some(letter) if !self.board().repeats() => {
                Err(Rejection::RepeatedLetter(Code::symbol(letter)))
            }
            _ => Ok(()),
        }
    }

    fn cross_out(&mut self, letter: Letter) -> Vec<Action> {
        let mut notes = String::new();
        for other in 0..self.board().letter_count() as Letter {
            let is_toggled = other == letter;
            if self.is_crossed_out(other) != is_toggled {
                notes.push(Code::symbol(other));
            }
        }
        self.session.game.set_notes(notes);
        self.session.save_progress()
    }

    /// Plays the row. The rules give its feedback, and the session has the game saved.
    fn guess(&mut self) -> Result<Vec<Action>, Rejection> {
        let code = self.row.submit()?;
        let mut actions = self.session.play(code)?;
        if self.hint_stage != HintStage::Nothing {
            self.told_facts.extend(self.fact());
        }
        self.hint = None;
        self.hint_stage = HintStage::Nothing;
        self.is_crossing_out = false;
        self.row = Row::new(self.board().length());
        actions.extend(self.consult_coach());
        Ok(actions)
    }

    fn next_hint(&mut self) -> Vec<Action> {
        if let Err(question) = self.session.try_take_help(Message::Hint) {
            return vec![*question];
        }
        self.hint_stage = match self.hint_stage {
            HintStage::Nothing => HintStage::Fact,
            HintStage::Fact | HintStage::Guess => HintStage::Guess,
        };
        self.show_coachs_guess();
        self.consult_coach()
    }

    fn toggle_aids(&mut self) -> Vec<Action> {
        if let Err(question) = self.session.try_take_help(Message::ToggleAids) {
            return vec![*question];
        }
        self.shows_aids = !self.shows_aids;
        self.consult_coach()
    }

    /// Asks the coach, if something on screen is waiting for it.
    fn consult_coach(&self) -> Vec<Action> {
        let is_wanted = self.shows_aids || self.hint_stage != HintStage::Nothing;
        if !is_wanted || self.hint.is_some() || self.session.game.is_over() {
            return Vec::new();
        }
        let effect = Effect::Hint(self.board(), self.clues().to_vec());
        vec![Action::run(effect)]
    }

    /// Once asked for and known, puts the coach's guess in the row, to be played or changed.
    fn show_coachs_guess(&mut self) {
        if self.hint_stage == HintStage::Guess
            && let Some(hint) = &self.hint
        {
            self.row = Row::of_code(&hint.guess);
        }
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        if !matches!(message, Message::Scroll(_)) {
            if self.session.game.is_over() {
                return Vec::new();
            }
            self.rejection = None;
            self.top = None;
        }
        match message {
            Message::Type(symbol) => match self.board().letter(symbol) {
                Ok(letter) if self.is_crossing_out => return self.cross_out(letter),
                Ok(letter) => self.rejection = self.place(letter).err(),
                Err(rejection) => self.rejection = Some(rejection),
            },
            Message::MoveCursor(place) => self.row.move_cursor(place),
            Message::Erase => self.row.erase(),
            Message::Clear => self.row = Row::new(self.board().length()),
            Message::Guess => match self.guess() {
                Ok(actions) => return actions,
                Err(rejection) => {
                    self.row.point_at(rejection);
                    self.rejection = Some(rejection);
                }
            },
            Message::CrossOut(letter) => return self.cross_out(letter),
            Message::ToggleCrossingOut => self.is_crossing_out = !self.is_crossing_out,
            Message::Scroll(top) => self.top = Some(top),
            Message::Hint => return self.next_hint(),
            Message::ToggleAids => return self.toggle_aids(),
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        if self.session.game.is_over() {
            return None;
        }
        let cursor = self.row.cursor();
        Some(match key {
            Key::Text('?') => Message::Hint,
            Key::Text('-') => Message::ToggleCrossingOut,
            Key::Escape if self.is_crossing_out => Message::ToggleCrossingOut,
            Key::Text(' ') | Key::Arrow(Side::East) => Message::MoveCursor(cursor + 1),
            Key::Arrow(Side::West) => Message::MoveCursor(cursor.saturating_sub(1)),
            Key::Text(symbol) => Message::Type(symbol),
            Key::Backspace => Message::Erase,
            Key::Delete => Message::Clear,
            Key::Enter => Message::Guess,
            _ => return None,
        })
    }

    fn enter(&mut self) -> Vec<Action> {
        self.consult_coach()
    }

    fn receive(&mut self, answer: controller::Answer, _: &Context) -> Vec<Action> {
        // A hint may arrive late, for an earlier row or an earlier game.
        if let controller::Answer::Game(GameAnswer::CodeBreaker(answer)) = answer
            && let Answer::Hint(board, clues, Ok(hint)) = answer
            && clues == self.clues()
            && board == self.board()
        {
            self.hint = Some(hint);
            self.show_coachs_guess();
        }
        Vec::new()
    }
}
