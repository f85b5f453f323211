//! Ready-made values for tests and benchmarks.

use std::sync::Arc;

#[cfg(test)]
use proptest::test_runner::Config;
#[cfg(test)]
use proptest::test_runner::RngSeed;

use super::codebreaker::coach::Coach;
use super::codebreaker::{Board, Clue, Code, CodeRules, Feedback};
use super::engine::{Dice, Difficulty, GameId, Header, Origin, Outcome, PlayerId, Stop};
use super::games::{AnyGame, RankingKey, Setup};
use super::hangman;
use super::hangman::assignment::{Mark, Plan};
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

/// Clues as the commands take them: `ABCD=1,2 ABEF=0,2`.
pub fn clues(typed: &str) -> Vec<Clue> {
    let clue = |typed: &str| {
        let (guess, feedback) = typed.split_once('=')?;
        let (exact, misplaced) = feedback.split_once(',')?;
        Some(Clue {
            guess: Code::try_from(guess.to_owned()).ok()?,
            feedback: Feedback {
                exact: exact.parse().ok()?,
                misplaced: misplaced.parse().ok()?,
            },
        })
    };
    typed.split(' ').map(|typed| clue(typed).unwrap()).collect()
}

/// The clues after each guess of a game, until one code is left. Half of the guesses fit the
/// clues so far, and half are random.
pub fn positions(board: Board, seed: u64) -> Vec<Vec<Clue>> {
    let mut dice = Dice::new(seed);
    let secret = board.random_code(&mut dice);
    let mut fitting = Coach::new(board, Stop::default())
        .secrets()
        .unwrap()
        .to_vec();
    let (mut clues, mut positions) = (Vec::new(), Vec::new());
    while fitting.len() > 1 {
        let guess = if dice.percent(50) {
            fitting[dice.below(fitting.len())]
        } else {
            board.random_code(&mut dice)
        };
        let clue = Clue::of(guess, &secret);
        fitting.retain(|code| clue.admits(code));
        clues.push(clue);
        positions.push(clues.clone());
    }
    positions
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

/// The plan of "Week 1", with these words.
pub fn plan(words: &[&str]) -> Plan {
    let entries = words.iter().map(|word| entry(word)).collect();
    Plan::new(
        WordList {
            name: name("Week 1"),
            entries,
        },
        Language::ENGLISH,
    )
}

/// A player's game of one word of an assignment, played to this mark.
pub fn task_game(setup: &Setup, header: Header, mark: Mark) -> AnyGame {
    let mut any = setup
        .deal(Header {
            task: setup.task(),
            origin: Origin::Chosen,
            ..header
        })
        .unwrap();
    let AnyGame::Hangman(game) = &mut any else {
        panic!("{any:?}")
    };
    if mark == Mark::Helped {
        game.take_help();
    }
    match mark {
        Mark::Failed => game.resign(),
        _ => drop(
            game.play(hangman::Move::Word(game.state().capitals()))
                .unwrap(),
        ),
    }
    any
}

pub fn hangman_config(difficulty: Difficulty) -> hangman::Config {
    hangman::Config {
        difficulty,
        language: Language::ENGLISH,
        list: None,
        list_name: None,
    }
}

/// Ana's game, dealt by chance with its id as its number.
pub fn header(id: u64) -> Header {
    Header::new(
        GameId(id),
        PlayerId(1),
        name("Ana"),
        id as i64,
        Origin::Chance(id),
    )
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
        day: None,
        helped: false,
        accuracy: None,
        word: None,
        task: None,
        spelt: None,
    }
}
