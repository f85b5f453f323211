//! F1: the rules with a worked example, and the keys.

use iced::widget::{Column, column, row};
use iced::{Fill, Size};

use super::widget::guess_row::Shape;
use super::widget::paint::paint;
use super::{Element, Ui};
use crate::controller::Message;
use crate::controller::dialog::Subject;
use crate::model::codebreaker::{Code, Feedback};
use crate::model::games::Kind;
use crate::text::tr;

/// A page's title and content.
pub(super) fn page(ui: Ui<'_>, subject: Subject) -> (String, Column<'_, Message>) {
    let t = ui.text;
    let (title, id) = match subject {
        Subject::Recreo => ("Recreo".into(), "recreo"),
        Subject::Game(kind) => (t.kind(kind), kind.key()),
        Subject::Review => (tr!(t, "review"), "review"),
        Subject::Solver => (tr!(t, "solver"), "solver"),
        Subject::Lists => (tr!(t, "my-lists"), "lists"),
        Subject::Paths => (tr!(t, "path-editor"), "paths"),
        Subject::Records => (tr!(t, "records"), "records"),
    };
    let paragraphs = tr!(t, format!("rules-{id}"));
    let keys = [tr!(t, format!("keys-{id}")), tr!(t, "keys-everywhere")].join("\n");
    let key = |line: &str| {
        let (key, meaning) = line.split_once(": ")?;
        Some(
            row![
                ui.muted(key.to_owned()).color(ui.colors.text).width(190),
                ui.muted(meaning.to_owned())
            ]
            .spacing(8)
            .into(),
        )
    };
    let content = column(
        paragraphs
            .lines()
            .map(|paragraph| ui.body(paragraph.to_owned()).into()),
    )
    .push((subject == Subject::Game(Kind::CodeBreaker)).then(|| example(ui)))
    .push(ui.heading(tr!(t, "keys")))
    .push(column(keys.lines().filter_map(key)).spacing(4));
    (title, content)
}

/// The example in Code Breaker's rules, as it looks on the board.
fn example(ui: Ui<'_>) -> Element<'_> {
    let [secret, guess]: [Code; 2] =
        [[0, 4, 2, 1], [0, 1, 2, 3]].map(|letters| letters.into_iter().collect());
    let shape = Shape::new(4, 1, Size::new(500.0, 40.0), true);
    let draw = move |painter: &mut super::widget::paint::Painter| {
        shape.code(painter, &guess);
        shape.answer(painter, ui, Feedback::of(&guess, &secret));
    };
    paint(Fill, shape.height, draw).into()
}
