//! The screen on which the computer breaks the player's code.

use iced::widget::{column, responsive, row, space, text};
use iced::{Center, Fill, Size};

use super::board;
use super::guess_row::{self, Highlight, RowLayout};
use crate::controller::codebreaker::solver::{Message, Part, Screen};
use crate::model::codebreaker::Clue;
use crate::model::engine::Outcome;
use crate::text::tr;
use crate::view::widget::paint::{Painter, paint};
use crate::view::widget::peg;
use crate::view::widget::virtual_list::{GUTTER, VirtualList};
use crate::view::{Column, Element, Focus, Help, Page, ScreenView, Ui, ending};

/// Rows are as large as if there were this many, since there is no limit to say.
const EXPECTED_ROWS: usize = 10;
/// The line under the number that digits go to.
const UNDERLINE_WIDTH: f32 = 24.0;
const UNDERLINE_THICKNESS: f32 = 2.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let news = column![
            news(ui, self),
            space().height(Fill),
            ui.wide_button(tr!(ui.text, "solver-restart"), Message::Restart),
        ];
        let side = column![ui.card(news).height(Fill), ui.card(form(ui, self))];
        let body = row![
            ui.full_card(rows(ui, self)),
            side.spacing(ui.space.cards).width(ui.width.side),
        ];
        let board = self.board;
        Page {
            title: tr!(ui.text, "solver"),
            subtitle: tr!(
                ui.text,
                "solver-board",
                length = board.length(),
                letters = board.letter_count()
            ),
            body: ui.centered(board::widest(board), body.spacing(ui.space.cards)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::new(
            tr!(ui.text, "solver"),
            tr!(ui.text, "rules-solver"),
            tr!(ui.text, "keys-solver"),
        )
    }

    fn focus(&self) -> Focus {
        Focus::ARROWS
    }
}

/// What the computer has to say.
fn news<'a>(ui: Ui<'a>, screen: &Screen) -> Column<'a> {
    let board = screen.board;
    let lines = match (screen.solution(), &screen.hint) {
        (Some(code), _) => {
            let done = tr!(ui.text, "solver-done", n = screen.clues.len());
            column![
                ending::headline(ui, Outcome::Won, done),
                peg::row(&code, ui.inside_card(ui.width.side)),
            ]
        }
        (None, None) => column![ui.body(tr!(ui.text, "thinking"))],
        (None, Some(Err(_))) => {
            column![
                ui.body(tr!(ui.text, "solver-contradiction"))
                    .color(ui.colors.bad)
            ]
        }
        (None, Some(Ok(hint))) => {
            let question = if screen.clues.is_empty() {
                tr!(
                    ui.text,
                    "solver-start",
                    length = board.length(),
                    last = board.last_letter()
                )
            } else if hint.consistent {
                tr!(ui.text, "solver-ask")
            } else {
                tr!(ui.text, "solver-probe")
            };
            column![
                ui.body(question),
                ui.muted(ui.text.codes_left(hint.remaining))
            ]
        }
    };
    lines.spacing(ui.space.buttons)
}

/// The feedback for the selected row, and the button that gives it.
fn form<'a>(ui: Ui<'a>, screen: &Screen) -> Column<'a> {
    let number = (screen.selected + 1).min(screen.rows().max(1));
    let verb = if screen.selected < screen.clues.len() {
        tr!(ui.text, "solver-correct")
    } else {
        tr!(ui.text, "solver-confirm")
    };
    column![
        ui.body(tr!(ui.text, "solver-answer", n = number)),
        counter(ui, screen, Part::Exact),
        counter(ui, screen, Part::Misplaced),
        screen
            .is_impossible
            .then(|| ui.error(tr!(ui.text, "solver-impossible"))),
        ui.wide_button(verb, Message::Confirm)
            .primary()
            .enabled(screen.selected < screen.rows()),
    ]
    .spacing(ui.space.medium)
}

/// One of the feedback's two numbers. The one that digits go to is underlined.
fn counter<'a>(ui: Ui<'a>, screen: &Screen, part: Part) -> Element<'a> {
    let name = match part {
        Part::Exact => tr!(ui.text, "label-in-place"),
        Part::Misplaced => tr!(ui.text, "label-misplaced"),
    };
    let count = screen.count(part);
    let underline = if part == screen.editing {
        ui.colors.accent
    } else {
        ui.colors.card
    };
    let value = column![
        text(count).size(ui.font.heading),
        ui.rule(UNDERLINE_WIDTH, UNDERLINE_THICKNESS, underline),
    ];
    let less = (count > 0).then(|| Message::Set(part, count - 1));
    let more = (usize::from(count) < screen.board.length()).then(|| Message::Set(part, count + 1));
    let stepper = ui.stepper(&name, value.align_x(Center), less, more);
    let dot = guess_row::dot(ui, part == Part::Exact);
    ui.line(row![dot, ui.muted(name).width(Fill), stepper])
        .into()
}

fn rows<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let rows = responsive(move |size| {
        let room = Size::new(size.width - GUTTER, size.height);
        let layout = RowLayout::new(screen.board.length(), EXPECTED_ROWS, room, true);
        let list = VirtualList {
            count: screen.rows(),
            row_height: layout.height,
            height: size.height,
            top: screen.top,
            follow: screen.selected,
            on_scroll: |top| Message::Scroll(top).into(),
        };
        list.view(ui.colors, |index| guess(ui, screen, index, layout))
    });
    rows.into()
}

/// One guess: with the feedback that it was given, or with that being entered.
fn guess<'a>(ui: Ui<'a>, screen: &Screen, index: usize, layout: RowLayout) -> Element<'a> {
    let Some(guess) = screen.guess(index) else {
        return space().into();
    };
    let is_selected = index == screen.selected;
    let feedback = match screen.clues.get(index) {
        Some(clue) if !is_selected => clue.feedback,
        _ => screen.feedback,
    };
    let clue = Clue { guess, feedback };
    let draw = move |painter: &mut Painter| {
        let highlight = is_selected.then_some(Highlight::Current);
        layout.draw_number(painter, ui.colors, index, highlight);
        layout.draw_clue(painter, ui, &clue);
    };
    paint(
        ui.text.guess_with_feedback(index, &clue),
        Fill,
        layout.height,
        draw,
    )
    .on_click(move |_| Some(Message::Select(index).into()))
    .into()
}
