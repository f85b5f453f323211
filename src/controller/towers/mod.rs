//! The screens of Defending the Towers, and what they ask of the world outside.

mod campaign;
pub mod config_form;
pub mod maps;
pub mod path_editor;
pub mod play;
pub mod saved_configs;

use std::path::PathBuf;

use super::dialog::Question;
use super::games::Playable;
use super::session::Session;
use super::{Action, Context, Cue, PlayScreen, Screen};
use crate::model::engine::{Difficulty, Game};
use crate::model::games::{Kind, Listed, Setup};
use crate::model::players::Name;
use crate::model::preferences::{Choice, ChosenConfig};
use crate::model::towers::{Blow, Config, Draft, Event, Mood, Routes, SavedConfig, Towers};

impl Playable for Towers {
    const HAS_SECRET: bool = false;

    fn chosen_setup(context: &Context) -> Setup {
        Setup::Towers(Box::new(chosen_config(context)))
    }

    fn chosen_difficulty(context: &Context) -> Difficulty {
        match chosen_saved_config(context) {
            Some(_) => Difficulty::Custom,
            None => chosen_config(context).difficulty(),
        }
    }

    fn choose_difficulty(difficulty: Difficulty) -> Vec<Action> {
        vec![match difficulty {
            Difficulty::Custom => Action::go(Destination::SavedConfigs),
            preset => Action::Choose(Choice::TowersConfig(ChosenConfig::Preset(preset))),
        }]
    }

    fn cue(event: &Event) -> Option<Cue> {
        match event {
            Event::Placed(..) | Event::Upgraded(_) | Event::Relocated(..) | Event::Repaired => {
                Some(Cue::Put)
            }
            Event::Withdrawn(..) | Event::ChoiceUndone => Some(Cue::Taken),
            Event::Attacked(Blow::Hit | Blow::Critical) => Some(Cue::Struck),
            Event::Fell(_) => Some(Cue::Felled),
            Event::Breached { .. } => Some(Cue::Breached),
            Event::Offered | Event::LevelCleared(_) | Event::WaveCleared(_) => Some(Cue::Chime),
            Event::OddsSet(_) | Event::Attacked(Blow::Miss) | Event::OfferDeclined => None,
        }
    }

    fn next(game: &Game<Self>, _: &Context) -> Action {
        if game.state().is_trial() {
            Action::Back
        } else {
            Action::PlayAgain(Self::KIND)
        }
    }

    fn play_screen(session: Session<Self>) -> PlayScreen {
        PlayScreen::Towers(play::Screen::new(session))
    }
}

/// The player's answers to the mood questions, which are kept from game to game.
pub fn mood(context: &Context) -> Mood {
    // The preferences can have been edited.
    Some(context.personal().mood)
        .filter(Mood::is_valid)
        .unwrap_or_default()
}

/// The chosen configuration; Normal if it has gone.
fn chosen_config(context: &Context) -> Config {
    match (
        chosen_saved_config(context),
        &context.personal().towers_config,
    ) {
        (Some(saved), _) => Config::resolve(&saved.draft, saved.routes.clone()),
        (None, ChosenConfig::Preset(difficulty)) => Config::preset(*difficulty),
        (None, ChosenConfig::Saved(_)) => Config::preset(Difficulty::Normal),
    }
}

/// The chosen configuration, if it is one in the library.
pub fn chosen_saved_config(context: &Context) -> Option<&SavedConfig> {
    match &context.personal().towers_config {
        ChosenConfig::Preset(_) => None,
        ChosenConfig::Saved(name) => saved_config(name, context),
    }
}

fn saved_config<'a>(name: &Name, context: &'a Context) -> Option<&'a SavedConfig> {
    let configs = &context.games.configs;
    configs.iter().find(|saved| saved.name == *name)
}

/// Chooses a configuration in the library and starts a game with it.
fn play_saved(name: Name) -> Vec<Action> {
    vec![
        Action::Choose(Choice::TowersConfig(ChosenConfig::Saved(name))),
        Action::PlayChosen(Kind::Towers),
    ]
}

/// Asks for a file to take the place of an editor's work, and first whether that may be lost.
fn open_in_editor(action: FileAction, is_unsaved: bool) -> Vec<Action> {
    let ask = Action::ask_for_file(action);
    if is_unsaved {
        vec![Action::confirm(Question::LoseChanges, ask)]
    } else {
        vec![ask]
    }
}

/// A screen to go to.
#[derive(Debug, Clone, PartialEq)]
pub enum Destination {
    SavedConfigs,
    NewConfig,
    EditConfig(Box<SavedConfig>),
    PathEditor,
    /// A game that tries paths out.
    Trial(Box<Game<Towers>>),
    Maps,
}

impl Destination {
    pub(super) fn open(self) -> Screen {
        match self {
            Self::SavedConfigs => saved_configs::Screen.into(),
            Self::NewConfig => config_form::Screen::blank().into(),
            Self::EditConfig(saved) => config_form::Screen::of_saved(saved).into(),
            Self::Trial(game) => {
                Screen::Play(Box::new(Towers::play_screen(Session::new(*game, false))))
            }
            Self::Maps => maps::Screen::default().into(),
            Self::PathEditor => path_editor::Screen::new(&Routes::default(), None).into(),
        }
    }
}

/// A request to the shell.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Puts a configuration in the library, perhaps in place of an older version. Its paths file
    /// is read first, and looked for beside `file`.
    KeepConfig {
        saved: Box<SavedConfig>,
        replaces: Option<Name>,
        file: Option<PathBuf>,
    },
    DeleteConfig(Name),
}

impl Effect {
    pub(super) fn anticipate(&self, configs: &mut Vec<SavedConfig>) {
        if let Self::DeleteConfig(name) = self {
            configs.retain(|saved| saved.name != *name);
        }
    }
}

/// What the shell or another screen has to report.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    /// The configurations in the library.
    Configs(Vec<SavedConfig>),
    /// The path editor has saved this file.
    PathsSaved(PathBuf),
}

impl Answer {
    pub(super) fn apply_to(&self, known: &mut Vec<SavedConfig>) {
        if let Self::Configs(configs) = self {
            known.clone_from(configs);
        }
    }
}

/// Something to do with a file.
#[derive(Debug, Clone, PartialEq)]
pub enum FileAction {
    OpenPaths,
    OpenConfig,
    SavePaths(Routes),
    SaveConfig(Box<Draft>),
}

impl FileAction {
    pub(super) fn saves(&self) -> bool {
        match self {
            Self::OpenPaths | Self::OpenConfig => false,
            Self::SavePaths(_) | Self::SaveConfig(_) => true,
        }
    }
}
