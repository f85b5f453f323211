//! The screens that belong to no one game.

mod about;
mod duel;
mod home;
mod players;
mod records;
mod replay;
mod settings;
