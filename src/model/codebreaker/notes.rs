//! What the player has jotted down about each letter in each place. The rules never read it.
//!
//! A saved game keeps it as text: first the capital of each letter that is crossed out everywhere,
//! then for each other mark its letter, its place and a sign, as in `CF a1- b2+`.

use std::collections::BTreeMap;
use std::fmt;

use super::{Board, Code, Letter};

/// What the player thinks of a letter in a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    No,
    Yes,
}

/// A grid of letters by places.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Notes {
    board: Board,
    marks: BTreeMap<(Letter, usize), Mark>,
}

impl Notes {
    /// Reads a saved game's notes, passing over whatever does not fit the board.
    pub fn read(text: &str, board: Board) -> Self {
        let mut notes = Self {
            board,
            marks: BTreeMap::new(),
        };
        for word in text.split_whitespace() {
            if let Some((cell, mark)) = read_mark(word, board) {
                notes.marks.insert(cell, mark);
                continue;
            }
            for symbol in word.chars().filter(char::is_ascii_uppercase) {
                if let Ok(letter) = board.letter(symbol) {
                    notes.cross_out(letter);
                }
            }
        }
        notes
    }

    pub fn mark(&self, letter: Letter, place: usize) -> Option<Mark> {
        self.marks.get(&(letter, place)).copied()
    }

    /// Whether a letter is marked no in every place.
    pub fn is_crossed_out(&self, letter: Letter) -> bool {
        (0..self.board.length()).all(|place| self.mark(letter, place) == Some(Mark::No))
    }

    /// Takes a cell from blank to no, to yes, and to blank again.
    pub fn cycle(&mut self, letter: Letter, place: usize) {
        match self.mark(letter, place) {
            None => self.marks.insert((letter, place), Mark::No),
            Some(Mark::No) => self.marks.insert((letter, place), Mark::Yes),
            Some(Mark::Yes) => self.marks.remove(&(letter, place)),
        };
    }

    /// Crosses a letter out everywhere, or if it is, clears its marks.
    pub fn toggle_letter(&mut self, letter: Letter) {
        if self.is_crossed_out(letter) {
            self.marks.retain(|(marked, _), _| *marked != letter);
        } else {
            self.cross_out(letter);
        }
    }

    fn cross_out(&mut self, letter: Letter) {
        for place in 0..self.board.length() {
            self.marks.insert((letter, place), Mark::No);
        }
    }
}

fn read_mark(word: &str, board: Board) -> Option<((Letter, usize), Mark)> {
    let mut characters = word.chars();
    let letter = board.letter(characters.next()?).ok()?;
    let mark = match characters.next_back()? {
        '-' => Mark::No,
        '+' => Mark::Yes,
        _ => return None,
    };
    let place = characters.as_str().parse::<usize>().ok()?.checked_sub(1)?;
    (place < board.length()).then_some(((letter, place), mark))
}

impl fmt::Display for Notes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = 0..self.board.letter_count() as Letter;
        let crossed_out: Code = letters
            .filter(|letter| self.is_crossed_out(*letter))
            .collect();
        let mut words = vec![crossed_out.to_string()];
        for (&(letter, place), mark) in &self.marks {
            if !crossed_out.contains(&letter) {
                let symbol = Code::symbol(letter).to_ascii_lowercase();
                let sign = if *mark == Mark::Yes { '+' } else { '-' };
                words.push(format!("{symbol}{}{sign}", place + 1));
            }
        }
        formatter.write_str(words.join(" ").trim_start())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::samples::{board, seeded};

    #[test]
    fn letters_crossed_out_in_format_1_are_crossed_out_and_written_as_they_were() {
        let mut notes = Notes::read("CF", Board::default());
        let crossed_out: Vec<_> = (0..6)
            .filter(|letter| notes.is_crossed_out(*letter))
            .collect();
        assert_eq!((crossed_out, notes.to_string()), (vec![2, 5], "CF".into()));
        for (letter, place) in [(0, 0), (1, 1), (1, 1)] {
            notes.cycle(letter, place);
        }
        assert_eq!(notes.to_string(), "CF a1- b2+");
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_text_gives_notes_that_survive_being_saved(text in "([a-mA-Mñ][0-9]{0,2}[-+]? ?){0,40}") {
            let board = board(11, 12, 10, false);
            let notes = Notes::read(&text, board);
            prop_assert_eq!(Notes::read(&notes.to_string(), board), notes);
        }
    }
}
