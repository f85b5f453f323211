//! A recording, on the board that it was played on.

use iced::widget::{column, row, slider};
use iced::{Center, Right, border};

use crate::controller::files::FileAction;
use crate::controller::screens::replay::{Message, Screen};
use crate::model::engine::Replay;
use crate::model::games::{AnyReplay, each_game};
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::widget::label::{Handle, Labelled, Role};
use crate::view::widget::pointer_only::pointer_only;
use crate::view::{Element, Focus, GameView, Help, Page, ReplayMoment, ScreenView, Ui, game_view};

/// How many characters of the player's name the subtitle has room for.
const NAME_LENGTH: usize = 14;
const SLIDER_HEIGHT: f32 = 20.0;
const RAIL_WIDTH: f32 = 6.0;
const HANDLE_RADIUS: f32 = 9.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let result = self.game.result().filter(|_| self.is_at_end());
        let moment = ReplayMoment {
            outcome: result.map(|result| result.outcome),
            pace: &self.pace,
            top: self.top,
            on_scroll: |top| Message::Scroll(top).into(),
        };
        let board =
            each_game!(AnyReplay, &self.replay, replay => replay.state().replay_board(ui, moment));
        let board = ui.with_words(ui.quiet(board), Role::News, || {
            Some(each_game!(AnyReplay, &self.replay, replay => last_step(ui, replay)))
        });
        let controls = column![seek_bar(ui, self), buttons(ui, self)].spacing(ui.space.tiny);
        let controls = ui.card(controls).padding([ui.space.small, ui.space.large]);
        Page {
            title: tr!(ui.text, "replay"),
            subtitle: subtitle(ui, self),
            body: column![board, controls].spacing(ui.space.medium).into(),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::records(ui)
    }

    fn focus(&self) -> Focus {
        Focus::ARROWS
    }
}

/// What the step that shows made happen.
fn last_step<R: GameView>(ui: Ui, replay: &Replay<R>) -> String {
    ui.text.events::<R>(replay.events())
}

/// Who played, when if there is room, and the game's number.
fn subtitle(ui: Ui, screen: &Screen) -> String {
    let header = screen.game.header();
    let player = ui.context.roster.get(header.player);
    let name = player.map_or(&header.name, |player| &player.name);
    let mut parts = vec![shorten(name.as_str(), NAME_LENGTH)];
    if !ui.is_compact {
        parts.push(ui.text.date(header.started));
    }
    if let Some(number) = header.origin.number() {
        parts.push(tr!(ui.text, "game-number", number = number));
    }
    parts.join(" · ")
}

fn seek_bar<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let colors = ui.colors;
    let position = screen.replay.position();
    let steps = screen.replay.steps();
    let style = move |_: &_, _| slider::Style {
        rail: slider::Rail {
            backgrounds: (colors.accent.into(), colors.line.into()),
            width: RAIL_WIDTH,
            border: border::rounded(RAIL_WIDTH / 2.0),
        },
        handle: slider::Handle {
            shape: slider::HandleShape::Circle {
                radius: HANDLE_RADIUS,
            },
            background: colors.accent.into(),
            border_width: 0.0,
            border_color: colors.accent,
        },
    };
    let on_seek = |position: u32| Message::Seek(position as usize).into();
    let slider = slider(0..=steps.max(1) as u32, position as u32, on_seek)
        .style(style)
        .height(SLIDER_HEIGHT);
    let label = tr!(ui.text, "label-step", n = position, steps = steps);
    let role = Role::Slider {
        value: position as u32,
        most: steps as u32,
    };
    let labelled = Labelled::new(role, label).with(Handle::Slide(on_seek));
    let count = ui.muted(format!("{position} / {steps}"));
    let line = row![
        labelled.around(pointer_only(slider)),
        ui.quiet(count.width(ui.width.medium).align_x(Right)),
    ];
    ui.line(line).into()
}

fn buttons<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let position = screen.replay.position();
    let running = screen.pace.running;
    let verb = if running {
        tr!(ui.text, "pause")
    } else {
        tr!(ui.text, "replay-play")
    };
    let step = |sign, label, position| {
        ui.sign_button(sign, label, Message::Seek(position))
            .square(ui.height.button)
    };
    let review = game_view::review(&screen.game).filter(|_| screen.game.is_over());
    let save = FileAction::SaveRecording(screen.game.clone());
    row![
        ui.wide_button(verb, Message::SetRunning(!running))
            .ignore_double_click()
            .primary()
            .width(ui.width.long),
        step(
            '‹',
            tr!(ui.text, "label-step-back"),
            position.saturating_sub(1)
        ),
        step('›', tr!(ui.text, "label-step-forward"), position + 1),
        ui.speeds(&screen.pace, Message::SetSpeed),
        review.map(|review| ui.link(tr!(ui.text, "review"), review)),
        ui.link(tr!(ui.text, "save-recording"), save),
    ]
    .spacing(ui.space.small)
    .align_y(Center)
    .into()
}
