//! The configurations in the library, which are offered under Custom.

use super::{Destination, Effect, play_saved, saved_config};
use crate::controller::dialog::Question;
use crate::controller::{self, Action, Context, Key, ScreenState};
use crate::model::players::Name;

/// The screen that lists them. All that it shows is in the [`Context`].
#[derive(Debug)]
pub struct Screen;

/// What can be done with saved configurations.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Play(Name),
    New,
    Edit(Name),
    AskDelete(Name),
    Delete(Name),
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::Play(name) => play_saved(name),
            Message::New => vec![Action::go(Destination::NewConfig)],
            Message::Edit(name) => match saved_config(&name, context) {
                Some(saved) => vec![Action::go(Destination::EditConfig(saved.clone().into()))],
                None => Vec::new(),
            },
            Message::AskDelete(name) => {
                let question = Question::DeleteFromLibrary(name.clone());
                vec![Action::confirm(question, Message::Delete(name))]
            }
            Message::Delete(name) => vec![Action::run(Effect::DeleteConfig(name))],
        }
    }

    fn key(&self, _: Key, _: &Context) -> Option<Message> {
        None
    }

    fn enter(&mut self) -> Vec<Action> {
        vec![Action::run(controller::Effect::ReadLibrary)]
    }
}
