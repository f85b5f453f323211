//! What the view does for screen readers alone.

use super::widget::label::{Labelled, Part, Role, labelled, quiet, with_parts};
use super::widget::outline::{Item, Outlined, ScrollNames};
use super::{Element, Ui, view};
use crate::controller::{App, Message};
use crate::text::{Text, tr};

/// The whole window, which hands its outline over at every frame while a screen reader is running.
pub fn view_for_reader<'a>(
    app: &'a App,
    hand_over: impl Fn(Vec<Item<Message>>) + 'a,
) -> Element<'a> {
    let reading = app.context.has_reader.then(|| {
        (
            scroll_names(Text(app.context.language())),
            Box::new(hand_over) as _,
        )
    });
    Outlined(reading).around(view(app))
}

pub(super) fn scroll_names(text: Text) -> ScrollNames {
    ScrollNames {
        rows: [
            tr!(text, "label-earlier-rows"),
            tr!(text, "label-later-rows"),
        ],
        columns: [
            tr!(text, "label-earlier-columns"),
            tr!(text, "label-later-columns"),
        ],
    }
}

impl<'a> Ui<'a> {
    /// Gives a name to controls whose own do not say what they are about.
    pub fn group(self, name: String, content: impl Into<Element<'a>>) -> Element<'a> {
        labelled(Role::Group, name, content)
    }

    /// Has a screen reader say these words for pieces that make sense only together.
    pub fn read_as(self, words: String, content: impl Into<Element<'a>>) -> Element<'a> {
        labelled(Role::Text, words, content)
    }

    /// Keeps a table, a legend or a long text from being spoken unasked.
    pub fn quiet(self, content: impl Into<Element<'a>>) -> Element<'a> {
        quiet(content)
    }

    /// Has a screen reader say something of the content that the eye takes in without words.
    pub fn with_words(
        self,
        content: impl Into<Element<'a>>,
        role: Role,
        words: impl FnOnce() -> Option<String>,
    ) -> Element<'a> {
        self.with_parts(content, || {
            let words = words().filter(|words| !words.is_empty());
            Vec::from_iter(words.map(|words| Labelled::new(role, words).into()))
        })
    }

    /// Tells a screen reader what a drawing shows and can do. With none, the parts are not worked out.
    pub fn with_parts(
        self,
        content: impl Into<Element<'a>>,
        parts: impl FnOnce() -> Vec<Part<Message>>,
    ) -> Element<'a> {
        with_parts(
            self.context.has_reader.then(parts).unwrap_or_default(),
            content,
        )
    }
}
