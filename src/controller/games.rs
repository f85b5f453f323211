//! Where the games plug into the controller.
//!
//! Every game implements [`Playable`]. It needs a variant in the enums here only if it has more
//! screens, effects or files than playing takes.

use std::sync::Arc;

use super::dialog::Question;
use super::session::Session;
use super::{Action, Context, Cue, PlayScreen, Screen, codebreaker, hangman, towers};
use crate::external::{Editor, OpenedFile};
use crate::model::codebreaker::Board;
use crate::model::engine::{AssignmentId, Difficulty, Game};
use crate::model::games::{Kind, Listed, RankingKey, Setup, each_kind};
use crate::model::hangman::WordList;
use crate::model::hangman::assignment::Assignment;
use crate::model::towers::SavedConfig;

/// What the home screen and the app need from a game.
#[diagnostic::on_unimplemented(
    note = "implement it in `src/controller/GAME/`, declared in `src/controller/mod.rs`"
)]
pub trait Playable: Listed {
    /// Whether one player can set a secret for another, and so play a match.
    const HAS_SECRET: bool;

    /// What is asked before help in a game that would be ranked.
    const HELP_QUESTION: Question = Question::AcceptHelp;

    /// What is asked before giving up.
    const GIVE_UP_QUESTION: Question = Question::GiveUp;

    /// The game that the player's choices describe.
    fn chosen_setup(context: &Context) -> Setup;

    /// The difficulty that the home screen marks.
    fn chosen_difficulty(context: &Context) -> Difficulty;

    /// What pressing a difficulty on the home screen does.
    fn choose_difficulty(difficulty: Difficulty) -> Vec<Action>;

    /// What an event looks and sounds like, if anything.
    fn cue(event: &Self::Event) -> Option<Cue>;

    /// What comes after a finished game.
    fn next(_game: &Game<Self>, _context: &Context) -> Action {
        Action::PlayAgain(Self::KIND)
    }

    /// The screen on which it is played.
    fn play_screen(session: Session<Self>) -> PlayScreen;
}

pub fn chosen_setup(kind: Kind, context: &Context) -> Setup {
    each_kind!(kind, R => R::chosen_setup(context))
}

pub fn chosen_difficulty(kind: Kind, context: &Context) -> Difficulty {
    each_kind!(kind, R => R::chosen_difficulty(context))
}

/// The games in which two players can have a match.
pub fn duel_kinds() -> impl Iterator<Item = Kind> {
    Kind::ALL
        .iter()
        .copied()
        .filter(|kind| each_kind!(*kind, R => R::HAS_SECRET))
}

/// The screen on which a secret is set for a match with this configuration.
pub(super) fn secret_setter(config: &RankingKey) -> Option<GameDestination> {
    match config {
        RankingKey::CodeBreaker(board) => Some(codebreaker::Destination::SetCode(*board).into()),
        RankingKey::Hangman(config) => {
            Some(hangman::Destination::SetWord(config.difficulty).into())
        }
        RankingKey::Towers(..) | RankingKey::Puzzle(_) | RankingKey::Campaign(_) => None,
    }
}

/// What single games have stored.
#[derive(Debug, Default)]
pub struct GameData {
    pub board: Board,
    pub lists: Vec<Arc<WordList>>,
    /// The latest first.
    pub assignments: Vec<Assignment>,
    pub configs: Vec<SavedConfig>,
}

impl GameData {
    pub fn assignment(&self, id: AssignmentId) -> Option<&Assignment> {
        self.assignments
            .iter()
            .find(|assignment| assignment.id == id)
    }

    /// Makes at once the change that an effect is about to store.
    pub(super) fn anticipate(&mut self, effect: &GameEffect) {
        match effect {
            GameEffect::CodeBreaker(effect) => effect.anticipate(&mut self.board),
            GameEffect::Hangman(effect) => effect.anticipate(self),
            GameEffect::Towers(effect) => effect.anticipate(&mut self.configs),
        }
    }

    /// Takes what has been read from the store.
    pub fn apply_answer(&mut self, answer: &GameAnswer) {
        match answer {
            GameAnswer::CodeBreaker(answer) => answer.apply_to(&mut self.board),
            GameAnswer::Hangman(answer) => answer.apply_to(self),
            GameAnswer::Towers(answer) => answer.apply_to(&mut self.configs),
        }
    }
}

/// A screen of one game, other than the one on which it is played.
#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum GameDestination {
    CodeBreaker(codebreaker::Destination),
    Hangman(hangman::Destination),
    Towers(towers::Destination),
}

impl GameDestination {
    pub(super) fn open(self, context: &Context) -> Screen {
        match self {
            Self::CodeBreaker(destination) => destination.open(context),
            Self::Hangman(destination) => destination.open(context),
            Self::Towers(destination) => destination.open(),
        }
    }
}

/// The editor that shows a file.
pub(super) fn editor(file: OpenedFile, context: &Context) -> Screen {
    match file {
        OpenedFile::List(source, preview) => {
            hangman::list_editor::Screen::of_preview(source, preview).into()
        }
        OpenedFile::Names(list) => hangman::class::new_pupils::Screen::new(list, context).into(),
        OpenedFile::Paths(path, routes) => {
            towers::path_editor::Screen::new(&routes, Some(path)).into()
        }
        OpenedFile::Config(path, draft) => {
            towers::config_form::Screen::of_file(&draft, path).into()
        }
    }
}

/// The editor that held some work, with that work.
pub(super) fn restored(editor: &Editor, context: &Context) -> Screen {
    match editor {
        Editor::List(typed) => hangman::list_editor::Screen::restored(typed).into(),
        Editor::Assignment(typed) => {
            hangman::class::assignment_form::Screen::restored(typed, context).into()
        }
        Editor::Config(typed) => towers::config_form::Screen::restored(typed, context).into(),
        Editor::Paths(drawn) => towers::path_editor::Screen::restored(drawn).into(),
    }
}

/// An effect that only one game has.
#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum GameEffect {
    CodeBreaker(codebreaker::Effect),
    Hangman(hangman::Effect),
    Towers(towers::Effect),
}

/// An answer that only one game understands.
#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum GameAnswer {
    CodeBreaker(codebreaker::Answer),
    Hangman(hangman::Answer),
    Towers(towers::Answer),
}

/// Something to do with a kind of file that one game has.
#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum GameFileAction {
    Hangman(hangman::FileAction),
    Towers(towers::FileAction),
}

impl GameFileAction {
    pub(super) fn saves(&self) -> bool {
        match self {
            Self::Hangman(action) => action.saves(),
            Self::Towers(action) => action.saves(),
        }
    }
}
