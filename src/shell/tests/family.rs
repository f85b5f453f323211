//! Several players on one computer.

use std::fs;

use super::driver::Driver;
use crate::controller::screens::{home, players};
use crate::controller::{Action, Destination};
use crate::model::codebreaker::Board;
use crate::model::engine::Difficulty;
use crate::model::games::Kind;
use crate::model::language::Language;
use crate::model::preferences::{Appearance, Choice};
use crate::store::Store;

fn play_as<'a>(driver: &'a mut Driver, name: &str) -> &'a mut Driver {
    driver
        .send(Destination::Players)
        .send(players::Message::Type(name.into()))
        .keys("\n")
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
