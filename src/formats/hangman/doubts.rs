//! The last step: looking over the words for whatever suggests that they were misread.

use unicode_normalization::char::is_combining_mark;

use super::grid::{FEW, HALF, MOST, NEARLY_ALL, SAMPLE_ROWS, share};
use super::vocabulary::{has_digit, has_number, is_small_word, word_count};
use crate::external::hangman::{Doubt, DoubtKind};
use crate::model::hangman::Script;
use crate::model::input::excerpt;

/// What a word or a phrase may have beside its letters, anywhere in it.
const WORD_PUNCTUATION: &str = " -'’.,!?&ªº·\u{200c}\u{200d}";
/// What it may have only before a word.
const OPENING_MARKS: &str = "¿¡";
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

/// Each doubt once, by its line. One about the encoding comes first, and stands for the stray
/// symbols that it would explain.
pub fn in_order(garbled: Option<Doubt>, others: impl Iterator<Item = Doubt>) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for doubt in others {
        let is_foreign =
            matches!(doubt.kind, DoubtKind::StraySymbol(_, symbol) if !symbol.is_ascii());
        let is_explained = is_foreign && garbled.is_some();
        if !is_explained && !doubts.contains(&doubt) {
            doubts.push(doubt);
        }
    }
    doubts.sort_by_key(|doubt| doubt.line);
    garbled.into_iter().chain(doubts).collect()
}

/// What has been noticed in a list's words so far.
#[derive(Default)]
pub struct WordCheck {
    strays: Vec<Doubt>,
    /// The first words, with their lines.
    sample: Vec<(usize, String)>,
    /// For each of the first repeats, the line that it repeats.
    repeats: Vec<usize>,
}

impl WordCheck {
    /// Looks at a word that is being kept.
    pub fn look_at(&mut self, line: usize, word: &str) {
        if self.sample.len() < SAMPLE_ROWS {
            self.sample.push((line, word.to_owned()));
        }
        if self.strays.len() < MOST_NAMED
            && let Some(symbol) = stray(word)
        {
            self.strays
                .push(Doubt::at(line, stray_symbol(word, symbol)));
        }
    }

    /// Notes that a word on this line has come again.
    pub fn note_repeat(&mut self, line: usize) {
        if self.repeats.len() < SAMPLE_ROWS {
            self.repeats.push(line);
        }
    }

    /// The doubts about a list that has kept and skipped so many words.
    pub fn doubts(&self, kept: usize, skipped: usize) -> Vec<Doubt> {
        let is_most_skipped = kept > 0 && skipped >= kept.max(2);
        let mut doubts = self.strays.clone();
        doubts.extend(is_most_skipped.then(|| Doubt::of_file(DoubtKind::MostSkipped)));
        doubts.extend(self.runs().or_else(|| self.short_words()));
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

    /// Asks about phrases that all have no article or the like, and so may be words in a row.
    fn runs(&self) -> Option<Doubt> {
        let is_plain = |part: &str| part.chars().all(char::is_alphabetic) && !is_small_word(part);
        let is_run =
            |word: &str| word_count(word) >= LONGEST_NAMING && word.split(' ').all(is_plain);
        let doubt = self.first(|word| is_run(word).then_some(DoubtKind::MayBeRuns));
        doubt.filter(|_| self.share(is_run) > MOST)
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
