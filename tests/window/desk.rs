//! An X11 display of a test's own. The window can reach no other server than those the test starts.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::common::Home;
use crate::process::{self, Running, until};

/// A session bus that starts no services by itself.
const BUS_CONFIG: &str = r#"<busconfig>
  <listen>ADDRESS</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"#;

pub struct Desk {
    pub home: Home,
    display: String,
    server: Option<Running>,
}

impl Desk {
    pub fn new() -> Self {
        Self::with_screen("1280x800")
    }

    pub fn with_screen(size: &str) -> Self {
        let words = format!("Xvfb -displayfd 1 -screen 0 {size}x24 -noreset");
        let mut server = Running::start(
            process::command(&words)
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        Self {
            home: Home::new(),
            display: format!(":{}", lines.next().unwrap().unwrap()),
            server: Some(server),
        }
    }

    /// Ends the display, which gives its programs no close request.
    pub fn log_out(&mut self) {
        self.server = None;
    }

    /// The address of the sound server, if a test starts one.
    pub fn sound_server(&self) -> String {
        format!("unix:{}", self.home.path("sound").display())
    }

    fn bus_address(&self) -> String {
        format!("unix:path={}", self.home.path("bus").display())
    }

    /// Starts the session bus, and connects to it.
    pub fn start_bus(&self) -> (Running, zbus::blocking::Connection) {
        let address = self.bus_address();
        self.home
            .write("bus.conf", BUS_CONFIG.replace("ADDRESS", &address));
        let daemon = self.start("dbus-daemon --nofork --config-file bus.conf");
        let connect = || zbus::blocking::connection::Builder::address(address.as_str())?.build();
        (daemon, until("the session bus", || connect().ok()))
    }

    fn place(&self, mut command: Command) -> Command {
        command
            .current_dir(self.home.path(""))
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path(""))
            .env("XDG_RUNTIME_DIR", self.home.path(""))
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus_address())
            .env("PULSE_SERVER", self.sound_server())
            .env("GSETTINGS_BACKEND", "memory");
        for name in ["WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_THEME"] {
            command.env_remove(name);
        }
        command
    }

    /// Another program on this desk, with arguments split at spaces.
    pub fn command(&self, words: &str) -> Command {
        self.place(process::command(words))
    }

    /// Starts such a program, and leaves it running.
    pub fn start(&self, words: &str) -> Running {
        let mut command = self.command(words);
        Running::start(command.stdout(Stdio::null()).stderr(Stdio::null()))
    }

    /// Runs one that must succeed, and returns what it prints.
    pub fn run(&self, words: &str) -> String {
        process::output(&mut self.command(words)).unwrap_or_else(|| panic!("{words} failed"))
    }

    /// Recreo on this desk.
    pub fn recreo(&self, arguments: &str) -> Command {
        self.place(self.home.command(arguments))
    }

    /// Opens Recreo's window in the corner of the screen, with the keyboard.
    pub fn open(&self, arguments: &str) -> Running {
        let app = Running::start(&mut self.recreo(arguments));
        self.on_window("windowmove 0 0 windowfocus --sync sleep 1");
        app
    }

    /// Waits for the window, gives xdotool some commands for it, and returns what they print.
    pub fn on_window(&self, commands: &str) -> String {
        let words = format!("xdotool search --onlyvisible --name ^Recreo$ {commands}");
        until("the window", || process::output(&mut self.command(&words)))
    }

    /// How much of the window is dark, from 0 to 1.
    pub fn dark_share(&self) -> f64 {
        let picture = self.command("xwd -silent -name Recreo").output().unwrap();
        // Each pixel is blue, green, red and a spare byte.
        let (_, pixels) = picture.stdout.as_rchunks::<4>();
        let dark = pixels.iter().filter(|[_, green, ..]| *green < 128);
        dark.count() as f64 / pixels.len() as f64
    }

    /// Presses the keys that these names stand for.
    pub fn press(&self, keys: &str) {
        self.run(&format!("xdotool key --delay 120 {keys}"));
    }

    pub fn click(&self, x: u32, y: u32) {
        self.run(&format!(
            "xdotool mousemove {x} {y} sleep 0.1 click 1 sleep 0.15"
        ));
    }
}
