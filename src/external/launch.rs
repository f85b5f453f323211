//! What the command line asks the window to open on.

use std::path::PathBuf;

use super::OpenedFile;
use crate::model::engine::{GameId, PlayerId};
use crate::model::games::AnyGame;
use crate::model::language::Language;
use crate::model::new_game::NewGame;

/// The first screen.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Opening {
    #[default]
    Home,
    Deal(NewGame),
    Resume(GameId),
    /// A recording, and the milliseconds between its steps if they were given.
    Watch(AnyGame, Option<u32>),
    /// An editor on a file that has been read.
    Edit(OpenedFile),
    /// A file of any kind that Recreo can read.
    File(PathBuf),
}

/// How to start the window.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Launch {
    pub opening: Opening,
    /// In place of the preferred language, for this run.
    pub language: Option<Language>,
    pub player: Option<PlayerId>,
    /// Where to keep a recording of the first game.
    pub record: Option<PathBuf>,
    /// The command that does the same in the terminal, if there is one.
    pub in_terminal: Option<String>,
}

/// Whether windows are X11's or Wayland's here.
const HAS_DISPLAY_SERVER: bool = cfg!(all(unix, not(target_os = "macos")));

/// Whether there is a display to open a window on. Only X11 and Wayland can lack one.
pub fn has_display() -> bool {
    !HAS_DISPLAY_SERVER || is_wayland() || is_set("DISPLAY")
}

/// Whether the window is on Wayland, which winit prefers wherever it is offered.
pub fn is_wayland() -> bool {
    HAS_DISPLAY_SERVER && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}
