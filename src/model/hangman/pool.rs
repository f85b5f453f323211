//! Choosing the word: by game number, by difficulty, and never twice too soon.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::assignment::Assigned;
use super::letter::Lettering;
use super::list::{Entry, WordList};
use super::{Config, Deal, Word, alphabet, builtin};
use crate::model::engine::Task;
use crate::model::engine::{Dice, Difficulty, SHORT_NUMBERS};
use crate::model::language::Language;
use crate::model::players::Name;

/// What words are sorted and rated by. Game numbers depend on it, so it does not follow the rules.
const DEALING: Lettering = Lettering::Original;

/// Where a game's word comes from.
#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    /// The words that come with Recreo, or one category of them.
    BuiltIn(Arc<WordList>, Option<String>),
    /// A player's list, or one category of it.
    List(Arc<WordList>, Option<String>),
    /// Another player's choice.
    Secret(Entry),
    /// One word of an assignment.
    Assigned(Assigned),
}

/// The words that a player has met since their category was last used up, latest last.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seen(Vec<String>);

impl Seen {
    pub fn mark_met(&mut self, entry: &Entry) {
        let word = entry.word.capitals();
        self.0.retain(|seen| *seen != word);
        self.0.push(word);
    }
}

impl Source {
    /// The built-in category with this key, or else "any category".
    pub fn built_in(language: Language, key: Option<&str>) -> Self {
        match key.and_then(|key| builtin::category(language, key)) {
            Some((group, name)) => Self::BuiltIn(group.list(language), Some(name)),
            None => Self::BuiltIn(builtin::Group::General.list(language), None),
        }
    }

    /// A word that another player chose.
    pub fn secret(word: Word, clue: Option<String>) -> Self {
        Self::Secret(Entry {
            word,
            clue,
            category: None,
        })
    }

    /// Whether a person has chosen the word.
    pub fn is_chosen(&self) -> bool {
        matches!(self, Self::Secret(_) | Self::Assigned(_))
    }

    pub fn task(&self) -> Option<Task> {
        match self {
            Self::Assigned(word) => Some(word.task),
            Self::BuiltIn(..) | Self::List(..) | Self::Secret(_) => None,
        }
    }

    /// The list that the words are from.
    fn list(&self) -> Option<&WordList> {
        match self {
            Self::BuiltIn(list, _) | Self::List(list, _) => Some(list),
            Self::Assigned(word) => Some(&word.list),
            Self::Secret(_) => None,
        }
    }

    /// Its words as a list of their own, named after their category if they are of one.
    pub fn to_list(&self) -> Option<WordList> {
        let list = self.list()?;
        let (Self::BuiltIn(_, Some(only)) | Self::List(_, Some(only))) = self else {
            return Some(list.clone());
        };
        let (_, entries) = list
            .categories()
            .into_iter()
            .find(|(name, _)| name == only)?;
        Some(WordList {
            name: Name::nearest(only),
            entries: entries.into_iter().cloned().collect(),
        })
    }

    /// The configuration of a game with these words.
    pub fn config(&self, difficulty: Difficulty, language: Language) -> Config {
        let list = match self {
            Self::List(list, _) => Some(list),
            Self::BuiltIn(..) | Self::Secret(_) | Self::Assigned(_) => None,
        };
        Config {
            difficulty,
            language,
            list: list.map(|list| list.fingerprint()),
            list_name: list.map(|list| list.name.clone()),
        }
    }

    /// The words that a game can have, in an order that does not depend on the file's.
    pub fn pool(&self, difficulty: Difficulty) -> Vec<&Entry> {
        let (list, only) = match self {
            Self::BuiltIn(list, only) | Self::List(list, only) => (list, only),
            Self::Secret(entry) => return vec![entry],
            Self::Assigned(word) => return vec![&word.entry],
        };
        let mut pool: Vec<_> = list
            .categories()
            .into_iter()
            .filter(|(name, _)| only.as_deref().is_none_or(|only| only == *name))
            .flat_map(|(_, entries)| {
                if difficulty == Difficulty::Hard {
                    hardest(entries)
                } else {
                    entries
                }
            })
            .collect();
        pool.sort_by_cached_key(|entry| dealing_order(entry));
        pool
    }

    /// The deal that a game number names.
    pub fn deal(&self, config: &Config, number: u64) -> Option<Deal> {
        let order = shuffled(self.pool(config.difficulty));
        let mut entry = order[number.checked_rem(order.len() as u64)? as usize].clone();

        if let Some(list) = self.list() {
            entry.category.get_or_insert_with(|| list.name.to_string());
        }
        let used = match self.list() {
            Some(list) if list.entries.len() > 1 => list
                .entries
                .iter()
                .flat_map(|entry| entry.word.letters())
                .collect(),
            _ => alphabet::with_decoys(&entry.word),
        };
        let keys = alphabet::keys(&used, &entry.word, config.language, &mut Dice::new(number));
        Some(Deal { entry, keys })
    }

    /// Draws the number of a game whose word the player has not met.
    ///
    /// The word is chosen first and the number to match, so that the number alone names the deal.
    pub fn fresh_number(&self, difficulty: Difficulty, seen: &mut Seen, dice: &mut Dice) -> u64 {
        let order: Vec<_> = shuffled(self.pool(difficulty))
            .iter()
            .map(|entry| entry.word.capitals())
            .collect();
        let met: BTreeSet<_> = seen.0.iter().collect();
        let mut fresh: Vec<_> = (0..order.len())
            .filter(|index| !met.contains(&order[*index]))
            .collect();
        if fresh.is_empty() {
            let pool: BTreeSet<_> = order.iter().collect();
            let latest = seen.0.iter().rev().find(|word| pool.contains(word));
            fresh.extend((0..order.len()).filter(|index| Some(&order[*index]) != latest));
            seen.0.retain(|word| !pool.contains(word));
        }
        let index = fresh.get(dice.below(fresh.len())).copied().unwrap_or(0);
        // Any number that leaves `index` when divided by the size of the pool names that word.
        (index + order.len() * dice.below(SHORT_NUMBERS / order.len().max(1))) as u64
    }
}

/// What a word is sorted by. The second part only tells ı from i.
fn dealing_order(entry: &Entry) -> (String, String) {
    (entry.word.capitals_by(DEALING), entry.word.capitals())
}

/// Always the same disorder, so that neighbouring numbers do not give neighbouring words.
fn shuffled(mut pool: Vec<&Entry>) -> Vec<&Entry> {
    Dice::new(0).shuffle(&mut pool);
    pool
}

/// The third of a category that a sensible guess is least likely to hit: few letters, and rare ones.
fn hardest(mut entries: Vec<&Entry>) -> Vec<&Entry> {
    let letters = |entry: &Entry| entry.word.letters_by(DEALING).collect::<BTreeSet<_>>();
    let mut words_with: HashMap<char, usize> = HashMap::new();
    for letter in entries.iter().flat_map(|entry| letters(entry)) {
        *words_with.entry(letter).or_default() += 1;
    }
    entries.sort_by_cached_key(|entry| {
        (
            letters(entry)
                .iter()
                .map(|letter| words_with[letter])
                .sum::<usize>(),
            dealing_order(entry),
        )
    });
    entries.truncate(entries.len().div_ceil(3));
    entries
}
