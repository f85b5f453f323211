//! The size of a game, and which codes are legal in it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::code::{Code, Letter, MOST_LETTERS};
use crate::model::engine::{Dice, Difficulty};
use crate::model::games::Kind;
use crate::model::input::{Limits, NumberError};

/// The length of the shortest code, and so the size of the smallest alphabet.
const FEWEST_LETTERS: u32 = 2;
/// The most guesses that a game can allow.
const MOST_ATTEMPTS: u32 = 99;

/// Length T, letters L and attempts M, with 2 ≤ T ≤ L ≤ 26 and 1 ≤ M ≤ 99.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Board {
    length: u8,
    letters: u8,
    attempts: u8,
    repeats: bool,
}

/// A board as a file states it.
#[derive(Deserialize)]
struct Unchecked {
    length: u8,
    letters: u8,
    attempts: u8,
    repeats: bool,
}

/// One of a board's three numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dimension {
    Length,
    Letters,
    Attempts,
}

impl Dimension {
    pub const ALL: [Self; 3] = [Self::Length, Self::Letters, Self::Attempts];

    /// The name in `settings.ron`, options and phrase ids.
    pub fn key(self) -> &'static str {
        match self {
            Self::Length => "length",
            Self::Letters => "letters",
            Self::Attempts => "attempts",
        }
    }

    /// The values that this number may take, whatever the other two are.
    pub fn limits(self) -> Limits {
        match self {
            Self::Length | Self::Letters => Limits::new(FEWEST_LETTERS, MOST_LETTERS as u32),
            Self::Attempts => Limits::new(1, MOST_ATTEMPTS),
        }
    }
}

/// Why three numbers are not a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BoardError {
    Number(Dimension, NumberError),
    TooFewLetters { length: u32, letters: u32 },
}

impl BoardError {
    /// The number to correct.
    pub fn dimension(&self) -> Dimension {
        match self {
            Self::Number(dimension, _) => *dimension,
            Self::TooFewLetters { .. } => Dimension::Letters,
        }
    }
}

/// Why a row of letters is not legal on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rejection {
    WrongLength { expected: usize, given: usize },
    UnknownLetter { letter: char, last: char },
    RepeatedLetter(char),
}

impl Board {
    /// The board of a difficulty; any that has none starts from Normal.
    pub fn preset(difficulty: Difficulty) -> Self {
        let (length, letters, attempts) = match difficulty {
            Difficulty::Easy => (3, 5, 10),
            Difficulty::Hard => (5, 8, 10),
            Difficulty::Expert => (6, 10, 12),
            Difficulty::Normal
            | Difficulty::Custom
            | Difficulty::Level(_)
            | Difficulty::Practice
            | Difficulty::Map(_) => (4, 6, 10),
        };
        Self {
            length,
            letters,
            attempts,
            repeats: false,
        }
    }

    /// The board of a puzzle that Recreo sets, which never repeats a letter.
    pub(super) const fn of_puzzle(length: u8, letters: u8) -> Self {
        assert!(
            FEWEST_LETTERS <= length as u32
                && length <= letters
                && letters as usize <= MOST_LETTERS
        );
        Self {
            length,
            letters,
            attempts: MOST_ATTEMPTS as u8,
            repeats: false,
        }
    }

    /// Reads length, letters and attempts as they were typed, reporting every fault.
    pub fn parse(typed: [&str; 3], repeats: bool) -> Result<Self, Vec<BoardError>> {
        let mut errors = Vec::new();
        let numbers = Dimension::ALL.map(|dimension| {
            let number = dimension.limits().parse(typed[dimension as usize]);
            match number {
                Ok(number) => Some(number),
                Err(error) => {
                    errors.push(BoardError::Number(dimension, error));
                    None
                }
            }
        });
        if let [Some(length), Some(letters), _] = numbers
            && letters < length
        {
            errors.push(BoardError::TooFewLetters { length, letters });
        }
        match numbers {
            [Some(length), Some(letters), Some(attempts)] if errors.is_empty() => Ok(Self {
                length: length as u8,
                letters: letters as u8,
                attempts: attempts as u8,
                repeats,
            }),
            _ => Err(errors),
        }
    }

    /// Length, letters and attempts as [`Board::parse`] reads them.
    pub fn typed(self) -> [String; 3] {
        [self.length, self.letters, self.attempts].map(|number| number.to_string())
    }

    pub fn length(self) -> usize {
        self.length.into()
    }

    pub fn letter_count(self) -> usize {
        self.letters.into()
    }

    pub fn attempts(self) -> usize {
        self.attempts.into()
    }

    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The letters that a code may have.
    pub fn alphabet(self) -> Range<Letter> {
        0..self.letters
    }

    /// How many times one letter may appear.
    pub fn most_copies(self) -> u8 {
        if self.repeats { self.length } else { 1 }
    }

    /// The same board, with letters allowed to repeat.
    pub fn with_repeats(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }

    pub fn last_letter(self) -> char {
        Code::symbol(self.letters - 1)
    }

    /// The difficulty whose preset this board is, or `Custom`.
    pub fn difficulty(self) -> Difficulty {
        let mut named = Kind::CodeBreaker.difficulties().iter().copied();
        named
            .find(|difficulty| Self::preset(*difficulty) == self)
            .unwrap_or(Difficulty::Custom)
    }

    /// A secret, each legal one being equally likely.
    pub fn random_code(self, dice: &mut Dice) -> Code {
        if self.repeats {
            return (0..self.length)
                .map(|_| dice.below(self.letter_count()) as Letter)
                .collect();
        }
        let mut alphabet: Code = (0..self.letters).collect();
        dice.shuffle(&mut alphabet);
        alphabet.iter().copied().take(self.length()).collect()
    }

    /// The letter of this board that a typed character stands for.
    pub fn letter(self, symbol: char) -> Result<Letter, Rejection> {
        if let Some(letter) = Code::letter(symbol)
            && letter < self.letters
        {
            return Ok(letter);
        }
        // The capital of ß is SS, and naming S would blame a letter that was not typed.
        let shown = match symbol {
            'ß' => symbol,
            _ => symbol.to_uppercase().next().unwrap_or(symbol),
        };
        Err(Rejection::UnknownLetter {
            letter: shown,
            last: self.last_letter(),
        })
    }

    /// Reads a typed code in any letter case.
    pub fn read(self, typed: &str) -> Result<Code, Rejection> {
        let symbols: Vec<char> = typed.trim().nfc().collect();
        self.check_length(symbols.len())?;
        let code: Code = symbols
            .into_iter()
            .map(|symbol| self.letter(symbol))
            .collect::<Result<_, _>>()?;
        self.check(&code)?;
        Ok(code)
    }

    /// Whether a code is legal here.
    pub fn check(self, code: &Code) -> Result<(), Rejection> {
        self.check_length(code.len())?;
        if let Some(&letter) = code.iter().find(|letter| **letter >= self.letters) {
            return Err(Rejection::UnknownLetter {
                letter: Code::symbol(letter),
                last: self.last_letter(),
            });
        }
        self.check_repeats(code)
    }

    /// Refuses a repeated letter, unless the board allows them. The code may be incomplete.
    pub fn check_repeats(self, code: &Code) -> Result<(), Rejection> {
        match code.repeated_letter() {
            Some(letter) if !self.repeats => Err(Rejection::RepeatedLetter(Code::symbol(letter))),
            _ => Ok(()),
        }
    }

    fn check_length(self, given: usize) -> Result<(), Rejection> {
        let expected = self.length();
        if given == expected {
            Ok(())
        } else {
            Err(Rejection::WrongLength { expected, given })
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::preset(Difficulty::Normal)
    }
}

impl TryFrom<Unchecked> for Board {
    type Error = &'static str;

    fn try_from(stated: Unchecked) -> Result<Self, Self::Error> {
        // By way of text, so that a file is held to the same rules as the form.
        let typed =
            [stated.length, stated.letters, stated.attempts].map(|number| number.to_string());
        Self::parse(typed.each_ref().map(String::as_str), stated.repeats).map_err(|_| "not a board")
    }
}
