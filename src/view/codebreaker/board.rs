//! The board of guesses and the figure beside it, for play and replay.

use iced::widget::{Container, column, container, responsive, row, space};
use iced::{Center, Fill, Padding, Point, Rectangle, Size, Vector, border};

use super::cover;
use super::guess_row::{Highlight, RowMotion};
use super::layout::RowLayout;
use crate::controller::Message;
use crate::controller::codebreaker::play;
use crate::controller::codebreaker::row::PegAt;
use crate::controller::games::Playable;
use crate::model::codebreaker::coach::Conflict;
use crate::model::codebreaker::{Board, Clue, Code, CodeBreaker, CodeRules};
use crate::model::engine::Outcome;
use crate::text::tr;
use crate::view::widget::drag::{Grip, with_grips};
use crate::view::widget::label::Labelled;
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::widget::peg;
use crate::view::widget::virtual_list::{GUTTER, VirtualList};
use crate::view::{Column, Element, ReplayMoment, Ui, ending};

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
pub struct Rows<'a, R: CodeRules> {
    pub state: &'a R,
    pub outcome: Option<Outcome>,
    /// While a row is being typed: the screen, and what draws that row.
    pub typing: Option<(&'a play::Screen<R>, TypedRow<'a, R>)>,
    /// A height that the rows are not sized to fill, so that they stay still when the palette goes.
    pub spare_height: f32,
    pub top: Option<usize>,
    pub on_scroll: fn(usize) -> Message,
}

// Deriving these would ask the same of the rules.
impl<R: CodeRules> Copy for Rows<'_, R> {}

impl<R: CodeRules> Clone for Rows<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

type TypedRow<'a, R> = fn(Ui<'a>, RowLayout, &'a play::Screen<R>) -> Element<'a>;

impl<'a, R: CodeRules + Playable> Rows<'a, R> {
    /// The code, covered until the game ends, and a row for each attempt.
    pub fn view(self, ui: Ui<'a>) -> Element<'a> {
        let board = self.state.board();
        let both = responsive(move |size| {
            let room = Size::new(size.width, size.height - self.spare_height);
            let layout = layout_for(ui, board.length(), self.count(), room);
            under_cover(ui, layout, self.cover(ui, layout), move |height| {
                self.list(ui, layout, height)
            })
        });
        both.into()
    }

    /// A row for each attempt, or else for each clue and for the answer.
    fn count(self) -> usize {
        if R::MOVES_ARE_CLUES {
            self.state.board().attempts()
        } else {
            self.state.clues().len() + 1
        }
    }

    fn cover(self, ui: Ui<'a>, layout: RowLayout) -> Element<'a> {
        let supposed = self
            .typing
            .map(|(screen, _)| screen.coaching.supposed())
            .unwrap_or_default();
        if !supposed.is_empty() {
            return cover::supposing(ui, layout, supposed);
        }
        let words = match self.outcome {
            None => ui.text.code_rule(self.state.board()),
            Some(Outcome::Won) => tr!(ui.text, "the-code"),
            Some(Outcome::Lost) => tr!(ui.text, "code-was-this"),
        };
        let code = self.outcome.map(|_| self.state.secret());
        cover::view(ui, layout, code, ui.context.answer_progress(), words)
    }

    /// The clues to look at, from 0: the coach's, the one that is said to be against an answer, or
    /// those that the aids point at.
    fn evidence(self) -> Vec<usize> {
        let answer = match self.typing {
            Some((screen, _)) if let Some(thought) = screen.coaching.thought() => {
                return thought.rows();
            }
            Some((screen, _)) if screen.shows_aids => {
                return screen
                    .contradicted_clues()
                    .iter()
                    .map(|number| number - 1)
                    .collect();
            }
            Some((screen, _)) => screen.wrong_answer(),
            None => self.state.last_answer(),
        };
        let conflict = answer.and_then(|answer| Conflict::first(self.state.clues(), &answer));
        Vec::from_iter(conflict.map(|conflict| conflict.row))
    }

    fn list(self, ui: Ui<'a>, layout: RowLayout, height: f32) -> Element<'a> {
        let clues = self.state.clues();
        let evidence = self.evidence();
        let list = VirtualList {
            count: self.count(),
            row_height: layout.height,
            height,
            top: self.top,
            follow: match (self.typing, evidence.last()) {
                (Some((screen, _)), Some(row)) if screen.coaching.thought().is_some() => *row,
                (Some(_), _) => clues.len(),
                (None, _) => clues.len().saturating_sub(1),
            },
            on_scroll: self.on_scroll,
        };
        list.view(ui.colors, |index| match (clues.get(index), self.typing) {
            (Some(clue), _) => self.played_row(ui, layout, index, clue, evidence.contains(&index)),
            (None, Some((screen, typed_row))) if index == clues.len() => {
                typed_row(ui, layout, screen)
            }
            (None, _) => match self.state.last_answer() {
                Some(answer) => answer_row(ui, layout, answer, evidence.is_empty()),
                None if R::MOVES_ARE_CLUES => unused_row(ui, layout, index),
                None => space().into(),
            },
        })
    }

    /// A guess with its feedback. During play its pegs can be taken, and its ends copy it whole.
    fn played_row(
        self,
        ui: Ui<'a>,
        layout: RowLayout,
        index: usize,
        clue: &'a Clue,
        is_evidence: bool,
    ) -> Element<'a> {
        let is_latest = index + 1 == self.state.clues().len();
        let highlight = if clue.guess == self.state.secret() {
            Some(Highlight::Won)
        } else {
            is_evidence.then_some(Highlight::Evidence)
        };
        // Giving up ends the game with no new row.
        let was_just_played =
            R::MOVES_ARE_CLUES && is_latest && self.outcome == self.state.outcome();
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
        ui.with_parts(with_grips(row.on_click(copy), grips.collect()), || {
            let name = tr!(ui.text, "label-copy-row", n = index + 1);
            vec![Labelled::button(name, play::Message::Recall(index).into()).into()]
        })
    }
}

/// The last answer to a puzzle.
fn answer_row(ui: Ui<'_>, layout: RowLayout, answer: Code, is_right: bool) -> Element<'_> {
    let (highlight, words) = if is_right {
        (Highlight::Won, tr!(ui.text, "answer-fits"))
    } else {
        (Highlight::Wrong, tr!(ui.text, "answer-does-not-fit"))
    };
    let label = format!("{}: {words}", peg::spell(&answer));
    let draw = move |painter: &mut Painter| {
        layout.draw_highlight(painter, ui.colors, Some(highlight));
        layout.draw_pegs(painter, &answer, RowMotion::of_latest(ui));
        let at = Point::new(layout.feedback_left(), layout.middle());
        painter.text(&words, at, Anchor::Left, ui.font.small, ui.colors.text);
    };
    paint(label, Fill, layout.height, draw).into()
}

/// A moment of a replay: the board, and beside it a picture over some words.
pub fn replay<'a, R: CodeRules + Playable>(
    ui: Ui<'a>,
    state: &'a R,
    moment: ReplayMoment<'a>,
    picture: Element<'a>,
    words: Column<'a>,
) -> Element<'a> {
    let rows = Rows {
        state,
        outcome: moment.outcome,
        typing: None,
        spare_height: 0.0,
        top: moment.top,
        on_scroll: moment.on_scroll,
    };
    let side = column![picture, words.align_x(Center)];
    let side = ui.full_card(side.spacing(ui.space.medium).align_x(Center));
    row![
        card(ui, rows.view(ui)),
        side.width(side_width(ui, state.board()))
    ]
    .spacing(ui.space.cards)
    .into()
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
    .quiet()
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
