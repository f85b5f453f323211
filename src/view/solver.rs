//! The screen on which the computer breaks the player's code.

use iced::widget::{column, responsive, row, space, text};
use iced::{Center, Fill, Point, Size};

use super::widget::guess_row;
use super::widget::guess_row::Shape;
use super::widget::pager::{BAR, Rows, pager};
use super::widget::paint::{Painter, paint};
use super::{Element, Page, Ui, codebreaker, table};
use crate::controller::solver::{Message, Solver};
use crate::model::engine::Outcome;
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Solver) -> Page<'a> {
    let (t, width) = (ui.text, ui.pick(300.0, 216.0));
    let news: Element = match (screen.solution(), &screen.thought) {
        (Some(code), _) => column![
            table::headline(
                ui,
                Outcome::Won,
                tr!(t, "solver-done", n = screen.clues.len())
            ),
            guess_row::code(code, width - 32.0)
        ]
        .spacing(8)
        .into(),
        (_, None) => ui.body(tr!(t, "thinking")).into(),
        (_, Some(Err(_))) => ui
            .body(tr!(t, "solver-contradiction"))
            .color(ui.colors.bad)
            .into(),
        (_, Some(Ok(hint))) => {
            let ask = if screen.clues.is_empty() {
                "solver-start"
            } else if hint.consistent {
                "solver-ask"
            } else {
                "solver-probe"
            };
            let ask = tr!(
                t,
                ask,
                length = screen.board.length(),
                last = screen.board.last_letter()
            );
            column![ui.body(ask), ui.muted(t.codes_left(hint.remaining))]
                .spacing(8)
                .into()
        }
    };
    let has_row = screen.row < screen.rows();
    let form = column![
        ui.body(tr!(
            t,
            "solver-answer",
            n = (screen.row + 1).min(screen.rows().max(1))
        )),
        count(ui, screen, false),
        count(ui, screen, true),
        screen
            .impossible
            .then(|| ui.fault(tr!(t, "solver-impossible"))),
        ui.wide(
            tr!(
                t,
                if screen.row < screen.clues.len() {
                    "solver-correct"
                } else {
                    "solver-confirm"
                }
            ),
            Message::Confirm
        )
        .primary()
        .enabled(has_row),
    ];
    let side = column![
        ui.card(column![
            news,
            space().height(Fill),
            ui.wide(tr!(t, "solver-restart"), Message::Restart)
        ])
        .height(Fill),
        ui.card(form.spacing(ui.pick(12, 6)))
    ];
    let body = row![
        ui.card(rows(ui, screen))
            .padding(ui.pick(12, 8))
            .height(Fill),
        side.spacing(ui.gap()).width(width)
    ]
    .spacing(ui.gap());
    Page {
        title: tr!(t, "solver"),
        subtitle: tr!(
            t,
            "solver-board",
            length = screen.board.length(),
            letters = screen.board.letters()
        ),
        body: codebreaker::fitted(ui, screen.board, body),
    }
}

/// One of the answer's two numbers. The one that digits go to is underlined.
fn count<'a>(ui: Ui<'a>, screen: &Solver, misplaced: bool) -> Element<'a> {
    let count = if misplaced {
        screen.answer.misplaced
    } else {
        screen.answer.exact
    };
    let set = |count| Message::Set { misplaced, count }.into();
    let line = if misplaced == screen.on_misplaced {
        ui.colors.accent
    } else {
        ui.colors.card
    };
    let underline = paint(24, 2, move |painter| {
        painter.bar(iced::Rectangle::with_size(painter.size), 1.0, line)
    });
    let value = column![text(count).size(ui.pick(20, 16)), underline].align_x(Center);
    let stepper = ui.stepper(
        value,
        count.checked_sub(1).map(set),
        (usize::from(count) < screen.board.length()).then(|| set(count + 1)),
    );
    let dot = paint(14, 14, move |painter| {
        guess_row::dot(painter, ui.colors, Point::new(7.0, 7.0), 14.0, !misplaced)
    });
    row![
        dot,
        ui.muted(tr!(
            ui.text,
            if misplaced {
                "label-misplaced"
            } else {
                "label-in-place"
            }
        ))
        .width(Fill),
        stepper
    ]
    .spacing(6)
    .align_y(Center)
    .into()
}

fn rows<'a>(ui: Ui<'a>, screen: &'a Solver) -> Element<'a> {
    responsive(move |size| {
        let shape = Shape::new(
            screen.board.length(),
            10,
            Size::new(size.width - BAR, size.height),
            true,
        );
        let rows = Rows {
            count: screen.rows(),
            height: shape.height,
            top: screen.top,
            follow: screen.row,
        };
        pager(
            ui.colors,
            size.height,
            rows,
            |top| Message::Scroll(top).into(),
            |index| {
                let draw = move |painter: &mut Painter| {
                    let clue = screen.clues.get(index);
                    shape.number(
                        painter,
                        ui.colors,
                        index,
                        (index == screen.row).then_some(ui.colors.accent),
                    );
                    clue.map(|clue| clue.guess)
                        .or(screen.next_guess())
                        .inspect(|guess| shape.code(painter, guess));
                    shape.answer(
                        painter,
                        ui,
                        clue.filter(|_| index != screen.row)
                            .map_or(screen.answer, |clue| clue.feedback),
                    );
                };
                paint(Fill, shape.height, draw)
                    .on_click(move |_| Some(Message::Select(index).into()))
                    .into()
            },
        )
    })
    .into()
}
