//! A recording, on the board that it was played on.

use iced::widget::{column, row, slider};
use iced::{Border, Center, Fill};

use super::{Element, Page, Ui, codebreaker, hangman, towers};
use crate::controller::Destination;
use crate::controller::files::FileAction;
use crate::controller::replay::{Message, Reel, Watching};
use crate::model::engine::Outcome;
use crate::model::games::Kind;
use crate::model::input::shorten;
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Watching) -> Page<'a> {
    let (t, header) = (ui.text, screen.game.header());
    let outcome = screen
        .game
        .result()
        .map(|result| result.outcome)
        .filter(|_| screen.position() == screen.steps());
    let board: Element = match &screen.reel {
        Reel::CodeBreaker(replay) => {
            let (state, width) = (
                replay.state(),
                codebreaker::side_width(ui, replay.state().board()),
            );
            let rows = codebreaker::board(ui, state, None, screen.top, |top| {
                Message::Scroll(top).into()
            });
            let side = column![codebreaker::status(ui, state, outcome, width)].width(width);
            row![ui.card(rows).padding(ui.pick(12, 8)).height(Fill), side]
                .spacing(ui.gap())
                .into()
        }
        Reel::Hangman(replay) => {
            let board = hangman::board(ui, replay.state(), outcome, outcome.is_some(), column![]);
            column![board, hangman::keyboard(ui, replay.state(), false, false)]
                .spacing(ui.gap())
                .into()
        }
        Reel::Towers(replay) => {
            let state = replay.state();
            let side = move || {
                let result = outcome.map(|outcome| {
                    ui.heading(tr!(
                        t,
                        if outcome == Outcome::Won {
                            "towers-won"
                        } else {
                            "towers-lost"
                        }
                    ))
                });
                let level = column![
                    result,
                    ui.body(tr!(t, "level-of", n = state.field().index + 1)),
                    towers::damage(ui, state.field())
                ];
                column![
                    towers::status(ui, state, state.field()),
                    ui.card(ui.scroll(level.spacing(6), Fill))
                        .padding(ui.pick(12, 4))
                        .height(Fill)
                ]
            };
            towers::board(ui, state, state.field(), &screen.pace, None, false, side)
        }
    };
    let name = ui
        .world
        .roster
        .get(header.player)
        .map_or(&header.name, |player| &player.name);
    let number = header
        .origin
        .number()
        .map(|number| tr!(t, "game-number", number = number));
    let subtitle = [
        Some(shorten(name.as_str(), 14)),
        (!ui.compact()).then(|| t.date(header.started)),
        number,
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>()
    .join(" · ");
    Page {
        title: tr!(t, "replay"),
        subtitle,
        body: column![board, controls(ui, screen)]
            .spacing(ui.pick(12, 8))
            .into(),
    }
}

fn controls<'a>(ui: Ui<'a>, screen: &'a Watching) -> Element<'a> {
    let (t, colors, position, steps) = (ui.text, ui.colors, screen.position(), screen.steps());
    let style = move |_: &_, _| slider::Style {
        rail: slider::Rail {
            backgrounds: (colors.accent.into(), colors.line.into()),
            width: 6.0,
            border: Border::default().rounded(3),
        },
        handle: slider::Handle {
            shape: slider::HandleShape::Circle { radius: 9.0 },
            background: colors.accent.into(),
            border_width: 0.0,
            border_color: colors.accent,
        },
    };
    let seek = slider(0..=steps.max(1) as u32, position as u32, |position| {
        Message::Seek(position as usize).into()
    })
    .style(style)
    .height(20);
    let bar = row![
        seek,
        ui.muted(format!("{position} / {steps}"))
            .width(84)
            .align_x(iced::Right)
    ]
    .spacing(8)
    .align_y(Center);
    let review = (screen.game.kind() == Kind::CodeBreaker && screen.game.is_over())
        .then(|| ui.link(tr!(t, "review"), Destination::Review(screen.game.clone())));
    let buttons = row![
        ui.wide(
            tr!(
                t,
                if screen.pace.running {
                    "pause"
                } else {
                    "replay-play"
                }
            ),
            Message::Run(!screen.pace.running)
        )
        .once()
        .primary()
        .width(ui.pick(120, 88)),
        ui.wide("‹", Message::Seek(position.saturating_sub(1)))
            .width(ui.control()),
        ui.wide("›", Message::Seek(position + 1))
            .width(ui.control()),
        towers::speeds(ui, &screen.pace, |speed| Message::Speed(speed).into()),
        review,
        ui.link(
            tr!(t, "save-recording"),
            FileAction::SaveRecording(screen.game.clone())
        ),
    ];
    ui.card(column![bar, buttons.spacing(ui.pick(8, 4)).align_y(Center)].spacing(ui.pick(6, 2)))
        .padding(ui.pick([8, 16], [4, 10]))
        .into()
}
