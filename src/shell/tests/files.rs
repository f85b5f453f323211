//! Late answers, long transfers, and quitting when saving has failed.

use std::fs;
use std::sync::mpsc;

use super::driver::Driver;
use crate::controller::dialog::{Dialog, Question};
use crate::controller::files::{FileAction, Transfer};
use crate::controller::towers::{self, path_editor};
use crate::controller::{Action, Answer, App, Context, Destination, Effect, Notice, Screen};
use crate::external::{FileErrorKind, Opening};
use crate::model::codebreaker::Board;
use crate::model::games::Setup;
use crate::model::language::Language;
use crate::model::samples::code_game;
use crate::model::towers::Cell;
use crate::shell::Job;
use crate::store::{Progress, Store, disk};

/// In a game whose code is AECB.
fn playing() -> Driver {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let code = Board::default().read("aecb").ok();
    driver.send(Action::start(
        Setup::CodeBreaker(Board::default(), code),
        None,
    ));
    driver
}

/// In the path editor, with a path drawn.
fn editing() -> Driver {
    let mut driver = Driver::new(Language::ENGLISH, false);
    driver
        .send(Action::go(towers::Destination::PathEditor))
        .send(path_editor::Message::Press(Cell(1, 1)))
        .keys("dd");
    driver
}

fn editor(driver: &Driver) -> &path_editor::Screen {
    match &driver.app.screen {
        Screen::PathEditor(editor) => editor,
        other => panic!("{other:?}"),
    }
}

fn stored_wins(driver: &Driver) -> u32 {
    Store::new(Some(&driver.path("data"))).roster().all()[0]
        .total()
        .won
}

fn shown_wins(driver: &Driver) -> u32 {
    driver.app.context.player().unwrap().total().won
}

fn shown_error(driver: &Driver) -> Option<&FileErrorKind> {
    match driver.app.notices.newest()? {
        Notice::FileError(error) => Some(&error.kind),
        _ => None,
    }
}

#[test]
fn a_win_on_a_full_disk_is_saved_at_quit_once_there_is_room() {
    let mut driver = playing();
    disk::STEPS_LEFT.set(0);
    driver.keys("aecb\n");
    disk::STEPS_LEFT.set(usize::MAX);
    assert_eq!(stored_wins(&driver), 0);
    assert!(driver.send(Action::Quit).has_quit);
    assert_eq!(stored_wins(&driver), 1);
}

#[test]
fn quitting_asks_while_the_disk_is_still_full() {
    for makes_room in [true, false] {
        let mut driver = playing();
        disk::STEPS_LEFT.set(0);
        driver.keys("aecb\n").send(Action::Quit).keys("\n");
        assert!(matches!(driver.app.dialog, Some(Dialog::CannotSave(_))) && !driver.has_quit);
        if makes_room {
            disk::STEPS_LEFT.set(usize::MAX);
            driver.keys("\n");
        } else {
            driver.send(Action::run(Effect::QuitAnyway));
            disk::STEPS_LEFT.set(usize::MAX);
        }
        assert_eq!(
            (driver.has_quit, stored_wins(&driver)),
            (true, makes_room.into())
        );
    }
}

#[test]
fn a_disk_that_fills_twice_is_reported_twice_and_not_at_every_move() {
    let mut driver = playing();
    for (steps, guess, is_reported) in [
        (0, "abcd\n", true),
        (0, "abce\n", false),
        (usize::MAX, "abcf\n", false),
        (0, "abdc\n", true),
    ] {
        disk::STEPS_LEFT.set(steps);
        driver.send(Action::DismissNotice).keys(guess);
        assert_eq!(shown_error(&driver).is_some(), is_reported, "{guess}");
    }
}

#[test]
fn after_a_panic_the_worker_says_so_goes_on_saving_and_lets_the_window_close() {
    let mut driver = playing();
    driver.perform(Job::on_store(|_| panic!("a bug")));
    assert_eq!(shown_error(&driver), Some(&FileErrorKind::Internal));
    assert!(driver.keys("aecb\n").send(Action::Quit).has_quit);
    assert_eq!(stored_wins(&driver), 1);
}

#[test]
fn a_file_dialog_answers_only_the_question_that_opened_it() {
    let mut driver = editing();
    let [late, timely] = ["late.txt", "timely.txt"].map(|name| driver.path(name));
    driver.send(path_editor::Message::Save).keys("^s");
    driver.send(path_editor::Message::Save);
    let [(first, chooser), (second, _)] = <[_; 2]>::try_from(driver.choosers.clone()).unwrap();
    assert_eq!(
        (chooser.title.as_str(), chooser.filter.1),
        ("Save the paths", &["txt"][..])
    );

    driver.send(Answer::Browsed(first, Vec::new()));
    driver.send(Answer::Browsed(first, vec![late.clone()]));
    assert_eq!(driver.app.notices.newest(), Some(&Notice::LateChoice));
    assert!(!late.exists() && driver.app.dialog.is_some());
    driver.send(Answer::Browsed(second, vec![timely.clone()]));
    assert!(fs::read_to_string(&timely).unwrap().ends_with("1;3\n2;3\n"));
    assert_eq!(
        (&editor(&driver).file, &driver.app.dialog),
        (&Some(timely), &None)
    );
}

#[test]
fn an_export_that_ends_in_an_editor_is_not_its_file() {
    let mut driver = editing();
    let backup = driver.path("backup.ron");
    Store::new(Some(&driver.path("data"))).save(&code_game(1, true));
    driver.send(Dialog::Help).send(Action::use_file(
        FileAction::ExportBackup,
        backup.clone(),
        true,
    ));
    assert_eq!(driver.app.notices.newest(), Some(&Notice::Written(backup)));
    assert_eq!(
        (&editor(&driver).file, &driver.app.dialog),
        (&None, &Some(Dialog::Help))
    );
}

#[test]
fn the_window_writes_nothing_over_the_data_folders_files() {
    let mut driver = editing();
    let log = driver.path("data/history.log");
    let before = fs::read(&log).unwrap();
    driver
        .send(path_editor::Message::Save)
        .file("data/history.log")
        .keys("\n");
    assert_eq!(fs::read(&log).unwrap(), before);
}

#[test]
fn a_dropped_backup_is_offered_for_import() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let backup = driver.path("from school");
    let mut other = Store::new(Some(&driver.path("school")));
    other.save(&code_game(1, true));
    other.export(&backup, Progress::unseen()).unwrap();

    driver
        .send(Destination::Records)
        .send(Action::use_file(FileAction::OpenAny, backup, false));
    assert!(matches!(
        driver.app.dialog,
        Some(Dialog::Confirm(Question::Import(_), _))
    ));
    assert_eq!(
        driver.keys("\n").app.notices.newest(),
        Some(&Notice::Imported(1))
    );
    assert_eq!(
        (driver.app.context.roster.all().len(), driver.app.transfer),
        (2, None)
    );
}

#[test]
fn a_backup_imported_at_the_first_start_offers_its_players() {
    let mut driver = Driver::new(Language::ENGLISH, false);
    let backup = driver.path("backup.ron");
    let mut other = Store::new(Some(&driver.path("old computer")));
    other.save(&code_game(1, true));
    other.export(&backup, Progress::unseen()).unwrap();
    fs::remove_dir_all(driver.path("data")).unwrap();
    let context = Context::new(Default::default(), Default::default(), 1);
    driver.app = App::new(context, Opening::File(backup));
    let is_welcome =
        |app: &App| matches!(&app.screen, Screen::Players(players) if players.is_welcome);

    assert!(is_welcome(&driver.send(Action::DismissNotice).app));
    driver.keys("\n");
    assert!(matches!(driver.app.screen, Screen::Players(_)) && !is_welcome(&driver.app));
}

#[test]
fn moves_are_saved_while_a_transfer_runs_and_it_can_be_cancelled() {
    let mut driver = playing();
    let backup = driver.path("backup.ron");
    let (go_on, held) = mpsc::channel();
    let (done, outcome) = mpsc::channel();
    driver.waits = false;
    driver.app.transfer = Some(Transfer {
        is_export: true,
        percent: Some(0),
    });
    driver.perform(Job::on_store(move |worker| {
        worker.start_transfer(move |worker| {
            held.recv().unwrap();
            let progress = worker.progress(Default::default());
            done.send(worker.store.export(&backup, progress)).unwrap();
        });
    }));

    driver.keys("aecb\n").send(FileAction::ImportBackup);
    assert_eq!(stored_wins(&driver), 1);
    assert_eq!(driver.app.notices.newest(), Some(&Notice::TransferRunning));
    driver.send(Action::run(Effect::CancelTransfer));
    go_on.send(()).unwrap();
    assert_eq!(
        outcome.recv().unwrap().unwrap_err().kind,
        FileErrorKind::Cancelled
    );
    assert!(!driver.path("backup.ron").exists());
}

#[test]
fn a_game_finished_in_another_window_is_called_that() {
    let mut driver = playing();
    let mut game = driver.keys("^").app.context.unfinished[0].clone();
    game.resign();
    Store::new(Some(&driver.path("data"))).save(&game);
    driver.send(Action::Resume(game.header().id));
    assert_eq!(shown_error(&driver), Some(&FileErrorKind::AlreadyFinished));
    assert_eq!(driver.app.context.unfinished, []);
}

#[test]
fn the_window_finds_finished_games_that_a_sync_left_out_of_the_history() {
    let mut driver = playing();
    let files = ["data/history.log", "data/players.ron"].map(|name| driver.path(name));
    let before = files.clone().map(|path| fs::read(path).unwrap());
    driver.keys("aecb\n");
    for (path, contents) in files.iter().zip(before) {
        fs::write(path, contents).unwrap();
    }
    assert_eq!(shown_wins(driver.send(Action::run(Effect::Refresh))), 0);
    assert_eq!(
        shown_wins(driver.send(Action::run(Effect::CheckHistory))),
        1
    );
    assert_eq!(shown_error(&driver), Some(&FileErrorKind::Completed));
}
