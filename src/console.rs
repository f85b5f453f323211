//! The `recreo` program once more, as a console program for Windows.
//!
//! A shell there does not wait for a windowed program, and would take some of the keys meant for it.

fn main() -> std::process::ExitCode {
    recreo::run()
}
