//! Accents, refusals, keyboards and the choice of words.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::model::engine::{Dice, Difficulty, Outcome};
use crate::model::games::Setup;
use crate::model::samples::{entry, hangman_config, seeded, word_source};
use crate::model::suite::RandomPlay;

fn start(word: &str) -> Hangman {
    let config = hangman_config(Difficulty::Normal);
    Hangman::start(
        Hangman::VERSION,
        &config,
        &Source::Secret(entry(word)).deal(&config, 0).unwrap(),
    )
    .unwrap()
}

fn after(word: &str, tries: &[&str]) -> Hangman {
    let mut game = start(word);
    for typed in tries {
        game.play(&Move::read(typed)).unwrap();
    }
    game
}

#[test]
fn latin_and_greek_accents_fold_but_enye_and_other_marks_do_not() {
    assert_eq!(after("γάτα", &["α"]).pattern(), "_Ά_Α");
    assert_eq!(after("πρωτεΐνη", &["ί"]).pattern(), "_____ΐ__");
    assert_eq!(after("camión", &["o"]).pattern(), "____Ó_");
    assert_eq!(after("pingüino", &["u", "o\u{301}"]).pattern(), "____Ü__O");
    assert_eq!(after("año", &["n"]).misses(), 1);
    assert_eq!(after("año", &["ñ"]).pattern(), "_Ñ_");
    assert_eq!(after("йод", &["и"]).misses(), 1);
    assert_eq!(after("Straße", &["s", "ß"]).pattern(), "S___ß_");
    assert_eq!(start("R2-D2 va").pattern(), "_2-_2 __");
}

#[test]
fn a_word_can_be_said_without_the_letters_that_keyboards_lack() {
    for (word, said) in [
        ("nœud", "noeud"),
        ("noeud", "NŒUD"),
        ("ёлка", "елка"),
        ("Straße", "strasse"),
        ("γάτα", "ΓΑΤΑ"),
        ("Işık", "ışık"),
    ] {
        assert_eq!(after(word, &[said]).outcome(), Some(Outcome::Won), "{word}");
    }
}

#[test]
fn dotless_i_is_a_letter_of_its_own() {
    assert_eq!(after("sır", &["i", "sir"]).misses(), 2);
    assert_eq!(after("sir", &["ı", "sır"]).misses(), 2);
    assert_eq!(after("kırmızı ip", &["ı"]).pattern(), "_ı__ı_ı __");
    assert_eq!(after("Işık", &["ı"]).pattern(), "ı_ı_");
}

#[test]
fn letters_that_look_alike_share_a_key() {
    // The second letter is a Latin o, as a slip of the keyboard's layout leaves it.
    let game = after("мoлоко", &["о"]);
    assert_eq!(game.pattern(), "_O_О_О");
    assert!(game.keys().contains('О') && !game.keys().contains('O'));
    assert_eq!(after("đak", &["ð"]).pattern(), "Đ__");
}

#[test]
fn a_game_begun_under_the_first_rules_keeps_its_letters() {
    let after_first = |word: &str, typed: &str| {
        let deal = Deal {
            entry: entry(word),
            keys: "SIRNŒUDΓΆΑΤЁЛКА".into(),
        };
        let mut game = Hangman::start(1, &hangman_config(Difficulty::Normal), &deal).unwrap();
        game.play(&Move::read(typed)).unwrap();
        (game.pattern(), game.misses())
    };
    assert_eq!(after_first("γάτα", "α"), ("___Α".into(), 0));
    assert_eq!(after_first("sır", "i"), ("_I_".into(), 0));
    assert_eq!(after_first("nœud", "noeud"), ("____".into(), 1));
    assert_eq!(after_first("ёлка", "елка"), ("____".into(), 1));
    assert_eq!(after_first("ёлка", "a"), ("____".into(), 1));
}

#[test]
fn refusals_cost_nothing() {
    let mut game = after("perro", &["ó", "gato"]);
    assert_eq!(
        game.play(&Move::read("O")),
        Err(Rejection::AlreadyTried("O".into()))
    );
    assert_eq!(
        game.play(&Move::read("GATO")),
        Err(Rejection::AlreadyTried("GATO".into()))
    );
    assert_eq!(
        game.play(&Move::read("7")),
        Err(Rejection::NotALetter("7".into()))
    );
    assert_eq!((game.hits(), game.misses_left()), (1, 5));
}

#[test]
fn the_sixth_miss_loses_and_the_whole_word_wins() {
    assert_eq!(after("sol", &["a", "b", "c", "d", "luna"]).outcome(), None);
    assert_eq!(
        after("sol", &["a", "b", "c", "d", "luna", "e"]).outcome(),
        Some(Outcome::Lost)
    );
    let won = after("oso pálido", &["x", "OSOPALIDO"]);
    assert_eq!(
        (won.outcome(), won.standing().score),
        (Some(Outcome::Won), 5)
    );
    assert_eq!(won.pattern(), "OSO PÁLIDO");
}

#[test]
fn the_keyboard_is_the_same_for_every_word_of_a_list_in_one_script() {
    let source = word_source(&["Straße", "año", "кот", "sun", "ёж"]);
    let keyboards: BTreeSet<_> = (0..5)
        .map(|number| source.deal(&hangman_config(Difficulty::Normal), number))
        .map(|deal| deal.unwrap().keys)
        .collect();
    assert_eq!(
        Vec::from_iter(keyboards),
        [
            "ABCDEFGHIJKLMNOPQRSTUVWXYZÑß",
            "ЁАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
        ]
    );
    assert_eq!(start("año").keys(), start("sun").keys());
}

#[test]
fn no_word_returns_until_the_category_is_used_up() {
    let source = word_source(&["uno", "dos", "tres", "cuatro", "cinco"]);
    let (mut seen, mut dice) = (Seen::default(), Dice::new(3));
    let words: Vec<_> = (0..50)
        .map(|_| {
            let number = source.fresh_number(Difficulty::Normal, &mut seen, &mut dice);
            let deal = source
                .deal(&hangman_config(Difficulty::Normal), number)
                .unwrap();
            seen.mark_met(&deal.entry);
            deal.entry.word.capitals()
        })
        .collect();
    assert!(
        words
            .chunks(5)
            .all(|round| round.iter().collect::<BTreeSet<_>>().len() == 5)
    );
    assert!(words.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn hard_draws_words_with_few_and_rare_letters() {
    let source = word_source(&["senate", "jazz", "eastern", "rates", "lynx", "nearest"]);
    let pool: Vec<_> = source
        .pool(Difficulty::Hard)
        .iter()
        .map(|entry| entry.word.as_str())
        .collect();
    assert_eq!(pool, ["jazz", "lynx"]);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn every_accepted_word_can_be_won_on_its_keyboard(typed in "\\PC{1,30}|[\u{a0}-\u{24f}\u{370}-\u{4ff}\u{1e00}-\u{1fff}]{1,30}") {
        prop_assume!(Word::new(&typed).is_ok());
        let mut game = start(&typed);
        let shapes: BTreeSet<_> = game.keys().chars().map(shape).collect();
        prop_assert_eq!(shapes.len(), game.keys().chars().count());
        while let Some(letter) = game.hidden_letter() {
            prop_assert!(keyboard_rows(game.keys()).concat().contains(&letter));
            prop_assert_eq!(game.play(&Move::Letter(letter)).map(drop), Ok(()));
        }
        prop_assert_eq!((game.outcome(), game.misses()), (Some(Outcome::Won), 0));
        prop_assert!(game.places().iter().all(|place| place.1));
    }
}

#[test]
fn each_try_yields_what_it_found_or_missed() {
    let mut game = start("coló");
    let word = |typed| Word::new(typed).unwrap();
    let events = ["o", "x", "sol", "colo"].map(|typed| game.play(&Move::read(typed)).unwrap());
    assert_eq!(
        events.concat(),
        [
            Event::LetterFound {
                letter: 'O',
                places: 2
            },
            Event::LetterMissed('X'),
            Event::WordMissed(word("sol")),
            Event::WordFound(word("coló"))
        ]
    );
}

impl RandomPlay for Hangman {
    const GAMES: u64 = 20;

    fn setup() -> Setup {
        Setup::Hangman(
            hangman_config(Difficulty::Easy),
            word_source(&["año", "sol", "tos"]),
        )
    }

    fn random_move(dice: &mut Dice) -> Self::Move {
        Move::read(dice.pick([
            "a", "Á", "ñ", "o", "7", "s", "t", "x", "z", "q", "w", "sol", "??", "k",
        ]))
    }
}
