//! Who plays, and what they have won and lost.

mod name;
mod roster;
mod tally;

pub use name::{Name, NameError};
pub use roster::{Change, Player, Roster};
pub use tally::Tally;
