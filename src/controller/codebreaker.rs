//! Playing Code Breaker: the row being typed, notes, hints and aids.

use super::table::Table;
use super::{Effect, Key, World};
use crate::model::codebreaker::coach::{Fact, Hint};
use crate::model::codebreaker::{Board, Clue, Code, CodeBreaker, Letter, Rejection};
use crate::model::engine::Side;

/// How much of a hint has been asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asked {
    Nothing,
    Fact,
    Guess,
}

/// The Code Breaker screen.
#[derive(Debug)]
pub struct Breaking {
    pub table: Table<CodeBreaker>,
    pub row: Vec<Option<Letter>>,
    /// The peg that the next letter goes to; one past the last when the row is full.
    pub cursor: usize,
    /// Letters typed beyond the end of the row, which make it too long to play.
    surplus: usize,
    pub refusal: Option<Rejection>,
    /// Whether letters are being crossed out rather than placed.
    pub crossing: bool,
    /// The first row shown, if the player has scrolled.
    pub top: Option<usize>,
    pub aids: bool,
    pub asked: Asked,
    /// The coach's answer to the clues so far, once it has come.
    pub hint: Option<Hint>,
    /// The facts given for earlier rows, which are not worth giving again.
    told: Vec<Fact>,
}

/// What can be done in Code Breaker.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(char),
    Cursor(usize),
    Erase,
    Clear,
    Guess,
    Cross(Letter),
    Crossing,
    Scroll(usize),
    Hint,
    Aids,
}

impl Breaking {
    pub(super) fn new(table: Table<CodeBreaker>) -> Box<Self> {
        Box::new(Self {
            row: vec![None; table.game.config().length()],
            table,
            cursor: 0,
            surplus: 0,
            refusal: None,
            crossing: false,
            top: None,
            aids: false,
            asked: Asked::Nothing,
            hint: None,
            told: Vec::new(),
        })
    }

    pub fn board(&self) -> Board {
        *self.table.game.config()
    }

    pub fn is_crossed(&self, letter: Letter) -> bool {
        self.table
            .game
            .header()
            .notes
            .contains(Code::symbol(letter))
    }

    /// The most useful fact that is news.
    pub fn fact(&self) -> Option<Fact> {
        let facts = &self.hint.as_ref()?.facts;
        facts
            .iter()
            .find(|fact| !self.told.contains(fact))
            .or(facts.first())
            .copied()
    }

    /// With aids on, the clues that the row goes against however it is completed.
    pub fn against(&self) -> Vec<usize> {
        let clues = if self.aids {
            self.table.game.state().clues()
        } else {
            &[]
        };
        (1..)
            .zip(clues)
            .filter(|(_, clue)| !clue.may_admit(&self.row))
            .map(|(number, _)| number)
            .collect()
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        let last = self.row.len() - 1;
        Some(match key {
            _ if self.table.game.is_over() => return None,
            Key::Text('?') => Message::Hint,
            Key::Text('-') => Message::Crossing,
            Key::Escape if self.crossing => Message::Crossing,
            Key::Text(' ') | Key::Arrow(Side::East) => Message::Cursor((self.cursor + 1).min(last)),
            Key::Arrow(Side::West) => Message::Cursor(self.cursor.saturating_sub(1)),
            Key::Text(symbol) => Message::Type(symbol),
            Key::Backspace => Message::Erase,
            Key::Delete => Message::Clear,
            Key::Enter => Message::Guess,
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) {
        if let Message::Scroll(top) = message {
            self.top = Some(top);
        }
        if self.table.game.is_over() || matches!(message, Message::Scroll(_)) {
            return;
        }
        (self.refusal, self.top) = (None, None);
        match message {
            Message::Type(symbol) => match self.board().letter(symbol) {
                Ok(letter) if self.crossing => self.update(Message::Cross(letter), world),
                Ok(letter) => self.place(letter),
                Err(rejection) => self.refusal = Some(rejection),
            },
            Message::Cursor(place) => {
                (self.cursor, self.surplus) = (place.min(self.row.len() - 1), 0)
            }
            Message::Erase if self.surplus > 0 => self.surplus = 0,
            Message::Erase => {
                if self.row.get(self.cursor).is_none_or(Option::is_none) {
                    self.cursor = self.cursor.saturating_sub(1);
                }
                self.row[self.cursor] = None;
            }
            Message::Clear => self.clear(),
            Message::Guess => self.guess(world),
            Message::Cross(letter) => {
                let letters = (0..self.board().letters() as Letter)
                    .filter(|other| self.is_crossed(*other) != (*other == letter));
                self.table
                    .game
                    .set_notes(letters.map(Code::symbol).collect());
                self.table.pause(world);
            }
            Message::Crossing => self.crossing ^= true,
            Message::Hint | Message::Aids if !self.table.allows_help(message.clone(), world) => {}
            Message::Hint => {
                self.asked = if self.asked == Asked::Nothing {
                    Asked::Fact
                } else {
                    Asked::Guess
                };
                self.consult(world);
                self.show_guess();
            }
            Message::Aids => {
                self.aids ^= true;
                self.consult(world);
            }
            Message::Scroll(_) => {}
        }
    }

    fn place(&mut self, letter: Letter) {
        let length = self.row.len();
        if self.cursor == length {
            self.surplus += 1;
            self.refusal = Some(Rejection::WrongLength {
                expected: length,
                given: length + self.surplus,
            });
            return;
        }
        self.row[self.cursor] = Some(letter);
        // A repeat is let in, so that two pegs can trade places, but it is pointed out at once.
        let is_repeated = |letter: &&Letter| {
            self.row
                .iter()
                .flatten()
                .filter(|other| other == letter)
                .count()
                > 1
        };
        let repeated = self
            .row
            .iter()
            .flatten()
            .find(is_repeated)
            .filter(|_| !self.board().repeats());
        self.refusal = repeated.map(|letter| Rejection::RepeatedLetter(Code::symbol(*letter)));
        self.cursor += 1;
        if self.cursor == length {
            self.cursor = self.row.iter().position(Option::is_none).unwrap_or(length);
        }
    }

    fn clear(&mut self) {
        self.row.fill(None);
        (self.cursor, self.surplus) = (0, 0);
    }

    fn guess(&mut self, world: &mut World) {
        let code: Code = self.row.iter().flatten().copied().collect();
        self.refusal = match std::mem::take(&mut self.surplus) {
            0 => self.table.play(code, world),
            surplus => Some(Rejection::WrongLength {
                expected: self.row.len(),
                given: code.len() + surplus,
            }),
        };
        match self.refusal {
            None => {
                self.told
                    .extend(self.fact().filter(|_| self.asked > Asked::Nothing));
                (self.hint, self.asked, self.crossing) = (None, Asked::Nothing, false);
                self.clear();
                self.consult(world);
            }
            Some(Rejection::RepeatedLetter(symbol)) => {
                self.cursor = self
                    .row
                    .iter()
                    .rposition(|letter| *letter == Code::letter(symbol))
                    .unwrap_or(0);
            }
            Some(_) => {
                self.cursor = self
                    .row
                    .iter()
                    .position(Option::is_none)
                    .unwrap_or(self.row.len())
            }
        }
    }

    /// Asks the coach, if something on screen is waiting for it.
    pub(super) fn consult(&mut self, world: &mut World) {
        if self.hint.is_none()
            && (self.aids || self.asked > Asked::Nothing)
            && !self.table.game.is_over()
        {
            world.run(Effect::Hint(
                self.board(),
                self.table.game.state().clues().to_vec(),
            ));
        }
    }

    pub(super) fn hear(&mut self, clues: &[Clue], hint: Hint) {
        if clues == self.table.game.state().clues() && hint.guess.len() == self.row.len() {
            self.hint = Some(hint);
            self.show_guess();
        }
    }

    /// Puts the coach's guess in the row, to be played or changed.
    fn show_guess(&mut self) {
        if let (Some(hint), Asked::Guess) = (&self.hint, self.asked) {
            self.row = hint.guess.iter().copied().map(Some).collect();
            (self.cursor, self.surplus) = (self.row.len(), 0);
        }
    }
}
