//! The Code Breaker screen.

use iced::widget::{column, container, responsive, row, space, stack, text};
use iced::{Center, Fill, Point, Size};

use super::widget::art::{Pen, art};
use super::widget::gallows::gallows;
use super::widget::guess_row;
use super::widget::guess_row::Shape;
use super::widget::pager::{BAR, Rows, pager};
use super::widget::paint::{Painter, paint};
use super::widget::press::Look;
use super::{Element, Page, Ui, table, theme};
use crate::controller;
use crate::controller::codebreaker::{Asked, Breaking, Message};
use crate::controller::table::Message as Table;
use crate::model::codebreaker::{Board, Code, CodeBreaker, Letter};
use crate::model::engine::Outcome;
use crate::model::games::Kind;
use crate::text::tr;

/// The width of the cards beside a board. Long codes need the room themselves.
pub(super) fn side_width(ui: Ui, board: Board) -> f32 {
    ui.pick(
        if board.length() > 10 {
            232.0
        } else {
            (ui.size.width * 0.32).min(340.0)
        },
        (ui.size.width * 0.3).round(),
    )
}

/// Keeps a board and its cards together in a very wide window.
pub(super) fn fitted<'a>(ui: Ui<'a>, board: Board, body: impl Into<Element<'a>>) -> Element<'a> {
    ui.narrow(widest(board), body)
}

fn widest(board: Board) -> f32 {
    (900.0 + 40.0 * board.length() as f32).max(1060.0)
}

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Breaking) -> Page<'a> {
    let (t, game) = (ui.text, &screen.table.game);
    let width = side_width(ui, screen.board());
    let rows = board(
        ui,
        game.state(),
        Some(screen).filter(|_| !game.is_over()),
        screen.top,
        |top| Message::Scroll(top).into(),
    );
    let left = column![
        rows,
        (!game.is_over()).then(|| entry(
            ui,
            screen,
            ui.size.width.min(widest(screen.board())) - width
        ))
    ]
    .spacing(4);
    let below: Element = if game.is_over() {
        table::ending(ui, &game.to_any()).into()
    } else {
        coach(ui, screen)
    };
    let side = column![
        status(ui, game.state(), game.outcome(), width),
        ui.card(below)
    ]
    .spacing(ui.gap())
    .width(width);
    let body = row![ui.card(left).padding(ui.pick(12, 8)).height(Fill), side].spacing(ui.gap());
    Page {
        title: t.kind(Kind::CodeBreaker),
        subtitle: t.ranking_key(&game.ranking_key()),
        body: fitted(ui, screen.board(), body),
    }
}

/// The rows of guesses, for play and replay. `typing` is the screen while a row is being typed.
pub(super) fn board<'a>(
    ui: Ui<'a>,
    state: &'a CodeBreaker,
    typing: Option<&'a Breaking>,
    top: Option<usize>,
    on_scroll: fn(usize) -> controller::Message,
) -> Element<'a> {
    let (board, clues, colors) = (state.board(), state.clues(), ui.colors);
    responsive(move |size| {
        let shape = Shape::new(
            board.length(),
            board.attempts(),
            Size::new(size.width - BAR, size.height),
            true,
        );
        let against = typing.map(Breaking::against).unwrap_or_default();
        let follow = if typing.is_some() {
            clues.len()
        } else {
            clues.len().saturating_sub(1)
        };
        pager(
            colors,
            size.height,
            Rows {
                count: board.attempts(),
                height: shape.height,
                top,
                follow,
            },
            on_scroll,
            |index| {
                let (current, warned) = (
                    typing.filter(|_| index == clues.len()),
                    against.contains(&(index + 1)),
                );
                let draw = move |painter: &mut Painter| {
                    shape.number(
                        painter,
                        colors,
                        index,
                        current
                            .map(|_| colors.accent)
                            .or(warned.then_some(colors.bad)),
                    );
                    match (clues.get(index), current) {
                        (Some(clue), _) => {
                            shape.code(painter, &clue.guess);
                            shape.answer(painter, ui, clue.feedback);
                        }
                        (None, Some(screen)) => {
                            shape.typing(painter, colors, &screen.row, screen.cursor)
                        }
                        (None, None) => shape.unused(painter, colors),
                    }
                };
                paint(Fill, shape.height, draw)
                    .on_click(move |point| {
                        Some(Message::Cursor(current.and(shape.place_at(point))?).into())
                    })
                    .into()
            },
        )
    })
    .into()
}

/// The drawing with the attempts left, or the result and the secret.
pub(super) fn status<'a>(
    ui: Ui<'a>,
    state: &CodeBreaker,
    outcome: Option<Outcome>,
    width: f32,
) -> Element<'a> {
    let (t, attempts) = (ui.text, state.board().attempts());
    let secret = guess_row::code(state.secret(), width - ui.pick(32.0, 20.0));
    let words = match outcome {
        None => column![
            text(tr!(t, "attempts-left", n = state.attempts_left()))
                .size(ui.pick(if width < 300.0 { 20 } else { 28 }, 17))
                .center(),
            ui.muted(tr!(
                t,
                "attempts-used",
                used = state.clues().len(),
                attempts = attempts
            ))
        ],
        Some(Outcome::Won) => {
            column![
                table::headline(
                    ui,
                    Outcome::Won,
                    tr!(t, "code-broken", n = state.clues().len())
                ),
                secret
            ]
        }
        Some(Outcome::Lost) => {
            column![
                table::headline(ui, Outcome::Lost, tr!(t, "code-lost")),
                ui.muted(tr!(t, "code-was")),
                secret
            ]
        }
    };
    let drawing = gallows(
        ui,
        state.failures(),
        attempts,
        outcome == Some(Outcome::Won),
    );
    ui.card(
        column![drawing, words.spacing(4).align_x(Center)]
            .spacing(ui.pick(16, 4))
            .align_x(Center),
    )
    .height(Fill)
    .into()
}

/// The line that says why not, the letters, and the buttons that play the row.
fn entry<'a>(ui: Ui<'a>, screen: &'a Breaking, width: f32) -> Element<'a> {
    let (t, letters, against) = (ui.text, screen.board().letters(), screen.against());
    let remark = match screen.refusal {
        Some(refusal) => ui.fault(t.guess_rejection(refusal)),
        None if screen.crossing => ui.muted(tr!(t, "crossing-detail")),
        None if !against.is_empty() => ui.fault(t.against(&against)),
        None if screen.table.game.moves().is_empty() => ui.muted(tr!(
            t,
            "first-guess",
            length = screen.board().length(),
            last = screen.board().last_letter()
        )),
        None => ui.muted(""),
    };
    let cross = ui
        .link(tr!(t, "cross-out"), Message::Crossing)
        .look(if screen.crossing {
            Look::Option(true)
        } else {
            Look::Link
        });
    let room = width - ui.pick(108.0, 48.0);
    let beside = room - ui.pick(212.0, 156.0);
    let is_one_line = beside / letters as f32 >= ui.pick(36.0, 30.0);
    let per_line = if is_one_line || room / letters as f32 >= 26.0 {
        letters
    } else {
        letters.div_ceil(2)
    };
    let pitch = (if is_one_line { beside } else { room } / per_line as f32)
        .min(ui.pick(if is_one_line { 54.0 } else { 40.0 }, 36.0))
        .floor();
    let all: Vec<Letter> = (0..letters as Letter).collect();
    let lines = all.chunks(per_line).map(|line| {
        row(line
            .iter()
            .map(|letter| key(ui, screen, *letter, pitch - 4.0)))
        .spacing(4)
        .into()
    });
    let palette = container(column(lines).spacing(4)).width(Fill);
    let buttons = row![
        ui.button(tr!(t, "erase"), Message::Erase),
        ui.button(tr!(t, "guess"), Message::Guess).primary()
    ]
    .spacing(8);
    let rule = paint(Fill, 1, move |painter| {
        painter.bar(
            iced::Rectangle::with_size(painter.size),
            0.0,
            ui.colors.line,
        )
    });
    let remark = row![space().width(4), remark.width(Fill), cross]
        .align_y(Center)
        .spacing(4);
    if is_one_line {
        column![remark, rule, row![palette, buttons].align_y(Center)]
            .spacing(ui.pick(8, 4))
            .into()
    } else {
        column![rule, palette, remark.push(buttons)]
            .spacing(ui.pick(8, 4))
            .into()
    }
}

/// One letter of the palette, struck through if the player has crossed it out.
fn key<'a>(ui: Ui<'a>, screen: &Breaking, letter: Letter, diameter: f32) -> Element<'a> {
    let (colors, crossed) = (ui.colors, screen.is_crossed(letter));
    let (ground, ink) = if crossed {
        (colors.background, colors.muted)
    } else {
        theme::peg(letter)
    };
    let label = container(text(Code::symbol(letter)).size((diameter * 0.48).max(12.0).round()))
        .center(Fill);
    let stroke = crossed.then(|| {
        art(colors, (), move |frame| {
            Pen::fitting(frame, 10.0, 10.0).line(&[(2.0, 8.0), (8.0, 2.0)], 0.6, colors.bad)
        })
        .fill()
    });
    let press = ui
        .press(stack![label, stroke], Message::Type(Code::symbol(letter)))
        .on_right_click(Message::Cross(letter));
    press
        .look(Look::Filled(ground, ink))
        .width(diameter)
        .height(diameter)
        .radius(diameter / 2.0)
        .into()
}

/// The legend, or what the coach has to say, and the buttons that ask it.
fn coach<'a>(ui: Ui<'a>, screen: &'a Breaking) -> Element<'a> {
    let t = ui.text;
    let legend = |exact, id| {
        let dot = paint(14, 14, move |painter| {
            guess_row::dot(painter, ui.colors, Point::new(7.0, 7.0), 14.0, exact)
        });
        row![dot, ui.muted(tr!(t, id)).color(ui.colors.text)]
            .spacing(8)
            .align_y(Center)
    };
    let said = |words| ui.muted(words).color(ui.colors.accent);
    let words = match (&screen.hint, screen.asked) {
        (_, Asked::Nothing) => column![
            legend(true, "legend-exact"),
            legend(false, "legend-misplaced")
        ],
        (None, _) => column![ui.muted(tr!(t, "thinking"))],
        (Some(_), Asked::Fact) => column![said(t.fact(screen.fact()))],
        (Some(hint), Asked::Guess) => {
            column![said(tr!(
                t,
                if hint.consistent {
                    "hint-in-row"
                } else {
                    "hint-probe-in-row"
                }
            ))]
        }
    };
    let count = screen
        .hint
        .as_ref()
        .map_or_else(|| tr!(t, "thinking"), |hint| t.codes_left(hint.remaining));
    let hint = ui.wide(
        tr!(
            t,
            if screen.asked == Asked::Nothing {
                "hint"
            } else {
                "hint-guess"
            }
        ),
        Message::Hint,
    );
    let others = row![
        ui.toggle(tr!(t, "aids"), screen.aids, Message::Aids)
            .width(Fill)
            .padding(0),
        ui.wide(tr!(t, "give-up"), Table::AskGiveUp)
    ];
    column![
        words.spacing(6),
        screen.aids.then(|| said(count)),
        hint,
        others.spacing(8)
    ]
    .spacing(8)
    .into()
}
