//! The word lists that come with Recreo.

use std::sync::{Arc, LazyLock};

use super::list::{Entry, WordList};
use super::word::Word;
use crate::model::language::Language;
use crate::model::players::Name;

/// Embeds each category's file in each language: a `# Name` line, then `word<TAB>clue` lines.
macro_rules! categories {
    ($($key:literal)*) => {
        [$(($key, [
            include_str!(concat!("../../../resources/words/en/", $key, ".tsv")),
            include_str!(concat!("../../../resources/words/es/", $key, ".tsv")),
        ]),)*]
    };
}

const FILES: [(&str, [&str; 2]); 20] = categories!(
    "animals" "birds" "sea" "produce" "food" "kitchen" "home" "clothes" "body" "school"
    "jobs" "sports" "music" "transport" "nature" "weather" "space" "city" "countries" "tales"
);

/// Each category's key, which is the same in every language, and its name.
pub fn names(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES
        .into_iter()
        .map(move |(key, files)| (key, title(files[language as usize])))
}

/// The name of the category with this key.
pub fn name(language: Language, key: &str) -> Option<&'static str> {
    names(language)
        .find(|category| category.0 == key)
        .map(|category| category.1)
}

/// Every built-in word of a language.
pub fn list(language: Language) -> Arc<WordList> {
    static LISTS: LazyLock<[Arc<WordList>; 2]> =
        LazyLock::new(|| Language::ALL.map(read).map(Arc::new));
    LISTS[language as usize].clone()
}

fn title(file: &str) -> &str {
    file.lines()
        .next()
        .unwrap_or_default()
        .trim_start_matches("# ")
}

fn read(language: Language) -> WordList {
    let entries = FILES
        .into_iter()
        .map(|(_, files)| files[language as usize])
        .flat_map(|file| {
            file.lines()
                .filter_map(|line| line.split_once('\t'))
                .filter_map(|(word, clue)| {
                    Some(Entry {
                        word: Word::new(word).ok()?,
                        clue: Some(clue.into()),
                        category: Some(title(file).into()),
                    })
                })
        });
    WordList {
        name: Name::nearest("Recreo"),
        entries: entries.collect(),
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
        for language in Language::ALL {
            let list = list(language);
            let lines: usize = FILES
                .iter()
                .map(|(_, files)| files[language as usize].lines().count() - 1)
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
}
