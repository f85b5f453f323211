//! The Defending the Towers screen.

use iced::widget::{Column, column, container, responsive, row, space, stack};
use iced::{Center, Fill, Point};

use super::widget::art::{Gesture, Pen, art};
use super::widget::field::Aim;
use super::widget::paint::paint;
use super::widget::press::Look;
use super::widget::{chart, field, figures, key_of};
use super::{Element, Page, Ui, mood, table};
use crate::controller;
use crate::controller::pace::{Pace, SPEEDS};
use crate::controller::table::Message as Table;
use crate::controller::towers::{Defending, Message};
use crate::model::engine::{Outcome, Rules};
use crate::model::games::Kind;
use crate::model::towers::{Defender, Field, Move, Phase, Race, Towers};
use crate::text::tr;

type Content<'a> = Column<'a, controller::Message>;

/// Whether the arrow keys belong to the battlefield, and a number for the present set of buttons.
pub(super) fn stage(screen: &Defending) -> (bool, u64) {
    let (phase, over) = (
        screen.table.game.state().phase(),
        screen.table.game.is_over(),
    );
    (
        phase != Phase::Mood && !over && !screen.summary,
        key_of((std::mem::discriminant(&phase), over, screen.summary)),
    )
}

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Defending) -> Page<'a> {
    let (t, game) = (ui.text, &screen.table.game);
    let (state, title) = (game.state(), t.kind(Kind::Towers));
    if state.phase() == Phase::Mood && !game.is_over() {
        return Page {
            title,
            subtitle: tr!(t, "mood-title"),
            body: mood::view(ui, screen),
        };
    }
    let shown = state
        .cleared()
        .last()
        .filter(|_| screen.summary)
        .unwrap_or(state.field());
    let aim = screen.race().zip(screen.cursor).map(|(race, cell)| Aim {
        race,
        cell,
        allowed: state.check_post(race, cell).is_ok(),
    });
    let side = move || {
        let (content, foot) = match (game.outcome(), state.phase()) {
            (Some(outcome), _) => {
                let headline = table::headline(
                    ui,
                    outcome,
                    tr!(
                        t,
                        if outcome == Outcome::Won {
                            "towers-won"
                        } else {
                            "towers-lost"
                        }
                    ),
                );
                (
                    column![container(headline).center_x(Fill), damage(ui, shown)],
                    table::ending(ui, &game.to_any()),
                )
            }
            _ if screen.summary => {
                let content = column![
                    ui.heading(tr!(t, "level-cleared", n = shown.index + 1)),
                    damage(ui, shown)
                ];
                (
                    content,
                    column![ui.wide(tr!(t, "next-level"), Message::NextLevel).primary()],
                )
            }
            (_, Phase::Battle) => battle(ui, screen),
            _ => placing(ui, screen),
        };
        let is_offer = state.phase() == Phase::Offer && !game.is_over();
        let border = if is_offer {
            ui.colors.accent
        } else {
            ui.colors.line
        };
        let inside = column![
            ui.scroll(content.spacing(ui.pick(8, 4)), Fill),
            container(foot.spacing(ui.pick(8, 4))).padding(4)
        ];
        column![
            status(ui, state, shown),
            ui.panel(inside, ui.colors.card, border, 14.0)
                .padding(ui.pick(12, 4))
                .height(Fill)
        ]
    };
    let body = board(
        ui,
        state,
        shown,
        &screen.pace,
        aim,
        screen.race().is_some(),
        side,
    );
    Page {
        title,
        subtitle: format!(
            "{} · {}",
            tr!(t, "level-of", n = shown.index + 1),
            t.difficulty(state.config().difficulty())
        ),
        body,
    }
}

/// A square as large as leaves room for the cards beside it.
pub(super) fn beside<'a>(
    ui: Ui<'a>,
    square: impl Fn(f32) -> Element<'a> + 'a,
    side: impl Fn() -> Content<'a> + 'a,
) -> Element<'a> {
    responsive(move |size| {
        let length = size
            .height
            .min(size.width - ui.gap() - ui.pick(300.0, 212.0))
            .floor();
        let both = row![
            container(square(length)).width(length).height(length),
            side().spacing(ui.gap()).width(Fill)
        ]
        .spacing(ui.gap());
        container(container(both).max_width(length + 460.0))
            .center_x(Fill)
            .into()
    })
    .into()
}

/// The battlefield with cards beside it, for play and replay.
pub(super) fn board<'a>(
    ui: Ui<'a>,
    state: &'a Towers,
    shown: &'a Field,
    pace: &'a Pace,
    aim: Option<Aim>,
    live: bool,
    side: impl Fn() -> Content<'a> + 'a,
) -> Element<'a> {
    let square = move |length| {
        let battlefield =
            field::battlefield(ui.colors, shown, health(state), pace.glide(ui.world), aim);
        let on_pointer = move |gesture, cell: Option<_>| {
            let message = if gesture == Gesture::Press {
                Message::Place(cell?)
            } else {
                Message::Point(cell)
            };
            live.then(|| message.into())
        };
        let is_summed_up = shown.is_cleared() || state.outcome().is_some();
        stack![
            field::pointing(battlefield, shown.level(), length, on_pointer).fill(),
            is_summed_up.then(|| numbers(ui, shown))
        ]
        .into()
    };
    beside(ui, square, side)
}

/// A badge on each defender with its number in the list of damage.
fn numbers<'a>(ui: Ui<'a>, field: &'a Field) -> Element<'a> {
    paint(Fill, Fill, move |painter| {
        let cell = painter.size.width / f32::from(field.level().size);
        for (number, defender) in (1_usize..).zip(&field.defenders) {
            let (x, y) = field::middle(defender.at);
            let center = Point::new(
                (x * cell + cell / 2.0).min(painter.size.width - 8.0),
                (y * cell - cell / 2.0).max(8.0),
            );
            painter.disc(center, 17.0, ui.colors.accent, (1.0, ui.colors.card));
            painter.label(number.to_string(), center, 0.5, 11.0, ui.colors.on_accent);
        }
    })
    .into()
}

fn health(state: &Towers) -> [f32; 2] {
    [0, 1].map(|tower| state.towers()[tower] as f32 / state.config().towers[tower] as f32)
}

/// The towers' resistance, the orcs and the score.
pub(super) fn status<'a>(ui: Ui<'a>, state: &Towers, shown: &Field) -> Element<'a> {
    let (t, colors) = (ui.text, ui.colors);
    let plain = |words| ui.muted(words).color(colors.text);
    let tower = |index: usize| {
        let (health, left) = (
            health(state)[index],
            format!(
                "{} / {}",
                state.towers()[index],
                state.config().towers[index]
            ),
        );
        let meter = chart::meter(
            colors,
            health,
            if health < 0.3 {
                colors.bad
            } else {
                colors.good
            },
        );
        column![
            row![
                plain(tr!(t, "tower", n = index + 1)).width(Fill),
                ui.muted(left)
            ],
            meter
        ]
        .spacing(ui.pick(4, 1))
    };
    let counts = row![
        plain(tr!(
            t,
            "orcs",
            spawned = shown.spawned,
            total = shown.level().orcs
        ))
        .width(Fill),
        plain(tr!(t, "score", n = state.standing().score))
    ];
    ui.card(column![tower(0), tower(1), counts].spacing(ui.pick(12, 3)))
        .padding(ui.pick([16, 16], [6, 10]))
        .into()
}

pub(super) fn portrait<'a>(ui: Ui<'a>, race: Race, side: f32) -> Element<'a> {
    art(ui.colors, race as u8, move |frame| {
        figures::defender(&mut Pen::fitting(frame, 1.0, 1.0).at((0.5, 0.5), 1.0), race)
    })
    .fill()
    .width(side)
    .height(side)
    .into()
}

/// The damage that each defender has done on a level.
pub(super) fn damage<'a>(ui: Ui<'a>, field: &Field) -> Element<'a> {
    let most = field
        .defenders
        .iter()
        .map(|defender| defender.damage)
        .max()
        .unwrap_or(0)
        .max(1);
    let line = |(number, defender): (usize, &Defender)| {
        let name = format!("{} {number}", ui.text.race(defender.race));
        let meter = chart::meter(
            ui.colors,
            defender.damage as f32 / most as f32,
            ui.colors.accent,
        );
        row![
            ui.muted(name).width(ui.pick(72, 60)),
            meter,
            ui.muted(defender.damage).width(46).align_x(iced::Right)
        ]
        .spacing(4)
        .align_y(Center)
        .into()
    };
    let killed = ui
        .muted(tr!(ui.text, "level-damage", killed = field.killed))
        .color(ui.colors.text);
    column![(!field.defenders.is_empty()).then_some(killed)]
        .extend((1..).zip(&field.defenders).map(line))
        .spacing(ui.pick(4, 1))
        .into()
}

/// Choosing and placing the level's defenders, or an extra.
fn placing<'a>(ui: Ui<'a>, screen: &'a Defending) -> (Content<'a>, Content<'a>) {
    let (t, state) = (ui.text, screen.table.game.state());
    let is_offer = state.phase() == Phase::Offer;
    let option = |race: Race| {
        let (left, detail) = match is_offer {
            true => (
                state.extras_left(race),
                t.cost(state.config().troop(race).cost),
            ),
            false => (
                state.to_place(race),
                tr!(t, format!("reach-{}", race.key())),
            ),
        };
        let words = column![
            ui.body(tr!(t, "race-left", race = t.race(race), n = left))
                .color(ui.colors.text),
            ui.muted(detail).size(ui.pick(13, 11))
        ];
        let content = row![portrait(ui, race, ui.pick(36.0, 26.0)), words.width(Fill)]
            .spacing(ui.pick(10, 4))
            .align_y(Center);
        let look = if screen.race() == Some(race) {
            Look::Option(true)
        } else {
            Look::Plain
        };
        ui.press(content, Message::Select(race))
            .look(look)
            .width(Fill)
            .padding(ui.pick([8, 10], [3, 4]))
            .into()
    };
    let aim = screen.race().zip(screen.cursor);
    let remark = match (
        screen
            .refusal
            .or_else(|| aim.and_then(|(race, cell)| state.check_post(race, cell).err())),
        aim,
    ) {
        (Some(refusal), _) => ui.fault(t.battle_rejection(refusal)),
        (None, Some((race, cell))) => ui.muted(tr!(
            t,
            "covers",
            n = state.field().coverage(race, cell).sum::<usize>()
        )),
        (None, None) => ui.muted(tr!(t, "place-detail")),
    };
    let title = ui
        .heading(tr!(
            t,
            if is_offer {
                "offer-title"
            } else {
                "placing-title"
            }
        ))
        .size(ui.pick(20, 15));
    let content = column![title]
        .extend(state.available().into_iter().map(option))
        .push(remark);
    let other = match is_offer {
        true => ui.wide(tr!(t, "offer-skip"), Message::Play(Move::Skip)),
        false => ui
            .wide(tr!(t, "undo"), Message::Play(Move::Undo))
            .enabled(state.can_undo()),
    };
    let auto = ui.wide(
        tr!(t, if is_offer { "auto-extra" } else { "auto-rest" }),
        Message::Play(Move::Auto),
    );
    (
        content,
        column![
            auto,
            row![other, ui.link(tr!(t, "give-up"), Table::AskGiveUp)]
                .spacing(4)
                .align_y(Center)
        ],
    )
}

/// The countdown and the controls of a running battle.
fn battle<'a>(ui: Ui<'a>, screen: &'a Defending) -> (Content<'a>, Content<'a>) {
    let (t, state, running) = (ui.text, screen.table.game.state(), screen.pace.running);
    let (field, waiting) = (
        state.field(),
        state.field().orcs_to_offer().filter(|_| state.has_extras()),
    );
    let countdown = waiting.map_or_else(
        || tr!(t, "no-more-offers"),
        |orcs| tr!(t, "offer-in", n = orcs),
    );
    let meter = waiting.map(|orcs| {
        chart::meter(
            ui.colors,
            1.0 - orcs as f32 / field.level().interval as f32,
            ui.colors.accent,
        )
    });
    let odds = state
        .odds()
        .into_iter()
        .flat_map(|odds| Race::ALL.map(|race| ui.muted(t.odds(race, odds[race as usize])).into()));
    let content = column![ui.body(countdown), meter, space().height(4)].extend(odds);
    let verb = if running {
        "pause"
    } else if field.spawned == 0 {
        "start"
    } else {
        "resume"
    };
    let buttons = row![
        ui.wide(tr!(t, verb), Message::Run(!running))
            .primary()
            .once(),
        ui.wide(tr!(t, "step"), Message::Play(Move::Step))
    ];
    let undo = ui
        .link(tr!(t, "undo"), Message::Play(Move::Undo))
        .enabled(state.can_undo());
    let small = row![
        state.can_undo().then_some(undo),
        space().width(Fill),
        ui.link(tr!(t, "give-up"), Table::AskGiveUp)
    ];
    (
        content,
        column![
            speeds(ui, &screen.pace, |speed| Message::Speed(speed).into()),
            buttons.spacing(8),
            small
        ],
    )
}

pub(super) fn speeds<'a>(
    ui: Ui<'a>,
    pace: &Pace,
    message: fn(u64) -> controller::Message,
) -> Element<'a> {
    ui.segments(SPEEDS.map(|speed| (format!("{speed}×"), speed == pace.speed, message(speed))))
        .into()
}
