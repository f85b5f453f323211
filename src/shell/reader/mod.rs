//! Screen readers, through AccessKit, which iced lacks and so is attached from outside.
//!
//! While one is running, the view hands over an outline at every frame. [`tree`] makes that
//! AccessKit's nodes, [`speech`] finds what is new in it, and a reader's requests are looked up in it.

#[cfg(all(unix, not(target_os = "macos")))]
#[path = "unix.rs"]
mod adapter;
#[cfg(windows)]
#[path = "windows.rs"]
mod adapter;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod adapter;
mod speech;
mod tree;

use std::sync::Arc;

use accesskit::{
    Action, ActionData, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler,
    NodeId, TreeUpdate,
};
pub use adapter::{NEEDS_HIDDEN_WINDOW, attach, set_focused};
use iced::Task;
use iced::advanced::widget::operate;
use speech::Speech;

use crate::controller::Message;
use crate::view::{self, Handle};

type Item = view::Item<Message>;

/// What a screen reader tells the window.
#[derive(Debug, Clone)]
pub enum Request {
    /// One has started, or the last has stopped.
    Running(bool),
    Act(ActionRequest),
}

/// Passes requests on from whichever thread AccessKit calls it on.
#[derive(Clone)]
pub struct Requests(pub Arc<dyn Fn(Request) + Send + Sync>);

impl ActivationHandler for Requests {
    /// The tree comes with the next frame.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        (self.0)(Request::Running(true));
        None
    }
}

impl ActionHandler for Requests {
    fn do_action(&mut self, request: ActionRequest) {
        (self.0)(Request::Act(request));
    }
}

impl DeactivationHandler for Requests {
    fn deactivate_accessibility(&mut self) {
        (self.0)(Request::Running(false));
    }
}

/// What a screen reader was last given.
#[derive(Default)]
pub struct Reader {
    items: Vec<(NodeId, Item)>,
    speech: Speech,
}

impl Reader {
    /// Gives the system a frame's outline. `scale` is how many of the screen's pixels a unit of it takes.
    pub fn show(&mut self, outline: Vec<Item>, is_moving: bool, scale: f32) {
        adapter::update(self.read(outline, is_moving, scale));
    }

    pub(super) fn read(&mut self, outline: Vec<Item>, is_moving: bool, scale: f32) -> TreeUpdate {
        self.items = tree::with_ids(outline);
        self.speech.follow(&self.items, is_moving);
        tree::update(&self.items, self.speech.words(), scale)
    }

    /// The message that a request comes to, unless its control has gone or is disabled.
    pub fn message(&self, request: &ActionRequest) -> Option<Message> {
        match (
            self.target(request)?.handle.as_ref()?,
            request.action,
            &request.data,
        ) {
            (Handle::Press(message), Action::Click, _) => Some(message.clone()),
            (Handle::Type(message), Action::SetValue, Some(ActionData::Value(text))) => {
                Some(message(text.replace(char::is_control, "")))
            }
            (Handle::Slide(message), Action::SetValue, Some(ActionData::NumericValue(value))) => {
                Some(message(value.round() as u32))
            }
            _ => None,
        }
    }

    /// Moves the keyboard's focus, if that is what a request asks for.
    pub fn move_focus<T: Send + 'static>(&self, request: &ActionRequest) -> Task<T> {
        let target = self
            .target(request)
            .filter(|_| request.action == Action::Focus);
        match target.and_then(|item| item.focus_move.clone()) {
            Some(focus_move) => operate::<()>(focus_move).discard(),
            None => Task::none(),
        }
    }

    fn target(&self, request: &ActionRequest) -> Option<&Item> {
        let (_, item) = tree::in_front(&self.items)
            .iter()
            .find(|(id, _)| *id == request.target_node)?;
        Some(item)
    }
}
