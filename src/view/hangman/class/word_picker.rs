//! Every list and category that words can be taken from, as buttons.

use iced::widget::{column, row};

use crate::controller::Message;
use crate::model::hangman::Topic;
use crate::model::hangman::builtin::Group;
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::{Column, Element, Ui};

/// How many characters of a name a button shows.
const NAME_LENGTH: usize = 30;

/// Some named buttons under a heading, each with whether it is the chosen one. `None` if there are none.
pub fn group<'a>(
    ui: Ui<'a>,
    heading: String,
    options: Vec<(String, bool, Message)>,
) -> Option<Element<'a>> {
    if options.is_empty() {
        return None;
    }
    let button = |(name, is_chosen, message): (String, bool, Message)| {
        ui.link(shorten(&name, NAME_LENGTH), message)
            .down(is_chosen)
            .into()
    };
    let buttons = row(options.into_iter().map(button))
        .spacing(ui.space.tiny)
        .wrap();
    Some(
        column![ui.muted(heading), buttons]
            .spacing(ui.space.tiny)
            .into(),
    )
}

/// The player's own lists, and then the built-in ones.
pub fn topics<'a>(ui: Ui<'a>, chosen: Option<&Topic>, on_pick: fn(Topic) -> Message) -> Column<'a> {
    let option = |name: String, topic: Topic| (name, Some(&topic) == chosen, on_pick(topic));
    let lists = ui.context.games.lists.iter();
    let own = lists.map(|list| option(list.name.to_string(), Topic::Own(list.name.clone(), None)));
    let built_in = |group: Group| {
        let names = group.names(ui.context.language());
        names
            .map(|(key, name)| option(name, Topic::BuiltIn(key)))
            .collect()
    };
    column![
        group(ui, tr!(ui.text, "my-lists"), own.collect()),
        group(ui, tr!(ui.text, "learning-sets"), built_in(Group::Learning)),
        group(ui, tr!(ui.text, "categories"), built_in(Group::General)),
    ]
    .spacing(ui.space.medium)
}
