//! The rules of the games and the facts about players. No window, file, clock or wording.

pub mod any;
pub mod codebreaker;
pub mod dice;
pub mod file_error;
pub mod fingerprint;
pub mod game;
pub mod hangman;
pub mod id;
pub mod launch;
pub mod name;
pub mod number;
pub mod preferences;
pub mod ranking;
pub mod replay;
pub mod result;
pub mod roster;
pub mod rules;
pub mod side;
pub mod stats;
pub mod towers;

#[cfg(any(test, feature = "bench"))]
#[cfg_attr(not(test), allow(dead_code))]
pub mod samples;
#[cfg(test)]
mod suite;
