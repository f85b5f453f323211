//! Choosing a map of the campaign.

use crate::controller::{Action, Context, Key, ScreenState};
use crate::model::games::Setup;
use crate::model::towers::campaign::{MapNumber, Stars};

/// The screen that shows all the maps, and one of them in full.
#[derive(Debug, Default)]
pub struct Screen {
    /// `None` leaves it to the player's progress.
    selected: Option<MapNumber>,
}

/// What can be done on it.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Select(MapNumber),
    Play(MapNumber),
}

impl Screen {
    /// The map that is shown in full.
    pub fn selected(&self, context: &Context) -> MapNumber {
        self.selected
            .unwrap_or_else(|| Stars::of(&context.own_progress()).due())
    }
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::Select(number) => self.selected = Some(number),
            Message::Play(number) if Stars::of(&context.own_progress()).is_open(number) => {
                // Coming back from a win, the next map is the one to show.
                self.selected = None;
                return vec![Action::start(Setup::Campaign(number), None)];
            }
            Message::Play(_) => {}
        }
        Vec::new()
    }

    fn key(&self, key: Key, context: &Context) -> Option<Message> {
        (key == Key::Enter).then(|| Message::Play(self.selected(context)))
    }

    fn stays_behind_games(&self) -> bool {
        true
    }
}
