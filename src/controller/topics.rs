//! Choosing Hangman's words, and managing the player's own lists.

use super::dialog::Question;
use super::{Effect, Screen, World, home, list};
use crate::model::games::Kind;
use crate::model::hangman::Topic;
use crate::model::players::Name;
use crate::model::preferences::Choice;

/// What can be done on the categories screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Play(Topic),
    Paste,
    New,
    Edit(Name),
    AskDelete(Name),
    Delete(Name),
}

pub(super) fn update(message: Message, world: &mut World) {
    match message {
        Message::Play(topic) => {
            world.choose(Choice::Topic(topic));
            home::update(home::Message::Play(Kind::Hangman), world);
        }
        Message::Paste => world.run(Effect::Paste),
        Message::New => world.next = Some(Screen::List(list::Editor::blank())),
        Message::Edit(name) => {
            world.next = world
                .lists
                .iter()
                .find(|list| list.name == name)
                .map(|list| Screen::List(list::Editor::of_list(list)));
        }
        Message::AskDelete(name) => {
            world.ask(Question::Delete(name.clone()), Message::Delete(name))
        }
        Message::Delete(name) => {
            world.lists.retain(|list| list.name != name);
            world.run(Effect::DiscardList(name));
        }
    }
}
