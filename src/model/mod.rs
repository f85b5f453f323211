//! The rules of the games and the facts about players. No window, file, clock or wording.

mod any_game;
pub mod daily;
pub mod duel;
pub mod engine;
pub mod games;
pub mod history;
pub mod input;
pub mod language;
pub mod licences;
pub mod new_game;
pub mod players;
pub mod preferences;
pub mod progress;
#[cfg(any(test, feature = "bench"))]
#[cfg_attr(not(test), allow(dead_code))]
pub mod samples;
pub mod spelling;
pub mod stats;
#[cfg(test)]
mod suite;

pub mod codebreaker;
pub mod hangman;
pub mod towers;
