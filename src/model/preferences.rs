//! How the player likes the program to look and start.

use serde::{Deserialize, Serialize};

use super::engine::{Difficulty, PlayerId};
use super::hangman::Topic;
use super::language::Language;
use super::players::Name;

/// Light, dark, or whichever the desktop uses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

/// The picture that advances with each miss.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drawing {
    #[default]
    Gallows,
    Snowman,
}

/// Which configuration the next game of the towers uses.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ChosenConfig {
    Preset(Difficulty),
    Saved(Name),
}

/// The text sizes on offer, in percent.
pub const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];

/// The choices on the Settings and home screens, other than Code Breaker's board.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub appearance: Appearance,
    pub drawing: Drawing,
    pub text_size: u16,
    pub reduced_motion: bool,
    pub window: (u16, u16),
    pub player: Option<PlayerId>,
    #[serde(rename = "hangman")]
    pub hangman_difficulty: Difficulty,
    pub topic: Topic,
    #[serde(rename = "campaign")]
    pub towers_config: ChosenConfig,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            appearance: Appearance::System,
            drawing: Drawing::Gallows,
            text_size: 100,
            reduced_motion: false,
            window: (1000, 700),
            player: None,
            hangman_difficulty: Difficulty::Normal,
            topic: Topic::Any,
            towers_config: ChosenConfig::Preset(Difficulty::Normal),
        }
    }
}

/// A change to one preference, so that two running copies never undo each other's.
#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Language(Option<Language>),
    Appearance(Appearance),
    Drawing(Drawing),
    TextSize(u16),
    ReducedMotion(bool),
    Window(u16, u16),
    Player(PlayerId),
    HangmanDifficulty(Difficulty),
    Topic(Topic),
    TowersConfig(ChosenConfig),
}

impl Preferences {
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Language(language) => self.language = language,
            Choice::Appearance(appearance) => self.appearance = appearance,
            Choice::Drawing(drawing) => self.drawing = drawing,
            Choice::TextSize(percent) => self.text_size = percent,
            Choice::ReducedMotion(reduced) => self.reduced_motion = reduced,
            Choice::Window(width, height) => self.window = (width, height),
            Choice::Player(player) => self.player = Some(player),
            Choice::HangmanDifficulty(difficulty) => self.hangman_difficulty = difficulty,
            Choice::Topic(topic) => self.topic = topic,
            Choice::TowersConfig(config) => self.towers_config = config,
        }
    }
}
