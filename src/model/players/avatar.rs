//! The picture that stands for a player.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::model::engine::PlayerId;

/// One of a dozen animals.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
pub enum Avatar {
    Fox,
    Cat,
    Bear,
    Frog,
    Owl,
    Rabbit,
    Panda,
    Penguin,
    Pig,
    Lion,
    Koala,
    Chick,
}

impl Avatar {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The avatar of a player who has not picked one, which is the same on every computer.
    pub(super) fn by_lot(id: PlayerId) -> Self {
        Self::ALL[(id.0 % Self::ALL.len() as u64) as usize]
    }
}

/// A player's pick of an avatar. Of two picks the greater stands, which is the later one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AvatarPick {
    /// How many picks came before it.
    pub(super) earlier: u32,
    pub(super) avatar: Avatar,
}
