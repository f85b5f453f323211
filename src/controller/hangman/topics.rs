//! Choosing the words to play with, and managing the player's own lists.

use super::{Destination, Effect, own_list, play_topic, preview_if_pasted};
use crate::controller::dialog::Question;
use crate::controller::{self, Action, Answer, Context, Key, ScreenState};
use crate::model::hangman::Topic;
use crate::model::players::Name;

/// The screen of categories and lists. All that it shows is in the [`Context`].
#[derive(Debug)]
pub struct Screen;

/// What can be done on that screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Play(Topic),
    Paste,
    New,
    Edit(Name),
    AskDelete(Name),
    Delete(Name),
}

impl ScreenState for Screen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Vec<Action> {
        match message {
            Message::Play(topic) => play_topic(topic),
            Message::Paste => vec![Action::run(controller::Effect::Paste)],
            Message::New => vec![Action::go(Destination::NewList)],
            Message::Edit(name) => match own_list(&name, context) {
                Some(list) => vec![Action::go(Destination::EditList(list.clone()))],
                None => Vec::new(),
            },
            Message::AskDelete(name) => {
                let question = Question::DeleteFromLibrary(name.clone());
                vec![Action::confirm(question, Message::Delete(name))]
            }
            Message::Delete(name) => vec![Action::run(Effect::DeleteList(name))],
        }
    }

    fn key(&self, key: Key, _: &Context) -> Option<Message> {
        (key == Key::Paste).then_some(Message::Paste)
    }

    fn enter(&mut self) -> Vec<Action> {
        vec![Action::run(controller::Effect::ReadLibrary)]
    }

    fn receive(&mut self, answer: Answer, _: &Context) -> Vec<Action> {
        preview_if_pasted(answer)
    }
}
