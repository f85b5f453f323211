//! What all games show when they end.

use iced::widget::{column, row, text};
use iced::{Center, Fill};

use super::{Column, Element, Row, Ui, game_view};
use crate::controller::Destination;
use crate::controller::files::FileAction;
use crate::controller::session::Message;
use crate::model::engine::Outcome;
use crate::model::games::AnyGame;
use crate::text::tr;

/// The result in large letters.
pub fn headline(ui: Ui<'_>, outcome: Outcome, words: String) -> Element<'_> {
    let color = match outcome {
        Outcome::Won => ui.colors.good,
        Outcome::Lost => ui.colors.text,
    };
    text(words).size(ui.font.title).color(color).center().into()
}

/// The score, the game's number, and whether it was left out of the ranking.
pub fn facts<'a>(ui: Ui<'a>, game: &AnyGame) -> Element<'a> {
    let mut facts = Vec::new();
    if let Some(result) = game.result() {
        facts.push(tr!(ui.text, "score", n = result.score));
    }
    if let Some(number) = game.header().origin.number() {
        facts.push(tr!(ui.text, "game-number", number = number));
    }
    if !game.header().ranked() {
        facts.push(tr!(ui.text, "unranked"));
    }
    // No-break spaces keep each fact on one line.
    for fact in &mut facts {
        *fact = fact.replace(' ', "\u{a0}");
    }
    ui.muted(facts.join(" · ")).center().width(Fill).into()
}

pub fn play_again(ui: Ui<'_>) -> Element<'_> {
    let button = ui.wide_button(tr!(ui.text, "play-again"), Message::PlayAgain);
    button.primary().into()
}

/// Buttons to review or watch the game.
pub fn look_back<'a>(ui: Ui<'a>, game: &AnyGame) -> Row<'a> {
    ui.line(row![
        game_view::review(game).map(|review| ui.wide_button(tr!(ui.text, "review"), review)),
        ui.wide_button(tr!(ui.text, "watch"), Destination::Replay(game.clone())),
    ])
}

/// Links to copy the result and to save the game.
pub fn share<'a>(ui: Ui<'a>, game: &AnyGame) -> Row<'a> {
    let save = FileAction::SaveRecording(game.clone());
    row![
        ui.link(tr!(ui.text, "copy-result"), Message::CopyResult),
        ui.link(tr!(ui.text, "save-recording"), save),
    ]
}

/// Everything that can be done with a finished game, in a column.
pub fn options<'a>(ui: Ui<'a>, game: &AnyGame) -> Column<'a> {
    column![
        facts(ui, game),
        play_again(ui),
        look_back(ui, game),
        share(ui, game).wrap(),
    ]
    .spacing(ui.space.buttons)
    .align_x(Center)
}
