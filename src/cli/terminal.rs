//! Lines in and out, where users' text can never drive the terminal and a closed pipe is no panic.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::error::CommandError;
use crate::formats::file;
use crate::model::input::is_control;

/// The most bytes of a line of input that are kept.
const LONGEST_LINE: u64 = 64 * 1024;

/// Lets a Windows program, built to open no console, print in the terminal that started it.
#[cfg(windows)]
#[expect(unsafe_code)]
pub fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and merely fails when the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Prints a line on standard output, and flushes it.
pub fn print_line(line: &str) -> Result<(), CommandError> {
    let mut output = io::stdout().lock();
    let written = writeln!(output, "{}", without_controls(line)).and_then(|()| output.flush());
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => CommandError::OutputClosed,
        _ => CommandError::Data(error.to_string()),
    })
}

/// Prints a line on standard error.
pub fn warn(message: &str) {
    // There is nowhere left to report that this failed.
    let _ = writeln!(io::stderr(), "recreo: {}", without_controls(message));
}

/// Wipes what a terminal shows, so that a word can be written from memory.
pub fn clear_screen() {
    const WIPE: &str = "\u{1b}[2J\u{1b}[3J\u{1b}[H";
    let mut output = io::stdout().lock();
    if output.is_terminal() {
        // The word then stays in view, which is no reason to stop.
        let _ = output.write_all(WIPE.as_bytes());
    }
}

/// Replaces every control character but the line break.
fn without_controls(text: &str) -> String {
    let is_unsafe = |character| is_control(character) && character != '\n';
    text.replace(is_unsafe, "\u{fffd}")
}

/// The next line of input that is not blank, trimmed. `None` once the input has ended.
pub fn read_line() -> Option<String> {
    std::iter::from_fn(read_answer).find(|line| !line.is_empty())
}

/// The same, though it be blank.
pub fn read_answer() -> Option<String> {
    let bytes = read_raw_line()?;
    let line =
        file::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
    Some(line.trim().to_owned())
}

/// Asks a question on standard error. `None` if there is no person to answer it.
pub fn ask(question: &str) -> Option<String> {
    if !io::stdin().is_terminal() {
        return None;
    }
    warn(question);
    Some(String::from_utf8_lossy(&read_raw_line()?).trim().to_owned())
}

/// The next line of input, cut to [`LONGEST_LINE`].
fn read_raw_line() -> Option<Vec<u8>> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    let mut start = input.by_ref().take(LONGEST_LINE);
    let length = start.read_until(b'\n', &mut bytes).ok()?;
    if length == 0 {
        return None;
    }
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(bytes)
}
