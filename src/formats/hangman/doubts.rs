//! The last step: looking over the words for whatever suggests that they were misread.

use unicode_normalization::char::is_combining_mark;

use super::grid::{FEW, HALF, NEARLY_ALL, SAMPLE_ROWS, share};
use super::vocabulary::{has_digit, has_number, word_count};
use crate::external::hangman::{Doubt, DoubtKind};
use crate::model::hangman::{Entry, Script};
use crate::model::input::excerpt;

/// What a word or a phrase may have beside its letters, anywhere in it.
const WORD_PUNCTUATION: &str = " -'’.,!?&ªº·\u{200c}\u{200d}";
/// What it may have only before a word.
const OPENING_MARKS: &str = "¿¡";
/// What is never written between two letters of a clue, and is what a wrong encoding makes of one.
const GARBLED_SIGNS: &str = "\u{fffd}‡†‚¢£¤¥§¨©±³¶¹¼½¾‰";
/// Letters that a wrong encoding makes of Turkish and of Spanish.
const GARBLED_LETTERS: &str = "ýþðÝÞÐÃŸŽ";
/// The most words that are named for their symbols.
const MOST_NAMED: usize = 10;
/// The most letters in the word that [`DoubtKind::ShortWord`] is about.
const SHORT_WORD: usize = 3;
/// The fewest words that can show a pattern.
const FEWEST_WORDS: usize = 3;
/// The most words that name one thing, as "la goma elástica" does.
const LONGEST_NAMING: usize = 3;
/// So many words make a sentence.
const SENTENCE_WORDS: usize = 5;

/// What has been noticed in a list's words so far.
#[derive(Default)]
pub struct WordCheck {
    /// Whether the file's encoding was guessed, and is not Unicode.
    is_encoding_unsure: bool,
    strays: Vec<Doubt>,
    /// The first words, with their lines.
    sample: Vec<(usize, String)>,
    /// For each of the first repeats, the line that it repeats.
    repeats: Vec<usize>,
}

impl WordCheck {
    pub fn new(is_encoding_unsure: bool) -> Self {
        Self {
            is_encoding_unsure,
            ..Self::default()
        }
    }

    /// Looks at a word that is being kept.
    pub fn look_at(&mut self, line: usize, entry: &Entry) {
        let word = entry.word.as_str();
        if self.sample.len() < SAMPLE_ROWS {
            self.sample.push((line, word.to_owned()));
        }
        if self.strays.len() < MOST_NAMED {
            let clue = entry.clue.as_deref().unwrap_or_default();
            let garbled = [word, clue].into_iter().find(|text| self.is_garbled(text));
            let kind = match garbled {
                Some(text) => Some(DoubtKind::Garbled(excerpt(text))),
                None => stray(word).map(|symbol| stray_symbol(word, symbol)),
            };
            self.strays.extend(kind.map(|kind| Doubt::at(line, kind)));
        }
    }

    /// Notes that a word on this line has come again.
    pub fn note_repeat(&mut self, line: usize) {
        if self.repeats.len() < SAMPLE_ROWS {
            self.repeats.push(line);
        }
    }

    /// Whether a text has a character that suggests a wrong encoding.
    fn is_garbled(&self, text: &str) -> bool {
        if text.is_ascii() {
            return false;
        }
        let mut neighbours = text.chars().zip(text.chars().skip(1));
        let is_garbled = |(before, own): &(char, char)| {
            let is_odd_letter = (before.is_lowercase() && own.is_uppercase() && !own.is_ascii())
                || (self.is_encoding_unsure
                    && GARBLED_LETTERS.contains(*own)
                    && before.is_lowercase());
            is_odd_letter || (before.is_alphabetic() && GARBLED_SIGNS.contains(*own))
        };
        neighbours.any(|pair| is_garbled(&pair))
    }

    /// The doubts about a list that has kept and skipped so many words.
    pub fn doubts(&self, kept: usize, skipped: usize) -> Vec<Doubt> {
        let is_most_skipped = kept > 0 && skipped >= kept.max(2);
        let mut doubts = self.strays.clone();
        doubts.extend(is_most_skipped.then(|| Doubt::of_file(DoubtKind::MostSkipped)));
        doubts.extend(self.short_words());
        doubts.extend(self.numbers());
        doubts.extend(self.label());
        // Among single words, a comma or a sentence is more likely left over than meant.
        if self.share(|word| word_count(word) <= 2) >= HALF {
            let comma = |word: &str| word.contains(',').then(|| stray_symbol(word, ','));
            let is_sentence = |word: &str| word_count(word) >= SENTENCE_WORDS;
            doubts.extend(
                self.first(comma)
                    .filter(|_| self.share(|word| word.contains(',')) < NEARLY_ALL),
            );
            doubts.extend(
                self.first(|word| is_sentence(word).then(|| DoubtKind::KeptRow(excerpt(word)))),
            );
        }
        doubts
    }

    /// Asks about an article or the like before nearly every word. Phrases are full of them.
    fn short_words(&self) -> Option<Doubt> {
        let runs_through = self.sample.len() >= FEWEST_WORDS
            && self.share(|word| short_word(word).is_some()) > 1.0 - FEW
            && self.share(|word| word_count(word) <= LONGEST_NAMING) > NEARLY_ALL;
        let doubt = self.first(|word| Some(DoubtKind::ShortWord(short_word(word)?.into())));
        doubt.filter(|_| runs_through)
    }

    /// Asks about a number that stands by itself in a word, or about digits in most of the words.
    fn numbers(&self) -> Option<Doubt> {
        let runs_through = self.sample.len() >= FEWEST_WORDS && self.share(has_digit) > HALF;
        self.first(|word| {
            let digit = word.chars().find(char::is_ascii_digit)?;
            (has_number(word) || runs_through).then(|| stray_symbol(word, digit))
        })
    }

    /// Asks about the one word that comes over and over, which may be a label such as "Note".
    fn label(&self) -> Option<Doubt> {
        let [line, _, ..] = self.repeats[..] else {
            return None;
        };
        let mut on_line = self.sample.iter().filter(|(own, _)| *own == line);
        let (_, word) = on_line.next().filter(|_| on_line.next().is_none())?;
        let is_only_one = self.repeats.iter().all(|own| *own == line);
        is_only_one.then(|| Doubt::at(line, DoubtKind::KeptRow(excerpt(word))))
    }

    /// The share of the first words of which something is true.
    fn share(&self, is_true: impl Fn(&str) -> bool) -> f32 {
        share(&self.sample, |(_, word)| is_true(word))
    }

    /// The doubt about the first word that raises one.
    fn first(&self, doubt_of: impl Fn(&str) -> Option<DoubtKind>) -> Option<Doubt> {
        let mut words = self.sample.iter();
        words.find_map(|(line, word)| Some(Doubt::at(*line, doubt_of(word)?)))
    }
}

fn stray_symbol(word: &str, symbol: char) -> DoubtKind {
    DoubtKind::StraySymbol(excerpt(word), symbol)
}

/// The short word that a text starts with, if more follows it.
fn short_word(text: &str) -> Option<&str> {
    let (first, _) = text.split_once(' ')?;
    (first.chars().count() <= SHORT_WORD).then_some(first)
}

/// The first character that does not belong in a word: a symbol, or another script's letter.
fn stray(word: &str) -> Option<char> {
    let mut before = ' ';
    for character in word.chars() {
        let belongs = if character.is_alphabetic() {
            let scripts = [before, character].map(Script::of);
            !before.is_alphabetic() || scripts[0] == scripts[1] || scripts.contains(&Script::Other)
        } else if OPENING_MARKS.contains(character) {
            !before.is_alphabetic()
        } else {
            let is_dash = character == '-' && before == ' ';
            character.is_ascii_digit()
                || is_combining_mark(character)
                || (WORD_PUNCTUATION.contains(character) && !is_dash)
        };
        if !belongs {
            return Some(character);
        }
        before = character;
    }
    None
}
