//! Who plays, and what they have won and lost.

mod avatar;
mod name;
mod player;
mod roster;
mod tally;

pub use avatar::{Avatar, AvatarPick};
pub use name::{Name, NameError};
pub use player::{Player, Profile, Revision};
pub use roster::Roster;
pub use tally::{Tally, TallyKey};
