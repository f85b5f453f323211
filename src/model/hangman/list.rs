//! Lists of words.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::letter::Lettering;
use super::word::Word;
use crate::model::engine::Fingerprint;
use crate::model::input::{is_control, tidy};
use crate::model::players::Name;

/// The most characters that are kept of a clue or a category.
const LONGEST_NOTE: usize = 300;

/// A word with what may be told about it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub word: Word,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
}

/// A clue or a category as it is kept: one line, cut to length. `None` if it is blank.
pub fn clean_line(typed: &str) -> Option<String> {
    let visible: String = typed
        .trim()
        .chars()
        .filter(|character| character.is_whitespace() || !is_control(*character))
        .take(LONGEST_NOTE)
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
        let mut places = HashMap::new();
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
        let word_hash = |entry: &Entry| {
            // Rankings are stored by it, so it cannot follow changes to the rules.
            let capitals = entry.word.capitals_by(Lettering::Original);
            Fingerprint::new().text(&capitals).finish()
        };
        self.entries
            .iter()
            .map(word_hash)
            .fold(0, u64::wrapping_add)
    }
}

/// Where the next word comes from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    /// All the general built-in categories.
    Any,
    /// A built-in category, by its key. In a language that lacks it, it stands for [`Self::Any`].
    BuiltIn(String),
    /// One of the player's lists, or one category of it.
    Own(Name, Option<String>),
}
