//! Recreo: offline games for families and classrooms. `docs/design.md` explains the modules.
//!
//! Whatever this library exports has to work in every later release, so it exports [`run`] alone.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod controller;
mod external;
mod formats;
mod model;
mod resources;
mod shell;
mod store;
mod text;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the program on the process's arguments: a command, or the window until it closes.
pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    match cli::run(&arguments) {
        cli::Next::Exit(status) => status.into(),
        cli::Next::Window(parts) => {
            let (store, launch) = *parts;
            match shell::run(store, launch) {
                Ok(()) => ExitCode::SUCCESS,
                Err(why) => {
                    cli::warn(&why);
                    ExitCode::FAILURE
                }
            }
        }
    }
}
