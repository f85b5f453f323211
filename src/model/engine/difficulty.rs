//! The names of difficulties, to which each game gives a meaning.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A named configuration; `Custom` is any other.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
    Custom,
    /// One of a numbered series, from 1.
    Level(u8),
    /// Outside any series, as a lesson is.
    Practice,
    /// One of a campaign's maps, from 1.
    Map(u8),
}

impl Difficulty {
    /// The name in commands and JSON.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// What stands for it in a stored checksum, and so never changes.
    pub fn checksum(self) -> u64 {
        match self {
            Self::Easy => 0,
            Self::Normal => 1,
            Self::Hard => 2,
            Self::Expert => 3,
            Self::Custom => 4,
            Self::Practice => 5,
            Self::Level(number) => 5 + u64::from(number),
            Self::Map(number) => 1000 + u64::from(number),
        }
    }
}
