//! Drawing the orcs' paths.

use std::path::PathBuf;

use super::{Answer, Destination, FileAction, chosen_config, mood, open_in_editor};
use crate::controller::{self, Action, Context, Key, ScreenState};
use crate::external::towers::DrawnPaths;
use crate::external::{Editor, OpenedFile};
use crate::model::engine::{Game, GameId, Header, Origin, Side};
use crate::model::towers::{
    Cell, Deal, LEVEL_COUNT, LEVELS, Level, Move, Path, RouteError, Routes, path,
};

/// How many changes can be undone.
const MOST_UNDOS: usize = 1000;
/// Where the cursor starts: on the edge by which the first level's orcs usually enter.
const FIRST_CURSOR: Cell = Cell(7, 14);
/// Where the cursor goes on a change of level: a cell that every level has.
const CENTRAL_CURSOR: Cell = Cell(7, 7);

/// Each level's paths as drawn so far: one for each tower that it has, possibly empty.
type Drawing = [Vec<Path>; LEVEL_COUNT];

/// The path editor's screen.
#[derive(Debug)]
pub struct Screen {
    pub drawing: Drawing,
    /// The level and the path being drawn, counting from 0.
    pub level: usize,
    pub path: usize,
    /// Where the keyboard would start a path.
    pub cursor: Cell,
    pub file: Option<PathBuf>,
    /// Why the last message did nothing.
    pub error: Option<RouteError>,
    /// What Undo goes back to, the latest last.
    history: Vec<Snapshot>,
    /// The drawing when it was last saved.
    saved: Drawing,
    /// The drawing when it was last sent to be saved. On a slow disk it may change meanwhile.
    sent: Drawing,
}

/// The editor before a change.
#[derive(Debug)]
struct Snapshot {
    drawing: Drawing,
    level: usize,
    path: usize,
}

/// What can be done in the path editor.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    SelectLevel(usize),
    SelectPath(usize),
    /// Starts a stroke, which is one change to undo.
    Press(Cell),
    Drag(Cell),
    /// Draws one cell further, or moves the cursor if the path has not been started.
    Walk(Side),
    EraseLast,
    Undo,
    Clear,
    Generate,
    Open,
    Save,
    SaveAs,
    Play,
}

impl Screen {
    pub fn new(routes: &Routes, file: Option<PathBuf>) -> Self {
        let mut drawing = routes.levels().clone();
        for (paths, level) in drawing.iter_mut().zip(LEVELS.iter()) {
            paths.resize(level.towers.len(), Vec::new());
        }
        Self {
            saved: drawing.clone(),
            sent: drawing.clone(),
            drawing,
            level: 0,
            path: 0,
            cursor: FIRST_CURSOR,
            file,
            error: None,
            history: Vec::new(),
        }
    }

    /// Draws a draft again cell by cell, so that one edited by hand can hold nothing impossible.
    pub fn restored(drawn: &DrawnPaths) -> Self {
        let mut editor = Self::new(&Routes::default(), drawn.file.clone());
        for ((paths, drawn_paths), level) in editor
            .drawing
            .iter_mut()
            .zip(&drawn.levels)
            .zip(LEVELS.iter())
        {
            for (path, cells) in paths.iter_mut().zip(drawn_paths) {
                for cell in cells {
                    if path::check_step(level, path, *cell).is_ok() {
                        path.push(*cell);
                    }
                }
            }
        }
        editor.level = drawn.level.min(LEVEL_COUNT - 1);
        editor
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn selected_level(&self) -> &'static Level {
        &LEVELS[self.level]
    }

    pub fn selected_path(&self) -> &Path {
        &self.drawing[self.level][self.path]
    }

    fn selected_path_mut(&mut self) -> &mut Path {
        &mut self.drawing[self.level][self.path]
    }

    /// A level's paths that have been started.
    pub fn started_paths(&self, level: usize) -> Vec<Path> {
        let paths = self.drawing[level].iter();
        paths.filter(|path| !path.is_empty()).cloned().collect()
    }

    /// What is wrong with a level's paths, if anything.
    pub fn level_error(&self, level: usize) -> Option<RouteError> {
        path::check_level(level, &self.started_paths(level)).err()
    }

    /// The finished drawing. Otherwise turns to the level at fault, and says why.
    fn finish(&mut self) -> Option<Routes> {
        match Routes::new(std::array::from_fn(|level| self.started_paths(level))) {
            Ok(routes) if routes != Routes::default() => return Some(routes),
            Ok(_) => self.error = Some(RouteError::Empty),
            Err((level, error)) => {
                self.level = level;
                self.path = 0;
                self.error = Some(error);
            }
        }
        None
    }

    /// Saves to a file, which is asked for if none is given.
    fn save_to(&mut self, file: Option<PathBuf>) -> Vec<Action> {
        let Some(routes) = self.finish() else {
            return Vec::new();
        };
        self.sent = self.drawing.clone();
        let save = FileAction::SavePaths(routes);
        vec![match file {
            Some(file) => Action::use_file(save, file, true),
            None => Action::ask_for_file(save),
        }]
    }

    /// Tries the paths out from the level being drawn, in a game that is neither saved nor counted.
    fn play(&mut self, context: &Context) -> Vec<Action> {
        let (Some(routes), Some(player)) = (self.finish(), context.player()) else {
            return Vec::new();
        };
        let config = chosen_config(context).with_routes(routes);
        let deal = Deal::random(&config, &mut context.dice()).for_trial_of(self.level);
        let header = Header::new(GameId(0), player.id, player.name.clone(), 0, Origin::Chosen);
        let trial = Game::new(header, config, deal).map(|mut game| {
            // A configuration that fixes the odds asks no mood, and refuses this.
            let _ = game.play(Move::Mood(mood(context)));
            Action::go(Destination::Trial(Box::new(game)))
        });
        Vec::from_iter(trial)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            drawing: self.drawing.clone(),
            level: self.level,
            path: self.path,
        }
    }

    fn remember(&mut self, before: Snapshot) {
        if self.history.len() > MOST_UNDOS {
            self.history.remove(0);
        }
        self.history.push(before);
    }

    /// Makes a change that can be undone, if it turns out to change the drawing.
    fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.snapshot();
        change(self);
        if self.drawing != before.drawing {
            self.remember(before);
        }
    }

    fn undo(&mut self) {
        if let Some(before) = self.history.pop() {
            self.drawing = before.drawing;
            self.level = before.level;
            self.path = before.path;
        }
    }

    fn walk(&mut self, side: Side) {
        let size = self.selected_level().size;
        match self.selected_path().last() {
            Some(last) => self.draw_to(last.towards(side, size)),
            None => self.cursor = self.cursor.towards(side, size),
        }
    }

    fn erase_last(&mut self) {
        if let Some(erased) = self.selected_path_mut().pop() {
            self.cursor = erased;
        }
    }

    /// Draws on to a cell, filling any gap. Stepping back onto the cell before rubs out the last.
    fn draw_to(&mut self, goal: Cell) {
        let level = self.selected_level();
        let path = &mut self.drawing[self.level][self.path];
        // The longer way first, so that a gap becomes one bend and not a staircase.
        let rows_first = path.last().is_some_and(|last| {
            last.row().abs_diff(goal.row()) > last.column().abs_diff(goal.column())
        });
        while path.last() != Some(&goal) {
            let next = match path.last() {
                Some(last) => last.towards(heading(*last, goal, rows_first), level.size),
                None => goal,
            };
            if path.iter().rev().nth(1) == Some(&next) {
                path.pop();
            } else if let Err(error) = path::check_step(level, path, next) {
                self.error = Some(error);
                return;
            } else {
                path.push(next);
            }
        }
    }
}

/// The way to step from one cell towards another.
fn heading(Cell(row, column): Cell, Cell(goal_row, goal_column): Cell, rows_first: bool) -> Side {
    let changes_row = row != goal_row && (rows_first || column == goal_column);
    if changes_row && goal_row < row {
        Side::North
    } else if changes_row {
        Side::South
    } else if goal_column < column {
        Side::West
    } else {
        Side::East
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        self.error = None;
        let level = self.selected_level();
        match message {
            Message::SelectLevel(index) => {
                self.level = index;
                self.path = 0;
                self.cursor = CENTRAL_CURSOR;
            }
            Message::SelectPath(index) => self.path = index.min(level.towers.len() - 1),
            Message::Press(cell) => {
                self.remember(self.snapshot());
                self.draw_to(cell);
            }
            Message::Drag(cell) => self.draw_to(cell),
            Message::Walk(side) => self.edit(|editor| editor.walk(side)),
            Message::EraseLast => self.edit(Self::erase_last),
            Message::Undo => self.undo(),
            Message::Clear => self.edit(|editor| editor.selected_path_mut().clear()),
            Message::Generate => {
                let paths = path::generate(level, &mut context.dice());
                self.edit(|editor| editor.drawing[editor.level] = paths);
            }
            Message::Open => return open_in_editor(FileAction::OpenPaths, self.is_unsaved()),
            Message::Save => return self.save_to(self.file.clone()),
            Message::SaveAs => return self.save_to(None),
            Message::Play => return self.play(context),
        }
        Vec::new()
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        Some(match key {
            Key::Arrow(side) => Message::Walk(side),
            Key::Text('w' | 'W') => Message::Walk(Side::North),
            Key::Text('a' | 'A') => Message::Walk(Side::West),
            Key::Text('s' | 'S') => Message::Walk(Side::South),
            Key::Text('d' | 'D') => Message::Walk(Side::East),
            Key::Text('p' | 'P') => Message::SelectPath(if self.path == 0 { 1 } else { 0 }),
            Key::Text(digit @ '1'..='4') => Message::SelectLevel(digit as usize - '1' as usize),
            Key::Enter | Key::Text(' ') if self.selected_path().is_empty() => {
                Message::Press(self.cursor)
            }
            Key::Backspace => Message::EraseLast,
            Key::Delete => Message::Clear,
            Key::Undo => Message::Undo,
            Key::Save => Message::Save,
            _ => return None,
        })
    }

    fn receive(&mut self, answer: controller::Answer, _: &Context) -> Vec<Action> {
        let controller::Answer::Written(file) = answer else {
            return Vec::new();
        };
        self.file = Some(file.clone());
        self.saved = self.sent.clone();
        // A form that opened this editor takes the file as its paths.
        let saved = controller::Answer::game(Answer::PathsSaved(file));
        vec![Action::HandBack(Box::new(saved))]
    }

    fn stays_behind_games(&self) -> bool {
        true
    }

    fn is_unsaved(&self) -> bool {
        self.drawing != self.saved
    }

    fn contents(&self) -> Option<Editor> {
        Some(Editor::Paths(DrawnPaths {
            levels: self.drawing.to_vec(),
            level: self.level,
            file: self.file.clone(),
        }))
    }

    fn file(&self) -> Option<&std::path::Path> {
        self.file.as_deref()
    }

    fn take_file(&mut self, file: &OpenedFile, was_asked_for: bool) -> Option<Vec<Action>> {
        // Open has already asked whether the work here may be lost.
        if was_asked_for && let OpenedFile::Paths(path, routes) = file {
            *self = Self::new(routes, Some(path.clone()));
            return Some(Vec::new());
        }
        None
    }
}
