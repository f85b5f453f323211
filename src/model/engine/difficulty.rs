//! The names of difficulties, which each game gives a meaning.

use serde::{Deserialize, Serialize};

/// A named configuration; `Custom` is any other.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
    Custom,
}

impl Difficulty {
    /// The name in commands, JSON and phrase ids.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Custom => "custom",
        }
    }
}
