//! What a pupil sees at the end of an assignment: how each word went, and what to practise.

use super::{go_on, hand_in, own_work};
use crate::controller::{Action, Context, Cue, Key, ScreenState};
use crate::model::engine::AssignmentId;

/// The summary's screen. What it shows is worked out from the [`Context`].
#[derive(Debug)]
pub struct Screen {
    pub id: AssignmentId,
    /// Whether a round has just ended, and has yet to be celebrated.
    is_fresh: bool,
}

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// Goes on with any word that is left, or else practises those that were missed, or else leaves.
    GoOn,
    HandIn,
}

impl Screen {
    pub(super) fn new(id: AssignmentId, is_fresh: bool) -> Self {
        Self { id, is_fresh }
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        let Some(work) = own_work(self.id, context) else {
            return vec![Action::Back];
        };
        vec![match (message, work.practice_round()) {
            (Message::HandIn, _) => hand_in(work.assignment, context),
            // A correction may have brought a new word since the screen opened.
            (Message::GoOn, _) if !work.is_done() => go_on(&work, 0, None),
            (Message::GoOn, Some(round)) => go_on(&work, round, None),
            (Message::GoOn, None) => Action::Back,
        }]
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        (key == Key::Enter).then_some(Message::GoOn)
    }

    fn enter(&mut self) -> Vec<Action> {
        Vec::from_iter(std::mem::take(&mut self.is_fresh).then_some(Action::Cue(Cue::Won)))
    }
}
