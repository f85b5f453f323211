//! The towers' saved configurations, offered under Custom.

use super::dialog::Question;
use super::{Effect, Screen, World, configuration, home};
use crate::model::games::Kind;
use crate::model::players::Name;
use crate::model::preferences::{Choice, ChosenConfig};

/// What can be done with saved configurations.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Play(Name),
    /// Edits one, or starts a new one.
    Edit(Option<Name>),
    AskDelete(Name),
    Delete(Name),
}

pub(super) fn update(message: Message, world: &mut World) {
    match message {
        Message::Play(name) => {
            world.choose(Choice::ChosenConfig(ChosenConfig::Saved(name)));
            home::update(home::Message::Play(Kind::Towers), world);
        }
        Message::Edit(name) => {
            let saved = world
                .configurations
                .iter()
                .find(|saved| Some(&saved.name) == name.as_ref());
            world.next = Some(Screen::Configuration(configuration::Form::of_saved(saved)));
        }
        Message::AskDelete(name) => {
            world.ask(Question::Delete(name.clone()), Message::Delete(name))
        }
        Message::Delete(name) => {
            world.configurations.retain(|saved| saved.name != name);
            world.run(Effect::DiscardConfiguration(name));
        }
    }
}
