//! Worked games, and the feedback against a plainly written second version.

use proptest::prelude::*;

use super::*;
use crate::model::engine::{Dice, Outcome};
use crate::model::games::Setup;
use crate::model::samples::{board, seeded};
use crate::model::suite::RandomPlay;

fn start(board: Board, secret: &str) -> CodeBreaker {
    CodeBreaker::start(CodeBreaker::VERSION, &board, &board.read(secret).unwrap()).unwrap()
}

fn guess(game: &mut CodeBreaker, typed: &str) -> Result<(u8, u8), Rejection> {
    game.play(&game.board().read(typed)?)?;
    let feedback = game.clues().last().unwrap().feedback;
    Ok((feedback.exact, feedback.misplaced))
}

#[test]
fn aecb_is_broken_in_nine() {
    let mut game = start(Board::default(), "AECB");
    let guesses = [
        "abcd", "abed", "dbcf", "eabd", "baef", "cbea", "abec", "acbe",
    ];
    let feedbacks = [
        (2, 1),
        (1, 2),
        (1, 1),
        (0, 3),
        (0, 3),
        (0, 4),
        (1, 3),
        (1, 3),
    ];
    assert_eq!(
        guesses.map(|typed| guess(&mut game, typed).unwrap()),
        feedbacks
    );
    assert_eq!(game.outcome(), None);
    assert_eq!(guess(&mut game, "aecb"), Ok((4, 0)));
    assert_eq!(
        (game.outcome(), game.clues().len()),
        (Some(Outcome::Won), 9)
    );
    assert_eq!(game.standing().score, 2);
}

#[test]
fn ctxvz_is_lost_in_two_and_refusals_cost_nothing() {
    let mut game = start(board(5, 26, 2, false), "CTXVZ");
    assert_eq!(guess(&mut game, "abcde"), Ok((0, 1)));
    assert_eq!(
        guess(&mut game, "vwzyz"),
        Err(Rejection::RepeatedLetter('Z'))
    );
    assert_eq!(
        guess(&mut game, "uvwxyz"),
        Err(Rejection::WrongLength {
            expected: 5,
            given: 6
        })
    );
    assert_eq!(
        guess(&mut game, "abcdñ"),
        Err(Rejection::UnknownLetter {
            letter: 'Ñ',
            last: 'Z'
        })
    );
    assert_eq!(guess(&mut game, "vwxyz"), Ok((2, 1)));
    assert_eq!(
        (game.outcome(), game.standing().score),
        (Some(Outcome::Lost), 0)
    );
}

#[test]
fn a_repeated_letter_is_matched_once() {
    let mut game = start(board(4, 6, 10, true), "ABCD");
    assert_eq!(guess(&mut game, "AAAA"), Ok((1, 0)));
    assert_eq!(guess(&mut game, "EAAE"), Ok((0, 1)));
}

#[test]
fn a_win_on_the_last_attempt_is_a_win() {
    let mut game = start(board(2, 2, 1, false), "BA");
    guess(&mut game, "ba").unwrap();
    assert_eq!(
        (game.outcome(), game.failures(), game.standing().score),
        (Some(Outcome::Won), 0, 1)
    );
}

#[test]
fn a_form_hears_every_fault() {
    let faults = |typed| Board::parse(typed, false).unwrap_err();
    let numeric =
        |error: &BoardError| matches!(error, BoardError::Number(_, error) if error.numeric);
    assert_eq!(
        faults(["cinco", "-10", "1000"])
            .iter()
            .map(numeric)
            .collect::<Vec<_>>(),
        [false, true, true]
    );
    assert_eq!(
        faults(["5", "4", "10"]),
        [BoardError::TooFewLetters {
            length: 5,
            letters: 4
        }]
    );
}

/// Crosses out the exact pairs, then each letter found elsewhere, as one does on paper.
fn on_paper(guess: &Code, secret: &Code) -> Feedback {
    let differing = || guess.iter().zip(secret.iter()).filter(|(a, b)| a != b);
    let mut rest: Vec<_> = differing().map(|pair| pair.1).collect();
    let exact = (guess.len() - rest.len()) as u8;
    let mut misplaced = 0;
    for (letter, _) in differing() {
        if let Some(found) = rest.iter().position(|other| *other == letter) {
            rest.remove(found);
            misplaced += 1;
        }
    }
    Feedback { exact, misplaced }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn feedback_matches_the_paper_method(length in 2..=26_usize, spare in 0..8_usize, repeats: bool, seed: u64) {
        let board = board(length, (length + spare).min(26), 10, repeats);
        let mut dice = Dice::new(seed);
        let (guess, secret) = (board.random_code(&mut dice), board.random_code(&mut dice));
        prop_assert_eq!(board.check(&secret), Ok(()));
        prop_assert_eq!(Feedback::of(&guess, &secret), on_paper(&guess, &secret));
    }
}

#[test]
fn a_guess_yields_its_row_and_its_feedback() {
    let mut game = start(Board::default(), "AECB");
    guess(&mut game, "fedc").unwrap();
    let guess = Board::default().read("abcd").unwrap();
    let feedback = Feedback {
        exact: 2,
        misplaced: 1,
    };
    let clue = Clue { guess, feedback };
    assert_eq!(game.play(&guess), Ok(vec![Event::Guessed { row: 1, clue }]));
}

impl RandomPlay for CodeBreaker {
    const GAMES: u64 = 20;

    fn setup() -> Setup {
        Setup::CodeBreaker(Board::default(), None)
    }

    fn random_move(dice: &mut Dice) -> Self::Move {
        board(dice.pick([4, 4, 4, 5]), 7, 1, true).random_code(dice)
    }
}

#[test]
fn the_pairings_of_any_guess_add_up_to_its_feedback() {
    let board = crate::model::samples::board(5, 5, 10, true);
    let mut dice = crate::model::engine::Dice::new(1);
    for _ in 0..2000 {
        let [guess, secret] = [(); 2].map(|()| board.random_code(&mut dice));
        let (mut feedback, mut paired) = (Feedback::default(), Vec::new());
        for (place, pairing) in pairings(&guess, &secret).into_iter().enumerate() {
            let partner = match pairing {
                Pairing::Exact => place,
                Pairing::Misplaced(partner) => partner,
                Pairing::Spare | Pairing::Absent => {
                    assert_eq!(secret.contains(&guess[place]), pairing == Pairing::Spare);
                    continue;
                }
            };
            assert!(guess[place] == secret[partner] && !paired.contains(&partner));
            paired.push(partner);
            feedback.exact += u8::from(partner == place);
            feedback.misplaced += u8::from(partner != place);
        }
        assert_eq!(feedback, Feedback::of(&guess, &secret));
    }
}
