//! What the app needs from each screen.

use std::path::Path;

use super::dialog::Question;
use super::{Action, Answer, Context, Key};
use crate::external::{Editor, OpenedFile};

/// The state of one screen. It reads the [`Context`], and asks for anything else by [`Action`]s.
pub trait ScreenState {
    /// What can be done on it.
    type Message;

    fn update(&mut self, message: Self::Message, context: &Context) -> Vec<Action>;

    /// What a key means here, if anything.
    fn key(&self, key: Key, context: &Context) -> Option<Self::Message>;

    /// Called when it comes to the front, also on the way back.
    fn enter(&mut self) -> Vec<Action> {
        Vec::new()
    }

    /// Called when it leaves the front, or the window closes.
    fn leave(&mut self) {}

    /// Offers it what came of an effect.
    fn receive(&mut self, _answer: Answer, _context: &Context) -> Vec<Action> {
        Vec::new()
    }

    /// Called when the stored data has been read again.
    fn refresh(&mut self, _context: &Context) {}

    /// How many milliseconds until it wants [`Self::tick`], while something moves.
    fn next_tick(&self, _context: &Context) -> Option<u64> {
        None
    }

    fn tick(&mut self, _context: &Context) -> Vec<Action> {
        Vec::new()
    }

    /// Whether Back returns here from a game that was started here. Otherwise the game takes this
    /// screen's place.
    fn stays_behind_games(&self) -> bool {
        false
    }

    /// Whether leaving would lose work.
    fn is_unsaved(&self) -> bool {
        false
    }

    /// What an editor holds, to be kept in a draft.
    fn contents(&self) -> Option<Editor> {
        None
    }

    /// What is asked before that work is lost.
    fn question_on_leaving(&self) -> Question {
        Question::LoseChanges
    }

    /// The file being edited.
    fn file(&self) -> Option<&Path> {
        None
    }

    /// Offers it a file that has been read, and returns what follows if it took it. If not, the file
    /// opens in an editor of its own. `was_asked_for` is false for one that was dropped on the window.
    fn take_file(&mut self, _file: &OpenedFile, _was_asked_for: bool) -> Option<Vec<Action>> {
        None
    }
}
