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
}

impl Difficulty {
    /// The name in commands and JSON.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
