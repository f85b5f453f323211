//! Assignments: the words that a teacher sets, each pupil's work on them, and the class's report.
//!
//! An assignment holds no result. Those are in the history, each with its [`Task`].

mod report;
#[cfg(test)]
mod tests;
mod work;

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

pub use report::{Pupil, Report, WordReport};
use serde::{Deserialize, Serialize};
pub use work::{Attempt, Mark, Step, Work};

use super::alphabet::MOST_KEYS;
use super::{Entry, Source, WordList, builtin, clean_line};
use crate::model::engine::{AssignmentId, Difficulty, Fingerprint, PlayerId, Task};
use crate::model::games::{Kind, Setup};
use crate::model::language::Language;
use crate::model::players::{Name, Player};

/// The most words in an assignment, and the most pupils that it names.
pub const MOST_WORDS: usize = 500;
pub const MOST_PUPILS: usize = 1000;

/// What a teacher decides about an assignment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Its name and its words, in the order dealt.
    pub list: Arc<WordList>,
    pub language: Language,
    pub difficulty: Difficulty,
    /// Whether each word is then written from memory.
    pub spelling: bool,
    /// Who is expected to do it. Anyone else may too.
    pub pupils: Vec<PlayerId>,
    /// Whether the file that is handed out has their names.
    pub carries_names: bool,
    /// Who may see its words without being asked.
    pub author: Option<PlayerId>,
}

/// Why some words cannot be an assignment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlanError {
    NoWords,
    TooManyWords(usize),
    TooManyPupils(usize),
}

/// A plan that has been stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub id: AssignmentId,
    /// When it was first made, in milliseconds since 1970.
    pub made: i64,
    /// When it was last corrected, but always later than the version before, whatever the clock.
    revised: i64,
    pub plan: Plan,
    /// How many earlier assignments here have its name, as another teacher's may.
    #[serde(skip)]
    namesakes: usize,
}

/// One word of an assignment, ready to be dealt.
#[derive(Debug, Clone, PartialEq)]
pub struct Assigned {
    pub(super) entry: Entry,
    pub(super) list: Arc<WordList>,
    pub(super) task: Task,
}

/// What tells a word from the others. Its clue and its letter case can change, and its accents cannot.
fn fingerprint(entry: &Entry) -> u64 {
    Fingerprint::new()
        .text(&entry.word.as_str().to_lowercase())
        .finish()
}

impl Plan {
    /// Some words at Normal, with no spelling and no pupils. A repeated word is kept once.
    pub fn new(mut list: WordList, language: Language) -> Self {
        let mut seen = HashSet::new();
        list.entries.retain(|entry| seen.insert(fingerprint(entry)));
        Self {
            list: Arc::new(list),
            language,
            difficulty: Difficulty::Normal,
            spelling: false,
            pupils: Vec::new(),
            carries_names: false,
            author: None,
        }
    }

    /// The same choices for other words, or under another name.
    pub fn with_list(&self, list: WordList) -> Self {
        Self {
            list: Self::new(list, self.language).list,
            ..self.clone()
        }
    }

    pub fn has_pupil(&self, player: &Player) -> bool {
        self.pupils.iter().any(|id| player.is(*id))
    }

    pub fn check(&self) -> Result<(), PlanError> {
        match (self.list.entries.len(), self.pupils.len()) {
            (0, _) => Err(PlanError::NoWords),
            (words, _) if words > MOST_WORDS => Err(PlanError::TooManyWords(words)),
            (_, pupils) if pupils > MOST_PUPILS => Err(PlanError::TooManyPupils(pupils)),
            _ => Ok(()),
        }
    }

    /// Whether Recreo could have made it, which is asked of one that comes from a file.
    pub fn is_sound(&self) -> bool {
        let is_clean = |note: &Option<String>| note.as_deref().and_then(clean_line) == *note;
        let mut seen = HashSet::new();
        let is_sound = |entry: &Entry| {
            seen.insert(fingerprint(entry)) && is_clean(&entry.clue) && is_clean(&entry.category)
        };
        self.check().is_ok()
            && Kind::Hangman.difficulties().contains(&self.difficulty)
            && self.list.entries.iter().all(is_sound)
    }
}

impl Assignment {
    /// `now` is in milliseconds since 1970.
    pub fn new(id: AssignmentId, plan: Plan, now: i64) -> Self {
        Self {
            id,
            made: now,
            revised: now,
            plan,
            namesakes: 0,
        }
    }

    /// The version that follows this one, unless the plan is the same.
    pub fn corrected(&self, plan: Plan, now: i64) -> Self {
        if plan == self.plan {
            return self.clone();
        }
        Self {
            revised: now.max(self.revised.saturating_add(1)),
            plan,
            ..self.clone()
        }
    }

    /// Whether it is a later version than another.
    pub fn is_later_than(&self, other: &Self) -> bool {
        self.revised > other.revised
    }

    /// The version that stands of two. One that has travelled without its pupils keeps the other's.
    pub fn merged(&self, other: &Self) -> Self {
        let mut versions = [self, other];
        versions.sort_by_key(|version| {
            (
                version.revised,
                version.plan.list.fingerprint(),
                &version.plan.pupils,
            )
        });
        let [earlier, later] = versions;
        let mut merged = later.clone();
        if merged.plan.pupils.is_empty() {
            merged.plan.pupils.clone_from(&earlier.plan.pupils);
        }
        merged
    }

    pub fn without_pupils(&self) -> Self {
        let mut bare = self.clone();
        bare.plan.pupils.clear();
        bare
    }

    /// Puts assignments in order, the latest first, and numbers those that share a name.
    pub fn arrange(assignments: &mut [Self]) {
        assignments.sort_by_key(|assignment| (assignment.made, assignment.id));
        let mut names = Vec::new();
        for assignment in assignments.iter_mut() {
            let key = assignment.plan.list.name.key();
            assignment.namesakes = names.iter().filter(|other| **other == key).count();
            names.push(key);
        }
        assignments.reverse();
    }

    /// Its name on this computer.
    pub fn name(&self) -> Name {
        match self.namesakes {
            0 => self.plan.list.name.clone(),
            earlier => self.plan.list.name.numbered(earlier + 1),
        }
    }

    pub fn is_named(&self, name: &Name) -> bool {
        self.name().key() == name.key()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.plan.list.entries
    }

    /// The keys for writing any of its words, which so tell nothing of one: the language's letters and
    /// accents, and whatever else the words have.
    pub fn writing_keys(&self) -> String {
        let conventions = builtin::conventions(self.plan.language);
        let words: String = self
            .entries()
            .iter()
            .map(|entry| entry.word.capitals())
            .collect();
        let all = [conventions.alphabet, conventions.accented, words].concat();
        let keys: BTreeSet<char> = all.chars().filter(|key| *key != ' ').collect();
        keys.into_iter().take(MOST_KEYS).collect()
    }

    /// The game for one of its words. Every word is dealt at any difficulty, so Hard takes away the
    /// clue and the category instead of the easy words.
    fn setup(&self, entry: &Entry, round: u32) -> Setup {
        let Plan {
            list,
            language,
            difficulty,
            spelling,
            ..
        } = &self.plan;
        let task = Task {
            assignment: self.id,
            word: fingerprint(entry),
            round,
            spelling: *spelling,
        };
        let mut entry = entry.clone();
        if *difficulty == Difficulty::Hard {
            (entry.clue, entry.category) = (None, None);
        }
        let source = Source::Assigned(Assigned {
            entry,
            list: list.clone(),
            task,
        });
        Setup::Hangman(source.config(*difficulty, *language), source)
    }
}
