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
}
