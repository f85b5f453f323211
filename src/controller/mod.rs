//! What the window does, without a window.
//!
//! A [`Message`] goes to the [`App`], which hands it to the screen in front. The screen reads the
//! [`Context`], changes its own state and returns [`Action`]s. The app carries those out, and
//! returns the [`Effect`]s that need the world outside. Their results come back as [`Answer`]s.

mod action;
mod app;
mod context;
mod cue;
pub mod dialog;
mod effect;
pub mod files;
pub mod games;
mod key;
mod message;
mod notice;
pub mod pace;
pub mod player_form;
mod screen_state;
pub mod screens;
pub mod session;
#[cfg(test)]
mod tests;

pub mod codebreaker;
pub mod hangman;
pub mod towers;

pub use action::{Action, Destination, GameRequest};
pub use app::App;
#[cfg(test)]
pub use app::screen::ScreenKind;
pub(crate) use app::screen::each_screen;
pub use app::screen::{PlayScreen, Screen, ScreenMessage};
pub use context::Context;
pub use cue::Cue;
pub use effect::{Answer, Effect};
pub use key::Key;
pub use message::Message;
pub use notice::{Notice, Notices};
use screen_state::ScreenState;
