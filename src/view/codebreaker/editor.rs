//! The row of pegs that is being laid out, on whichever screen.

use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Size, Vector, border};

use super::cover;
use super::guess_row::{Highlight, LINE_WIDTH};
use super::layout::RowLayout;
use super::palette::Palette;
use crate::controller::codebreaker::row::{Edit, Nudge, Peg, PegAt, Row};
use crate::controller::{Cue, Message};
use crate::model::codebreaker::Code;
use crate::text::tr;
use crate::view::theme::radius;
use crate::view::widget::drag::{DragArea, Grip, with_grips};
use crate::view::widget::easing::{settle, shake};
use crate::view::widget::label::Role;
use crate::view::widget::paint::{Painter, paint};
use crate::view::widget::peg;
use crate::view::{Button, Element, Ui};

/// Makes an edit into a message of the screen that shows the row.
pub type OnEdit = fn(Edit) -> Message;

/// The width of a [`code_form`].
const FORM_WIDTH: f32 = 760.0;
/// The cursor's ring: its line, and how much wider it is than a peg inside it.
const CURSOR_WIDTH: f32 = 2.0;
const CURSOR_CLEARANCE: f32 = 5.0;
/// A peg lands from this height, in diameters.
const LANDING_HEIGHT: f32 = 0.4;
/// The pin on a held peg: its size, and how far it is up and to the right, in diameters.
const PIN_SHARE: f32 = 0.4;
const PIN_OFFSET: f32 = 0.33;

/// Lets the pegs of some content be dragged and clicked. A right click holds one, if `can_hold`.
pub fn drag_area<'a>(
    ui: Ui<'a>,
    content: impl Into<Element<'a>>,
    on_edit: OnEdit,
    can_hold: bool,
) -> Element<'a> {
    // The palette's pegs are buttons, which take their own clicks.
    let is_on_board = |at: PegAt| !matches!(at, PegAt::Palette(_));
    let area = DragArea {
        colors: ui.colors,
        on_click: Box::new(move |at| is_on_board(at).then(|| on_edit(Edit::Click(at)))),
        on_right_click: Box::new(move |at| {
            (can_hold && is_on_board(at)).then(|| on_edit(Edit::Hold(at)))
        }),
        on_drop: Box::new(move |from, to| on_edit(Edit::Drop(from, to))),
    };
    area.around(content)
}

/// The row, with something after its pegs. `index` is its place on a board, from 0.
pub fn view<'a>(
    ui: Ui<'a>,
    layout: RowLayout,
    row: &'a Row,
    index: Option<usize>,
    after: Option<Element<'a>>,
) -> Element<'a> {
    let spoken = row.pegs.iter().map(|peg| peg_in_words(ui, peg));
    let letters = spoken.collect::<Vec<_>>().join(", ");
    let label = match index {
        Some(index) => tr!(ui.text, "label-typed-row", n = index + 1, letters = letters),
        None => tr!(ui.text, "label-own-row", letters = letters),
    };
    let draw = move |painter: &mut Painter| {
        if let Some(index) = index {
            layout.draw_number(painter, ui.colors, index);
        }
        draw_pegs(painter, ui, layout, row);
    };
    let grips = row
        .letters()
        .into_iter()
        .enumerate()
        .map(|(place, letter)| Grip {
            at: PegAt::Row(place),
            center: layout.center(place),
            diameter: layout.diameter(),
            letter,
            is_slot: true,
        });
    let pegs = with_grips(
        paint(label, layout.feedback_left(), layout.height, draw),
        grips.collect(),
    );
    let pegs = ui.with_words(pegs, Role::Text, || cursor_in_words(ui, row));
    let highlight = match row.nudge {
        Some(Nudge::Rejected(_)) => Highlight::Wrong,
        Some(Nudge::Full) | None => Highlight::Current,
    };
    let (ground, line) = highlight.colors(ui.colors);
    container(row![pegs, after].align_y(Center))
        .width(Fill)
        .style(move |_| container::Style {
            background: Some(ground.into()),
            border: border::rounded(radius::CONTROL)
                .color(line)
                .width(LINE_WIDTH),
            ..container::Style::default()
        })
        .into()
}

/// The cursor's place and what is there, unless it is simply where typing has got to.
fn cursor_in_words(ui: Ui, row: &Row) -> Option<String> {
    let first_blank = row.pegs.iter().position(Option::is_none);
    let peg = row
        .pegs
        .get(row.cursor)
        .filter(|_| first_blank != Some(row.cursor))?;
    let there = peg_in_words(ui, peg);
    Some(tr!(
        ui.text,
        "label-cursor",
        n = row.cursor + 1,
        there = there
    ))
}

fn peg_in_words(ui: Ui, peg: &Option<Peg>) -> String {
    match peg {
        Some(peg) if peg.is_held => tr!(ui.text, "label-held", letter = Code::symbol(peg.letter)),
        Some(peg) => Code::symbol(peg.letter).to_string(),
        None => tr!(ui.text, "label-blank"),
    }
}

/// A card in which a code is laid out: a heading, the rule with a link beside it, the row and the
/// palette, whose button sends `on_ready`.
pub fn code_form<'a>(
    ui: Ui<'a>,
    heading: Option<Element<'a>>,
    link: Button<'a>,
    row: &'a Row,
    on_edit: OnEdit,
    on_ready: Message,
) -> Element<'a> {
    let board = row.board;
    let width = ui.inside_card(FORM_WIDTH.min(ui.page_width()));
    let layout = RowLayout::new(
        board.length(),
        1,
        Size::new(width, 2.0 * ui.height.button),
        false,
    );
    // Spoken, the code or a letter of it would be heard by whoever is to find it.
    let mut remark = remark(ui, row, on_edit, false).unwrap_or_else(|| space().into());
    if let Some(Nudge::Rejected(_)) = row.nudge
        && !row.is_picked
    {
        remark = ui.read_as(
            tr!(
                ui.text,
                "label-breaks-rule",
                rule = ui.text.code_rule(board)
            ),
            remark,
        );
    }
    let pegs = ui.quiet(view(ui, layout, row, None, None));
    let secret = ui.with_words(pegs, Role::Text, || {
        let placed = row.pegs.iter().flatten().count();
        Some(tr!(
            ui.text,
            "label-placed",
            n = placed,
            of = board.length()
        ))
    });
    let palette = Palette {
        board,
        on_edit,
        submit: (tr!(ui.text, "ready"), on_ready),
        notes: None,
        remark: Some(remark),
    };
    let content = column![
        heading,
        ui.line(row![ui.body(ui.text.code_rule(board)).width(Fill), link]),
        column![cover::numbers(ui, layout), secret, palette.view(ui, width)],
    ];
    let card = ui.card(content.spacing(ui.space.medium));
    ui.floating(FORM_WIDTH, drag_area(ui, card, on_edit, false))
}

/// Draws the pegs and the holes, with a ring round the place that the next letter goes to.
pub fn draw_pegs(painter: &mut Painter, ui: Ui, layout: RowLayout, row: &Row) {
    let (colors, diameter) = (ui.colors, layout.diameter());
    painter.shift(Vector::new(shake(ui.context.progress(Cue::Refused)), 0.0));
    for (place, peg) in row.pegs.iter().enumerate() {
        let center = layout.center(place);
        let hole = border::color(colors.line).width(LINE_WIDTH);
        painter.bordered_disc(center, diameter, colors.card, hole);
        if place == row.cursor {
            let clearance = if peg.is_some() { CURSOR_CLEARANCE } else { 0.0 };
            let color = if row.is_picked {
                colors.text
            } else {
                colors.accent
            };
            painter.ring(center, diameter + clearance, CURSOR_WIDTH, color);
        }
        let Some(peg) = peg else {
            continue;
        };
        let height = LANDING_HEIGHT * (1.0 - settle(ui.context.progress(Cue::Landed(place))));
        peg::draw(
            painter,
            center - Vector::new(0.0, height * diameter),
            diameter,
            peg.letter,
        );
        if peg.is_held {
            let pin = center + Vector::new(PIN_OFFSET, -PIN_OFFSET) * diameter;
            let edge = border::color(colors.card).width(LINE_WIDTH);
            painter.bordered_disc(pin, PIN_SHARE * diameter, colors.text, edge);
            painter.disc(pin, PIN_SHARE * diameter / 3.0, colors.gold);
        }
    }
}

/// What is wrong with the row, or what can be done with the peg that has been picked up.
pub fn remark<'a>(ui: Ui<'a>, row: &Row, on_edit: OnEdit, can_hold: bool) -> Option<Element<'a>> {
    if let Some(peg) = row
        .pegs
        .get(row.cursor)
        .copied()
        .flatten()
        .filter(|_| row.is_picked)
    {
        let at = PegAt::Row(row.cursor);
        let hold = if peg.is_held {
            tr!(ui.text, "peg-let-go")
        } else {
            tr!(ui.text, "peg-hold")
        };
        let line = row![
            ui.muted(tr!(ui.text, "peg-swap"))
                .size(ui.font.caption)
                .width(Fill),
            can_hold.then(|| ui.link(hold, on_edit(Edit::Hold(at)))),
            ui.link(tr!(ui.text, "peg-remove"), on_edit(Edit::Drop(at, None))),
        ];
        return Some(line.align_y(Center).into());
    }
    let words = match row.nudge? {
        Nudge::Full => ui.small_text(tr!(ui.text, "row-full")),
        Nudge::Rejected(rejection) => ui.error(ui.text.guess_rejection(rejection)),
    };
    Some(words.into())
}
