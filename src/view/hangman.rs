//! The Hangman screen.

use iced::widget::{Column, column, container, row, stack, text};
use iced::{Center, Fill, FillPortion, Point, Rectangle, Size};

use super::widget::art::{Pen, art};
use super::widget::controls::FIRST_FIELD;
use super::widget::gallows::gallows;
use super::widget::paint::{Painter, paint};
use super::widget::press::Look;
use super::{Element, Page, Ui, table};
use crate::controller;
use crate::controller::hangman::{Guessing, Message};
use crate::controller::table::Message as Table;
use crate::model::engine::Outcome;
use crate::model::games::Kind;
use crate::model::hangman::{Hangman, MISSES, fold, keyboard_rows};
use crate::model::input::shorten;
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Guessing) -> Page<'a> {
    let (t, game) = (ui.text, &screen.table.game);
    let actions = match (game.outcome(), &screen.saying) {
        (Some(outcome), _) => {
            let any = game.to_any();
            let [look_back, share] = table::afterwards(ui, &any);
            let question = tr!(
                t,
                if outcome == Outcome::Won {
                    "hangman-another"
                } else {
                    "hangman-again"
                }
            );
            let buttons = row![
                ui.wide(tr!(t, "play-again"), Table::Again).primary(),
                look_back
            ]
            .spacing(8)
            .width(340);
            column![table::facts(ui, &any), ui.body(question), buttons, share]
        }
        (None, saying) => {
            let buttons = match saying {
                Some(word) => row![
                    ui.field(
                        &tr!(t, "whole-word"),
                        word,
                        screen.refusal.is_some(),
                        |word| Message::Saying(Some(word))
                    )
                    .id(FIRST_FIELD),
                    ui.button(tr!(t, "cancel"), Message::Saying(None)),
                    ui.button(tr!(t, "say"), Message::Say).primary()
                ],
                None => row![
                    ui.button(tr!(t, "say-word"), Message::Saying(Some(String::new()))),
                    ui.button(tr!(t, "hint"), Message::Hint),
                    ui.button(tr!(t, "give-up"), Table::AskGiveUp)
                ],
            };
            let refusal = screen
                .refusal
                .as_ref()
                .map(|refusal| t.try_rejection(refusal))
                .unwrap_or_default();
            column![ui.fault(refusal), buttons.spacing(8).align_y(Center)]
        }
    };
    // The keyboard stays after the end, so that clicking its last key again presses nothing else.
    let below = keyboard(ui, game.state(), !game.is_over(), screen.saying.is_some());
    let clue = screen.clue_shown || game.is_over();
    let body = column![
        board(ui, game.state(), game.outcome(), clue, actions),
        below
    ]
    .spacing(ui.pick(24, 10));
    let category = game
        .state()
        .entry()
        .category
        .as_deref()
        .map_or_else(|| tr!(t, "two-players"), |name| shorten(name, 30));
    Page {
        title: t.kind(Kind::Hangman),
        subtitle: format!("{category} · {}", t.difficulty(game.config().difficulty)),
        body: body.into(),
    }
}

/// The drawing and the word, for play and replay.
pub(super) fn board<'a>(
    ui: Ui<'a>,
    state: &'a Hangman,
    outcome: Option<Outcome>,
    show_clue: bool,
    actions: Column<'a, controller::Message>,
) -> Element<'a> {
    let t = ui.text;
    let left = column![
        gallows(ui, state.misses(), MISSES, outcome == Some(Outcome::Won)),
        text(tr!(t, "attempts-left", n = state.misses_left()))
            .size(ui.pick(22, 14))
            .center()
    ];
    let headline = outcome.map(|outcome| {
        table::headline(
            ui,
            outcome,
            tr!(
                t,
                if outcome == Outcome::Won {
                    "hangman-won"
                } else {
                    "hangman-lost"
                }
            ),
        )
    });
    let clue = state
        .entry()
        .clue
        .as_deref()
        .filter(|_| show_clue)
        .or(state.free_clue());
    let wrong_words: Vec<_> = state
        .wrong_tries()
        .into_iter()
        .filter(|wrong| !state.keys().contains(wrong.as_str()) || wrong.chars().count() > 1)
        .collect();
    let counts = [
        Some(tr!(t, "letters", n = state.entry().word.letters().count())),
        Some(tr!(t, "hits", n = state.hits())),
        (!wrong_words.is_empty())
            .then(|| tr!(t, "missed", tries = shorten(&wrong_words.join(", "), 40))),
    ];
    let right = column![
        headline,
        word(ui, state, outcome.is_some()),
        clue.map(|clue| ui.body(shorten(clue, ui.pick(300, 160))).center()),
        ui.muted(counts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
            .center(),
        actions.spacing(ui.pick(6, 2)).align_x(Center),
    ];
    row![
        ui.card(left.spacing(ui.pick(12, 4)).align_x(Center))
            .width(FillPortion(ui.pick(36, 28)))
            .height(Fill),
        ui.card(right.spacing(ui.pick(8, 2)).align_x(Center))
            .width(FillPortion(ui.pick(60, 72)))
            .height(Fill)
    ]
    .spacing(ui.gap())
    .into()
}

/// Breaks a phrase into lines of at most `width` places, at spaces where it can.
fn lines(places: &[(char, bool)], width: usize) -> Vec<Vec<(char, bool)>> {
    let mut lines: Vec<Vec<_>> = Vec::new();
    for piece in places
        .split(|place| place.0 == ' ')
        .flat_map(|word| word.chunks(width))
    {
        match lines
            .last_mut()
            .filter(|line| line.len() + 1 + piece.len() <= width)
        {
            Some(line) => line.extend([(' ', true)].iter().chain(piece)),
            None => lines.push(piece.to_vec()),
        }
    }
    lines
}

/// The word as large as fits, with a dash for each letter. At the end, the letters not found show too.
fn word<'a>(ui: Ui<'a>, state: &Hangman, ended: bool) -> Element<'a> {
    const LINE: f32 = 1.5;
    let (colors, places) = (ui.colors, state.places());
    let longest_word = places
        .split(|place| place.0 == ' ')
        .map(<[_]>::len)
        .max()
        .unwrap_or(1)
        .clamp(1, 30);
    let draw = move |painter: &mut Painter| {
        let size = painter.size;
        let pitch_for = |width: usize| {
            (size.width / width as f32)
                .min(size.height / (LINE * lines(&places, width).len() as f32))
                .min(56.0)
        };
        let width = (longest_word..=places.len().max(longest_word))
            .rev()
            .max_by_key(|width| pitch_for(*width) as u32 / 4)
            .unwrap_or(1);
        let (pitch, lines) = (pitch_for(width), lines(&places, width));
        for (index, line) in lines.iter().enumerate() {
            let y =
                size.height / 2.0 + (index as f32 + 0.4 - lines.len() as f32 / 2.0) * pitch * LINE;
            for (place, (character, known)) in line.iter().enumerate() {
                let x = size.width / 2.0 + (place as f32 + 0.5 - line.len() as f32 / 2.0) * pitch;
                if *known || ended {
                    painter.label(
                        *character,
                        Point::new(x, y),
                        0.5,
                        (pitch * 0.8).max(pitch.min(17.0)),
                        if *known { colors.text } else { colors.bad },
                    );
                }
                if fold(*character).is_some() {
                    let dash = Rectangle::new(
                        Point::new(x - pitch * 0.42, (y + pitch * 0.58).round()),
                        Size::new(pitch * 0.84, (pitch / 14.0).max(2.0).round()),
                    );
                    painter.bar(
                        dash,
                        2.0,
                        if *known {
                            colors.text
                        } else {
                            super::theme::mix(colors.line, colors.muted, 0.4)
                        },
                    );
                }
            }
        }
    };
    paint(Fill, Fill, draw).into()
}

/// The on-screen keyboard. While `spelling` the whole word, tried letters can be pressed again.
pub(super) fn keyboard<'a>(ui: Ui<'a>, state: &Hangman, live: bool, spelling: bool) -> Element<'a> {
    let (colors, rows) = (ui.colors, keyboard_rows(state.keys()));
    let widest = rows.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let gap = ui.pick(8.0, 4.0);
    let height = (ui.size.height
        * if live || ui.size.height >= 680.0 {
            0.3
        } else {
            0.2
        }
        / rows.len().max(3) as f32
        - gap)
        .min(60.0)
        .floor();
    let width = ((ui.size.width - 64.0) / widest - gap)
        .min(height * ui.pick(1.05, 1.25))
        .floor();
    let key = |letter: &char| {
        let tried = state.tried(*letter);
        let look = match tried {
            Some(true) => Look::Filled(colors.good, colors.on_accent),
            Some(false) => Look::Filled(
                super::theme::mix(colors.background, colors.line, 0.3),
                colors.muted,
            ),
            None => Look::Plain,
        };
        let stroke = (tried == Some(false)).then(|| {
            art(colors, (), move |frame| {
                Pen::fitting(frame, 10.0, 10.0).line(&[(2.2, 7.8), (7.8, 2.2)], 0.45, colors.bad)
            })
            .fill()
        });
        let label = container(text(*letter).size((height.min(width) * 0.42).max(13.0).round()))
            .center(Fill);
        ui.press(stack![label, stroke], Message::Letter(*letter))
            .look(look)
            .width(width)
            .height(height)
            .enabled(live)
            .into()
    };
    let mut rows: Vec<_> = rows
        .iter()
        .map(|keys| row(keys.iter().map(key)).spacing(gap))
        .collect();
    if let Some(last) = rows.pop_if(|_| spelling) {
        rows.push(
            last.push(
                ui.button(tr!(ui.text, "erase"), Message::Erase)
                    .height(height),
            ),
        );
    }
    column(rows.into_iter().map(Element::from))
        .spacing(gap)
        .align_x(Center)
        .width(Fill)
        .into()
}
