//! The version, and the licences.

use crate::controller::{Action, Context, Key, ScreenState};

/// The screen about Recreo.
#[derive(Debug, Default)]
pub struct Screen {
    /// Which licence is showing.
    pub shown: usize,
    /// The first one in view in their list.
    pub top: usize,
}

/// What can be done on it.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Show(usize),
    Scroll(usize),
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, _: &Context) -> Vec<Action> {
        match message {
            Message::Show(place) => self.shown = place,
            Message::Scroll(top) => self.top = top,
        }
        Vec::new()
    }

    fn key(&self, _: Key, _: &Context) -> Option<Message> {
        None
    }
}
