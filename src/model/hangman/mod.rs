//! Hangman: find a word, letter by letter, before the sixth miss.

mod alphabet;
pub mod assignment;
pub mod builtin;
mod letter;
mod list;
mod pool;
pub mod teams;
#[cfg(test)]
mod tests;
mod word;

pub use alphabet::keyboard_rows;
use letter::{Lettering, shape};
pub use letter::{Script, fold};
pub use list::{Entry, Topic, WordList, clean_line};
pub use pool::{Seen, Source};
use serde::{Deserialize, Serialize};
pub use word::{Word, WordError};

use super::engine::{
    Description, Difficulty, Fingerprint, Game, Outcome, Rules, Standing, TieBreak,
};
use super::games::{AnyGame, Kind, Listed, RankingKey};
use super::input::{excerpt, tidy};
use super::language::Language;
use super::players::Name;

/// The miss that loses.
pub const MISSES: usize = 6;

/// What makes two games of Hangman comparable.
#[derive(Debug, Clone, Eq, Serialize, Deserialize)]
pub struct Config {
    pub difficulty: Difficulty,
    pub language: Language,
    /// The fingerprint of the player's own list, if the word came from one.
    pub list: Option<u64>,
    /// What that list was called. It plays no part in comparing, so renaming a list keeps its ranking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list_name: Option<Name>,
}

impl PartialEq for Config {
    fn eq(&self, other: &Self) -> bool {
        (self.difficulty, self.language, self.list)
            == (other.difficulty, other.language, other.list)
    }
}

/// The word, with all that the board shows about it, so that a replay needs no list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub entry: Entry,
    /// The letters of the on-screen keyboard.
    pub keys: String,
}

/// A try.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Letter(char),
    Word(String),
}

impl Move {
    /// One character is a letter, and more are the whole word.
    pub fn read(typed: &str) -> Self {
        let typed = tidy(typed);
        let mut characters = typed.chars();
        match (characters.next(), characters.next()) {
            (Some(letter), None) => Self::Letter(letter),
            _ => Self::Word(typed),
        }
    }
}

/// What a try made happen.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// A letter was found in so many places.
    LetterFound {
        letter: char,
        places: usize,
    },
    LetterMissed(char),
    WordFound(Word),
    WordMissed(Word),
}

/// Why a try was not made. It costs nothing.
#[derive(Debug, Clone, PartialEq)]
pub enum Rejection {
    NotALetter(String),
    AlreadyTried(String),
    TooLong,
}

/// A word and the tries made at it.
#[derive(Debug, Clone, PartialEq)]
pub struct Hangman {
    deal: Deal,
    difficulty: Difficulty,
    lettering: Lettering,
    /// The letters tried, in order.
    letters: Vec<char>,
    wrong_words: Vec<Word>,
    /// Whether the whole word has been said.
    said: bool,
}

impl Hangman {
    pub fn entry(&self) -> &Entry {
        &self.deal.entry
    }

    pub fn keys(&self) -> &str {
        &self.deal.keys
    }

    /// The clue, if this difficulty gives it away or another player wrote it for this game.
    pub fn free_clue(&self) -> Option<&str> {
        self.entry()
            .clue
            .as_deref()
            .filter(|_| self.difficulty == Difficulty::Easy || self.is_two_player())
    }

    /// Whether another player chose the word. A word from a list is always dealt with a category.
    pub fn is_two_player(&self) -> bool {
        self.entry().category.is_none()
    }

    /// The key that reveals a character, or `None` if it is shown from the start.
    pub fn key_for(&self, character: char) -> Option<char> {
        let letter = self.lettering.fold(character)?;
        Some(self.key_like(letter))
    }

    /// The key that looks like a letter, or else the letter itself.
    fn key_like(&self, letter: char) -> char {
        if self.lettering == Lettering::Original || self.keys().contains(letter) {
            return letter;
        }
        let mut keys = self.keys().chars();
        keys.find(|key| shape(*key) == shape(letter))
            .unwrap_or(letter)
    }

    /// The keys that reveal the word, in order and with repeats.
    fn word_keys(&self) -> impl Iterator<Item = char> {
        let letters = self.entry().word.letters_by(self.lettering);
        letters.map(|letter| self.key_like(letter))
    }

    fn is_in_word(&self, key: char) -> bool {
        self.word_keys().any(|own| own == key)
    }

    /// The word as the board shows it.
    pub fn capitals(&self) -> String {
        self.entry().word.capitals_by(self.lettering)
    }

    /// Whether a letter was a hit, once it has been tried.
    pub fn tried(&self, letter: char) -> Option<bool> {
        self.letters
            .contains(&letter)
            .then(|| self.is_in_word(letter))
    }

    /// The letters that missed and the wrong words.
    pub fn wrong_tries(&self) -> Vec<String> {
        let letters = self
            .letters
            .iter()
            .filter(|letter| !self.is_in_word(**letter));
        let words = self.wrong_words.iter();
        letters
            .map(char::to_string)
            .chain(words.map(|word| word.capitals_by(self.lettering)))
            .collect()
    }

    /// How many different right letters were tried.
    pub fn hits(&self) -> usize {
        self.letters
            .iter()
            .filter(|letter| self.is_in_word(**letter))
            .count()
    }

    /// Whether the game was won by saying the whole word.
    pub fn was_said(&self) -> bool {
        self.said
    }

    pub fn misses(&self) -> usize {
        self.letters.len() - self.hits() + self.wrong_words.len()
    }

    pub fn misses_left(&self) -> usize {
        MISSES - self.misses()
    }

    /// Each character in capitals, and whether the player can see it.
    pub fn places(&self) -> Vec<(char, bool)> {
        let known = |character| {
            self.key_for(character)
                .is_none_or(|key| self.said || self.letters.contains(&key))
        };
        self.capitals()
            .chars()
            .map(|character| (character, known(character)))
            .collect()
    }

    /// The word with `_` for each hidden letter.
    pub fn pattern(&self) -> String {
        self.places()
            .into_iter()
            .map(|(character, known)| if known { character } else { '_' })
            .collect()
    }

    /// The first letter still hidden, as a hint.
    pub fn hidden_letter(&self) -> Option<char> {
        self.word_keys()
            .find(|letter| !self.letters.contains(letter))
    }

    fn try_letter(&mut self, typed: char) -> Result<Event, Rejection> {
        let letter = self
            .key_for(typed)
            .ok_or_else(|| Rejection::NotALetter(typed.into()))?;
        if self.letters.contains(&letter) {
            return Err(Rejection::AlreadyTried(letter.into()));
        }
        self.letters.push(letter);
        match self.word_keys().filter(|own| *own == letter).count() {
            0 => Ok(Event::LetterMissed(letter)),
            places => Ok(Event::LetterFound { letter, places }),
        }
    }

    fn try_word(&mut self, typed: &str) -> Result<Event, Rejection> {
        let word = Word::new(typed).map_err(|error| match error {
            WordError::TooLong => Rejection::TooLong,
            WordError::NoLetter | WordError::Control => Rejection::NotALetter(excerpt(typed)),
        })?;
        if word.has_same_letters(&self.entry().word, self.lettering) {
            self.said = true;
            Ok(Event::WordFound(self.entry().word.clone()))
        } else if self
            .wrong_words
            .iter()
            .any(|wrong| wrong.has_same_letters(&word, self.lettering))
        {
            Err(Rejection::AlreadyTried(word.capitals_by(self.lettering)))
        } else {
            self.wrong_words.push(word.clone());
            Ok(Event::WordMissed(word))
        }
    }
}

impl Rules for Hangman {
    type Config = Config;
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Rejection = Rejection;

    const VERSION: u32 = 2;

    fn start(version: u32, config: &Config, deal: &Deal) -> Option<Self> {
        let game = Self {
            deal: deal.clone(),
            difficulty: config.difficulty,
            lettering: match version {
                ..=1 => Lettering::Original,
                _ => Lettering::Current,
            },
            letters: Vec::new(),
            wrong_words: Vec::new(),
            said: false,
        };
        let is_playable = deal.keys.chars().count() <= alphabet::MOST_KEYS
            && game.word_keys().all(|key| deal.keys.contains(key));
        is_playable.then_some(game)
    }

    fn play(&mut self, play: &Move) -> Result<Vec<Event>, Rejection> {
        let event = match play {
            Move::Letter(letter) => self.try_letter(*letter)?,
            Move::Word(word) => self.try_word(word)?,
        };
        Ok(vec![event])
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.said || self.hidden_letter().is_none() {
            Some(Outcome::Won)
        } else {
            (self.misses_left() == 0).then_some(Outcome::Lost)
        }
    }

    fn standing(&self) -> Standing {
        let score = if self.outcome() == Some(Outcome::Won) {
            self.misses_left() as u32
        } else {
            0
        };
        Standing {
            score,
            measure: self.misses() as u32,
            ..Standing::default()
        }
    }

    fn checksum(&self) -> u64 {
        let counts = [
            self.difficulty.checksum(),
            self.wrong_words.len() as u64,
            self.said.into(),
        ];
        let hash = Fingerprint::new().text(self.entry().word.as_str());
        hash.numbers(self.letters.iter().copied())
            .numbers(counts)
            .finish()
    }
}

impl Listed for Hangman {
    const KIND: Kind = Kind::Hangman;
    const DESCRIPTION: &Description = &Description {
        key: "hangman",
        difficulties: &[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard],
        tie_break: TieBreak::Faster,
        chart_range: 0..=5,
        measures_losses: false,
        has_odds: false,
        has_accuracy: false,
        replay_pause: 1000,
        glides: false,
    };

    fn ranking_key(config: &Config) -> RankingKey {
        RankingKey::Hangman(config.clone())
    }

    fn into_any(game: Game<Self>) -> AnyGame {
        AnyGame::Hangman(Box::new(game))
    }

    fn word(&self) -> Option<String> {
        Some(self.entry().word.as_str().to_owned())
    }
}
