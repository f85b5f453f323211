//! The built-in categories, and the player's own lists.

use iced::Fill;
use iced::widget::{column, row};

use super::lists_help;
use crate::controller::Action;
use crate::controller::hangman::FileAction;
use crate::controller::hangman::topics::{Message, Screen};
use crate::model::games::Kind;
use crate::model::hangman::builtin::Group;
use crate::model::hangman::{Topic, WordList};
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::widget::button::Look;
use crate::view::{Button, Column, Element, Help, Page, ScreenView, Ui};

const CATEGORIES_PER_ROW: usize = 3;
/// The most categories of one list that get a button of their own.
const MOST_CATEGORIES: usize = 40;
/// How many characters of a category's name such a button shows.
const CATEGORY_LENGTH: usize = 30;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let cards = column![
            ui.card(own_lists(ui).spacing(ui.space.buttons)),
            ui.card(categories(ui, Group::Learning).spacing(ui.space.buttons)),
            ui.card(categories(ui, Group::General).spacing(ui.space.buttons)),
        ];
        Page {
            title: tr!(ui.text, "topics"),
            subtitle: ui.text.kind(Kind::Hangman),
            body: ui.scroll(cards.spacing(ui.space.cards), Fill),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        lists_help(ui)
    }
}

/// A button that plays a topic, and is down if that is the chosen one.
fn topic_button(ui: Ui<'_>, label: String, topic: Topic) -> Button<'_> {
    let is_chosen = topic == ui.context.personal().topic;
    ui.toggle(label, is_chosen, Message::Play(topic))
}

fn categories(ui: Ui<'_>, group: Group) -> Column<'_> {
    let (heading, mut topics) = match group {
        Group::General => {
            let any = (tr!(ui.text, "any-category"), Topic::Any);
            (tr!(ui.text, "categories"), vec![any])
        }
        Group::Learning => (tr!(ui.text, "learning-sets"), Vec::new()),
    };
    for (key, name) in group.names(ui.context.language()) {
        topics.push((name, Topic::BuiltIn(key)));
    }
    let mut content = column![ui.heading(heading)];
    for line in topics.chunks(CATEGORIES_PER_ROW) {
        let buttons = line.iter().cloned().map(|(name, topic)| {
            let button = topic_button(ui, name, topic);
            button.width(Fill).padding(0).into()
        });
        content = content.push(ui.line(row(buttons)));
    }
    content
}

fn own_lists(ui: Ui<'_>) -> Column<'_> {
    let lists = &ui.context.games.lists;
    let open = Action::ask_for_file(FileAction::OpenList);
    let head = row![
        ui.heading(tr!(ui.text, "my-lists")).width(Fill),
        ui.button(tr!(ui.text, "open-file"), open),
        ui.button(tr!(ui.text, "paste"), Message::Paste),
        ui.button(tr!(ui.text, "type-list"), Message::New),
    ];
    let advice = lists
        .is_empty()
        .then(|| ui.muted(tr!(ui.text, "lists-empty")));
    column![ui.line(head), advice].extend(lists.iter().map(|list| own_list(ui, list)))
}

/// One list, with a button for each of its categories if it has several.
fn own_list<'a>(ui: Ui<'a>, list: &'a WordList) -> Element<'a> {
    let name = &list.name;
    let line = row![
        ui.clipped(ui.body(name.as_str())),
        ui.muted(tr!(ui.text, "words", n = list.entries.len())),
        ui.link(tr!(ui.text, "edit"), Message::Edit(name.clone())),
        ui.link(tr!(ui.text, "delete"), Message::AskDelete(name.clone())),
        topic_button(ui, tr!(ui.text, "play"), Topic::Own(name.clone(), None)).label(tr!(
            ui.text,
            "label-play",
            name = name
        )),
    ];
    let mut content = column![ui.line(line)].spacing(ui.space.tiny);
    let categories = list.categories();
    if categories.len() > 1 {
        let buttons = categories
            .iter()
            .take(MOST_CATEGORIES)
            .map(|(category, _)| {
                let topic = Topic::Own(name.clone(), Some((*category).into()));
                ui.link(shorten(category, CATEGORY_LENGTH), Message::Play(topic))
                    .look(Look::Plain)
                    .into()
            });
        content = content.push(ui.line(row(buttons)).wrap());
    }
    content.into()
}
