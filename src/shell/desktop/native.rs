//! Windows and macOS, where iced knows the theme and there is always a file dialog.

use iced::theme::Mode;
use iced::{Subscription, Task, system};

/// Whether the desktop is dark at the start.
pub fn theme_now() -> Task<bool> {
    system::theme().map(is_dark)
}

/// Whether it is dark, each time that changes.
pub fn theme_changes() -> Subscription<bool> {
    system::theme_changes().map(is_dark)
}

fn is_dark(mode: Mode) -> bool {
    mode == Mode::Dark
}

pub fn has_file_dialog() -> bool {
    true
}
