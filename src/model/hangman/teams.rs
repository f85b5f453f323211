//! Teams that take turns at the words of a list. It is no player's game, and gives no result.

use std::ops::RangeInclusive;

use super::{Config, Event, Hangman, Move, Rejection, Source};
use crate::model::engine::{Outcome, Rules};

/// How many teams can play.
pub const TEAMS: RangeInclusive<usize> = 2..=4;
/// What finishing a word scores, beside a point for each letter uncovered.
pub const WORD_BONUS: usize = 3;

/// A list being played by teams. The turn passes after every try, so that all stay in the game.
#[derive(Debug, Clone, PartialEq)]
pub struct Contest {
    source: Source,
    config: Config,
    /// The game number of the first word. Those after it go through every other word once.
    first_number: u64,
    /// How many words the list has, and which of them is on the board, from 1.
    pub words: usize,
    pub place: usize,
    pub word: Hangman,
    pub scores: Vec<usize>,
    /// Whose turn it is.
    pub turn: usize,
    /// What the last try made happen, and which team it gave how many points.
    pub events: Vec<Event>,
    pub gain: Option<(usize, usize)>,
}

fn deal(source: &Source, config: &Config, number: u64) -> Option<Hangman> {
    Hangman::start(Hangman::VERSION, config, &source.deal(config, number)?)
}

impl Contest {
    /// `None` if there is no word to deal.
    pub fn new(source: Source, config: Config, teams: usize, first_number: u32) -> Option<Self> {
        let first_number = first_number.into();
        Some(Self {
            words: source.pool(config.difficulty).len(),
            place: 1,
            word: deal(&source, &config, first_number)?,
            scores: vec![0; teams.clamp(*TEAMS.start(), *TEAMS.end())],
            turn: 0,
            events: Vec::new(),
            gain: None,
            source,
            config,
            first_number,
        })
    }

    /// Makes the try of the team whose turn it is. Once the word has ended, tries change nothing.
    pub fn play(&mut self, play: &Move) -> Result<(), Rejection> {
        if self.word.outcome().is_some() {
            return Ok(());
        }
        let hidden = |word: &Hangman| {
            word.places()
                .iter()
                .filter(|(_, is_known)| !is_known)
                .count()
        };
        let before = hidden(&self.word);
        self.events = self.word.play(play)?;
        let bonus = if self.word.outcome() == Some(Outcome::Won) {
            WORD_BONUS
        } else {
            0
        };
        let points = before - hidden(&self.word) + bonus;
        self.scores[self.turn] += points;
        self.gain = (points > 0).then_some((self.turn, points));
        self.turn = (self.turn + 1) % self.scores.len();
        Ok(())
    }

    pub fn is_last_word(&self) -> bool {
        self.place >= self.words
    }

    /// Whether every word has been played to its end.
    pub fn is_over(&self) -> bool {
        self.is_last_word() && self.word.outcome().is_some()
    }

    /// Puts up the next word, which each team opens in its turn. Returns whether there was one.
    pub fn next_word(&mut self) -> bool {
        let number = self.first_number + self.place as u64;
        let Some(word) = deal(&self.source, &self.config, number).filter(|_| !self.is_last_word())
        else {
            return false;
        };
        self.turn = self.place % self.scores.len();
        self.place += 1;
        self.word = word;
        self.events.clear();
        self.gain = None;
        true
    }

    /// The teams with the highest score.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.scores.iter().max();
        (0..self.scores.len())
            .filter(|team| Some(&self.scores[*team]) == best)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::engine::Difficulty;
    use crate::model::samples::{hangman_config, word_source};

    fn contest(words: &[&str], teams: usize) -> Contest {
        Contest::new(
            word_source(words),
            hangman_config(Difficulty::Normal),
            teams,
            7,
        )
        .unwrap()
    }

    #[test]
    fn each_try_scores_its_letters_and_passes_the_turn_unless_it_is_refused() {
        let mut contest = contest(&["banana"], 3);
        contest.play(&Move::Letter('a')).unwrap();
        assert!(contest.play(&Move::Letter('a')).is_err());
        contest.play(&Move::Letter('z')).unwrap();
        assert_eq!((&contest.scores[..], contest.turn), (&[3, 0, 0][..], 2));
        contest.play(&Move::read("banana")).unwrap();
        contest.play(&Move::Letter('n')).unwrap();
        assert_eq!(contest.scores, [3, 0, 3 + WORD_BONUS]);
        assert_eq!(contest.leaders(), [2]);
    }

    #[test]
    fn every_word_comes_once_and_each_team_opens_in_turn() {
        let mut contest = contest(&["one", "two", "three", "four", "five"], 2);
        let mut dealt = vec![(contest.word.capitals(), contest.turn)];
        while contest.next_word() {
            dealt.push((contest.word.capitals(), contest.turn));
        }
        let (mut words, openers): (Vec<_>, Vec<_>) = dealt.into_iter().unzip();
        words.sort();
        assert_eq!(words, ["FIVE", "FOUR", "ONE", "THREE", "TWO"]);
        assert_eq!(openers, [0, 1, 0, 1, 0]);
    }
}
