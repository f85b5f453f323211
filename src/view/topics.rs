//! Hangman's categories, and the player's own lists.

use iced::widget::{column, row};
use iced::{Center, Fill};

use super::widget::press::Look;
use super::{Element, Page, Ui};
use crate::controller::files::FileAction;
use crate::controller::topics::Message;
use crate::model::games::Kind;
use crate::model::hangman::{Topic, WordList, builtin};
use crate::model::input::shorten;
use crate::text::tr;

/// The most categories of one list that get a button of their own.
const MOST_CATEGORIES: usize = 40;

pub(super) fn view(ui: Ui<'_>) -> Page<'_> {
    let t = ui.text;
    let built_in =
        builtin::names(t.0).map(|(key, name)| (name.to_owned(), Topic::BuiltIn(key.into())));
    let topics: Vec<_> = [(tr!(t, "any-category"), Topic::Any)]
        .into_iter()
        .chain(built_in)
        .collect();
    let line = |topics: &[(String, Topic)]| {
        row(topics.iter().map(|(name, topic)| {
            choice(ui, name.clone(), topic.clone())
                .width(Fill)
                .padding(0)
                .into()
        }))
        .spacing(6)
        .into()
    };
    let grid = column(topics.chunks(3).map(line)).spacing(6);
    let ways = row![
        ui.button(tr!(t, "open-file"), FileAction::OpenList),
        ui.button(tr!(t, "paste"), Message::Paste),
        ui.button(tr!(t, "type-list"), Message::New)
    ];
    let lists = column(ui.world.lists.iter().map(|list| entry(ui, list))).spacing(8);
    let advice = ui
        .world
        .lists
        .is_empty()
        .then(|| ui.muted(tr!(t, "lists-empty")));
    let own = column![
        row![ui.heading(tr!(t, "my-lists")).width(Fill), ways.spacing(6)].align_y(Center),
        advice,
        lists
    ]
    .spacing(8);
    let cards = column![
        ui.card(own),
        ui.card(column![ui.heading(tr!(t, "categories")), grid].spacing(8))
    ]
    .spacing(ui.gap());
    Page {
        title: tr!(t, "topics"),
        subtitle: t.kind(Kind::Hangman),
        body: ui.scroll(cards, Fill),
    }
}

fn choice(ui: Ui<'_>, label: String, topic: Topic) -> super::widget::press::Press<'_> {
    let chosen = topic == ui.world.preferences.topic;
    ui.toggle(label, chosen, Message::Play(topic))
}

fn entry<'a>(ui: Ui<'a>, list: &'a WordList) -> Element<'a> {
    let (t, name) = (ui.text, &list.name);
    let line = row![
        ui.clipped(ui.body(name.as_str())),
        ui.muted(tr!(t, "words", n = list.entries.len())),
        ui.link(tr!(t, "edit"), Message::Edit(name.clone())),
        ui.link(tr!(t, "delete"), Message::AskDelete(name.clone())),
        choice(ui, tr!(t, "play"), Topic::Own(name.clone(), None)),
    ];
    let categories = list.categories();
    let category = |(category, _): &(&str, _)| {
        ui.link(
            shorten(category, 30),
            Message::Play(Topic::Own(name.clone(), Some((*category).into()))),
        )
        .look(Look::Plain)
        .into()
    };
    let parts = (categories.len() > 1).then(|| {
        row(categories.iter().take(MOST_CATEGORIES).map(category))
            .spacing(6)
            .wrap()
    });
    column![line.spacing(8).align_y(Center), parts]
        .spacing(4)
        .into()
}
