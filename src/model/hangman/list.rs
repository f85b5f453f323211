//! Lists of words, and what reading one from a file found.

use serde::{Deserialize, Serialize};

use super::word::{Word, WordError};
use crate::model::fingerprint::Fingerprint;
use crate::model::name::{Name, is_control, tidy};

/// A word with what may be told about it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub word: Word,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
}

/// A clue or a category as it is kept: one line of at most 300 characters, if it says anything.
pub fn note(typed: &str) -> Option<String> {
    let visible: String = typed
        .trim()
        .chars()
        .filter(|c| c.is_whitespace() || !is_control(*c))
        .take(300)
        .collect();
    Some(tidy(&visible)).filter(|note| !note.is_empty())
}

/// A named list. An entry with no category of its own belongs to the list's name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordList {
    pub name: Name,
    pub entries: Vec<Entry>,
}

impl WordList {
    /// The list's entries by category, in order of first appearance.
    pub fn categories(&self) -> Vec<(&str, Vec<&Entry>)> {
        let mut places = std::collections::HashMap::new();
        let mut categories: Vec<(&str, Vec<&Entry>)> = Vec::new();
        for entry in &self.entries {
            let name = entry.category.as_deref().unwrap_or(self.name.as_str());
            let place = *places.entry(name).or_insert(categories.len());
            if place == categories.len() {
                categories.push((name, Vec::new()));
            }
            categories[place].1.push(entry);
        }
        categories
    }

    /// Identifies the list by its words, whatever its name and their order.
    pub fn fingerprint(&self) -> u64 {
        let word = |entry: &Entry| Fingerprint::new().text(&entry.word.capitals()).finish();
        self.entries.iter().map(word).fold(0, u64::wrapping_add)
    }
}

/// Where the next word comes from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    /// All the built-in categories.
    Any,
    /// A built-in category, by the key that it has in every language.
    BuiltIn(String),
    /// One of the player's lists, or one category of it.
    Own(Name, Option<String>),
}

/// What stands between a word and its clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Dash,
    Colon,
}

/// A way to read a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Each line is one word or phrase.
    Lines,
    /// Word, clue and category in columns.
    Columns(Separator),
    /// The word is in the second column and its clue in the first, as on many flashcards.
    Swapped(Separator),
    /// Every cell is a word.
    Cells(Separator),
    /// Cards end with a semicolon and have a comma in the middle, as Quizlet can export them.
    Cards,
    Kvtml,
}

/// Why a line was left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    Unplayable(WordError),
    /// The word was already on this line.
    Repeated(usize),
}

/// What a file would give if it were imported.
#[derive(Debug, Clone, PartialEq)]
pub struct Preview {
    pub list: WordList,
    /// Line numbers, counting from 1.
    pub skipped: Vec<(usize, Skip)>,
    pub layout: Layout,
    /// Every reasonable way to read the file, `layout` among them.
    pub layouts: Vec<Layout>,
}
