//! The screens that belong to no one game.

mod home;
mod players;
mod records;
mod replay;
mod settings;
