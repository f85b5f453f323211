//! How far one pupil has got with an assignment, and what they do next.

use std::collections::HashMap;

use strum::IntoStaticStr;

use super::{Assignment, fingerprint};
use crate::model::engine::Outcome;
use crate::model::games::Setup;
use crate::model::hangman::Entry;
use crate::model::spelling::Spelling;
use crate::model::stats::GameResult;

/// How the game for a word ended. In small letters, these are the names in JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Solved,
    Helped,
    Failed,
}

/// One try at a word.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Attempt {
    pub mark: Mark,
    /// What was written from memory, if that was wrong.
    pub misspelling: Option<String>,
}

impl Attempt {
    fn of(result: &GameResult, entry: &Entry) -> Self {
        let mark = match result.outcome {
            Outcome::Lost => Mark::Failed,
            Outcome::Won if result.helped => Mark::Helped,
            Outcome::Won => Mark::Solved,
        };
        let word = entry.word.as_str();
        // Most are exactly right, and a large class has tens of thousands.
        let differing = result.spelt.as_deref().filter(|typed| *typed != word);
        let spelling = differing.and_then(|typed| Spelling::new(word, typed));
        let wrong = spelling.filter(|spelling| !spelling.is_right());
        Self {
            mark,
            misspelling: wrong.map(|spelling| spelling.typed().to_owned()),
        }
    }

    /// How many of some words were played, and neither failed nor misspelt.
    pub fn count_right(attempts: &[Option<Self>]) -> usize {
        attempts
            .iter()
            .flatten()
            .filter(|attempt| !attempt.is_missed())
            .count()
    }

    /// Whether the word was failed or misspelt, and so needs practice.
    pub fn is_missed(&self) -> bool {
        self.mark == Mark::Failed || self.misspelling.is_some()
    }
}

/// What comes next for a pupil.
#[derive(Debug, Clone, PartialEq)]
pub enum Step<'a> {
    /// This game's word is to be written from memory.
    Spell(&'a GameResult),
    Play(Setup),
    /// The round is over.
    Done,
}

/// One pupil's games in one assignment.
#[derive(Debug)]
pub struct Work<'a> {
    pub assignment: &'a Assignment,
    /// The tries at each of its words, the earliest first.
    tries: Vec<Vec<&'a GameResult>>,
}

fn round_of(result: &GameResult) -> u32 {
    result.task.map_or(0, |task| task.round)
}

impl<'a> Work<'a> {
    /// `results` are the pupil's own. Those of other assignments and of removed words are passed over.
    pub fn new(assignment: &'a Assignment, results: &[&'a GameResult]) -> Self {
        Self::with_places(assignment, &places(assignment), results)
    }

    /// The same, given the assignment's [`places`], which a whole class can share.
    pub(super) fn with_places(
        assignment: &'a Assignment,
        places: &HashMap<u64, usize>,
        results: &[&'a GameResult],
    ) -> Self {
        let mut tries = vec![Vec::new(); assignment.entries().len()];
        for result in results {
            if let Some(task) = result.task.filter(|task| task.assignment == assignment.id)
                && let Some(place) = places.get(&task.word)
            {
                tries[*place].push(*result);
            }
        }
        for word in &mut tries {
            word.sort_by_key(|result| (round_of(result), result.started, result.game));
        }
        Self { assignment, tries }
    }

    /// Each word with its tries.
    fn words(&self) -> impl Iterator<Item = (&'a Entry, &Vec<&'a GameResult>)> {
        self.assignment.entries().iter().zip(&self.tries)
    }

    /// The first try at each word, if there has been one. Practice never counts as that.
    pub fn first_tries(&self) -> Vec<Option<Attempt>> {
        self.words()
            .map(|(entry, tries)| Some(Attempt::of(first_try(tries)?, entry)))
            .collect()
    }

    /// How many of the words have been played.
    pub fn played(&self) -> usize {
        self.tries
            .iter()
            .filter_map(|tries| first_try(tries))
            .count()
    }

    pub fn is_finished(&self) -> bool {
        self.played() == self.tries.len()
    }

    /// Whether every word has been played and, if that is asked, written from memory.
    pub fn is_done(&self) -> bool {
        self.step(0) == Step::Done
    }

    /// The game for the first word that has not been played.
    pub fn next_word(&self) -> Option<Setup> {
        let (entry, _) = self.words().find(|(_, tries)| first_try(tries).is_none())?;
        Some(self.assignment.setup(entry, 0))
    }

    /// The words whose latest try was missed, each with the round that it is due in.
    fn still_missed(&self) -> impl Iterator<Item = (&'a Entry, u32)> {
        self.words().filter_map(|(entry, tries)| {
            let latest = tries.last()?;
            let is_missed = Attempt::of(latest, entry).is_missed();
            is_missed.then(|| (entry, round_of(latest).saturating_add(1)))
        })
    }

    /// How many words still need practice.
    pub fn missed(&self) -> usize {
        self.still_missed().count()
    }

    /// The round of practice that is due or under way, if any word needs it.
    pub fn practice_round(&self) -> Option<u32> {
        self.still_missed().map(|(_, round)| round).min()
    }

    /// What comes next in a round. Round 0 deals each word once, and a later one each missed word.
    pub fn step(&self, round: u32) -> Step<'a> {
        let mut games = self.tries.iter().flatten();
        if self.assignment.plan.spelling
            && let Some(game) = games.find(|game| game.awaits_spelling())
        {
            return Step::Spell(game);
        }
        let setup = match round {
            0 => self.next_word(),
            _ => {
                let due = self.still_missed().find(|(_, due)| *due == round);
                due.map(|(entry, _)| self.assignment.setup(entry, round))
            }
        };
        setup.map_or(Step::Done, Step::Play)
    }
}

fn first_try<'a>(tries: &[&'a GameResult]) -> Option<&'a GameResult> {
    tries
        .first()
        .copied()
        .filter(|result| round_of(result) == 0)
}

/// Where each word is in an assignment, by its fingerprint.
pub(super) fn places(assignment: &Assignment) -> HashMap<u64, usize> {
    assignment
        .entries()
        .iter()
        .map(fingerprint)
        .zip(0..)
        .collect()
}
