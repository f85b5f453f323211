//! Unsaved work in each editor, across a window that ends without asking.

use std::path::Path;

use super::driver::Driver;
use crate::controller::hangman::class::{self, assignment_form};
use crate::controller::hangman::{self, list_editor};
use crate::controller::towers::{self, config_form, path_editor};
use crate::controller::{Action, Key, Screen};
use crate::model::hangman::Topic;
use crate::model::language::Language;
use crate::model::towers::{Cell, Race, Setting};

const MISSES: config_form::Input = config_form::Input::Number(Setting::Miss(Race::Elf));

fn draft_files(driver: &Driver) -> usize {
    driver
        .path("data/drafts")
        .read_dir()
        .map_or(0, Iterator::count)
}

/// Opens the window again, and takes the home screen's offer.
fn restore(driver: &mut Driver) {
    let id = driver.restart().app.context.own_drafts().next().unwrap().id;
    driver.inspecting = true;
    driver.wait().send(Action::RestoreDraft(id));
}

fn type_word(driver: &mut Driver, row: usize, word: &str) {
    driver.send(list_editor::Message::TypeCell(
        row,
        list_editor::Column::Word,
        word.into(),
    ));
}

#[test]
fn a_list_comes_back_with_its_wrong_words_and_goes_once_it_is_saved() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver.send(Action::go(hangman::Destination::NewList));
    assert_eq!(draft_files(&driver), 0);
    driver.send(list_editor::Message::TypeName("Week 3".into()));
    type_word(&mut driver, 0, "ñandú; a bird");
    type_word(&mut driver, 1, "???");

    restore(&mut driver);
    let Screen::ListEditor(editor) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    assert_eq!(editor.rows[1].cell(list_editor::Column::Word), "???");
    type_word(&mut driver, 1, "sol");
    assert_eq!(draft_files(&driver), 1);
    driver.send(Key::Save);
    let list = &driver.app.context.games.lists[0];
    assert_eq!(
        (list.name.as_str(), list.entries[0].clue.as_deref()),
        ("Week 3", Some("a bird"))
    );
    assert_eq!(draft_files(&driver), 0);
}

#[test]
fn an_assignment_comes_back_behind_the_editor_of_its_words() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::go(class::Destination::Form(None)))
        .send(assignment_form::Message::SetSpelling(true))
        .send(assignment_form::Message::TypeName("Week 4".into()))
        .send(assignment_form::Message::EditWords);
    type_word(&mut driver, 0, "moon");

    restore(&mut driver);
    driver.send(Key::Save).send(Key::Save);
    let plan = &driver.app.context.games.assignments[0].plan;
    assert!(plan.spelling);
    assert_eq!(
        (plan.list.name.as_str(), plan.list.entries[0].word.as_str()),
        ("Week 4", "moon")
    );
    assert_eq!(draft_files(&driver), 0);
}

fn check_form_and_drawing(driver: &mut Driver) {
    let Screen::PathEditor(editor) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    assert_eq!(
        editor.selected_path(),
        &[Cell(3, 3), Cell(3, 4), Cell(3, 5)]
    );
    assert_eq!(editor.level, 1);
    driver.keys("^").agree();
    let Screen::ConfigForm(form) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    assert_eq!(form.typed.get(MISSES), "lots");
}

#[test]
fn a_form_and_a_half_drawn_path_come_back_and_go_when_they_are_given_up() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::go(towers::Destination::NewConfig))
        .send(config_form::Message::Type(MISSES, "lots".into()))
        .send(Action::go(towers::Destination::PathEditor))
        .send(path_editor::Message::SelectLevel(1))
        .send(path_editor::Message::Press(Cell(3, 3)))
        .send(path_editor::Message::Drag(Cell(3, 5)));

    restore(&mut driver);
    check_form_and_drawing(&mut driver);
    assert_eq!(draft_files(&driver), 1);
    driver.send(Key::Quit).keys("\n");
    assert!(!driver.has_quit, "Enter alone throws nothing away");
    driver.send(Key::Quit).agree();
    assert!(driver.has_quit);
    assert_eq!(draft_files(&driver), 0);
}

#[test]
fn a_draft_waits_through_other_work_until_it_is_discarded() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver.send(Action::go(hangman::Destination::NewList));
    type_word(&mut driver, 0, "sun");
    let id = driver.restart().app.context.own_drafts().next().unwrap().id;
    driver
        .send(Action::go(class::Destination::Form(None)))
        .send(assignment_form::Message::Pick(Topic::BuiltIn(
            "animals".into(),
        )));
    assert_eq!(draft_files(&driver), 2);
    driver.keys("^").agree().send(Action::DiscardDraft(id));
    assert_eq!(draft_files(&driver), 0);
    assert_eq!(driver.app.context.own_drafts().next(), None);
}

/// Puts the stored draft of a form and a drawing in the data folder, as this player's and with an edit.
fn with_fixture(edit: impl Fn(String) -> String) -> Driver {
    let fixture = Path::new("tests/fixtures/drafts-1/0000000000000007.ron");
    let driver = Driver::new(Language::ENGLISH, false);
    let player = format!(
        "player: Some({})",
        driver.app.context.player_id().unwrap().0
    );
    let text = std::fs::read_to_string(fixture)
        .unwrap()
        .replace("player: Some(1)", &player);
    let folder = driver.path("data/drafts");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(fixture.file_name().unwrap()), edit(text)).unwrap();
    driver
}

#[test]
fn a_draft_of_format_1_opens() {
    let mut driver = with_fixture(|text| text);
    restore(&mut driver);
    check_form_and_drawing(&mut driver);
    driver.keys("^").agree();
    let Screen::ListEditor(editor) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    assert_eq!(editor.rows[0].cell(list_editor::Column::Clue), "a bird");
    driver.keys("^").agree();
    let Screen::AssignmentForm(form) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    assert_eq!((form.name.as_str(), form.plan.spelling), ("Week 4", true));
}

#[test]
fn a_drawing_that_was_edited_by_hand_keeps_what_is_possible() {
    let mut driver = with_fixture(|text| {
        text.replace("(3, 4)", "(200, 4)")
            .replace("level: 1", "level: 9")
    });
    restore(&mut driver);
    let Screen::PathEditor(editor) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    assert_eq!(
        (editor.level, &editor.drawing[1][0][..]),
        (3, &[Cell(3, 3)][..])
    );
}

#[test]
fn a_list_that_has_lost_its_assignment_and_its_player_is_kept_in_the_library() {
    let mut driver = with_fixture(|text| {
        let is_kept = |line: &&str| {
            !["Assignment(", "Config(", "Paths(", "player:"]
                .iter()
                .any(|start| line.trim().starts_with(start))
        };
        text.lines().filter(is_kept).collect()
    });
    restore(&mut driver);
    driver.send(Key::Save);
    assert_eq!(driver.app.context.games.lists[0].name.as_str(), "Week 4");
}

#[test]
fn a_draft_names_its_file_from_any_working_folder() {
    let mut driver = with_fixture(|text| {
        text.replace(
            "level: 1, file: None",
            r#"level: 1, file: Some("paths.txt")"#,
        )
    });
    restore(&mut driver);
    driver.keys("s");
    restore(&mut driver);
    let Screen::PathEditor(editor) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    assert_eq!(editor.file, std::path::absolute("paths.txt").ok());
}
