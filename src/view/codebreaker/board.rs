//! The board of guesses and the card beside it, for play and replay.

use iced::widget::{column, responsive, text};
use iced::{Center, Fill, Size};

use super::guess_row::{Highlight, RowLayout};
use crate::controller::Message;
use crate::controller::codebreaker::play;
use crate::model::codebreaker::{Board, Code, CodeBreaker};
use crate::model::engine::Outcome;
use crate::text::tr;
use crate::view::widget::paint::{Painter, paint};
use crate::view::widget::peg;
use crate::view::widget::virtual_list::{GUTTER, VirtualList};
use crate::view::{Element, Ui, ending};

/// The share of the window's width that the cards beside a board take, and their greatest width.
const SIDE_SHARE: f32 = 0.32;
const COMPACT_SIDE_SHARE: f32 = 0.3;
const WIDEST_SIDE: f32 = 340.0;
/// Codes longer than this need the room themselves, and leave the cards only this width.
const LONGEST_SHORT_CODE: usize = 10;
const SIDE_BY_LONG_CODE: f32 = 232.0;
/// The greatest width of a board with its cards, and what each letter beyond the usual adds.
const USUAL_LENGTH: usize = 4;
const WIDEST_USUAL: f32 = 1060.0;
const WIDTH_PER_LETTER: f32 = 40.0;

/// The width of the cards beside a board.
pub fn side_width(ui: Ui, board: Board) -> f32 {
    if ui.is_compact {
        (ui.size.width * COMPACT_SIDE_SHARE).round()
    } else if board.length() > LONGEST_SHORT_CODE {
        SIDE_BY_LONG_CODE
    } else {
        (ui.size.width * SIDE_SHARE).min(WIDEST_SIDE)
    }
}

/// The width beyond which a board and its cards do not spread, however wide the window.
pub fn widest(board: Board) -> f32 {
    WIDEST_USUAL + board.length().saturating_sub(USUAL_LENGTH) as f32 * WIDTH_PER_LETTER
}

/// A row for each attempt. `typing` is the screen, while a row is being typed on it.
pub fn rows<'a>(
    ui: Ui<'a>,
    state: &'a CodeBreaker,
    typing: Option<&'a play::Screen>,
    top: Option<usize>,
    on_scroll: fn(usize) -> Message,
) -> Element<'a> {
    let board = state.board();
    let clues = state.clues();
    let contradicted = typing
        .map(play::Screen::contradicted_clues)
        .unwrap_or_default();
    let rows = responsive(move |size| {
        let room = Size::new(size.width - GUTTER, size.height);
        let layout = RowLayout::new(board.length(), board.attempts(), room, true);
        let list = VirtualList {
            count: board.attempts(),
            row_height: layout.height,
            height: size.height,
            top,
            follow: match typing {
                Some(_) => clues.len(),
                None => clues.len().saturating_sub(1),
            },
            on_scroll,
        };
        list.view(ui.colors, |index| match typing {
            Some(screen) if index == clues.len() => typed_row(ui, layout, index, screen),
            _ => {
                let is_contradicted = contradicted.contains(&(index + 1));
                let highlight = is_contradicted.then_some(Highlight::Contradicted);
                fixed_row(ui, layout, index, state, highlight)
            }
        })
    });
    rows.into()
}

/// A row that has been played, or not yet reached.
fn fixed_row<'a>(
    ui: Ui<'a>,
    layout: RowLayout,
    index: usize,
    state: &'a CodeBreaker,
    highlight: Option<Highlight>,
) -> Element<'a> {
    let clue = state.clues().get(index);
    let label = match clue {
        Some(clue) => ui.text.guess_with_feedback(index, clue),
        None => tr!(ui.text, "label-unused-row", n = index + 1),
    };
    let draw = move |painter: &mut Painter| {
        layout.draw_number(painter, ui.colors, index, highlight);
        match clue {
            Some(clue) => layout.draw_clue(painter, ui, clue),
            None => layout.draw_unused(painter, ui.colors),
        }
    };
    paint(label, Fill, layout.height, draw).into()
}

/// The row being typed, in which a click moves the cursor.
fn typed_row<'a>(
    ui: Ui<'a>,
    layout: RowLayout,
    index: usize,
    screen: &'a play::Screen,
) -> Element<'a> {
    let row = &screen.row;
    let spoken = row.pegs().iter().map(|peg| match peg {
        Some(letter) => Code::symbol(*letter).to_string(),
        None => tr!(ui.text, "label-blank"),
    });
    let letters = spoken.collect::<Vec<_>>().join(", ");
    let label = tr!(ui.text, "label-typed-row", n = index + 1, letters = letters);
    let draw = move |painter: &mut Painter| {
        layout.draw_number(painter, ui.colors, index, Some(Highlight::Current));
        layout.draw_typing(painter, ui.colors, row.pegs(), row.cursor());
    };
    paint(label, Fill, layout.height, draw)
        .on_click(move |point| Some(play::Message::MoveCursor(layout.place_at(point)?).into()))
        .into()
}

/// A card of this width with the drawing, and the attempts left or else the result and the code.
pub fn status<'a>(
    ui: Ui<'a>,
    state: &CodeBreaker,
    outcome: Option<Outcome>,
    width: f32,
) -> Element<'a> {
    let used = state.clues().len();
    let attempts = state.board().attempts();
    let secret = || peg::row(&state.secret(), ui.inside_card(width));
    let words = match outcome {
        None => {
            let size = if width < ui.width.side {
                ui.font.heading
            } else {
                ui.font.title
            };
            column![
                text(tr!(ui.text, "attempts-left", n = state.attempts_left()))
                    .size(size)
                    .center(),
                ui.muted(tr!(
                    ui.text,
                    "attempts-used",
                    used = used,
                    attempts = attempts
                )),
            ]
        }
        Some(Outcome::Won) => column![
            ending::headline(ui, Outcome::Won, tr!(ui.text, "code-broken", n = used)),
            secret(),
        ],
        Some(Outcome::Lost) => column![
            ending::headline(ui, Outcome::Lost, tr!(ui.text, "code-lost")),
            ui.muted(tr!(ui.text, "code-was")),
            secret(),
        ],
    };
    let content = column![
        ui.gallows(state.failures(), attempts, outcome == Some(Outcome::Won)),
        words.spacing(ui.space.tiny).align_x(Center),
    ];
    ui.card(content.spacing(ui.space.medium).align_x(Center))
        .height(Fill)
        .into()
}
