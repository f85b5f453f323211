//! The screens that belong to no one game.

pub mod about;
pub mod duel;
pub mod home;
pub mod players;
pub mod records;
pub mod replay;
pub mod settings;
