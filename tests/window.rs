//! The real binary in a real window, with real keys and clicks. Needs Xvfb, xdotool and
//! PulseAudio: `cargo test --test window -- --ignored`.

#![cfg(target_os = "linux")]

mod common;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::net::UnixListener;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use common::Home;

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desk {
    home: Home,
    display: String,
    _server: Running,
}

/// Waits for something that the window does in its own time.
fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..600).find_map(|_| {
        look().or_else(|| {
            std::thread::sleep(Duration::from_millis(50));
            None
        })
    });
    found.unwrap_or_else(|| panic!("never saw {what}"))
}

impl Desk {
    fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x800x24 -noreset".split(' '))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let number = BufReader::new(server.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            home: Home::new(),
            display: format!(":{number}"),
            _server: Running(server),
        }
    }

    fn xdotool(&self, arguments: &str) -> bool {
        let mut command = Command::new("xdotool");
        command
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .output()
            .unwrap()
            .status
            .success()
    }

    fn open(&self, arguments: &str) -> Running {
        let app = Running(
            self.home
                .command(arguments)
                .env("DISPLAY", &self.display)
                .env("PULSE_SERVER", self.sound_server())
                .spawn()
                .unwrap(),
        );
        until("the window", || {
            self.xdotool(
                "search --onlyvisible --name ^Recreo$ windowmove 0 0 windowfocus --sync sleep 1",
            )
            .then_some(())
        });
        app
    }

    /// The address of the only sound server that the window may use, if a test starts one.
    fn sound_server(&self) -> String {
        format!("unix:{}", self.home.path("sound").display())
    }

    /// Starts a sound server with no device.
    fn start_sound_server(&self) -> Running {
        let socket = self.home.path("sound");
        let server = Command::new("pulseaudio")
            .args(
                "-n --daemonize=no --exit-idle-time=-1 --disable-shm --use-pid-file=no".split(' '),
            )
            .args([
                "-L",
                "module-null-sink sink_name=out rate=44100 norewinds=1",
                "-L",
            ])
            .arg(format!(
                "module-native-protocol-unix auth-anonymous=1 socket={}",
                socket.display()
            ))
            .env("HOME", self.home.path(""))
            .env("XDG_RUNTIME_DIR", self.home.path(""))
            .stderr(Stdio::null())
            .spawn();
        let server = Running(server.unwrap());
        until("the sound server", || socket.exists().then_some(()));
        server
    }

    /// The loudest sample that the sound server plays while some keys are pressed.
    fn loudest_during(&self, keys: &str) -> u16 {
        let path = self.home.path("heard.raw");
        let recorder = Command::new("parec")
            .args("-d out.monitor --format=s16le --channels=1 --latency-msec=20".split(' '))
            .env("HOME", self.home.path(""))
            .env("PULSE_SERVER", self.sound_server())
            .stdout(File::create(&path).unwrap())
            .spawn();
        let recorder = Running(recorder.unwrap());
        until("a recording", || {
            (path.metadata().ok()?.len() > 0).then_some(())
        });
        self.press(&format!("{keys} sleep 2"));
        drop(recorder);
        let bytes = std::fs::read(path).unwrap();
        let samples = bytes
            .as_chunks()
            .0
            .iter()
            .map(|pair| i16::from_le_bytes(*pair));
        samples.map(i16::unsigned_abs).max().unwrap()
    }

    /// Presses the keys that these names stand for.
    fn press(&self, keys: &str) {
        assert!(self.xdotool(&format!("key --delay 120 {keys}")));
    }

    fn click(&self, x: u32, y: u32) {
        assert!(self.xdotool(&format!("mousemove {x} {y} sleep 0.1 click 1 sleep 0.15")));
    }

    /// The text of the open game's save.
    fn open_save(&self) -> Option<String> {
        let files = self.home.path("data/games/open").read_dir().ok()?.flatten();
        let mut saves = files.filter(|entry| entry.path().extension().is_some_and(|e| e == "ron"));
        std::fs::read_to_string(saves.next()?.path()).ok()
    }

    /// The secret of the open game of Code Breaker, from its save.
    fn secret(&self) -> String {
        until("a saved game", || {
            let save = self.open_save()?;
            let secret = save.split("deal: \"").nth(1)?.split('"').next()?;
            Some(secret.to_lowercase())
        })
    }

    fn expect(&self, tally: (u64, u64)) {
        until(&format!("a tally of {tally:?}"), || {
            (self.home.tally() == tally).then_some(())
        });
    }
}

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
    let secret = desk.secret();
    assert_eq!(secret.len(), 3);
    desk.press(&format!(
        "ctrl+a alt+b {} Return",
        spaced(secret.chars().cycle().skip(1).take(3))
    ));
    until("the move's save", || {
        desk.open_save()?.contains("moves: [\"").then_some(())
    });

    drop(app);
    let app = desk.open("");
    desk.press(&format!("Return Return {} Return", spaced(secret.chars())));
    desk.expect((1, 0));

    desk.click(48, 40);
    desk.click(180, 516);
    let secret = desk.secret();
    let codes = [
        "abc", "abd", "abe", "acb", "acd", "ace", "adb", "adc", "ade", "aeb", "aec",
    ];
    for wrong in codes.into_iter().filter(|code| *code != secret).take(10) {
        for letter in wrong.bytes() {
            desk.click(72 + 56 * u32::from(letter - b'a'), 636);
        }
        desk.click(580, 636);
    }
    desk.expect((1, 1));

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
    assert!(
        Command::new("setxkbmap")
            .args(["-display", &desk.display, "es"])
            .status()
            .unwrap()
            .success()
    );
    let _app = desk.open("play hangman --lang es --secret ñú");
    desk.press("ntilde dead_acute u u u u u");
    desk.expect((1, 0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn quitting_waits_for_a_win_that_cannot_be_saved_yet() {
    let desk = Desk::new();
    let mut app = desk.open("play codebreaker --secret aecb");
    desk.secret();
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
    desk.expect((2, 0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_sound_server_gets_soft_sounds_and_none_while_they_are_switched_off() {
    let desk = Desk::new();
    let _server = desk.start_sound_server();
    let _app = desk.open("play codebreaker --secret aecb");
    let soft = 1000..i16::MAX as u16 / 2;
    assert!(soft.contains(&desk.loudest_during("a b c d Return")));
    assert_eq!(desk.loudest_during("ctrl+m a b c e Return"), 0);
    desk.press("ctrl+m a e c b sleep 1");
    assert!(soft.contains(&desk.loudest_during("Return")));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_sound_server_that_never_answers_holds_up_neither_play_nor_quitting() {
    let desk = Desk::new();
    let hung = UnixListener::bind(desk.home.path("sound")).unwrap();
    hung.set_nonblocking(true).unwrap();
    let mut app = desk.open("play codebreaker --secret aecb");
    desk.press("a");
    let _connection = until("a call to the server", || hung.accept().ok());
    desk.press("e c b Return");
    desk.expect((1, 0));
    desk.press("ctrl+q");
    assert!(until("the exit", || app.0.try_wait().unwrap()).success());
}
