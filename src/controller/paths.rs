//! The path editor.

use std::path::PathBuf;

use super::dialog::Question;
use super::files::FileAction;
use super::{Key, World, home};
use crate::model::engine::Side;
use crate::model::games::Setup;
use crate::model::towers::path::check_step;
use crate::model::towers::{Cell, LEVELS, Path, RouteError, Routes, path};

/// Each level's paths as drawn so far: one for each tower that it has, possibly empty.
type Drawing = [Vec<Path>; 4];

/// How many changes can be undone.
const HISTORY: usize = 1000;

/// The path editor's screen.
#[derive(Debug)]
pub struct Editor {
    pub levels: Drawing,
    pub level: usize,
    pub path: usize,
    /// Where the keyboard would start a path.
    pub cursor: Cell,
    pub file: Option<PathBuf>,
    /// Why the last action did nothing.
    pub refusal: Option<RouteError>,
    history: Vec<(Drawing, usize, usize)>,
    saved: Drawing,
}

/// What can be done in the path editor.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Level(usize),
    Path(usize),
    /// Starts a stroke, which is one change to undo.
    Press(Cell),
    Drag(Cell),
    Walk(Side),
    Backspace,
    Undo,
    Clear,
    Generate,
    Open,
    Save,
    SaveAs,
    Play,
}

impl Editor {
    pub(super) fn new(routes: &Routes, file: Option<PathBuf>) -> Box<Self> {
        let mut levels = routes.levels().clone();
        levels
            .iter_mut()
            .zip(LEVELS.iter())
            .for_each(|(paths, level)| paths.resize(level.towers.len(), Vec::new()));
        Box::new(Self {
            saved: levels.clone(),
            levels,
            level: 0,
            path: 0,
            cursor: Cell(7, 14),
            file,
            refusal: None,
            history: Vec::new(),
        })
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.levels != self.saved
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    fn drawn(&self, level: usize) -> Vec<Path> {
        self.levels[level]
            .iter()
            .filter(|path| !path.is_empty())
            .cloned()
            .collect()
    }

    /// Whether a level has paths, or what is wrong with them.
    pub fn check(&self, level: usize) -> Result<bool, RouteError> {
        let paths = self.drawn(level);
        path::check_level(level, &paths).map(|()| !paths.is_empty())
    }

    /// The finished drawing. Otherwise shows the level at fault.
    fn routes(&mut self) -> Option<Routes> {
        match Routes::new(std::array::from_fn(|level| self.drawn(level))) {
            Ok(routes) if routes != Routes::default() => return Some(routes),
            Ok(_) => self.refusal = Some(RouteError::Empty),
            Err((level, error)) => (self.level, self.path, self.refusal) = (level, 0, Some(error)),
        }
        None
    }

    pub(super) fn written(&mut self, file: PathBuf) {
        (self.file, self.saved) = (Some(file), self.levels.clone());
    }

    pub(super) fn key(&self, key: Key) -> Option<Message> {
        Some(match key {
            Key::Arrow(side) => Message::Walk(side),
            Key::Text(letter) => match letter.to_ascii_lowercase() {
                'w' => Message::Walk(Side::North),
                'a' => Message::Walk(Side::West),
                's' => Message::Walk(Side::South),
                'd' => Message::Walk(Side::East),
                ' ' => return self.key(Key::Enter),
                'p' => Message::Path(1 - self.path),
                level @ '1'..='4' => Message::Level(level as usize - '1' as usize),
                _ => return None,
            },
            Key::Enter if self.levels[self.level][self.path].is_empty() => {
                Message::Press(self.cursor)
            }
            Key::Backspace => Message::Backspace,
            Key::Delete => Message::Clear,
            Key::Undo => Message::Undo,
            Key::Save => Message::Save,
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, message: Message, world: &mut World) -> Option<super::Message> {
        let (level, before) = (
            &LEVELS[self.level],
            (self.levels.clone(), self.level, self.path),
        );
        let is_new_change = !matches!(message, Message::Drag(_) | Message::Undo);
        let is_stroke = matches!(message, Message::Press(_));
        let path = &mut self.levels[self.level][self.path];
        self.refusal = None;
        match message {
            Message::Level(index) => (self.level, self.path, self.cursor) = (index, 0, Cell(7, 7)),
            Message::Path(index) => self.path = index.min(level.towers.len() - 1),
            Message::Press(cell) | Message::Drag(cell) => self.reach(cell),
            Message::Walk(side) => match path.last().copied() {
                Some(last) => self.reach(last.towards(side, level.size)),
                None => self.cursor = self.cursor.towards(side, level.size),
            },
            Message::Backspace => self.cursor = path.pop().unwrap_or(self.cursor),
            Message::Undo => (self.levels, self.level, self.path) = self.history.pop()?,
            Message::Clear => path.clear(),
            Message::Generate => self.levels[self.level] = path::generate(level, &mut world.dice),
            Message::Open if self.is_unsaved() => {
                world.ask(Question::Unsaved, FileAction::OpenPaths)
            }
            Message::Open => return Some(FileAction::OpenPaths.into()),
            Message::Save | Message::SaveAs => {
                let action = Box::new(FileAction::SavePaths(self.routes()?));
                return Some(
                    match self.file.clone().filter(|_| message == Message::Save) {
                        Some(path) => super::Message::File {
                            action,
                            path,
                            overwrite: true,
                        },
                        None => super::Message::FileAction(action),
                    },
                );
            }
            Message::Play => {
                let setup =
                    Setup::Towers(Box::new(home::campaign(world).with_routes(self.routes()?)));
                return Some(
                    home::Message::Start(home::Request {
                        setup,
                        number: None,
                        usual: false,
                    })
                    .into(),
                );
            }
        }
        if is_stroke || (is_new_change && self.levels != before.0) {
            self.history
                .drain(..self.history.len().saturating_sub(HISTORY));
            self.history.push(before);
        }
        None
    }

    /// Draws on to a cell, filling any gap. Stepping back onto the cell before rubs out the last.
    fn reach(&mut self, goal: Cell) {
        let (level, path) = (&LEVELS[self.level], &mut self.levels[self.level][self.path]);
        // The longer way first, so that a gap becomes one bend and not a staircase.
        let is_tall = path
            .last()
            .is_some_and(|last| last.0.abs_diff(goal.0) > last.1.abs_diff(goal.1));
        while path.last() != Some(&goal) {
            let next = path.last().map_or(goal, |last| {
                let side = match (
                    last.0 != goal.0 && (is_tall || last.1 == goal.1),
                    goal.0 < last.0,
                    goal.1 < last.1,
                ) {
                    (true, true, _) => Side::North,
                    (true, false, _) => Side::South,
                    (false, _, true) => Side::West,
                    (false, _, false) => Side::East,
                };
                last.towards(side, level.size)
            });
            if path.iter().rev().nth(1) == Some(&next) {
                path.pop();
            } else if let Err(error) = check_step(level, path, next) {
                self.refusal = Some(error);
                return;
            } else {
                path.push(next);
            }
        }
    }
}
