//! How a whole class has done in an assignment, on first tries.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::work::{self, Attempt, Mark, Work};
use super::{Assignment, Plan};
use crate::model::engine::PlayerId;
use crate::model::hangman::{Entry, WordList};
use crate::model::players::{Avatar, Name, Roster};
use crate::model::stats::GameResult;

/// Pupils by words.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    pub assignment: Assignment,
    /// The assignment's pupils and anyone else who has played it, in alphabetical order.
    pub pupils: Vec<Pupil>,
    /// In the assignment's order.
    pub words: Vec<WordReport>,
}

/// A row of the report.
#[derive(Debug, Clone, PartialEq)]
pub struct Pupil {
    pub name: Name,
    pub avatar: Avatar,
    /// The first try at each word.
    pub attempts: Vec<Option<Attempt>>,
}

/// A column of the report.
#[derive(Debug, Clone, PartialEq)]
pub struct WordReport {
    pub entry: Entry,
    /// How many pupils have played it, how many failed it, and how many failed or misspelt it.
    pub tried: usize,
    pub failed: usize,
    pub missed: usize,
    /// Each wrong spelling with those who wrote it, the commonest first.
    pub misspellings: Vec<(String, Vec<Name>)>,
}

impl Pupil {
    pub fn played(&self) -> usize {
        self.attempts.iter().flatten().count()
    }

    pub fn right(&self) -> usize {
        Attempt::count_right(&self.attempts)
    }

    pub fn is_finished(&self) -> bool {
        self.played() == self.attempts.len()
    }
}

impl WordReport {
    /// Sums the pupils' tries at the word that is in this place.
    fn new(entry: &Entry, place: usize, pupils: &[Pupil]) -> Self {
        let mut word = Self {
            entry: entry.clone(),
            tried: 0,
            failed: 0,
            missed: 0,
            misspellings: Vec::new(),
        };
        let mut writers: HashMap<String, (String, Vec<Name>)> = HashMap::new();
        for pupil in pupils {
            let Some(attempt) = &pupil.attempts[place] else {
                continue;
            };
            word.tried += 1;
            word.failed += usize::from(attempt.mark == Mark::Failed);
            word.missed += usize::from(attempt.is_missed());
            if let Some(typed) = &attempt.misspelling {
                let alike = writers.entry(typed.to_lowercase());
                let (_, names) = alike.or_insert_with(|| (typed.clone(), Vec::new()));
                names.push(pupil.name.clone());
            }
        }
        word.misspellings.extend(writers.into_values());
        word.misspellings
            .sort_by_cached_key(|(typed, names)| (Reverse(names.len()), typed.clone()));
        word
    }

    pub fn word(&self) -> &str {
        self.entry.word.as_str()
    }
}

impl Report {
    /// `results` may be anyone's, and of any game.
    pub fn new<'a>(
        assignment: &Assignment,
        results: impl IntoIterator<Item = &'a GameResult>,
        roster: &Roster,
    ) -> Self {
        let mut by_id: HashMap<PlayerId, Vec<&GameResult>> = HashMap::new();
        for result in results {
            if result
                .task
                .is_some_and(|task| task.assignment == assignment.id)
            {
                by_id.entry(result.player).or_default().push(result);
            }
        }
        let places = work::places(assignment);
        let mut pupils = Vec::new();
        for player in roster.sorted() {
            let own: Vec<_> = player
                .ids()
                .filter_map(|id| by_id.remove(&id))
                .flatten()
                .collect();
            if !own.is_empty() || assignment.plan.has_pupil(player) {
                pupils.push(Pupil {
                    name: player.name.clone(),
                    avatar: player.avatar(),
                    attempts: Work::with_places(assignment, &places, &own).first_tries(),
                });
            }
        }
        let entries = assignment.entries().iter().enumerate();
        Self {
            words: entries
                .map(|(place, entry)| WordReport::new(entry, place, &pupils))
                .collect(),
            assignment: assignment.clone(),
            pupils,
        }
    }

    /// How many pupils have played every word.
    pub fn finished(&self) -> usize {
        self.pupils
            .iter()
            .filter(|pupil| pupil.is_finished())
            .count()
    }

    /// The words that anyone has missed, those missed by the most pupils first.
    pub fn hardest(&self) -> Vec<&WordReport> {
        let mut words: Vec<_> = self.words.iter().filter(|word| word.missed > 0).collect();
        words.sort_by_key(|word| (Reverse(word.missed), word.tried));
        words
    }

    /// Each misspelling with its word and those who wrote it, those of the hardest words first.
    pub fn misspellings(&self) -> Vec<(&str, &str, &[Name])> {
        let mut all = Vec::new();
        for word in self.hardest() {
            for (typed, names) in &word.misspellings {
                all.push((word.word(), typed.as_str(), names.as_slice()));
            }
        }
        all
    }

    /// The plan of an assignment like this one, of the missed words alone.
    pub fn review(&self, name: Name) -> Plan {
        let entries = self
            .hardest()
            .into_iter()
            .map(|word| word.entry.clone())
            .collect();
        self.assignment.plan.with_list(WordList { name, entries })
    }
}
