//! Keys and clicks, under X11.

use crate::desk::Desk;
use crate::process::until;

fn spaced(letters: impl Iterator<Item = char>) -> String {
    letters.map(String::from).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_new_player_wins_by_keyboard_loses_by_mouse_and_keeps_the_record() {
    let desk = Desk::new();
    let app = desk.open("");
    // The first Tab goes to Play, and Easy is up and to the left of it.
    desk.press("A n a Return Tab Up Left Left Left Return Tab Tab Tab Tab Tab Return");
    let secret = desk.home.secret();
    assert_eq!(secret.len(), 3);
    desk.press(&format!(
        "ctrl+a alt+b {} Return",
        spaced(secret.chars().cycle().skip(1).take(3))
    ));
    until("the move's save", || {
        desk.home.open_save()?.contains("moves: [\"").then_some(())
    });

    drop(app);
    let app = desk.open("");
    desk.press(&format!("Return Return {} Return", spaced(secret.chars())));
    desk.home.expect((1, 0));

    desk.click(48, 40);
    desk.click(180, 516);
    let secret = desk.home.secret();
    let codes = [
        "abc", "abd", "abe", "acb", "acd", "ace", "adb", "adc", "ade", "aeb", "aec",
    ];
    for wrong in codes.into_iter().filter(|code| *code != secret).take(10) {
        for letter in wrong.bytes() {
            desk.click(72 + 56 * u32::from(letter - b'a'), 636);
        }
        desk.click(580, 636);
    }
    desk.home.expect((1, 1));

    drop(app);
    let mut app = desk.open("");
    desk.press("ctrl+q");
    assert!(until("the exit", || app.0.try_wait().unwrap()).success());
    assert!(
        desk.home
            .text("stats", "")
            .starts_with("Ana: 1 won · 1 lost")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_spanish_keyboard_types_its_own_letter_and_dead_keys() {
    let desk = Desk::new();
    desk.run("setxkbmap es");
    let _app = desk.open("play hangman --lang es --secret ñú");
    desk.press("ntilde dead_acute u u u u u");
    desk.home.expect((1, 0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn quitting_waits_for_a_win_that_cannot_be_saved_yet() {
    let desk = Desk::new();
    let mut app = desk.open("play codebreaker --secret aecb");
    desk.home.secret();
    desk.home.block_saving();
    desk.press("a e c b Return ctrl+q sleep 1");
    assert_eq!(app.0.try_wait().unwrap(), None);
    desk.home.allow_saving();
    desk.press("Return");
    assert!(until("the exit", || app.0.try_wait().unwrap()).success());
    assert_eq!(desk.home.tally(), (1, 0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_backup_that_is_opened_is_offered_for_import() {
    let desk = Desk::new();
    desk.home.win("--data-dir other", 2);
    desk.home.text("export backup.ron --data-dir other", "");
    let _app = desk.open("open backup.ron");
    assert_eq!(desk.home.tally(), (0, 0));
    desk.press("Return");
    desk.home.expect((2, 0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn ctrl_q_quits_on_russian_and_greek_keyboards() {
    for layout in ["ru", "gr"] {
        let desk = Desk::new();
        desk.run(&format!("setxkbmap {layout}"));
        let mut app = desk.open("");
        // X11's numbers for the keys where an English keyboard has Ctrl and Q.
        desk.press("37+24");
        assert!(until("the exit", || app.0.try_wait().unwrap()).success());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_win_that_is_waiting_for_the_disk_is_saved_when_the_system_ends_the_program() {
    let mut desk = Desk::new();
    let mut app = desk.open("play codebreaker --secret aecb");
    desk.home.secret();
    let lock = std::fs::File::open(desk.home.path("data/lock")).unwrap();
    lock.lock().unwrap();
    desk.press("a e c b Return sleep 0.5");
    desk.log_out();
    std::thread::sleep(std::time::Duration::from_millis(500));
    drop(lock);
    until("the exit", || app.0.try_wait().unwrap());
    assert_eq!(desk.home.tally(), (1, 0));
}
