//! The board of guesses and the figure beside it, for play and replay.

use iced::widget::{Container, column, container, responsive};
use iced::{Fill, Padding, Point, Rectangle, Size, Vector, border};

use super::cover;
use super::guess_row::{Highlight, RowMotion};
use super::layout::RowLayout;
use crate::controller::Message;
use crate::controller::codebreaker::play;
use crate::controller::codebreaker::row::PegAt;
use crate::model::codebreaker::{Board, Clue, CodeBreaker};
use crate::model::engine::{Outcome, Rules};
use crate::text::tr;
use crate::view::widget::drag::{Grip, with_grips};
use crate::view::widget::paint::{Painter, paint};
use crate::view::widget::virtual_list::{GUTTER, VirtualList};
use crate::view::{Column, Element, Ui, ending};

/// The share of the window's width that the cards beside a board take, and their greatest width.
const SIDE_SHARE: f32 = 0.32;
const COMPACT_SIDE_SHARE: f32 = 0.3;
const WIDEST_SIDE: f32 = 340.0;
/// Codes longer than this need the room themselves, and leave the cards only this width.
const LONGEST_SHORT_CODE: usize = 10;
const SIDE_BY_LONG_CODE: f32 = 260.0;
/// The greatest width of a board with its cards, and what each letter beyond the usual adds.
const USUAL_LENGTH: usize = 4;
const WIDEST_USUAL: f32 = 1060.0;
const WIDTH_PER_LETTER: f32 = 40.0;
/// The sign that copies a row: the width kept for it, and the side of each of its two sheets.
const COPY_WIDTH: f32 = 32.0;
const SHEET: f32 = 10.0;
/// It shows where the feedback's words have this much room.
const LEAST_WORDS_WITH_COPY: f32 = 230.0;

/// The width of the cards beside a board.
pub fn side_width(ui: Ui, board: Board) -> f32 {
    if ui.is_compact {
        (ui.size.width * COMPACT_SIDE_SHARE).round()
    } else if board.length() > LONGEST_SHORT_CODE {
        SIDE_BY_LONG_CODE
    } else {
        (ui.size.width * SIDE_SHARE).min(WIDEST_SIDE).round()
    }
}

/// The width beyond which a board and its cards do not spread, however wide the window.
pub fn widest(board: Board) -> f32 {
    WIDEST_USUAL + board.length().saturating_sub(USUAL_LENGTH) as f32 * WIDTH_PER_LETTER
}

/// The width of a row, in a [`card`] that has others of this width beside it.
pub fn row_width(ui: Ui, board: Board, side_width: f32) -> f32 {
    ui.page_width().min(widest(board)) - ui.space.cards - side_width - ui.space.medium - GUTTER
}

/// The card that holds rows. Its right margin is the gutter of their scroll bar.
pub fn card<'a>(ui: Ui<'a>, content: impl Into<Element<'a>>) -> Container<'a, Message> {
    ui.full_card(content)
        .padding(Padding::new(ui.space.medium).right(0))
}

/// Gives something in that card the same right margin as the rows.
pub fn in_line<'a>(content: impl Into<Element<'a>>) -> Element<'a> {
    container(content)
        .padding(Padding::ZERO.right(GUTTER))
        .into()
}

/// The layout of a cover and so many rows, in this much of a [`card`].
pub fn layout_for(ui: Ui, length: usize, rows: usize, size: Size) -> RowLayout {
    let cover_extra = 2.0 * ui.space.tiny + ui.space.small + cover::numbers_height(length);
    RowLayout::new(
        length,
        rows + 1,
        Size::new(size.width - GUTTER, size.height - cover_extra),
        true,
    )
}

/// A cover, and under it the columns' numbers and a list of rows, which is told its height.
pub fn under_cover<'a>(
    ui: Ui<'a>,
    layout: RowLayout,
    cover: Element<'a>,
    list: impl Fn(f32) -> Element<'a> + 'a,
) -> Element<'a> {
    let head = column![in_line(cover), cover::numbers(ui, layout)];
    column![head, responsive(move |size| list(size.height))]
        .spacing(ui.space.small)
        .into()
}

/// What a board shows apart from the game's state.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub state: &'a CodeBreaker,
    pub outcome: Option<Outcome>,
    /// While a row is being typed: the screen, and what draws that row.
    pub typing: Option<(&'a play::Screen, TypedRow<'a>)>,
    /// A height that the rows are not sized to fill, so that they stay still when the palette goes.
    pub spare_height: f32,
    pub top: Option<usize>,
    pub on_scroll: fn(usize) -> Message,
}

type TypedRow<'a> = fn(Ui<'a>, RowLayout, &'a play::Screen) -> Element<'a>;

impl<'a> Rows<'a> {
    /// The code, covered until the game ends, and a row for each attempt.
    pub fn view(self, ui: Ui<'a>) -> Element<'a> {
        let board = self.state.board();
        let both = responsive(move |size| {
            let room = Size::new(size.width, size.height - self.spare_height);
            let layout = layout_for(ui, board.length(), board.attempts(), room);
            let words = match self.outcome {
                None => ui.text.code_rule(board),
                Some(Outcome::Won) => tr!(ui.text, "the-code"),
                Some(Outcome::Lost) => tr!(ui.text, "code-was-this"),
            };
            let code = self.outcome.map(|_| self.state.secret());
            let cover = cover::view(ui, layout, code, ui.context.answer_progress(), words);
            under_cover(ui, layout, cover, move |height| {
                self.list(ui, layout, height)
            })
        });
        both.into()
    }

    fn list(self, ui: Ui<'a>, layout: RowLayout, height: f32) -> Element<'a> {
        let clues = self.state.clues();
        let contradicted = self
            .typing
            .map(|(screen, _)| screen.contradicted_clues())
            .unwrap_or_default();
        let list = VirtualList {
            count: self.state.board().attempts(),
            row_height: layout.height,
            height,
            top: self.top,
            follow: match self.typing {
                Some(_) => clues.len(),
                None => clues.len().saturating_sub(1),
            },
            on_scroll: self.on_scroll,
        };
        list.view(ui.colors, |index| match (clues.get(index), self.typing) {
            (Some(clue), _) => {
                self.played_row(ui, layout, index, clue, contradicted.contains(&(index + 1)))
            }
            (None, Some((screen, typed_row))) if index == clues.len() => {
                typed_row(ui, layout, screen)
            }
            (None, _) => unused_row(ui, layout, index),
        })
    }

    /// A guess with its feedback. During play its pegs can be taken, and its ends copy it whole.
    fn played_row(
        self,
        ui: Ui<'a>,
        layout: RowLayout,
        index: usize,
        clue: &'a Clue,
        is_contradicted: bool,
    ) -> Element<'a> {
        let is_latest = index + 1 == self.state.clues().len();
        let highlight = if clue.guess == self.state.secret() {
            Some(Highlight::Won)
        } else {
            is_contradicted.then_some(Highlight::Evidence)
        };
        // Giving up ends the game with no new row.
        let was_just_played = is_latest && self.outcome == self.state.outcome();
        let motion = if was_just_played {
            RowMotion::of_latest(ui)
        } else {
            RowMotion::STILL
        };
        let has_copy_sign =
            self.typing.is_some() && layout.words_width >= Some(LEAST_WORDS_WITH_COPY);
        let draw = move |painter: &mut Painter| {
            layout.draw_highlight(painter, ui.colors, highlight);
            layout.draw_number(painter, ui.colors, index);
            layout.draw_clue(painter, ui, clue, motion);
            if has_copy_sign {
                draw_copy_sign(painter, ui);
            }
        };
        let row = paint(
            ui.text.guess_with_feedback(index, clue),
            Fill,
            layout.height,
            draw,
        );
        if self.typing.is_none() {
            return row.into();
        }
        let grips = clue.guess.iter().enumerate().map(|(place, letter)| Grip {
            at: PegAt::Earlier(*letter, place),
            center: layout.center(place),
            diameter: layout.diameter(),
            letter: Some(*letter),
            is_slot: false,
        });
        let copy = move |point: Point| {
            let is_on_sign = has_copy_sign && point.x > layout.width - COPY_WIDTH;
            (is_on_sign || point.x < layout.number_right())
                .then(|| play::Message::Recall(index).into())
        };
        with_grips(row.on_click(copy), grips.collect())
    }
}

/// Draws two sheets, one over the other, at the end of a row.
fn draw_copy_sign(painter: &mut Painter, ui: Ui) {
    let corner = Point::new(
        painter.size.width - (COPY_WIDTH + SHEET) / 2.0,
        (painter.size.height - SHEET) / 2.0,
    );
    let edge = border::color(ui.colors.muted).width(1).rounded(2);
    for offset in [-2.0, 2.0] {
        let sheet = Rectangle::new(
            corner + Vector::new(offset, offset),
            Size::new(SHEET, SHEET),
        );
        painter.panel(sheet, ui.colors.card, edge);
    }
}

pub fn unused_row(ui: Ui<'_>, layout: RowLayout, index: usize) -> Element<'_> {
    let draw = move |painter: &mut Painter| {
        layout.draw_number(painter, ui.colors, index);
        layout.draw_unused(painter, ui.colors);
    };
    paint(
        tr!(ui.text, "label-unused-row", n = index + 1),
        Fill,
        layout.height,
        draw,
    )
    .into()
}

/// The figure on its stage.
pub fn picture<'a>(ui: Ui<'a>, state: &CodeBreaker, outcome: Option<Outcome>) -> Element<'a> {
    ui.staged_figure(state.failures(), state.board().attempts(), outcome)
}

/// The attempts left, or else the result.
pub fn status<'a>(ui: Ui<'a>, state: &CodeBreaker, outcome: Option<Outcome>) -> Column<'a> {
    let used = state.clues().len();
    let lines = match outcome {
        None => {
            let size = if ui.is_compact {
                ui.font.body
            } else {
                ui.font.heading - 2.0
            };
            column![
                ui.body(tr!(ui.text, "attempts-left", n = state.attempts_left()))
                    .size(size),
                ui.muted(tr!(
                    ui.text,
                    "attempts-used",
                    used = used,
                    attempts = state.board().attempts()
                ))
                .size(ui.font.detail),
            ]
        }
        Some(Outcome::Won) => column![ending::headline(
            ui,
            Outcome::Won,
            tr!(ui.text, "code-broken-short", n = used)
        )],
        Some(Outcome::Lost) => column![ending::headline(
            ui,
            Outcome::Lost,
            tr!(ui.text, "code-lost")
        )],
    };
    lines.spacing(ui.space.tiny)
}
