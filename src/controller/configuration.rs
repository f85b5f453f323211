//! The form for a configuration of the towers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::dialog::Question;
use super::files::FileAction;
use super::{Effect, Notice, World, campaigns};
use crate::model::players::{Name, NameError};
use crate::model::towers::draft::{read_number, read_paths_file, read_pause, write_pause};
use crate::model::towers::{ConfigError, Draft, SavedConfig, Setting};

/// A field of the form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Input {
    Number(Setting),
    Pause,
    PathsFile,
    Name,
}

/// What has been typed. An empty field is absent, so that equal forms compare equal.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Typed(HashMap<Input, String>);

impl Typed {
    pub fn get(&self, input: Input) -> &str {
        self.0.get(&input).map_or("", String::as_str)
    }

    fn set(&mut self, input: Input, text: String) {
        if text.is_empty() {
            self.0.remove(&input);
        } else {
            self.0.insert(input, text);
        }
    }
}

/// The form's screen. An empty field means the default.
#[derive(Debug)]
pub struct Form {
    pub typed: Typed,
    pub file: Option<PathBuf>,
    pub name_fault: Option<NameError>,
    /// The kept configuration that this is a new version of.
    replaces: Option<SavedConfig>,
    saved: Typed,
    play_when_kept: bool,
}

/// What can be done in the form.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(Input, String),
    /// Uses the default for these fields.
    Default(Vec<Input>),
    Open,
    /// Saves to the file, if there is one, and among the kept configurations.
    Save,
    SaveAs,
    Play,
}

impl Form {
    fn new(draft: &Draft, name: Option<&Name>) -> Box<Self> {
        let mut typed = Typed::default();
        for setting in Setting::all() {
            if let Some(number) = draft[setting] {
                typed.set(Input::Number(setting), number.to_string());
            }
        }
        typed.set(
            Input::Pause,
            draft.pause.map(write_pause).unwrap_or_default(),
        );
        typed.set(
            Input::PathsFile,
            draft.paths_file.clone().unwrap_or_default(),
        );
        typed.set(Input::Name, name.map(Name::to_string).unwrap_or_default());
        Box::new(Self {
            saved: typed.clone(),
            typed,
            file: None,
            name_fault: None,
            replaces: None,
            play_when_kept: false,
        })
    }

    pub(super) fn of_saved(saved: Option<&SavedConfig>) -> Box<Self> {
        let mut form = Self::new(
            saved.map_or(&Draft::default(), |saved| &saved.draft),
            saved.map(|saved| &saved.name),
        );
        form.replaces = saved.cloned();
        form
    }

    pub(super) fn of_file(draft: &Draft, file: PathBuf) -> Box<Self> {
        let mut form = Self::new(draft, Some(&name_of(&file)));
        form.file = Some(file);
        form
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.typed != self.saved
    }

    /// The number in a field, or why it is not one.
    pub fn value(&self, input: Input) -> Result<Option<u32>, ConfigError> {
        let typed = self.typed.get(input).trim();
        match input {
            _ if typed.is_empty() => Ok(None),
            Input::Number(setting) => read_number(setting, typed),
            Input::Pause => read_pause(typed),
            Input::PathsFile | Input::Name => Ok(None),
        }
    }

    /// The values, unless a field is wrong.
    pub fn draft(&self) -> Option<Draft> {
        let mut draft = Draft {
            pause: self.value(Input::Pause).ok()?,
            paths_file: read_paths_file(self.typed.get(Input::PathsFile)),
            ..Draft::default()
        };
        for setting in Setting::all() {
            draft[setting] = self.value(Input::Number(setting)).ok()?;
        }
        Some(draft)
    }

    /// Names a paths file: by its name alone if it is beside this file, so that the two can travel.
    pub(super) fn use_paths(&mut self, paths: &Path) {
        let folder = self
            .file
            .as_deref()
            .and_then(Path::parent)
            .filter(|folder| folder.is_absolute());
        let beside = folder.and_then(|folder| paths.strip_prefix(folder).ok());
        self.typed.set(
            Input::PathsFile,
            beside.unwrap_or(paths).display().to_string(),
        );
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) -> Option<super::Message> {
        self.name_fault = None;
        match (&message, self.file.clone()) {
            (Message::Type(field, typed), _) => self.typed.set(*field, typed.clone()),
            (Message::Default(fields), _) => {
                for input in fields {
                    self.typed.set(*input, String::new());
                }
            }
            (Message::Open, _) if self.is_unsaved() => {
                world.ask(Question::Unsaved, FileAction::OpenConfiguration)
            }
            (Message::Open, _) => return Some(FileAction::OpenConfiguration.into()),
            (Message::SaveAs, _) => {
                return Some(FileAction::SaveConfiguration(self.draft()?).into());
            }
            (Message::Save, Some(path)) => {
                return Some(super::Message::File {
                    action: Box::new(FileAction::SaveConfiguration(self.draft()?)),
                    path,
                    overwrite: true,
                });
            }
            (Message::Save | Message::Play, _) => self.keep(message == Message::Play, world),
        }
        None
    }

    /// A configuration saved to a file is offered under Custom too.
    pub(super) fn written(&mut self, file: PathBuf, world: &mut World) {
        if self.typed.get(Input::Name).trim().is_empty() {
            self.typed.set(Input::Name, name_of(&file).to_string());
        }
        (self.file, self.saved) = (Some(file), self.typed.clone());
        self.keep(false, world);
    }

    fn keep(&mut self, play: bool, world: &mut World) {
        let name =
            Name::new(self.typed.get(Input::Name)).map_err(|fault| self.name_fault = Some(fault));
        let (Ok(name), Some(draft)) = (name, self.draft()) else {
            return;
        };
        // The kept paths stand in for a file that has since gone.
        let kept = self
            .replaces
            .as_ref()
            .filter(|old| old.draft.paths_file == draft.paths_file);
        let saved = Box::new(SavedConfig {
            name,
            routes: kept.map(|old| old.routes.clone()).unwrap_or_default(),
            draft,
        });
        self.play_when_kept = play;
        world.run(Effect::KeepConfiguration {
            saved,
            replaces: self.replaces.as_ref().map(|old| old.name.clone()),
            file: self.file.clone(),
        });
    }

    pub(super) fn kept(&mut self, name: Name, world: &mut World) -> Option<super::Message> {
        self.typed.set(Input::Name, name.to_string());
        self.replaces = world
            .configurations
            .iter()
            .find(|saved| saved.name == name)
            .cloned();
        if self.file.is_none() {
            self.saved = self.typed.clone();
            world.notify(Notice::Kept(name.clone()));
        }
        self.saved.set(Input::Name, name.to_string());
        self.play_when_kept
            .then(|| campaigns::Message::Play(name).into())
    }
}

fn name_of(file: &Path) -> Name {
    Name::nearest(&file.file_stem().unwrap_or_default().to_string_lossy())
}
