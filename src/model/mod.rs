//! The rules of the games and the facts about players. No window, file, clock or wording.

pub mod any;
pub mod codebreaker;
pub mod dice;
pub mod fingerprint;
pub mod game;
pub mod hangman;
pub mod id;
pub mod launch;
pub mod number;
pub mod player;
pub mod preferences;
pub mod ranking;
pub mod replay;
pub mod result;
pub mod roster;
pub mod rules;
pub mod side;
pub mod stats;
pub mod towers;
pub mod trouble;

#[cfg(any(test, feature = "bench"))]
#[cfg_attr(not(test), allow(dead_code))]
pub mod samples;
#[cfg(test)]
mod suite;
