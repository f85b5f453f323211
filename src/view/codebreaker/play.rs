//! The screen on which Code Breaker is played.

use iced::widget::{column, row};
use iced::{Center, Fill};

use super::{board, guess_row, palette};
use crate::controller::codebreaker::play::{HintStage, Message, Screen};
use crate::controller::session;
use crate::model::codebreaker::CodeBreaker;
use crate::model::games::Kind;
use crate::text::tr;
use crate::view::{Column, Element, Focus, Help, Page, ScreenView, Ui, ending};

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let game = &self.session.game;
        let widest = board::widest(self.board());
        let side_width = board::side_width(ui, self.board());
        let card_width = ui.page_width().min(widest) - ui.space.cards - side_width;
        let room = card_width - 2.0 * ui.space.medium;

        let typing = (!game.is_over()).then_some(self);
        let on_scroll = |top| Message::Scroll(top).into();
        let main = column![
            board::rows(ui, game.state(), typing, self.top, on_scroll),
            typing.map(|screen| palette::view(ui, screen, room)),
        ];
        let options = match typing {
            Some(screen) => coach(ui, screen),
            None => ending::options(ui, &game.to_any()),
        };
        let side = column![
            board::status(ui, game.state(), game.outcome(), side_width),
            ui.card(options),
        ];
        let body = row![
            ui.full_card(main.spacing(ui.space.tiny)),
            side.spacing(ui.space.cards).width(side_width),
        ];
        Page {
            title: ui.text.kind(Kind::CodeBreaker),
            subtitle: ui.text.ranking_key(&game.ranking_key()),
            body: ui.centered(widest, body.spacing(ui.space.cards)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<CodeBreaker>(ui)
    }

    fn focus(&self) -> Focus {
        let is_over = self.session.game.is_over();
        Focus {
            takes_arrows: !is_over,
            stage: is_over.into(),
            ..Focus::default()
        }
    }
}

/// The legend, or what the coach has to say, and the buttons that ask it.
fn coach<'a>(ui: Ui<'a>, screen: &Screen) -> Column<'a> {
    let advice = |words| Element::from(ui.small_text(words).color(ui.colors.accent));
    let thinking = || tr!(ui.text, "thinking");
    let words = match (screen.hint_stage, &screen.hint) {
        (HintStage::Nothing, _) => legend(ui),
        (_, None) => ui.muted(thinking()).into(),
        (HintStage::Fact, Some(_)) => advice(ui.text.fact(screen.fact())),
        (HintStage::Guess, Some(hint)) if hint.consistent => advice(tr!(ui.text, "hint-in-row")),
        (HintStage::Guess, Some(_)) => advice(tr!(ui.text, "hint-probe-in-row")),
    };
    let codes_left = match &screen.hint {
        Some(hint) => ui.text.codes_left(hint.remaining),
        None => thinking(),
    };
    let next_hint = match screen.hint_stage {
        HintStage::Nothing => tr!(ui.text, "hint"),
        HintStage::Fact | HintStage::Guess => tr!(ui.text, "hint-guess"),
    };
    let others = row![
        ui.toggle(tr!(ui.text, "aids"), screen.shows_aids, Message::ToggleAids)
            .width(Fill)
            .padding(0),
        ui.wide_button(tr!(ui.text, "give-up"), session::Message::AskGiveUp),
    ];
    column![
        words,
        screen.shows_aids.then(|| advice(codes_left)),
        ui.wide_button(next_hint, Message::Hint),
        ui.line(others),
    ]
    .spacing(ui.space.buttons)
}

/// What the two kinds of dot mean.
fn legend(ui: Ui<'_>) -> Element<'_> {
    let line = |is_exact, meaning| {
        row![guess_row::dot(ui, is_exact), ui.small_text(meaning)]
            .spacing(ui.space.buttons)
            .align_y(Center)
    };
    column![
        line(true, tr!(ui.text, "legend-exact")),
        line(false, tr!(ui.text, "legend-misplaced")),
    ]
    .spacing(ui.space.buttons)
    .into()
}
