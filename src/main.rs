//! The `recreo` program.

// A double click opens no console. Commands attach to the terminal that ran them.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    recreo::run()
}
