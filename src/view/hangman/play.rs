//! The screen on which Hangman is played.

use iced::Center;
use iced::widget::{column, row};

use super::board::Board;
use super::class;
use super::tries::{self, OnTry};
use crate::controller::hangman::play::{Message, Screen};
use crate::controller::hangman::tries::Message as TryMessage;
use crate::controller::session;
use crate::model::engine::Outcome;
use crate::model::games::Kind;
use crate::model::hangman::Hangman;
use crate::text::tr;
use crate::view::{Element, Focus, Help, Page, ScreenView, Ui, ending, turn};

const TRY: OnTry = |message| Message::Try(message).into();

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let game = &self.session.game;
        let board = Board {
            state: game.state(),
            outcome: game.outcome(),
            events: &self.session.events,
            has_hint: self.shows_clue,
        };
        let below = tries::view(ui, &self.tries, board, TRY);
        let side = match game.outcome() {
            Some(_) if let Some(task) = game.header().task => class::after_word(ui, board, task),
            Some(outcome) => ending::card(
                ui,
                &self.session,
                board.picture(ui),
                column![board.status(ui), advice(ui, self, outcome)],
            ),
            None => options(ui, board),
        };
        Page {
            title: ui.text.kind(Kind::Hangman),
            subtitle: game
                .header()
                .task
                .and_then(|task| class::task_line(ui, task))
                .or_else(|| turn::subtitle(ui, &self.session))
                .unwrap_or_else(|| ui.text.difficulty(game.config().difficulty)),
            body: board.view(ui, below, side),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<Hangman>(ui)
    }

    fn focus(&self) -> Focus {
        Focus {
            stage: tries::keyboard_use(&self.tries, self.session.game.is_over()) as u64,
            ..Focus::default()
        }
    }
}

/// The card beside the word during play.
fn options<'a>(ui: Ui<'a>, board: Board<'a>) -> Element<'a> {
    let content = column![
        board.picture(ui),
        board.status(ui),
        ui.wide_button(
            tr!(ui.text, "say-word"),
            TRY(TryMessage::TypeWord(String::new()))
        ),
        ui.line(row![
            ui.fitted_button(tr!(ui.text, "hint"), Message::Hint),
            ui.fitted_button(tr!(ui.text, "give-up"), session::Message::AskGiveUp),
        ]),
    ];
    ui.full_card(content.spacing(ui.space.medium)).into()
}

/// After a loss, what to try next.
fn advice<'a>(ui: Ui<'a>, screen: &Screen, outcome: Outcome) -> Option<Element<'a>> {
    let words = column![
        ui.muted(tr!(ui.text, "hangman-advice")).center(),
        (!screen.session.is_turn && screen.session.game.header().day.is_none())
            .then(|| ui.body(tr!(ui.text, "hangman-again")).center()),
    ];
    (outcome == Outcome::Lost).then(|| words.spacing(ui.space.small).align_x(Center).into())
}
