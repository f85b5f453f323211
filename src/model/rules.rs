//! What a game must say about itself to be saved, resumed, ranked and replayed.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::result::RankingKey;

/// The games in Recreo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    CodeBreaker,
    Hangman,
    Towers,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::CodeBreaker, Self::Hangman, Self::Towers];

    /// The name in commands, JSON and phrase ids.
    pub fn key(self) -> &'static str {
        match self {
            Self::CodeBreaker => "codebreaker",
            Self::Hangman => "hangman",
            Self::Towers => "towers",
        }
    }

    pub fn difficulties(self) -> &'static [Difficulty] {
        use Difficulty::{Custom, Easy, Expert, Hard, Normal};
        match self {
            Self::CodeBreaker => &[Easy, Normal, Hard, Expert, Custom],
            Self::Hangman => &[Easy, Normal, Hard],
            Self::Towers => &[Easy, Normal, Hard, Custom],
        }
    }
}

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

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
}

/// How well a game has gone so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Standing {
    pub score: u32,
    /// What the records chart counts: guesses, misses or the score.
    pub measure: u32,
    /// Breaks ties in games where speed does not: more is better.
    pub reserve: u32,
    /// The miss and critical chances that the game was played with, where it has any.
    pub odds: Option<[u8; 4]>,
}

/// Data that goes into a record.
pub trait Stored: Debug + Clone + PartialEq + Serialize + DeserializeOwned {}

impl<T: Debug + Clone + PartialEq + Serialize + DeserializeOwned> Stored for T {}

/// The rules of one game, implemented by its state.
///
/// The state remembers what the last move did, so a board is drawn from the state alone.
pub trait Rules: Debug + Clone + PartialEq {
    /// What makes scores comparable.
    type Config: Stored;
    /// What chance fixed at the start.
    type Deal: Stored;
    /// What a player means to do.
    type Move: Stored;
    /// Why a move is not allowed.
    type Rejection: Debug + Clone + PartialEq;

    /// Rises whenever the same moves would give another game.
    const VERSION: u32;

    /// The opening state, or `None` if this configuration could not have given this deal.
    fn start(config: &Self::Config, deal: &Self::Deal) -> Option<Self>;

    /// Makes a move in an unfinished game. A rejected move changes nothing, dice included.
    fn play(&mut self, play: &Self::Move) -> Result<(), Self::Rejection>;

    fn outcome(&self) -> Option<Outcome>;

    fn standing(&self) -> Standing;

    /// A summary of the state, which a record stores to notice damage.
    fn checksum(&self) -> u64;

    /// The ranking that games of this configuration belong to.
    fn ranking_key(config: &Self::Config) -> RankingKey;

    /// Whether the computer made this move for the player.
    fn is_help(_play: &Self::Move) -> bool {
        false
    }

    /// The single steps that a move stands for from this state, for watching it.
    fn unfold(&self, play: &Self::Move) -> Vec<Self::Move> {
        vec![play.clone()]
    }
}
