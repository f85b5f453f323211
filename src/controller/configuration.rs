//! The form for a configuration of the towers.

use std::path::{Path, PathBuf};

use super::dialog::Question;
use super::files::FileAction;
use super::{Effect, Notice, World, campaigns};
use crate::model::players::{Name, NameError};
use crate::model::towers::draft::{read_number, read_pause, write_pause};
use crate::model::towers::{ConfigError, Draft, SavedConfig};

/// Where the pause, the paths file and the name are among the fields, after the twenty numbers.
pub const PAUSE: usize = 20;
pub const PATHS: usize = 21;
pub const NAME: usize = 22;

/// The form's screen. An empty field means the default.
#[derive(Debug)]
pub struct Form {
    pub fields: [String; 23],
    pub file: Option<PathBuf>,
    pub name_fault: Option<NameError>,
    /// The kept configuration that this is a new version of.
    replaces: Option<SavedConfig>,
    saved: [String; 23],
    play_when_kept: bool,
}

/// What can be done in the form.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(usize, String),
    /// Uses the default for these fields.
    Default(std::ops::Range<usize>),
    Open,
    /// Saves to the file, if there is one, and among the kept configurations.
    Save,
    SaveAs,
    Play,
}

impl Form {
    fn new(draft: &Draft, name: Option<&Name>) -> Box<Self> {
        let rest = [
            draft.pause.map(write_pause),
            draft.paths_file.clone(),
            name.map(Name::to_string),
        ];
        let mut values = draft
            .numbers
            .iter()
            .map(|number| number.map(|number| number.to_string()))
            .chain(rest);
        let fields: [String; 23] =
            std::array::from_fn(|_| values.next().flatten().unwrap_or_default());
        Box::new(Self {
            saved: fields.clone(),
            fields,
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
        self.fields != self.saved
    }

    /// The number in a field, or why it is not one.
    pub fn value(&self, field: usize) -> Result<Option<u32>, ConfigError> {
        match self.fields[field].trim() {
            "" => Ok(None),
            typed if field < PAUSE => read_number(field, typed),
            typed if field == PAUSE => read_pause(typed),
            _ => Ok(None),
        }
    }

    /// The values, unless a field is wrong.
    pub fn draft(&self) -> Option<Draft> {
        let numbers: Vec<_> = (0..PAUSE)
            .map(|field| self.value(field).ok())
            .collect::<Option<_>>()?;
        let paths_file = Some(self.fields[PATHS].trim().trim_matches('"'))
            .filter(|name| !matches!(*name, "" | "-1" | "-" | "0"));
        Some(Draft {
            numbers: numbers.try_into().ok()?,
            pause: self.value(PAUSE).ok()?,
            paths_file: paths_file.map(String::from),
        })
    }

    /// Names a paths file: by its name alone if it is beside this file, so that the two can travel.
    pub(super) fn use_paths(&mut self, paths: &Path) {
        let folder = self
            .file
            .as_deref()
            .and_then(Path::parent)
            .filter(|folder| folder.is_absolute());
        self.fields[PATHS] = folder
            .and_then(|folder| paths.strip_prefix(folder).ok())
            .unwrap_or(paths)
            .display()
            .to_string();
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) -> Option<super::Message> {
        self.name_fault = None;
        match (&message, self.file.clone()) {
            (Message::Type(field, typed), _) => self.fields[*field].clone_from(typed),
            (Message::Default(fields), _) => self.fields[fields.clone()].fill(String::new()),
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
        if self.fields[NAME].trim().is_empty() {
            self.fields[NAME] = name_of(&file).to_string();
        }
        (self.file, self.saved) = (Some(file), self.fields.clone());
        self.keep(false, world);
    }

    fn keep(&mut self, play: bool, world: &mut World) {
        let name = Name::new(&self.fields[NAME]).map_err(|fault| self.name_fault = Some(fault));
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
        self.fields[NAME] = name.to_string();
        self.replaces = world
            .configurations
            .iter()
            .find(|saved| saved.name == name)
            .cloned();
        if self.file.is_none() {
            self.saved = self.fields.clone();
            world.notify(Notice::Kept(name.clone()));
        }
        self.saved[NAME] = name.to_string();
        self.play_when_kept
            .then(|| campaigns::Message::Play(name).into())
    }
}

fn name_of(file: &Path) -> Name {
    Name::nearest(&file.file_stem().unwrap_or_default().to_string_lossy())
}
