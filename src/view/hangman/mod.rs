//! How Hangman looks.

mod board;
mod keyboard;
mod list_editor;
mod play;
mod topics;
mod word;

use iced::widget::column;
use keyboard::KeyboardUse;

use super::{Element, GameView, Help, ReplayMoment, Ui};
use crate::controller::Action;
use crate::controller::dialog::{self, Prompt};
use crate::controller::hangman::{Destination, own_list};
use crate::model::hangman::{Hangman, MISSES, Topic, builtin};
use crate::model::input::shorten;
use crate::text::{Text, tr};

/// How many misses the picture on the home screen shows.
const PICTURE_MISSES: usize = 4;
/// How many characters of a topic's name the home screen has room for.
const TOPIC_LENGTH: usize = 22;

impl GameView for Hangman {
    fn picture(ui: Ui<'_>) -> Element<'_> {
        ui.gallows(PICTURE_MISSES, MISSES, true)
    }

    fn setup_line(ui: Ui<'_>) -> String {
        match &ui.context.personal().topic {
            Topic::BuiltIn(key) if let Some(name) = builtin::name(ui.context.language(), key) => {
                name
            }
            Topic::Own(name, category) if own_list(name, ui.context).is_some() => {
                shorten(category.as_deref().unwrap_or(name.as_str()), TOPIC_LENGTH)
            }
            Topic::Any | Topic::BuiltIn(_) | Topic::Own(..) => tr!(ui.text, "any-category"),
        }
    }

    fn change_setup() -> Option<Action> {
        Some(Action::go(Destination::Topics))
    }

    fn other_ways(text: Text) -> Vec<(String, Action)> {
        vec![(tr!(text, "topics"), Action::go(Destination::Topics))]
    }

    fn keys(text: Text) -> String {
        tr!(text, "keys-hangman")
    }

    fn chart_title(text: Text) -> String {
        tr!(text, "chart-hangman")
    }

    fn mean_title(text: Text) -> String {
        tr!(text, "mean-hangman")
    }

    fn replay_board<'a>(&'a self, ui: Ui<'a>, moment: ReplayMoment<'a>) -> Element<'a> {
        column![
            board::view(ui, self, moment.outcome, false, column![]),
            keyboard::view(ui, self, KeyboardUse::Showing),
        ]
        .spacing(ui.space.cards)
        .into()
    }
}

/// The name of the field in which a word is typed, and the field for its clue.
pub fn secret_form<'a>(ui: Ui<'a>, prompt: &'a Prompt) -> (String, Element<'a>) {
    let label = tr!(ui.text, "secret-clue");
    let clue = ui.field(label, &prompt.clue, dialog::Message::TypeClue);
    (tr!(ui.text, "secret-word"), clue.into())
}

/// The page of help about word lists.
fn lists_help(ui: Ui<'_>) -> Help<'_> {
    Help::new(
        tr!(ui.text, "my-lists"),
        tr!(ui.text, "rules-lists"),
        tr!(ui.text, "keys-lists"),
    )
}
