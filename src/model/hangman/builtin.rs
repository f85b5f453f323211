//! The words that come with Recreo, and the conventions of writing them, from `resources/words`.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::Word;
use super::list::{Entry, WordList};
use crate::model::language::Language;
use crate::model::players::Name;
use crate::resources::Words;

/// The key of each category, in the order shown. Its file is `KEY.tsv` in every language: a
/// `# Name` line, then `word<TAB>clue` lines. Game numbers depend on these and on all their words.
const CATEGORIES: [&str; 20] = [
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

/// The two kinds of built-in category.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    /// The subjects that every language has, which together are "any category".
    General,
    /// A language's own first words and spelling sets, which are dealt only when chosen.
    Learning,
}

impl Group {
    pub const ALL: [Self; 2] = [Self::General, Self::Learning];

    /// The keys of its categories, in the order shown.
    fn keys(self, language: Language) -> Vec<String> {
        match self {
            Self::General => CATEGORIES.map(String::from).into(),
            Self::Learning => conventions(language).learning_sets,
        }
    }

    /// Each category's key and its name.
    pub fn names(self, language: Language) -> impl Iterator<Item = (String, String)> {
        self.keys(language).into_iter().map(move |key| {
            let name = title(&category_file(language, &key));
            (key, name)
        })
    }

    /// All of its words in a language. They are read once.
    pub fn list(self, language: Language) -> Arc<WordList> {
        type Lists = LazyLock<Vec<Arc<WordList>>>;
        static GENERAL: Lists = LazyLock::new(|| read_all(Group::General));
        static LEARNING: Lists = LazyLock::new(|| read_all(Group::Learning));
        let lists = match self {
            Self::General => &GENERAL,
            Self::Learning => &LEARNING,
        };
        let mut spoken = Language::all().iter();
        let index = spoken.position(|spoken| *spoken == language);
        lists[index.unwrap_or(0)].clone()
    }
}

/// A language's `conventions.ron`. Letter case and accents do not matter in its words.
#[derive(Debug, Default, Deserialize)]
pub struct Conventions {
    /// The letters that the keyboard shows for any word in this script.
    pub alphabet: String,
    /// The letters with marks that are offered beside those for writing a word.
    pub accented: String,
    /// The keys of the categories in [`Group::Learning`].
    learning_sets: Vec<String>,
    pub lists: ListWords,
    pub class: ClassWords,
    /// The word for "any category" on the command line.
    pub any_category: String,
}

/// The words that people write round a list's own. Each text has several, parted by spaces.
#[derive(Debug, Default, Deserialize)]
pub struct ListWords {
    /// What the columns are called.
    pub word_headers: String,
    pub clue_headers: String,
    pub category_headers: String,
    /// What the words may be, such as nouns. Such a column has them unless another is so named.
    pub subject_headers: String,
    /// Columns that are the clues for want of better.
    pub remark_headers: String,
    /// Columns of no use in a game.
    pub other_headers: String,
    /// The names of languages, in the same order in every language's conventions.
    pub languages: Vec<String>,
    /// What titles and messages say.
    pub title_words: String,
    /// What headings call groups of words, in the plural.
    pub groups: String,
    /// What a message ends with.
    pub farewells: String,
    /// Articles, prepositions and the like.
    pub small_words: String,
    /// What comes before the last of several things.
    pub and: String,
}

/// What the columns of a class list are called. Each text has several words, parted by spaces.
#[derive(Debug, Default, Deserialize)]
pub struct ClassWords {
    /// A whole name, or a given name.
    pub name_headers: String,
    pub surname_headers: String,
    /// What else such a header may say.
    pub header_fillers: String,
}

pub fn conventions(language: Language) -> Conventions {
    ron::from_str(&file(language, "conventions.ron")).unwrap_or_default()
}

/// The group and the name of the category with this key, if the language has one.
pub fn category(language: Language, key: &str) -> Option<(Group, String)> {
    let has_key = |group: &Group| group.keys(language).iter().any(|own| own == key);
    let group = Group::ALL.into_iter().find(has_key)?;
    Some((group, title(&category_file(language, key))))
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

/// A group's words in each language.
fn read_all(group: Group) -> Vec<Arc<WordList>> {
    let languages = Language::all().iter();
    languages
        .map(|language| Arc::new(read(group, *language)))
        .collect()
}

fn read(group: Group, language: Language) -> WordList {
    let mut entries = Vec::new();
    for key in group.keys(language) {
        let file = category_file(language, &key);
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
    use crate::model::engine::{Difficulty, Fingerprint};
    use crate::model::hangman::{Source, fold};

    #[test]
    fn every_line_is_a_new_word_with_a_clue_that_hides_it() {
        let folded = |text: &str| {
            text.chars()
                .map(|c| fold(c).unwrap_or(' '))
                .collect::<String>()
        };
        let groups = |language: &Language| {
            [(Group::General, 20), (Group::Learning, 6)].map(|group| (*language, group))
        };
        for (language, (group, categories)) in Language::all().iter().flat_map(groups) {
            let list = group.list(language);
            let lines: usize = group
                .keys(language)
                .iter()
                .map(|key| category_file(language, key).lines().count() - 1)
                .sum();
            assert_eq!(list.entries.len(), lines);
            assert_eq!(
                list.categories()
                    .iter()
                    .filter(|(_, entries)| entries.len() >= 40)
                    .count(),
                categories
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
    fn any_category_has_the_released_words_and_no_others() {
        for (language, released) in [
            (Language::ENGLISH, 13_934_943_750_298_836_587),
            (Language::SPANISH, 16_643_138_958_573_007_138),
        ] {
            let list = Group::General.list(language);
            let mut words = Fingerprint::new();
            for entry in &list.entries {
                words = words.text(entry.word.as_str());
            }
            assert_eq!(words.finish(), released);
        }
    }

    #[test]
    fn every_word_of_a_spelling_set_has_what_it_teaches() {
        let doubles = ('a'..='z').map(|letter| format!("{letter}{letter} "));
        let doubles = String::from_iter(doubles);
        for (language, key, spellings) in [
            (Language::SPANISH, "b-v", "b v"),
            (Language::SPANISH, "h", "h"),
            (Language::SPANISH, "g-j", "g j"),
            (Language::SPANISH, "ll-y", "ll y"),
            (Language::SPANISH, "accents", "á é í ó ú"),
            (Language::ENGLISH, "double-letters", &doubles),
            (Language::ENGLISH, "ie-ei", "ie ei"),
            (Language::ENGLISH, "gh", "gh"),
            (Language::ENGLISH, "endings", "ion cian ture ous ble"),
        ] {
            let source = Source::built_in(language, Some(key));
            let pool = source.pool(Difficulty::Normal);
            assert_eq!(pool.len(), 42, "{key}");
            for word in pool.iter().map(|entry| entry.word.as_str()) {
                let mut taught = spellings.split_whitespace();
                assert!(taught.any(|spelling| word.contains(spelling)), "{word}");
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
            assert!(
                !conventions.lists.word_headers.is_empty(),
                "{}",
                language.code()
            );
        }
    }
}
