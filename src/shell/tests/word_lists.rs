//! Bringing a word list in, putting its reading right, and typing one.

use iced::Size;
use iced::keyboard;
use iced::keyboard::key::Named;
use iced_test::simulator::press_key;

use super::driver::Driver;
use crate::controller::files::FileAction;
use crate::controller::hangman::Destination;
use crate::controller::hangman::list_editor::table::{Change, Picker};
use crate::controller::hangman::list_editor::{self, Column, KeepError, Message, Tab};
use crate::controller::{Action, Key, Notice, Screen};
use crate::external::Encoding;
use crate::external::hangman::{ColumnRole, Cut, RowRole};
use crate::model::language::Language;
use crate::view;
use crate::view::testing::TestWindow;

fn editor(driver: &Driver) -> &list_editor::Screen {
    let Screen::ListEditor(editor) = &driver.app.screen else {
        panic!("{:?}", driver.app.screen)
    };
    editor
}

/// A column of the editor's rows, with the blank one after them.
fn cells(driver: &Driver, column: Column) -> Vec<&str> {
    editor(driver)
        .rows
        .iter()
        .map(|row| row.cell(column))
        .collect()
}

fn words(driver: &Driver) -> Vec<&str> {
    cells(driver, Column::Word)
}

fn doubts(driver: &Driver) -> usize {
    editor(driver).table.as_ref().unwrap().doubts.len()
}

fn pasted(text: &str) -> Driver {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver.clipboard = text.into();
    driver
        .send(Action::go(Destination::Topics))
        .send(Key::Paste);
    driver
}

fn opened(fixture: &str) -> Driver {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let path = format!("tests/fixtures/lists/{fixture}");
    driver.send(Action::use_file(FileAction::OpenAny, path.into(), false));
    driver
}

#[test]
fn pasted_words_open_a_list_and_then_add_to_it() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::go(Destination::Topics))
        .send(Key::Paste);
    assert_eq!(driver.app.notices.newest(), Some(&Notice::NothingToPaste));
    for (pasted, words) in [("sun\nmoon", 2), ("star", 3)] {
        driver.clipboard = pasted.into();
        driver.send(Key::Paste);
        assert!(
            matches!(&driver.app.screen, Screen::ListEditor(editor) if editor.words() == words)
        );
    }
}

#[test]
fn a_lists_edits_survive_the_same_paste_and_go_only_with_an_agreed_rereading() {
    let mut driver = pasted("sun\nmoon");
    driver.send(Message::Remove(0)).send(Key::Paste);
    assert_eq!(words(&driver), ["moon", "sun", "moon", ""]);
    driver
        .send(Message::Remove(1))
        .send(Message::AskChange(Change::Cut(Cut::Whole)));
    assert_eq!(words(&driver), ["moon", "moon", ""]);
    driver.keys("\n").send(Key::Undo);
    assert_eq!(words(&driver), ["moon", "sun", "moon", ""]);
}

#[test]
fn a_doubt_about_added_words_is_shown_and_settling_it_keeps_the_earlier_ones() {
    let mut driver = pasted("sun\nmoon");
    driver.send(Message::Show(Tab::Words)).clipboard = "Sky\nstar\ncomet\ncloud".into();
    driver.send(Key::Paste);
    assert_eq!((editor(&driver).tab, doubts(&driver)), (Tab::Table, 1));
    driver.send(Message::AskChange(Change::Row(0, RowRole::LeftOut)));
    assert_eq!(
        words(&driver),
        ["sun", "moon", "star", "comet", "cloud", ""]
    );
    assert_eq!(doubts(&driver), 0);
}

#[test]
fn corrections_add_up_and_one_pick_turns_words_and_clues_round() {
    let mut driver = opened("mac-roman.csv");
    assert!(doubts(&driver) > 0);
    for change in [
        Change::Row(1, RowRole::LeftOut),
        Change::Encoding(Encoding::for_label("macintosh").unwrap()),
        Change::Column(1, ColumnRole::Clue),
    ] {
        driver.send(Message::AskChange(change));
    }
    assert_eq!(
        (words(&driver)[0], cells(&driver, Column::Clue)[0]),
        ("badger", "tejón")
    );
    assert_eq!(doubts(&driver), 0);
}

#[test]
fn another_sheet_is_read_afresh() {
    let mut driver = opened("two-sheets.xlsx");
    for change in [
        Change::Row(2, RowRole::LeftOut),
        Change::Column(3, ColumnRole::Word),
        Change::Sheet(1),
    ] {
        driver.send(Message::AskChange(change));
    }
    assert_eq!(words(&driver), ["pulpo", "ballena", "medusa", ""]);
    assert_eq!(editor(&driver).name, "two-sheets");
    driver
        .send(Message::TypeName("Mine".into()))
        .send(Message::AskChange(Change::Sheet(0)));
    assert_eq!(
        (editor(&driver).name.as_str(), words(&driver)[0]),
        ("Mine", "nutria")
    );
}

#[test]
fn the_next_sheet_can_be_added_to_the_words_so_far() {
    let mut driver = opened("two-sheets.xlsx");
    driver.send(Message::Remove(0)).send(Message::AddSheet(1));
    assert_eq!(
        words(&driver)[3..],
        ["ardilla", "garduña", "pulpo", "ballena", "medusa", ""]
    );
    assert_eq!(editor(&driver).name, "Animales del bosque");
}

#[test]
fn escape_closes_a_picker_before_it_leaves() {
    let mut driver = opened("table.md");
    driver.send(Message::Open(Picker::Cut)).keys("^");
    let table = editor(&driver).table.as_ref().unwrap();
    assert!(table.picker.is_none() && driver.app.dialog.is_none());
}

#[test]
fn a_repeated_word_is_not_saved_at_the_cost_of_its_clue() {
    let mut driver = pasted("cow;Moos\npig;Grunts");
    driver
        .send(Message::TypeCell(2, Column::Word, "Cow; Gives milk".into()))
        .send(Key::Save);
    assert_eq!(editor(&driver).error, Some(KeepError::Repeated(2, 0)));
    driver
        .send(Message::TypeCell(2, Column::Clue, String::new()))
        .send(Key::Save);
    assert_eq!(driver.app.context.games.lists[0].entries.len(), 2);
}

#[test]
fn a_list_is_typed_with_enter_and_semicolons() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver.send(Action::go(Destination::NewList));
    let mut window = TestWindow::new(Size::new(1000.0, 700.0));
    for typed in "May\notter; It swims; River\nmole\tDigs; hides".chars() {
        let event = match typed {
            '\n' => press_key(Named::Enter, None),
            '\t' => press_key(Named::Tab, None),
            _ => press_key(
                keyboard::Key::Character(typed.to_string().into()),
                Some(typed.to_string().into()),
            ),
        };
        for message in window.send(view::view(&driver.app), event) {
            driver.send(message);
        }
    }
    driver.send(Message::TypeCell(
        2,
        Column::Word,
        "bat; It flies; Cave".into(),
    ));
    assert_eq!(editor(&driver).name, "May");
    assert_eq!(words(&driver), ["otter", "mole", "bat", ""]);
    assert_eq!(
        cells(&driver, Column::Clue),
        ["It swims", "Digs; hides", "It flies", ""]
    );
    assert_eq!(cells(&driver, Column::Category), ["River", "", "Cave", ""]);
}
