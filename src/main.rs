//! Recreo: Code Breaker, Hangman and Defending the Towers. `docs/design.md` explains the modules.

// A double click opens no console. Commands attach to the terminal that ran them.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod cli;
mod controller;
mod formats;
mod model;
mod shell;
mod store;
mod text;
mod view;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run(&std::env::args_os().collect::<Vec<_>>()) {
        cli::Next::Exit(status) => status.into(),
        cli::Next::Window(parts) => match shell::run(parts.0, parts.1) {
            Ok(()) => ExitCode::SUCCESS,
            Err(why) => {
                cli::warn(&why);
                ExitCode::FAILURE
            }
        },
    }
}
