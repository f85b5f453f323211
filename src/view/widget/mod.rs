//! The parts that screens are made of. They know no game, and send whatever messages they are given.
//!
//! [`paint`] draws boxes, discs and text at every frame. [`art`] is a cached canvas, drawn with a
//! [`pen`].

pub mod art;
pub mod button;
pub mod chart;
pub mod drag;
pub mod easing;
pub mod focus;
pub mod focus_root;
mod keys;
pub mod label;
pub mod outline;
pub mod paint;
pub mod peg;
pub mod pen;
pub mod pointer_only;
pub mod scroller;
#[cfg(test)]
mod tests;
pub mod typing;
pub mod virtual_list;
pub mod window_input;
mod wrapper;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

/// The longest time between the two halves of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(350);

/// Which set of controls the window is showing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    /// Changes when another screen comes to the front.
    pub screen: u64,
    /// Changes when the same screen shows other controls, as at the end of a game.
    pub stage: u64,
}

/// A number that changes when a value does.
pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
