//! What all games show when they end.

use iced::widget::{Column, Row, column, row, text};
use iced::{Center, Fill};

use super::{Element, Ui};
use crate::controller;
use crate::controller::Destination;
use crate::controller::files::FileAction;
use crate::controller::table::Message;
use crate::model::engine::Outcome;
use crate::model::games::{AnyGame, Kind};
use crate::text::tr;

/// The result in large letters.
pub(super) fn headline(ui: Ui<'_>, outcome: Outcome, words: String) -> Element<'_> {
    text(words)
        .size(ui.pick(24, 17))
        .color(if outcome == Outcome::Won {
            ui.colors.good
        } else {
            ui.colors.text
        })
        .center()
        .into()
}

/// The score, the game's number, and whether it was left out of the ranking.
pub(super) fn facts<'a>(ui: Ui<'a>, game: &AnyGame) -> Element<'a> {
    let (t, header) = (ui.text, game.header());
    let parts = [
        game.result()
            .map(|result| tr!(t, "score", n = result.score)),
        header
            .origin
            .number()
            .map(|number| tr!(t, "game-number", number = number)),
        (!header.ranked()).then(|| tr!(t, "unranked")),
    ];
    let unbroken = |part: String| part.replace(' ', "\u{a0}");
    ui.muted(
        parts
            .into_iter()
            .flatten()
            .map(unbroken)
            .collect::<Vec<_>>()
            .join(" · "),
    )
    .center()
    .width(Fill)
    .into()
}

/// Buttons to look back at a game, and small ones to share it.
pub(super) fn afterwards<'a>(ui: Ui<'a>, game: &AnyGame) -> [Row<'a, controller::Message>; 2] {
    let t = ui.text;
    let review = (game.kind() == Kind::CodeBreaker)
        .then(|| ui.wide(tr!(t, "review"), Destination::Review(game.clone())));
    let share = row![
        ui.link(tr!(t, "copy-result"), Message::Copy),
        ui.link(
            tr!(t, "save-recording"),
            FileAction::SaveRecording(game.clone())
        )
    ];
    [
        row![
            review,
            ui.wide(tr!(t, "watch"), Destination::Replay(game.clone()))
        ]
        .spacing(8),
        share,
    ]
}

/// Everything that can be done with a finished game, in a column.
pub(super) fn ending<'a>(ui: Ui<'a>, game: &AnyGame) -> Column<'a, controller::Message> {
    let [look_back, share] = afterwards(ui, game);
    column![
        facts(ui, game),
        ui.wide(tr!(ui.text, "play-again"), Message::Again)
            .primary(),
        look_back,
        share.wrap()
    ]
    .spacing(8)
    .align_x(Center)
}
