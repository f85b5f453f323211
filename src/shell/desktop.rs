//! What differs from one desktop to another.

use std::panic;
use std::panic::AssertUnwindSafe;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};

use iced::{Size, window};

use crate::view;

/// Whether iced has got as far as starting the program. After that, a panic is a bug to show.
static STARTED: AtomicBool = AtomicBool::new(false);

/// Notes that the window has opened.
pub fn note_started() {
    STARTED.store(true, Ordering::Relaxed);
}

/// Runs the window. iced panics if it lacks a display or a library; this turns that into an error.
pub fn catch_start_failure(run: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if STARTED.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
        if STARTED.load(Ordering::Relaxed) {
            panic::resume_unwind(panic);
        }
        let words = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        // The rest of the message is about iced's own source files.
        let library = words
            .split(|c: char| !c.is_alphanumeric() && !"-._".contains(c))
            .find(|word| word.contains(".so"));
        Err(library.map_or_else(
            || format!("DISPLAY={}", std::env::var("DISPLAY").unwrap_or_default()),
            String::from,
        ))
    })
}

/// The window's settings.
pub fn window(size: Size) -> window::Settings {
    const ICON: u32 = 64;
    window::Settings {
        size,
        min_size: Some(view::SMALLEST),
        icon: window::icon::from_rgba(view::icon(ICON), ICON, ICON).ok(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "recreo".into(),
            override_redirect: false,
        },
        ..window::Settings::default()
    }
}

/// Whether a Linux desktop is dark. iced can ask too, but holds up the first frame to do so.
pub fn prefers_dark() -> Option<bool> {
    if let Ok(theme) = std::env::var("GTK_THEME") {
        return Some(theme.to_lowercase().ends_with("dark"));
    }
    std::env::var_os("DBUS_SESSION_BUS_ADDRESS")?;
    let call = "call --session --timeout 2 --dest org.freedesktop.portal.Desktop --object-path /org/freedesktop/portal/desktop \
                --method org.freedesktop.portal.Settings.Read org.freedesktop.appearance color-scheme";
    let output = Command::new("gdbus")
        .args(call.split_whitespace())
        .stdin(Stdio::null())
        .output()
        .ok()?;
    output
        .status
        .success()
        .then(|| String::from_utf8_lossy(&output.stdout).contains("uint32 1"))
}
