//! The words that come with Recreo, and the conventions of writing them, from `resources/words`.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::Word;
use super::list::{Entry, WordList};
use crate::model::language::Language;
use crate::model::players::Name;
use crate::resources::Words;

/// The key of each category, in the order shown. Its file is `KEY.tsv` in every language: a
/// `# Name` line, then `word<TAB>clue` lines.
pub const CATEGORIES: [&str; 20] = [
    "animals",
    "birds",
    "sea",
    "produce",
    "food",
    "kitchen",
    "home",
    "clothes",
    "body",
    "school",
    "jobs",
    "sports",
    "music",
    "transport",
    "nature",
    "weather",
    "space",
    "city",
    "countries",
    "tales",
];

/// A language's `conventions.ron`. Letter case and accents do not matter in its words.
#[derive(Debug, Default, Deserialize)]
pub struct Conventions {
    /// The letters that the keyboard shows for any word in this script.
    pub alphabet: String,
    /// What people call the columns of a word list.
    pub word_headers: Vec<String>,
    pub clue_headers: Vec<String>,
    pub category_headers: Vec<String>,
    /// The word for "any category" on the command line.
    pub any_category: String,
}

pub fn conventions(language: Language) -> Conventions {
    ron::from_str(&file(language, "conventions.ron")).unwrap_or_default()
}

/// Each category's key and its name.
pub fn names(language: Language) -> impl Iterator<Item = (&'static str, String)> {
    CATEGORIES
        .into_iter()
        .map(move |key| (key, title(&category_file(language, key))))
}

/// The name of the category with this key.
pub fn name(language: Language, key: &str) -> Option<String> {
    CATEGORIES
        .contains(&key)
        .then(|| title(&category_file(language, key)))
}

/// Every built-in word of a language. It is read once.
pub fn list(language: Language) -> Arc<WordList> {
    static LISTS: LazyLock<Vec<Arc<WordList>>> = LazyLock::new(|| {
        Language::all()
            .iter()
            .copied()
            .map(read)
            .map(Arc::new)
            .collect()
    });
    let index = Language::all()
        .iter()
        .position(|spoken| *spoken == language);
    LISTS[index.unwrap_or(0)].clone()
}

/// One of a language's files, or the English one if it lacks it.
fn file(language: Language, name: &str) -> String {
    let get = |language: Language| Words::get(&format!("{}/{name}", language.code()));
    let file = get(language).or_else(|| get(Language::ENGLISH));
    file.map(|file| String::from_utf8_lossy(&file.data).into_owned())
        .unwrap_or_default()
}

fn category_file(language: Language, key: &str) -> String {
    file(language, &format!("{key}.tsv"))
}

fn title(file: &str) -> String {
    file.lines()
        .next()
        .unwrap_or_default()
        .trim_start_matches("# ")
        .to_owned()
}

fn read(language: Language) -> WordList {
    let mut entries = Vec::new();
    for key in CATEGORIES {
        let file = category_file(language, key);
        let category = title(&file);
        for (word, clue) in file.lines().filter_map(|line| line.split_once('\t')) {
            if let Ok(word) = Word::new(word) {
                entries.push(Entry {
                    word,
                    clue: Some(clue.into()),
                    category: Some(category.clone()),
                });
            }
        }
    }
    WordList {
        name: Name::nearest("Recreo"),
        entries,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::hangman::fold;

    #[test]
    fn every_line_is_a_new_word_with_a_clue_that_hides_it() {
        let folded = |text: &str| {
            text.chars()
                .map(|c| fold(c).unwrap_or(' '))
                .collect::<String>()
        };
        for &language in Language::all() {
            let list = list(language);
            let lines: usize = CATEGORIES
                .iter()
                .map(|key| category_file(language, key).lines().count() - 1)
                .sum();
            assert_eq!(list.entries.len(), lines);
            assert_eq!(
                list.categories()
                    .iter()
                    .filter(|(_, entries)| entries.len() >= 40)
                    .count(),
                20
            );
            let mut seen = HashSet::new();
            for Entry { word, clue, .. } in &list.entries {
                let clue = clue.as_deref().unwrap();
                assert!(seen.insert(word.capitals()), "{word:?} appears twice");
                assert!(
                    clue.len() > 5 && !folded(clue).contains(&folded(word.as_str())),
                    "{word:?}: {clue}"
                );
            }
        }
    }

    #[test]
    fn every_language_states_its_conventions() {
        for &language in Language::all() {
            let conventions = conventions(language);
            assert!(
                conventions
                    .alphabet
                    .chars()
                    .all(|letter| fold(letter).is_some())
            );
            assert!(!conventions.word_headers.is_empty(), "{}", language.code());
        }
    }
}
