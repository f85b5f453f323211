//! The parts that screens are made of.

pub mod art;
pub mod chart;
pub mod controls;
pub mod field;
pub mod figures;
mod focus;
pub mod gallows;
pub mod guess_row;
mod keys;
pub mod pager;
pub mod paint;
pub mod press;
pub mod ring;

use std::hash::{DefaultHasher, Hash, Hasher};

/// A number that changes when a value does.
pub fn key_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
