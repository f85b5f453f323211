//! A row of letters: a guess or a secret.

use std::fmt;
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

/// The size of the alphabet, and so the length of the longest code.
pub const MOST_LETTERS: usize = 26;

/// A letter by its place in the alphabet: A is 0.
pub type Letter = u8;

/// Up to 26 letters from A to Z. A [`Board`](super::Board) says whether it is legal in a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    letters: [Letter; MOST_LETTERS],
    length: u8,
}

impl Code {
    /// The first letter that comes a second time.
    pub fn repeated_letter(&self) -> Option<Letter> {
        let place = (0..self.len()).find(|place| self[..*place].contains(&self[*place]))?;
        Some(self[place])
    }

    /// How a letter is written.
    pub fn symbol(letter: Letter) -> char {
        char::from(b'A' + letter)
    }

    /// The letter that a character stands for, in either case.
    pub fn letter(symbol: char) -> Option<Letter> {
        symbol
            .is_ascii_alphabetic()
            .then(|| symbol.to_ascii_uppercase() as u8 - b'A')
    }
}

impl FromIterator<Letter> for Code {
    /// Takes the first [`MOST_LETTERS`] letters and ignores any more.
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        let mut code = Self {
            letters: [0; MOST_LETTERS],
            length: 0,
        };
        for (place, letter) in code.letters.iter_mut().zip(letters) {
            *place = letter;
            code.length += 1;
        }
        code
    }
}

impl Deref for Code {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.letters[..usize::from(self.length)]
    }
}

impl DerefMut for Code {
    fn deref_mut(&mut self) -> &mut [Letter] {
        &mut self.letters[..usize::from(self.length)]
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.chars().map(Self::letter).collect::<Option<Self>>() {
            // Collecting cuts a text that is too long.
            Some(code) if code.len() == text.len() => Ok(code),
            _ => Err("not a code"),
        }
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.iter().copied().map(Code::symbol).collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from(*self))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
