//! The window under sway, a Wayland compositor, with no X11 to fall back on.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::Home;
use crate::process::{self, Running, until};

const CONFIG: &str = "output HEADLESS-1 resolution 1920x1080
xwayland disable
for_window [app_id=recreo] floating enable";
/// The first display that sway names.
const DISPLAY: &str = "wayland-1";
/// Who runs sway when the tests are root's, since it refuses to be.
const NOBODY: u32 = 65534;

struct Sway {
    _programs: Vec<Running>,
    folder: TempDir,
}

impl Sway {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("config"), CONFIG).unwrap();
        let mut sway = Self {
            _programs: Vec::new(),
            folder,
        };
        let mut compositor = sway.place(process::command("sway --config config"));
        compositor
            .current_dir(sway.folder.path())
            .env("WLR_BACKENDS", "headless")
            .env("WLR_RENDERER", "pixman")
            .env("WLR_LIBINPUT_NO_DEVICES", "1")
            .env_remove("WAYLAND_DISPLAY")
            .stderr(Stdio::null());
        if sway.folder.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(&sway.folder, Some(NOBODY), None).unwrap();
            compositor.uid(NOBODY).gid(NOBODY);
        }
        sway._programs.push(Running::start(&mut compositor));
        until("sway", || sway.ask("get_version"));
        // A window gets the focus only while there is a keyboard.
        let mut keyboard = sway.place(process::command("wtype -s 900000 -k Shift_L"));
        sway._programs.push(Running::start(&mut keyboard));
        sway
    }

    fn place(&self, mut command: Command) -> Command {
        command
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("SWAYSOCK", self.folder.path().join("control"))
            .env("WAYLAND_DISPLAY", DISPLAY)
            .env_remove("DISPLAY");
        command
    }

    fn ask(&self, what: &str) -> Option<Value> {
        let mut question = self.place(process::command(&format!("swaymsg --type {what}")));
        serde_json::from_str(&process::output(&mut question)?).ok()
    }

    /// Waits until there is one window, with the keyboard and of this size.
    fn expect_window(&self, width: u32, height: u32) {
        until(&format!("a window of {width} by {height}"), || {
            let workspaces = self.ask("get_workspaces")?;
            let [window] = workspaces[0]["floating_nodes"].as_array()?.as_slice() else {
                return None;
            };
            let size = &window["window_rect"];
            let is_it = size["width"] == width && size["height"] == height;
            (is_it && window["focused"] == true).then_some(())
        });
    }

    /// Types with wtype's arguments, after a pause in which the window takes in the new keyboard.
    fn type_keys(&self, keys: &str) {
        let words = format!("wtype -s 500 -d 100 {keys} -s 300");
        assert!(process::output(&mut self.place(process::command(&words))).is_some());
    }
}

#[test]
#[ignore = "needs sway and wtype"]
fn under_wayland_a_new_player_wins_and_the_window_grows_for_large_text() {
    let (sway, home) = (Sway::start(), Home::new());
    let mut app = Running::start(&mut sway.place(home.command("")));
    sway.expect_window(1000, 700);
    sway.type_keys("Begoña -k Return -s 300 -k Tab -k Return");
    sway.type_keys(&format!("{} -k Return", home.secret()));
    home.expect((1, 0));
    assert!(home.text("stats", "").starts_with("Begoña: 1 won"));

    for (width, height) in [(1000, 700), (1000, 720), (1120, 840), (1280, 960)] {
        sway.type_keys("-M ctrl -k equal -m ctrl");
        sway.expect_window(width, height);
    }
    sway.type_keys("-M ctrl -k q -m ctrl");
    assert!(until("the exit", || app.0.try_wait().unwrap()).success());
}
