//! What the words in a cell say about it, in any of our languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::grid::share;
use crate::model::hangman::builtin::{self, Group};
use crate::model::hangman::fold;
use crate::model::language::Language;

/// How many words of a cell are looked up.
const MOST_LOOKED_UP: usize = 12;
/// The endings that a plural adds to a word that is listed.
const PLURAL_ENDINGS: [&str; 3] = ["", "S", "ES"];
/// The most words in a column's name.
pub const LONGEST_NAME: usize = 4;
/// The most words in what reads as one of a list's items, and not as a clue or a remark.
pub const LONGEST_ITEM: usize = 3;

/// What a word can name at the top of a column. Of several in one cell, the first here counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColumnName {
    Clue,
    Category,
    /// Something of no use in a game, such as a date.
    Other,
    /// An example or a note, which is a clue for want of a better.
    Remark,
    /// A language, by its place in the conventions.
    Language(usize),
    Word,
    /// What the words are, such as "noun" or "country".
    Subject,
}

/// All that a listed word can mean.
#[derive(Debug, Clone, Copy, Default)]
struct Meanings {
    column: Option<ColumnName>,
    is_in_titles: bool,
    /// Whether it names a group or ends a message, which a word to play seldom does.
    is_telling: bool,
    is_small: bool,
    is_conjunction: bool,
}

/// The words of every language's conventions, in capitals and without accents.
static LISTED: LazyLock<HashMap<String, Meanings>> = LazyLock::new(|| {
    let mut listed = HashMap::<String, Meanings>::new();
    for language in Language::all() {
        let lists = builtin::conventions(*language).lists;
        let mut add = |words: &str, mean: &dyn Fn(&mut Meanings)| {
            for word in words.split_whitespace() {
                mean(listed.entry(plain(word)).or_default());
            }
        };
        let columns = [
            (&lists.word_headers, ColumnName::Word),
            (&lists.subject_headers, ColumnName::Subject),
            (&lists.clue_headers, ColumnName::Clue),
            (&lists.remark_headers, ColumnName::Remark),
            (&lists.category_headers, ColumnName::Category),
            (&lists.other_headers, ColumnName::Other),
        ];
        let languages = lists.languages.iter().zip((0..).map(ColumnName::Language));
        for (words, name) in columns.into_iter().chain(languages) {
            add(words, &|meanings| meanings.column = Some(name));
        }
        add(&lists.title_words, &|meanings| meanings.is_in_titles = true);
        add(&lists.groups, &|meanings| meanings.is_telling = true);
        add(&lists.farewells, &|meanings| meanings.is_telling = true);
        add(&lists.small_words, &|meanings| meanings.is_small = true);
        add(&lists.and, &|meanings| meanings.is_conjunction = true);
    }
    listed
});

pub fn plain(word: &str) -> String {
    word.chars().filter_map(fold).collect()
}

/// What a word means, in the singular or the plural. A group's name is listed as it is used.
fn meanings(word: &str) -> Meanings {
    let word = plain(word);
    let find = |ending: &&str| {
        let found = *LISTED.get(word.strip_suffix(ending)?)?;
        let inflects = found.column.is_some() || found.is_in_titles;
        (ending.is_empty() || (inflects && word.len() > ending.len() + 2)).then_some(found)
    };
    PLURAL_ENDINGS.iter().find_map(find).unwrap_or_default()
}

/// The runs of letters in a text.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let tokens = text.split(|character: char| !character.is_alphabetic());
    tokens.filter(|token| !token.is_empty())
}

/// How many words a text has.
pub fn word_count(text: &str) -> usize {
    text.split_whitespace()
        .filter(|word| has_letter(word))
        .count()
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
}

/// Whether a text has a number that is no part of a word.
pub fn has_number(text: &str) -> bool {
    text.split(' ')
        .any(|part| has_digit(part) && !has_letter(part))
}

/// Whether a text is all in capitals.
pub fn is_shouted(text: &str) -> bool {
    is_capitalised(text) && !text.contains(char::is_lowercase)
}

/// Whether the first letter of a text is a capital. After a number, any word's counts but the
/// number's own, so that "3D printer" has none.
pub fn is_capitalised(text: &str) -> bool {
    let has_capital = |text: &str| {
        text.chars()
            .find(|first| first.is_alphabetic())
            .is_some_and(char::is_uppercase)
    };
    if starts_with_digit(text) {
        text.split(' ').skip(1).any(has_capital)
    } else {
        has_capital(text)
    }
}

/// Whether a word is an article, a preposition or the like.
pub fn is_small_word(word: &str) -> bool {
    meanings(word).is_small
}

/// Whether a word is the "and" that comes before the last of a run.
pub fn is_conjunction(word: &str) -> bool {
    word == "&" || (!word.contains(char::is_uppercase) && meanings(word).is_conjunction)
}

/// How strongly a text's words suggest a title: 1 for each such as "week", and 2 for "animals"
/// or "thanks".
pub fn title_weight(text: &str) -> usize {
    let weight = |meanings: Meanings| {
        if meanings.is_telling {
            2
        } else {
            usize::from(meanings.is_in_titles)
        }
    };
    let looked_up = tokens(text).take(MOST_LOOKED_UP);
    looked_up.map(meanings).map(weight).sum()
}

/// What a cell names, if it is a column's name.
pub fn column_name(cell: &str) -> Option<ColumnName> {
    if matches!(cell, "#" | "№") {
        return Some(ColumnName::Other);
    }
    let (before_brackets, aside) = cell.split_once('(').unwrap_or((cell, ""));
    let mut in_brackets = tokens(aside).take(2).map(|word| meanings(word).column);
    if (in_brackets.next(), in_brackets.next()) == (Some(Some(ColumnName::Clue)), None) {
        return Some(ColumnName::Clue);
    }
    let words = tokens(before_brackets).take(LONGEST_NAME + 1);
    let words: Vec<_> = words.map(meanings).collect();
    let is_unknown =
        |word: &&Meanings| word.column.is_none() && !word.is_small && !word.is_in_titles;
    // "Tricky words" names a column, and "a word that describes" does not.
    let unknown = words.iter().filter(is_unknown).count();
    if words.len() > LONGEST_NAME || unknown > usize::from(words.len() == 2) {
        return None;
    }
    match words.iter().filter_map(|word| word.column).min() {
        // "Week" stands over numbers, and "Week 2" over words.
        Some(ColumnName::Other) if has_digit(before_brackets) => Some(ColumnName::Subject),
        name => name,
    }
}

/// How often each pair of neighbouring letters comes in a language's built-in words and clues.
struct LetterPairs(HashMap<(char, char), f32>);

static LETTER_PAIRS: LazyLock<Vec<LetterPairs>> =
    LazyLock::new(|| Language::all().iter().map(LetterPairs::of).collect());

impl LetterPairs {
    /// The share given to a pair that was never seen.
    const UNSEEN: f32 = 1e-5;

    fn of(language: &Language) -> Self {
        let mut shares = HashMap::new();
        for entry in &Group::General.list(*language).entries {
            let clue = entry.clue.as_deref().unwrap_or_default();
            for pair in letter_pairs(entry.word.as_str()).chain(letter_pairs(clue)) {
                *shares.entry(pair).or_insert(0.0) += 1.0;
            }
        }
        let total: f32 = shares.values().sum();
        shares.values_mut().for_each(|count| *count /= total);
        Self(shares)
    }

    /// The logarithm of how likely this language is to have a text.
    fn likelihood(&self, text: &str) -> f32 {
        let share = |pair| self.0.get(&pair).copied().unwrap_or(Self::UNSEEN);
        letter_pairs(text).map(|pair| share(pair).ln()).sum()
    }
}

/// The neighbouring letters of each word in a text, with a space at its ends.
fn letter_pairs(text: &str) -> impl Iterator<Item = (char, char)> {
    tokens(text).take(MOST_LOOKED_UP).flat_map(|word| {
        let letters = || word.chars().flat_map(char::to_lowercase);
        let before = std::iter::once(' ').chain(letters());
        before.zip(letters().chain([' ']))
    })
}

/// How far two sets of words seem to be in different languages, from 0 to 1.
pub fn language_gap(first: &[&str], second: &[&str]) -> f32 {
    let likeliest = |text: &str| {
        let likelihoods = LETTER_PAIRS.iter().map(|pairs| pairs.likelihood(text));
        let best = likelihoods.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        // A script that none of our languages uses is a language apart.
        best.filter(|_| text.contains(|letter: char| letter.is_ascii_alphabetic()))
            .map(|(language, _)| language)
    };
    let [first, second] =
        [first, second].map(|texts| Vec::from_iter(texts.iter().map(|text| likeliest(text))));
    let gap = |language: usize| {
        let share = |texts| share(texts, |own: &Option<usize>| *own == Some(language));
        (share(&first) - share(&second)).abs()
    };
    (0..LETTER_PAIRS.len()).map(gap).fold(0.0, f32::max)
}
