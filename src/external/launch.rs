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

/// Whether there is a display to open a window on. Only X11 and Wayland can lack one.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(all(unix, not(target_os = "macos")))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
}
