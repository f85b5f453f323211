//! Ready-made values for tests and benchmarks.

use std::sync::Arc;

#[cfg(test)]
use proptest::test_runner::Config;
#[cfg(test)]
use proptest::test_runner::RngSeed;

use super::codebreaker::Board;
use super::engine::{Difficulty, GameId, Header, Origin, Outcome, PlayerId};
use super::games::{AnyGame, RankingKey, Setup};
use super::hangman;
use super::hangman::{Entry, Source, Word, WordList};
use super::language::Language;
use super::players::Name;
use super::stats::GameResult;

/// The same cases on every run.
#[cfg(test)]
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn board(length: usize, letters: usize, attempts: usize, repeats: bool) -> Board {
    Board::parse(
        [
            &length.to_string(),
            &letters.to_string(),
            &attempts.to_string(),
        ],
        repeats,
    )
    .unwrap()
}

pub fn entry(word: &str) -> Entry {
    Entry {
        word: Word::new(word).unwrap(),
        clue: None,
        category: None,
    }
}

pub fn word_source(words: &[&str]) -> Source {
    Source::List(
        Arc::new(WordList {
            name: name("Test"),
            entries: words.iter().map(|word| entry(word)).collect(),
        }),
        None,
    )
}

pub fn hangman_config(difficulty: Difficulty) -> hangman::Config {
    hangman::Config {
        difficulty,
        language: Language::ENGLISH,
        list: None,
    }
}

/// Ana's game, dealt by chance with its id as its number.
pub fn header(id: u64) -> Header {
    Header {
        id: GameId(id),
        player: PlayerId(1),
        name: name("Ana"),
        started: id as i64,
        spent: 0,
        origin: Origin::Chance(id),
        helped: false,
        resigned: false,
        notes: String::new(),
    }
}

/// A game of Code Breaker at Normal: just dealt, or won at the first guess.
pub fn code_game(id: u64, won: bool) -> AnyGame {
    let mut any = Setup::CodeBreaker(Board::default(), None)
        .deal(header(id))
        .unwrap();
    if let (AnyGame::CodeBreaker(game), true) = (&mut any, won) {
        game.play(game.state().secret()).unwrap();
    }
    any
}

/// A ranked result of Code Breaker at Normal; a score of 0 is a loss.
pub fn result(game: u64, player: u64, score: u32) -> GameResult {
    GameResult {
        game: GameId(game),
        player: PlayerId(player),
        ranking_key: RankingKey::CodeBreaker(Board::default()),
        outcome: if score > 0 {
            Outcome::Won
        } else {
            Outcome::Lost
        },
        score,
        measure: 11 - score.clamp(1, 10),
        reserve: 0,
        odds: None,
        ranked: true,
        started: game as i64,
        spent: 1000,
    }
}
