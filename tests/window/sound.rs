//! What a sound server gets, and a server that hangs.

use std::fs::File;
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};

use crate::desk::Desk;
use crate::process::{Running, until};

impl Desk {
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
    desk.home.expect((1, 0));
    desk.press("ctrl+q");
    assert!(until("the exit", || app.0.try_wait().unwrap()).success());
}
