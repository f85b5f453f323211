//! The window's size on the desktop's screen, and the desktop's file dialog and theme.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use zbus::zvariant::{OwnedValue, Value};

use crate::at_spi::{AtSpi, BUTTON, FIELD};
use crate::desk::Desk;
use crate::process::{Running, until};

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";
/// The portal's numbers for the two themes.
const DARK: u32 = 1;
const LIGHT: u32 = 2;

impl Desk {
    /// Waits until the window's left, top, width and height, in pixels, pass a test.
    fn expect_window(&self, what: &str, test: impl Fn([i32; 4]) -> bool) {
        until(what, || {
            let id = self.on_window("getwindowgeometry --shell");
            let id = id.lines().next()?.strip_prefix("WINDOW=")?;
            // xdotool counts a window manager's frame twice.
            let report = self.run(&format!("xwininfo -id {id}"));
            let figure = |name| {
                let line = report.lines().find(|line| line.contains(name)).unwrap();
                line.rsplit(' ').next().unwrap().parse().unwrap()
            };
            let names = [
                "Absolute upper-left X",
                "Absolute upper-left Y",
                "Width",
                "Height",
            ];
            test(names.map(figure)).then_some(())
        });
    }

    fn start_window_manager(&self) -> Running {
        let manager = self.start("openbox");
        until("openbox", || {
            self.command("wmctrl -m")
                .output()
                .ok()?
                .status
                .success()
                .then_some(())
        });
        manager
    }

    /// Closes the window as its cross does.
    fn close(&self, mut app: Running) {
        self.run("wmctrl -c Recreo");
        assert!(until("the exit", || app.0.try_wait().unwrap()).success());
    }
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn the_window_fits_a_small_scaled_screen_whatever_size_it_was_left_at() {
    let desk = Desk::with_screen("1366x768");
    let _manager = desk.start_window_manager();
    let open = || Running::start(desk.recreo("").env("WINIT_X11_SCALE_FACTOR", "1.25"));
    let fits = |[left, top, width, height]: [i32; 4]| {
        left >= 0 && top >= 0 && left + width <= 1366 && top + height <= 768
    };
    let app = open();
    desk.expect_window("a window within the screen", fits);
    desk.on_window("windowsize --sync 2400 1300 sleep 1");
    desk.close(app);
    assert!(
        desk.home
            .read("data/preferences.ron")
            .contains("(1920, 1040)")
    );

    let _app = open();
    desk.expect_window("a large window within the screen", |place| {
        fits(place) && place[2] > 1300
    });
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_maximised_window_opens_so_again_and_goes_back_to_its_size() {
    let desk = Desk::new();
    let _manager = desk.start_window_manager();
    let maximise = |how| {
        desk.run(&format!(
            "wmctrl -r Recreo -b {how},maximized_vert,maximized_horz"
        ))
    };
    let app = desk.open("");
    maximise("add");
    desk.on_window("sleep 1");
    desk.close(app);

    let _app = Running::start(&mut desk.recreo(""));
    desk.expect_window("a maximised window", |[.., width, _]| width == 1280);
    maximise("remove");
    desk.expect_window("the size before", |[_, _, size @ ..]| size == [1000, 700]);
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn the_prompt_for_a_path_stays_with_no_file_dialog_and_goes_when_one_is_cancelled() {
    let desk = Desk::new();
    let reader = AtSpi::start(&desk);
    desk.home.win("", 1);
    let _app = Running::start(desk.recreo("").env("PATH", desk.home.path("")));
    reader.press(BUTTON, "Settings");
    reader.press(BUTTON, "Export everything…");
    std::thread::sleep(Duration::from_secs(1));
    reader.find(FIELD, "Path of the file");
    reader.press(BUTTON, "Cancel");

    // A dialog that is cancelled at once, and then one that gives a file.
    for script in ["exit 1", "echo chosen.ron"] {
        let zenity = format!("#!/bin/sh\n[ $1 = --version ] && exit\n: >asked\n{script}\n");
        desk.home.write("zenity", zenity);
        std::fs::set_permissions(desk.home.path("zenity"), PermissionsExt::from_mode(0o755))
            .unwrap();
        reader.press(BUTTON, "Export everything…");
        until("the dialog", || {
            std::fs::remove_file(desk.home.path("asked")).ok()
        });
        reader.find(BUTTON, "Export everything…");
    }
    until("the backup", || {
        desk.home.path("chosen.ron").exists().then_some(())
    });
}

/// A portal that has the dark theme.
struct Settings;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Settings {
    fn read(&self, namespace: &str, key: &str) -> OwnedValue {
        assert_eq!(
            (namespace, key),
            ("org.freedesktop.appearance", "color-scheme")
        );
        // This method wraps its answer twice.
        Value::Value(Box::new(DARK.into())).try_into().unwrap()
    }
}

#[test]
#[ignore = "needs Xvfb and D-Bus"]
fn the_window_follows_the_desktops_theme_as_it_changes() {
    let desk = Desk::new();
    let (_daemon, bus) = desk.start_bus();
    bus.object_server().at(PORTAL_PATH, Settings).unwrap();
    bus.request_name(PORTAL).unwrap();
    let _app = desk.open("");
    until("a dark window", || (desk.dark_share() > 0.5).then_some(()));

    let change = (
        "org.freedesktop.appearance",
        "color-scheme",
        Value::from(LIGHT),
    );
    let settings = "org.freedesktop.portal.Settings";
    bus.emit_signal(
        None::<&str>,
        PORTAL_PATH,
        settings,
        "SettingChanged",
        &change,
    )
    .unwrap();
    until("a light window", || (desk.dark_share() < 0.5).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and D-Bus"]
fn on_the_home_screen_every_thread_comes_to_rest() {
    let desk = Desk::new();
    let _bus = desk.start_bus();
    desk.home.win("", 1);
    let app = desk.open("");
    let time_spent = || -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", app.0.id())).unwrap();
        let files = threads
            .flatten()
            .map(|thread| thread.path().join("schedstat"));
        files.flat_map(std::fs::read_to_string).collect()
    };
    let has_rested = |_| {
        let before = time_spent();
        std::thread::sleep(Duration::from_secs(2));
        !before.is_empty() && time_spent() == before
    };
    assert!((0..10).any(has_rested));
}
