//! Lines in and out, where users' text can never drive the terminal and a closed pipe is no panic.

use std::io;
use std::io::{BufRead, Read, Write};

use serde::Serialize;

use super::Failure;
use crate::formats::file;
use crate::model::input::is_control;

/// The most bytes of a line that are kept.
const LONGEST_LINE: u64 = 64 * 1024;

fn harmless(text: &str) -> String {
    text.chars()
        .map(|character| {
            if is_control(character) && character != '\n' {
                '\u{fffd}'
            } else {
                character
            }
        })
        .collect()
}

/// Lets a Windows program, built to open no console, print in the terminal that started it.
#[cfg(windows)]
#[expect(unsafe_code)]
pub(super) fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and merely fails when the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Prints and flushes a line.
pub(super) fn say(text: &str) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    writeln!(output, "{}", harmless(text))
        .and_then(|()| output.flush())
        .map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::Closed,
            _ => Failure::Data(error.to_string()),
        })
}

pub(super) fn say_json(value: &impl Serialize) -> Result<(), Failure> {
    say(&serde_json::to_string(value).unwrap_or_default())
}

/// Prints a line on standard error.
pub fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "recreo: {}", harmless(text));
}

/// The next line of input that says something, trimmed.
pub(super) fn hear() -> Option<String> {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)
            .ok()
            .filter(|count| *count > 0)?;
        if !bytes.ends_with(b"\n") && bytes.len() as u64 == LONGEST_LINE {
            input.skip_until(b'\n').ok()?;
        }
        let line =
            file::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
        if !line.trim().is_empty() {
            return Some(line.trim().to_owned());
        }
    }
}
