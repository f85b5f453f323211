//! Making an error of a window that cannot open.

use std::panic;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether iced has got as far as starting the program. After that, a panic is a bug to show.
static STARTED: AtomicBool = AtomicBool::new(false);

/// Notes that the window has opened.
pub fn note_started() {
    STARTED.store(true, Ordering::Relaxed);
}

/// Runs the window. iced panics if it lacks a display or a library; this turns that into an error.
pub fn catch(run: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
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
