//! The form for a custom Code Breaker board.

use iced::widget::{column, row, space};
use iced::{Center, Fill};

use super::widget::controls::FIRST_FIELD;
use super::{Element, Page, Ui};
use crate::controller::board::{Form, Message};
use crate::model::codebreaker::coach::Count;
use crate::model::codebreaker::{Dimension, coach};
use crate::model::games::Kind;
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, form: &'a Form) -> Page<'a> {
    let (t, board) = (ui.text, form.board());
    let number = |dimension: Dimension| -> Element {
        let error = board
            .as_ref()
            .err()
            .and_then(|errors| errors.iter().find(|error| error.dimension() == dimension));
        let field = ui
            .field(
                "",
                &form.typed[dimension as usize],
                error.is_some(),
                move |typed| Message::Type(dimension, typed),
            )
            .width(80)
            .align_x(Center);
        let field = if dimension == Dimension::Length {
            field.id(FIRST_FIELD)
        } else {
            field
        };
        let [less, more] = [-1, 1].map(|step| Some(Message::Step(dimension, step).into()));
        let range = tr!(
            t,
            "range",
            min = dimension.limits().min,
            max = dimension.limits().max
        );
        let note = error.map_or_else(|| ui.muted(range), |error| ui.fault(t.board_error(error)));
        let words = column![
            ui.body(tr!(t, format!("dimension-{}", dimension.key()))),
            note
        ]
        .width(Fill);
        row![words, ui.stepper(field, less, more)]
            .spacing(12)
            .align_y(Center)
            .into()
    };
    let repeats = ui.segments(
        [("no", false), ("yes", true)]
            .map(|(id, on)| (tr!(t, id), on == form.repeats, Message::Repeats(on))),
    );
    let size = board.as_ref().ok().map(|board| {
        tr!(
            t,
            "possible-codes",
            count = t.count(Count {
                codes: coach::size(*board),
                estimated: false
            })
        )
    });
    let content = column(Dimension::ALL.map(number))
        .push(
            row![
                ui.body(tr!(t, "allow-repeats")).width(Fill),
                repeats.width(ui.pick(164, 152))
            ]
            .align_y(Center),
        )
        .push(ui.muted(size.unwrap_or_default()))
        .push(
            row![
                space().width(Fill),
                ui.button(tr!(t, "save"), Message::Save)
                    .enabled(board.is_ok()),
                ui.button(tr!(t, "play"), Message::Play)
                    .primary()
                    .enabled(board.is_ok())
            ]
            .spacing(8),
        );
    let card = ui
        .card(content.spacing(ui.pick(24, 16)))
        .padding(ui.pick(24, 16));
    Page {
        title: t.kind(Kind::CodeBreaker),
        subtitle: tr!(t, "custom-board"),
        body: ui.narrow(620.0, card),
    }
}
