//! What every screen knows, and how it asks for things.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::dialog::{Dialog, Question};
use super::{Effect, Key, Message, Screen};
use crate::external::FileError;
use crate::model::codebreaker::Board;
use crate::model::engine::Dice;
use crate::model::games::{AnyGame, Setup};
use crate::model::hangman::WordList;
use crate::model::language::Language;
use crate::model::players::{Change, Name, Player, Roster};
use crate::model::preferences::{Choice, Preferences};
use crate::model::towers::SavedConfig;

/// A line at the top of the window.
#[derive(Debug, Clone, PartialEq)]
pub enum Notice {
    FileError(FileError),
    Written(PathBuf),
    Imported(usize),
    Kept(Name),
    Copied,
    NothingToPaste,
}

impl Notice {
    /// Whether it stays from screen to screen until it is dismissed.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Self::FileError(error) if !error.is_remark())
    }
}

/// The stored data as last read, with this copy's changes since.
#[derive(Debug)]
pub struct World {
    pub preferences: Preferences,
    pub roster: Roster,
    pub board: Board,
    pub unfinished: Vec<AnyGame>,
    pub lists: Vec<Arc<WordList>>,
    pub configurations: Vec<SavedConfig>,
    pub folder: PathBuf,
    pub system_language: Language,
    pub system_dark: bool,
    pub dialog: Option<Dialog>,
    pub notices: VecDeque<Notice>,
    /// Milliseconds since the start.
    pub now: u64,
    /// The keys pressed while a game is being dealt.
    pub typed_ahead: Option<Vec<Key>>,
    pub(super) dice: Dice,
    /// What "Play again" deals, when that is not what the home screen shows.
    pub(super) rematch: Option<Setup>,
    pub(super) next: Option<Screen>,
    pub(super) effects: Vec<Effect>,
}

impl World {
    pub fn new(preferences: Preferences, roster: Roster, board: Board, seed: u64) -> Self {
        Self {
            preferences,
            roster,
            board,
            unfinished: Vec::new(),
            lists: Vec::new(),
            configurations: Vec::new(),
            folder: PathBuf::new(),
            system_language: Language::ENGLISH,
            system_dark: false,
            dialog: None,
            notices: VecDeque::new(),
            now: 0,
            typed_ahead: None,
            dice: Dice::new(seed),
            rematch: None,
            next: None,
            effects: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system_language)
    }

    /// Who is playing.
    pub fn player(&self) -> Option<&Player> {
        self.roster.last(self.preferences.player)
    }

    /// The player's unfinished games, latest first.
    pub fn own_games(&self) -> impl Iterator<Item = &AnyGame> {
        let player = self.player();
        self.unfinished
            .iter()
            .filter(move |game| player.is_some_and(|player| player.is(game.header().player)))
    }

    pub(super) fn run(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Runs an effect that answers with a game, and takes no other input until it does.
    pub(super) fn wait_for(&mut self, effect: Effect) {
        (self.typed_ahead, self.dialog) = (Some(Vec::new()), None);
        self.run(effect);
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.preferences.choose(choice.clone());
        self.run(Effect::Choose(choice));
    }

    pub(super) fn change(&mut self, change: Change) {
        self.roster.apply(&change);
        self.run(Effect::Change(change));
        self.run(Effect::Refresh);
    }

    pub(super) fn set_board(&mut self, board: Board) {
        self.board = board;
        self.run(Effect::SetBoard(board));
        // An earlier refresh may still be on its way with the old board.
        self.run(Effect::Refresh);
    }

    /// Asks before doing something.
    pub(super) fn ask(&mut self, question: Question, then: impl Into<Message>) {
        self.dialog = Some(Dialog::Confirm(question, Box::new(then.into())));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.retain(Notice::is_lasting);
        if !self.notices.contains(&notice) {
            self.notices.push_front(notice);
            self.notices.truncate(8);
        }
    }
}
