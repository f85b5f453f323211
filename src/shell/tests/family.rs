//! Several players on one computer.

use std::fs;

use iced::{Color, Size};

use super::driver::Driver;
use crate::controller::dialog::{Dialog, Question};
use crate::controller::hangman::set_word;
use crate::controller::screens::{duel, home, players};
use crate::controller::{Action, Destination, Key, Screen, codebreaker, player_form, session};
use crate::model::codebreaker::Board;
use crate::model::engine::Difficulty;
use crate::model::games::{Kind, RankingKey, Setup};
use crate::model::language::Language;
use crate::model::players::{Avatar, Tally};
use crate::model::preferences::{Appearance, Choice};
use crate::model::samples::name;
use crate::store::Store;
use crate::view::{self, testing::TestWindow};

fn play_as<'a>(driver: &'a mut Driver, name: &str) -> &'a mut Driver {
    driver
        .send(Destination::Players)
        .type_name(name)
        .send(players::Message::Add)
}

fn choose(driver: &mut Driver, kind: Kind, difficulty: Difficulty) {
    driver.send(home::Message::ChooseDifficulty(kind, difficulty));
}

/// The theme, the difficulty of Hangman, and that of the board in `settings.ron`.
fn choices(driver: &Driver) -> (Appearance, Difficulty, Difficulty) {
    let context = &driver.app.context;
    let mut store = Store::new(Some(&driver.path("data")));
    let board = store.board();
    assert_eq!(board, context.games.board);
    let stored = store.preferences().of(context.player_id()).clone();
    assert_eq!(stored.appearance, context.personal().appearance);
    (
        stored.appearance,
        stored.hangman_difficulty,
        board.difficulty(),
    )
}

#[test]
fn each_player_keeps_their_own_choices_and_starts_from_the_shared_ones() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    play_as(&mut driver, "Ana").send(Choice::Appearance(Appearance::Dark));
    choose(&mut driver, Kind::CodeBreaker, Difficulty::Expert);
    play_as(&mut driver, "Beto");
    assert_eq!(
        choices(&driver),
        (Appearance::System, Difficulty::Normal, Difficulty::Normal)
    );
    choose(&mut driver, Kind::CodeBreaker, Difficulty::Easy);
    choose(&mut driver, Kind::Hangman, Difficulty::Easy);
    play_as(&mut driver, "Ana");
    assert_eq!(
        choices(&driver),
        (Appearance::Dark, Difficulty::Normal, Difficulty::Expert)
    );
    play_as(&mut driver, "Beto");
    assert_eq!(
        choices(&driver),
        (Appearance::System, Difficulty::Easy, Difficulty::Easy)
    );
}

#[test]
fn an_edit_of_the_settings_is_the_board_of_whoever_plays_next_and_a_bad_one_stays() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let path = driver.path("data/settings.ron");
    choose(
        play_as(&mut driver, "Ana"),
        Kind::CodeBreaker,
        Difficulty::Easy,
    );
    fs::write(&path, "(length: 5, letters: 8, attempts: 10)").unwrap();
    assert_eq!(choices(play_as(&mut driver, "Beto")).2, Difficulty::Hard);
    assert_eq!(choices(play_as(&mut driver, "Ana")).2, Difficulty::Easy);

    fs::write(&path, "(length: cinco").unwrap();
    play_as(&mut driver, "Beto").send(Action::Reload);
    assert_eq!(driver.app.context.games.board, Board::default());
    assert_eq!(fs::read_to_string(&path).unwrap(), "(length: cinco");
}

#[test]
fn a_child_picks_an_animal_and_plays_under_its_name_until_it_is_changed() {
    let mut driver = Driver::new(Language::SPANISH, false);
    for name in ["Búho", "Búho (2)"] {
        driver
            .send(Destination::Players)
            .send(players::Message::Form(player_form::Message::Pick(
                Avatar::Owl,
            )))
            .send(players::Message::Submit);
        let player = driver.app.context.player().unwrap();
        assert_eq!((player.name.as_str(), player.avatar()), (name, Avatar::Owl));
        assert!(matches!(driver.app.screen, Screen::Home(_)));
    }
    let id = driver.app.context.player_id().unwrap();
    driver
        .send(Destination::Players)
        .send(players::Message::StartEditing(id))
        .send(players::Message::Form(player_form::Message::Pick(
            Avatar::Cat,
        )))
        .type_name("ليلى")
        .keys("\n")
        .restart();
    let player = driver.app.context.player().unwrap();
    assert_eq!(
        (player.id, player.name.as_str(), player.avatar()),
        (id, "ليلى", Avatar::Cat)
    );
}

#[test]
fn with_several_players_the_start_asks_who_is_playing_and_enter_picks_the_last() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    assert!(matches!(driver.restart().app.screen, Screen::Home(_)));
    for name in ["Beto", "Ciro", "Beto"] {
        play_as(&mut driver, name);
    }
    assert!(matches!(driver.restart().app.screen, Screen::Players(_)));
    let game = &driver.keys("\n\nabcd\n").code_breaker().session.game;
    assert_eq!(
        (game.header().name.as_str(), game.moves().len()),
        ("Beto", 1)
    );

    play_as(&mut driver, "Ciro");
    assert!(matches!(driver.app.screen, Screen::Home(_)));
    assert_eq!(driver.app.context.own_unfinished().count(), 0);
}

#[test]
fn a_name_that_reads_from_right_to_left_is_drawn_on_its_own_tile() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    play_as(&mut driver, "שרה");
    play_as(&mut driver, "Beto").send(Destination::Players);
    let mut window = TestWindow::new(Size::new(1000.0, 700.0));
    let texts = window.contents(view::view(&driver.app)).texts;
    let (name, _) = texts
        .iter()
        .find(|(_, text)| text.ends_with("שרה"))
        .unwrap();
    let picture = window.draw(view::view(&driver.app), Color::WHITE);
    let pixels = picture.around(name.center(), 8);
    assert!(pixels.iter().any(|pixel| *pixel != pixels[0]));
}

fn totals(driver: &Driver) -> [u32; 2] {
    driver.app.context.duel().unwrap().totals()
}

#[test]
fn a_match_takes_turns_keeps_its_score_across_a_restart_and_leaves_solo_games_alone() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    play_as(&mut driver, "Beto")
        .send(Action::start(
            Setup::CodeBreaker(Board::default(), None),
            Some(7),
        ))
        .keys("abcd\n^");
    let beto = driver.app.context.player_id().unwrap();
    play_as(&mut driver, "Ana")
        .send(Action::start(
            Setup::CodeBreaker(Board::default(), None),
            Some(7),
        ))
        .keys("abcd\n^");
    let solo = driver.app.context.unfinished.clone();
    assert_eq!(solo.len(), 2);

    driver
        .send(Destination::Duel(Kind::CodeBreaker))
        .send(duel::Message::ChooseRival(beto));
    driver
        .keys("\nfedd\n")
        .send(Key::Backspace)
        .keys("c\nabcd\nfedc\n")
        .wait();
    assert_eq!(driver.code_breaker().session.game.header().player, beto);
    assert_eq!(totals(&driver), [0, 9]);

    driver
        .keys("\n\nbade\nabcd\n")
        .send(Action::Quit)
        .restart()
        .keys("\n");
    assert_eq!(driver.app.context.own_unfinished().count(), 1);
    driver
        .send(Destination::Duel(Kind::Hangman))
        .keys("\nbadc\nbade\n")
        .wait();
    assert_eq!(totals(&driver), [8, 9]);

    driver
        .keys("\n\nabcd\n")
        .send(session::Message::GiveUp)
        .wait()
        .keys("\n")
        .send(duel::Message::AskEnd);
    assert!(matches!(
        driver.app.dialog,
        Some(Dialog::Confirm(Question::EndDuel, _))
    ));
    driver
        .keys("^\ncafe\ncafe\n")
        .wait()
        .keys("\n")
        .send(duel::Message::AskEnd);
    let Screen::Duel(screen) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    let ended = screen.ended.clone().unwrap();
    assert_eq!(
        (ended.totals(), ended.leader()),
        ([18, 9], driver.app.context.player_id())
    );

    let context = &driver.restart().app.context;
    assert_eq!((context.duel(), &context.unfinished), (None, &solo));
    assert_eq!(
        context.roster.get(beto).unwrap().total(),
        Tally { won: 1, lost: 1 }
    );
}

#[test]
fn a_match_of_words_adds_its_second_player_and_refuses_the_first_as_a_rival() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let rival = |name: &str| duel::Message::Form(player_form::Message::Type(name.into()));
    play_as(&mut driver, "Ana").send(Destination::Duel(Kind::Hangman));
    assert_eq!(
        driver.send(rival("ANA")).keys("\n").app.context.duel(),
        None
    );
    driver.send(rival("Beto")).keys("\n123\n");
    assert!(matches!(&driver.app.screen, Screen::SetWord(screen) if screen.error.is_some()));
    driver
        .send(set_word::Message::TypeWord("sol".into()))
        .keys("\nxsol");
    assert_eq!(totals(&driver), [0, 5]);
    let beto = driver.app.context.roster.named(&name("Beto")).unwrap();
    assert_eq!(beto.tally(Kind::Hangman).won, 1);
    assert_eq!(driver.app.context.player().unwrap().name, name("Ana"));
}

#[test]
fn a_match_of_words_keeps_the_difficulty_that_it_began_with() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    play_as(&mut driver, "Beto");
    choose(play_as(&mut driver, "Ana"), Kind::Hangman, Difficulty::Easy);
    driver.send(Destination::Duel(Kind::Hangman)).keys("\n");
    play_as(&mut driver, "Beto")
        .send(Destination::Duel(Kind::Hangman))
        .keys("\nsol\n");
    let turn = driver.app.context.duel_game().unwrap();
    assert!(
        matches!(turn.ranking_key(), RankingKey::Hangman(config) if config.difficulty == Difficulty::Easy)
    );
}

#[test]
fn ending_a_match_ends_its_turn_which_is_lost_only_if_it_was_begun() {
    for (moves, lost) in [("", 0), ("abcd\n", 1)] {
        let mut driver = Driver::new(Language::ENGLISH, false);
        driver
            .send(Destination::Duel(Kind::CodeBreaker))
            .keys(&format!("\nfedc\n{moves}^"));
        let finder = driver.app.context.duel().unwrap().finder();
        driver.send(duel::Message::AskEnd);
        assert_eq!(driver.app.dialog.is_some(), lost > 0);
        if lost > 0 {
            driver.keys("\n");
        }
        let context = &driver.restart().app.context;
        assert_eq!((context.duel(), context.unfinished.len()), (None, 0));
        let tally = context.roster.get(finder).unwrap().total();
        assert_eq!(tally, Tally { won: 0, lost });
    }
}

#[test]
fn a_turn_has_its_finders_theme_and_help_halves_its_points_after_asking() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let theme = |driver: &Driver| driver.app.context.personal().appearance;
    driver.send(Choice::Appearance(Appearance::Dark));
    play_as(&mut driver, "Beto").send(Destination::Duel(Kind::CodeBreaker));
    assert_eq!(theme(driver.keys("\nfedc\n")), Appearance::Dark);

    driver.keys("abcd\n?");
    assert!(matches!(
        driver.app.dialog,
        Some(Dialog::Confirm(Question::AcceptHelpInTurn, _))
    ));
    driver.keys("\nfedc\n").wait();
    assert_eq!(totals(&driver), [0, 5], "of the 9 that the game scored");
    assert_eq!(theme(driver.keys("\n")), Appearance::System);
}

#[test]
fn going_on_from_the_review_of_a_turn_returns_to_the_match() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Destination::Duel(Kind::CodeBreaker))
        .keys("\nfedc\nfedc\n");
    let game = Box::new(driver.code_breaker().session.game.clone());
    driver
        .send(Action::go(codebreaker::Destination::Review(game)))
        .send(Action::PlayAgain(Kind::CodeBreaker));
    assert!(matches!(driver.app.screen, Screen::Duel(_)));
    assert_eq!(driver.app.context.unfinished, []);
}
