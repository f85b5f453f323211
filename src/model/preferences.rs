//! How the players like the program to look and start.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::codebreaker::Board;
use super::engine::{Difficulty, PlayerId};
use super::hangman::Topic;
use super::language::Language;
use super::players::Name;
use super::towers::Mood;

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

/// The choices that each player makes for themselves.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Personal {
    pub appearance: Appearance,
    pub drawing: Drawing,
    pub text_size: u16,
    /// What `settings.ron` holds while they play. `None` until that has first been read.
    pub board: Option<Board>,
    /// The last board that they made in the form.
    pub custom_board: Option<Board>,
    #[serde(rename = "hangman")]
    pub hangman_difficulty: Difficulty,
    pub topic: Topic,
    #[serde(rename = "campaign")]
    pub towers_config: ChosenConfig,
    /// Their latest answers to the towers' questions.
    pub mood: Mood,
    /// Whether they have finished the guided game, or turned it down.
    pub has_seen_guide: bool,
}

impl Default for Personal {
    fn default() -> Self {
        Self {
            appearance: Appearance::System,
            drawing: Drawing::Gallows,
            text_size: 100,
            board: None,
            custom_board: None,
            hangman_difficulty: Difficulty::Normal,
            topic: Topic::Any,
            towers_config: ChosenConfig::Preset(Difficulty::Normal),
            mood: Mood::default(),
            has_seen_guide: false,
        }
    }
}

/// The choices on the Settings and home screens: the computer's, and each player's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub reduced_motion: bool,
    pub sound: bool,
    /// The window's size while it is not maximised.
    pub window: (u16, u16),
    pub maximized: bool,
    /// Who played last.
    pub player: Option<PlayerId>,
    /// The board that Recreo last left in `settings.ron`. Any other there is someone's edit.
    pub left_board: Option<Board>,
    /// What a player has until they choose something.
    pub shared: Personal,
    pub personal: BTreeMap<PlayerId, Personal>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            reduced_motion: false,
            sound: true,
            window: (1000, 700),
            maximized: false,
            player: None,
            left_board: None,
            shared: Personal::default(),
            personal: BTreeMap::new(),
        }
    }
}

/// A change to one preference, so that two running copies never undo each other's.
#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Language(Option<Language>),
    ReducedMotion(bool),
    Sound(bool),
    Window { size: (u16, u16), maximized: bool },
    Player(PlayerId),

    Appearance(Appearance),
    Drawing(Drawing),
    TextSize(u16),
    CustomBoard(Board),
    HangmanDifficulty(Difficulty),
    Topic(Topic),
    TowersConfig(ChosenConfig),
    Mood(Mood),
    SeenGuide,
}

impl Preferences {
    /// A player's choices, or with no player the shared ones.
    pub fn of(&self, player: Option<PlayerId>) -> &Personal {
        let own = player.and_then(|id| self.personal.get(&id));
        own.unwrap_or(&self.shared)
    }

    fn of_mut(&mut self, player: Option<PlayerId>) -> &mut Personal {
        match player {
            Some(id) => self
                .personal
                .entry(id)
                .or_insert_with(|| self.shared.clone()),
            None => &mut self.shared,
        }
    }

    /// Makes a choice. A personal one is this player's, or with no player a shared one.
    pub fn choose(&mut self, player: Option<PlayerId>, choice: Choice) {
        match choice {
            Choice::Language(language) => self.language = language,
            Choice::ReducedMotion(reduced) => self.reduced_motion = reduced,
            Choice::Sound(is_on) => self.sound = is_on,
            Choice::Window { size, maximized } => (self.window, self.maximized) = (size, maximized),
            Choice::Player(player) => self.player = Some(player),
            Choice::Appearance(appearance) => self.of_mut(player).appearance = appearance,
            Choice::Drawing(drawing) => self.of_mut(player).drawing = drawing,
            Choice::TextSize(percent) => self.of_mut(player).text_size = percent,
            Choice::CustomBoard(board) => self.of_mut(player).custom_board = Some(board),
            Choice::HangmanDifficulty(level) => self.of_mut(player).hangman_difficulty = level,
            Choice::Topic(topic) => self.of_mut(player).topic = topic,
            Choice::TowersConfig(config) => self.of_mut(player).towers_config = config,
            Choice::Mood(mood) => self.of_mut(player).mood = mood,
            Choice::SeenGuide => self.of_mut(player).has_seen_guide = true,
        }
    }

    /// The board that `settings.ron` should hold for a player, given the one that it holds.
    ///
    /// A board that has been chosen or edited since the last time becomes this player's own.
    pub fn board_for(&mut self, player: PlayerId, in_file: Board) -> Board {
        let shared = *self.shared.board.get_or_insert(in_file);
        if self.left_board != Some(in_file) {
            self.of_mut(Some(player)).board = Some(in_file);
        }
        let board = self.of(Some(player)).board.unwrap_or(shared);
        self.left_board = Some(board);
        board
    }
}
