//! The controller, the store and the views together, with no display.

mod battles;
mod class;
mod coaching;
mod drafts;
mod driver;
mod endings;
mod family;
mod files;
mod fit;
mod inspector;
mod pegs;
mod practice;
mod reading;
mod repaint;
mod today;
mod word_lists;

use driver::Driver;
use iced::keyboard::key::Named;
use iced::{Event, Point, Size, mouse};
use iced_test::simulator::press_key;

use crate::controller::codebreaker::{self, solver};
use crate::controller::dialog::Dialog;
use crate::controller::files::FileAction;
use crate::controller::hangman::{self, topics};
use crate::controller::screens::home;
use crate::controller::towers::{self, config_form, path_editor, saved_configs};
use crate::controller::{Action, Answer, Destination, Key, Message, Screen, session};
use crate::formats;
use crate::model::codebreaker::Board;
use crate::model::engine::{Dice, Side};
use crate::model::games::{Kind, Setup};
use crate::model::language::Language;
use crate::model::preferences::Choice;
use crate::model::towers::{Battle, Cell, Race, Setting};
use crate::store::Store;
use crate::view;
use crate::view::testing::TestWindow;

#[test]
fn a_drawn_path_and_a_typed_configuration_are_saved_and_played() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::go(towers::Destination::SavedConfigs))
        .send(saved_configs::Message::New);
    for (field, typed) in [
        (Setting::Resistance { tower: 0 }, "7"),
        (Setting::Miss(Race::Dwarf), "0"),
        (Setting::Critical(Race::Dwarf), "0"),
        (Setting::Miss(Race::Elf), "0"),
        (Setting::Critical(Race::Elf), "0"),
    ] {
        driver.send(config_form::Message::Type(
            config_form::Input::Number(field),
            typed.into(),
        ));
    }
    driver
        .send(Action::go(towers::Destination::PathEditor))
        .send(path_editor::Message::Press(Cell(1, 1)))
        .keys("dd")
        .send(path_editor::Message::Save)
        .file("short.txt")
        .keys("^");
    driver
        .send(config_form::Message::SaveAs)
        .file("mine.txt")
        .send(config_form::Message::Play);

    let screen = driver.towers();
    assert_eq!(
        screen.state().field().land.paths,
        [[Cell(1, 1), Cell(1, 2), Cell(1, 3)]]
    );
    assert_eq!(screen.state().towers(), [7, 600]);
    assert_eq!(
        formats::towers::config::read(&driver.path("mine.txt"), &mut Vec::new()).unwrap(),
        driver.app.context.games.configs[0].draft
    );
}

#[test]
fn a_typed_path_asks_before_overwriting_and_keeps_its_text_after_a_failure() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    std::fs::write(driver.path("old"), "mine").unwrap();
    driver.send(FileAction::ExportBackup).file("old").keys("^");
    assert_eq!(std::fs::read_to_string(driver.path("old")).unwrap(), "mine");
    driver.send(FileAction::ImportBackup).file("old");
    assert!(
        matches!(&driver.app.dialog, Some(Dialog::Prompt(prompt)) if prompt.typed.ends_with("old") && prompt.error.is_some())
    );
}

#[test]
fn a_dropped_list_is_previewed_named_played_and_deleted() {
    let mut driver = Driver::new(Language::SPANISH, false);
    let path = driver.path("semana.csv");
    std::fs::write(&path, "Palabra;Pista\nsol;Brilla\n123;x\n").unwrap();
    driver.send(Action::use_file(FileAction::OpenAny, path, false));
    assert!(
        matches!(&driver.app.screen, Screen::ListEditor(editor) if editor.words() == 1 && editor.skipped.count == 1)
    );
    driver.keys("\nsol^");
    assert_eq!(
        driver
            .app
            .context
            .player()
            .unwrap()
            .tally(Kind::Hangman)
            .won,
        1
    );
    let name = driver.app.context.games.lists[0].name.clone();
    driver
        .send(Action::go(hangman::Destination::Topics))
        .send(topics::Message::AskDelete(name))
        .keys("\n^")
        .send(Action::go(hangman::Destination::Topics));
    assert_eq!(driver.app.context.games.lists, []);
}

#[test]
fn a_wrong_answer_to_the_computer_is_caught_and_can_be_corrected() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::go(codebreaker::Destination::Solver))
        .keys("00\n");
    assert!(
        matches!(&driver.app.screen, Screen::Solver(screen) if matches!(screen.hint, Some(Err(_))))
    );
    driver.send(solver::Message::Select(0)).keys("40\n");
    assert!(matches!(&driver.app.screen, Screen::Solver(screen) if screen.solution().is_some()));
}

#[test]
fn no_key_on_any_screen_panics_or_miscounts() {
    let named = [
        Key::Enter,
        Key::Enter,
        Key::Backspace,
        Key::Delete,
        Key::Undo,
        Key::Save,
        Key::Help,
        Key::Escape,
        Key::LargerText,
        Key::Push(Side::East),
        Key::Push(Side::West),
    ];
    let arrows = [Side::North, Side::South, Side::East, Side::West].map(Key::Arrow);
    let keys: Vec<_> = "abcdefnswp0123459?-+., ñßİ李"
        .chars()
        .map(Key::Text)
        .chain(named)
        .chain(arrows)
        .collect();
    let places = [
        Action::go(codebreaker::Destination::Solver),
        Action::go(towers::Destination::PathEditor),
        Action::go(codebreaker::Destination::CustomBoard),
        Action::go(codebreaker::Destination::Guide),
        Action::Go(Destination::Duel(Kind::CodeBreaker)),
        Action::Go(Destination::Duel(Kind::Hangman)),
        Action::Go(Destination::Players),
        Action::Go(Destination::Records),
    ]
    .map(Message::from);
    let openings: Vec<_> = Kind::ALL
        .iter()
        .copied()
        .map(|kind| home::Message::Play(kind).into())
        .chain(places)
        .collect();
    let (mut driver, mut dice) = (Driver::new(Language::ENGLISH, false), Dice::new(1));
    for (round, opening) in openings.iter().cycle().take(6 * openings.len()).enumerate() {
        driver
            .keys("^")
            .send(Action::BackWithoutAsking)
            .send(opening.clone());
        for _ in 0..120 {
            driver
                .send(Message::Key(keys[dice.below(keys.len())]))
                .send(Message::Tick);
        }
        // Whatever the keys have done, some games must end for the tally to be checked.
        if round % 2 == 0 {
            driver
                .send(opening.clone())
                .keys("\n")
                .send(session::Message::GiveUp);
        }
    }
    assert_eq!(
        Store::new(Some(&driver.path("data"))).roster(),
        driver.app.context.roster
    );
    assert!(driver.app.context.player().unwrap().total().played() > 0);
}

#[test]
fn a_file_to_be_saved_gets_a_name_in_the_players_language() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    for (language, name) in [
        (Language::ENGLISH, "recreo-backup.ron"),
        (Language::SPANISH, "recreo-copia.ron"),
    ] {
        driver
            .send(Choice::Language(Some(language)))
            .send(FileAction::ExportBackup);
        assert!(matches!(&driver.app.dialog, Some(Dialog::Prompt(prompt)) if prompt.typed == name));
    }
}

#[test]
fn a_guess_is_clicked_and_entered_in_the_real_view_and_its_labels_tell_the_result() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let code = Board::default().read("aecb").ok();
    driver.send(Action::start(
        Setup::CodeBreaker(Board::default(), code),
        None,
    ));

    let mut window = TestWindow::new(Size::new(1000.0, 700.0));
    let contents = window.contents(view::view(&driver.app));
    let click = |position: Point| {
        [
            mouse::Event::CursorMoved { position },
            mouse::Event::ButtonPressed(mouse::Button::Left),
            mouse::Event::ButtonReleased(mouse::Button::Left),
        ]
        .map(Event::Mouse)
    };
    let clicks = ["A", "B", "C", "D"].map(|letter| click(contents.find(letter).center()));
    for event in clicks
        .into_iter()
        .flatten()
        .chain([press_key(Named::Enter, None)])
    {
        for message in window.send(view::view(&driver.app), event) {
            driver.send(message);
        }
    }

    let contents = window.contents(view::view(&driver.app));
    let result = "Guess 1: A B C D. 2 in place, 1 misplaced.";
    let page = contents.find("Code Breaker");
    let row = contents.find(result);
    let next = contents.find("Guess 2, being typed: blank, blank, blank, blank");
    assert!(row.is_within(&page) && row.y < next.y);
}

#[test]
fn a_file_dropped_over_a_dialog_leaves_an_editors_work_behind_it() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let path = driver.path("paths.txt");
    std::fs::write(&path, "NIVEL=1\nCAMINO=1\n7;14\n7;13\n").unwrap();
    driver
        .send(Action::go(towers::Destination::PathEditor))
        .send(path_editor::Message::Press(Cell(1, 1)))
        .send(Dialog::Help)
        .send(Action::use_file(FileAction::OpenAny, path, false))
        .keys("^");
    assert!(
        matches!(&driver.app.screen, Screen::PathEditor(editor) if editor.drawing[0][0] == [Cell(1, 1)])
    );
}

#[test]
fn a_maximised_window_is_remembered_with_the_size_that_it_had_before() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    for (width, height, is_maximized) in [(800, 600, false), (1920, 1040, true)] {
        driver
            .send(Message::Resized { width, height })
            .send(Answer::Maximized(is_maximized));
    }
    let preferences = &driver.send(Key::Quit).restart().app.context.preferences;
    assert_eq!(
        (preferences.window, preferences.maximized),
        ((800, 600), true)
    );
}
