//! The form for a configuration.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Answer, Effect, FileAction, open_in_editor, play_saved, saved_config};
use crate::controller::games::GameAnswer;
use crate::controller::{self, Action, Context, Key, Notice, ScreenState};
use crate::external::towers::TypedConfig;
use crate::external::{Editor, OpenedFile};
use crate::model::players::{Name, NameError};
use crate::model::towers::draft::{read_number, read_paths_file, read_pause, write_pause};
use crate::model::towers::{ConfigError, Draft, SavedConfig, Setting};

/// The form's screen. An empty field means the default.
#[derive(Debug)]
pub struct Screen {
    pub typed: Typed,
    pub file: Option<PathBuf>,
    pub name_error: Option<NameError>,
    /// The configuration in the library that this is a new version of.
    replaces: Option<Box<SavedConfig>>,
    /// What had been typed when the form was last saved.
    saved: Typed,
    /// What had been typed when it was last sent to a file. On a slow disk it may change meanwhile.
    sent: Typed,
    play_when_kept: bool,
}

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

/// What can be done in the form.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Type(Input, String),
    UseDefaults(Vec<Input>),
    Open,
    /// Saves to the file, if there is one, and to the library.
    Save,
    SaveAs,
    Play,
}

impl Input {
    /// Every field. Stored drafts depend on this order.
    fn all() -> impl Iterator<Item = Self> {
        [Self::Name, Self::Pause, Self::PathsFile]
            .into_iter()
            .chain(Setting::all().map(Self::Number))
    }
}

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

impl Screen {
    fn new(draft: &Draft, name: String) -> Self {
        let mut typed = Typed::default();
        for setting in Setting::all() {
            if let Some(number) = draft[setting] {
                typed.set(Input::Number(setting), number.to_string());
            }
        }
        if let Some(pause) = draft.pause {
            typed.set(Input::Pause, write_pause(pause));
        }
        if let Some(paths_file) = &draft.paths_file {
            typed.set(Input::PathsFile, paths_file.clone());
        }
        typed.set(Input::Name, name);
        Self {
            saved: typed.clone(),
            sent: typed.clone(),
            typed,
            file: None,
            name_error: None,
            replaces: None,
            play_when_kept: false,
        }
    }

    pub(super) fn blank() -> Self {
        Self::new(&Draft::default(), String::new())
    }

    pub(super) fn of_saved(saved: Box<SavedConfig>) -> Self {
        let mut form = Self::new(&saved.draft, saved.name.to_string());
        form.replaces = Some(saved);
        form
    }

    pub fn of_file(draft: &Draft, file: PathBuf) -> Self {
        let mut form = Self::new(draft, name_of(&file));
        form.file = Some(file);
        form
    }

    pub fn restored(typed: &TypedConfig, context: &Context) -> Self {
        let replaces = typed
            .replaces
            .as_ref()
            .and_then(|name| saved_config(name, context));
        let mut form = Self {
            file: typed.file.clone(),
            replaces: replaces.cloned().map(Box::new),
            ..Self::blank()
        };
        for (input, text) in Input::all().zip(&typed.fields) {
            form.typed.set(input, text.clone());
        }
        form
    }

    /// The number in a field, or why it is not one. `None` stands for the default.
    pub fn number(&self, input: Input) -> Result<Option<u32>, ConfigError> {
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
            pause: self.number(Input::Pause).ok()?,
            paths_file: read_paths_file(self.typed.get(Input::PathsFile)),
            ..Draft::default()
        };
        for setting in Setting::all() {
            draft[setting] = self.number(Input::Number(setting)).ok()?;
        }
        Some(draft)
    }

    /// Names a paths file. One beside this file goes by its name alone, so that the two can be
    /// moved together.
    fn use_paths(&mut self, mut paths: &Path) {
        if let Some(folder) = self.file.as_deref().and_then(Path::parent)
            && folder.is_absolute()
            && let Ok(relative) = paths.strip_prefix(folder)
        {
            paths = relative;
        }
        let typed = paths.display().to_string();
        self.typed.set(Input::PathsFile, typed);
    }

    /// Saves to a file, which is asked for if none is given.
    fn save_to(&mut self, file: Option<PathBuf>) -> Vec<Action> {
        let Some(draft) = self.draft() else {
            return Vec::new();
        };
        self.sent = self.typed.clone();
        let save = FileAction::SaveConfig(Box::new(draft));
        vec![match file {
            Some(file) => Action::use_file(save, file, true),
            None => Action::ask_for_file(save),
        }]
    }

    /// A configuration that has been saved to a file goes in the library too.
    fn after_writing(&mut self, file: PathBuf) -> Vec<Action> {
        self.saved = self.sent.clone();
        if self.typed.get(Input::Name).trim().is_empty() {
            self.typed.set(Input::Name, name_of(&file));
            self.saved.set(Input::Name, name_of(&file));
        }
        self.file = Some(file);
        self.keep(false)
    }

    /// Puts the configuration in the library, unless a field is wrong.
    fn keep(&mut self, then_play: bool) -> Vec<Action> {
        let name = Name::new(self.typed.get(Input::Name));
        self.name_error = name.as_ref().err().copied();
        let (Ok(name), Some(draft)) = (name, self.draft()) else {
            return Vec::new();
        };
        // The paths in the library stand in for a file that has since gone.
        let routes = match &self.replaces {
            Some(old) if old.draft.paths_file == draft.paths_file => old.routes.clone(),
            _ => Default::default(),
        };
        self.play_when_kept = then_play;
        vec![Action::run(Effect::KeepConfig {
            saved: Box::new(SavedConfig {
                name,
                draft,
                routes,
            }),
            replaces: self.replaces.as_ref().map(|old| old.name.clone()),
            file: self.file.clone(),
        })]
    }

    /// Goes on once the library has it, perhaps under another name than the typed one.
    fn after_keeping(&mut self, name: Name, context: &Context) -> Vec<Action> {
        let mut actions = Vec::new();
        self.typed.set(Input::Name, name.to_string());
        self.saved.set(Input::Name, name.to_string());
        self.replaces = saved_config(&name, context).cloned().map(Box::new);
        if self.file.is_none() {
            self.saved = self.typed.clone();
            actions.push(Action::Notify(Notice::Kept(name.clone())));
        }
        if self.play_when_kept {
            actions.extend(play_saved(name));
        }
        actions
    }
}

/// A name for the configuration in a file.
fn name_of(file: &Path) -> String {
    Name::nearest(&file.file_stem().unwrap_or_default().to_string_lossy()).to_string()
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        self.name_error = None;
        match message {
            Message::Type(input, typed) => self.typed.set(input, typed),
            Message::UseDefaults(inputs) => {
                for input in inputs {
                    self.typed.set(input, String::new());
                }
            }
            Message::Open => return open_in_editor(FileAction::OpenConfig, self.is_unsaved()),
            Message::Save if self.file.is_some() => return self.save_to(self.file.clone()),
            Message::Save => return self.keep(false),
            Message::SaveAs => return self.save_to(None),
            Message::Play => return self.keep(true),
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        matches!(key, Key::Enter | Key::Save).then_some(Message::Save)
    }

    fn receive(&mut self, answer: controller::Answer, context: &Context) -> Vec<Action> {
        match answer {
            controller::Answer::Kept(name) => self.after_keeping(name, context),
            controller::Answer::Written(file) => self.after_writing(file),
            controller::Answer::Game(GameAnswer::Towers(Answer::PathsSaved(paths))) => {
                self.use_paths(&paths);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn stays_behind_games(&self) -> bool {
        true
    }

    fn is_unsaved(&self) -> bool {
        self.typed != self.saved
    }

    fn contents(&self) -> Option<Editor> {
        Some(Editor::Config(TypedConfig {
            fields: Input::all()
                .map(|input| self.typed.get(input).into())
                .collect(),
            file: self.file.clone(),
            replaces: self.replaces.as_ref().map(|old| old.name.clone()),
        }))
    }

    fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    fn take_file(&mut self, file: &OpenedFile, was_asked_for: bool) -> Option<Vec<Action>> {
        match file {
            OpenedFile::Paths(path, _) => self.use_paths(path),
            // Open has already asked whether the work here may be lost.
            OpenedFile::Config(path, draft) if was_asked_for => {
                *self = Self::of_file(draft, path.clone());
            }
            _ => return None,
        }
        Some(Vec::new())
    }
}
