//! The cards and lines beside a battlefield that play, replay and the maps share.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Right};

use super::{enemies, figures};
use crate::model::towers::campaign::{Pack, Wave};
use crate::model::towers::{Battle, Field, Goal, Phase, Race};
use crate::text::tr;
use crate::view::controls::RING_ROOM;
use crate::view::widget::chart;
use crate::view::{Column, Element, Row, Ui, ending};

/// A card that leaves room for several others.
fn slim<'a>(ui: Ui<'a>, content: Column<'a>) -> Element<'a> {
    let card = ui.card(content.spacing(ui.space.tiny));
    card.padding([ui.space.buttons, ui.space.large]).into()
}

/// What each star asks for, and whether it holds, for so many towers.
pub fn goals<'a>(
    ui: Ui<'a>,
    goals: impl IntoIterator<Item = (Goal, bool)>,
    towers: usize,
) -> Column<'a> {
    let line = |(goal, holds): (Goal, bool)| {
        let words = ui.text.goal(goal, towers);
        let spoken = goal_aloud(ui, &words, holds);
        let words = if holds {
            ui.small_text(words)
        } else {
            ui.muted(words)
        };
        let star = ending::stars(ui, holds.into(), 1, ui.font.heading);
        ui.read_as(spoken, ui.line(row![star, words]))
    };
    column(goals.into_iter().map(line)).spacing(ui.space.tiny)
}

fn goal_aloud(ui: Ui<'_>, goal: &str, has_star: bool) -> String {
    if has_star {
        tr!(ui.text, "label-goal-starred", goal = goal)
    } else {
        tr!(ui.text, "label-goal-unstarred", goal = goal)
    }
}

/// The goals of a battle as it stands.
pub fn goals_of<'a>(ui: Ui<'a>, state: &impl Battle) -> Column<'a> {
    goals(ui, state.goals(), state.tower_count())
}

/// The same as a card. They take one line while a decision or a small window needs the room.
pub fn goals_card<'a>(ui: Ui<'a>, state: &impl Battle) -> Element<'a> {
    if state.phase() == Phase::Battle && !ui.is_compact {
        return slim(ui, goals_of(ui, state));
    }
    let short = |(goal, holds): (Goal, bool)| {
        let words = ui.text.goal_in_short(goal);
        let spoken = goal_aloud(ui, &words, holds);
        let star = ending::stars(ui, holds.into(), 1, ui.font.small);
        let line = row![star, ui.small_text(words).size(ui.font.caption)];
        ui.read_as(spoken, line.spacing(ui.space.tiny).align_y(Center))
    };
    slim(
        ui,
        column![
            row(state.goals().map(short))
                .spacing(ui.space.medium)
                .wrap()
                .vertical_spacing(0)
        ],
    )
}

/// The damage that each defender has done on a level.
pub fn damage<'a>(ui: Ui<'a>, field: &Field) -> Element<'a> {
    let mut lines = column![].spacing(ui.space.tiny);
    let Some(most) = field.defenders.iter().map(|defender| defender.damage).max() else {
        return lines.into();
    };
    lines = lines.push(ui.small_text(tr!(ui.text, "level-damage", killed = field.killed)));
    for (index, defender) in field.defenders.iter().enumerate() {
        let name = format!("{} {}", ui.text.race(defender.race), index + 1);
        let label = format!("{name}: {}", defender.damage);
        let share = defender.damage as f32 / most.max(1) as f32;
        let line = row![
            ui.muted(name).width(ui.width.short + ui.space.large),
            chart::meter(label.clone(), ui.colors, share, ui.colors.accent),
            ui.muted(defender.damage)
                .width(ui.width.short)
                .align_x(Right),
        ];
        lines = lines.push(ui.read_as(label, line.spacing(ui.space.tiny).align_y(Center)));
    }
    lines.into()
}

pub fn portrait(ui: Ui<'_>, race: Race, side: f32) -> Element<'_> {
    ui.icon(ui.text.race(race), side, race, move |pen| {
        figures::defender(&mut pen.at((0.0, 0.02), 0.92), race, 0)
    })
}

/// One of a pack's enemies.
pub fn enemy_portrait(ui: Ui<'_>, pack: Pack, side: f32) -> Element<'_> {
    ui.icon(ui.text.pack(pack), side, pack.kind, move |pen| {
        enemies::draw(&mut pen.at((0.02, -0.02), 0.92), pack.kind)
    })
}

/// One of each kind in a wave.
pub fn wave_portraits<'a>(ui: Ui<'a>, wave: &Wave, side: f32) -> Row<'a> {
    row(wave
        .kinds()
        .into_iter()
        .map(|pack| enemy_portrait(ui, pack, side)))
}

/// A card whose content scrolls if it has to, above its buttons.
pub fn above_buttons<'a>(ui: Ui<'a>, content: Column<'a>, buttons: Column<'a>) -> Column<'a> {
    let inside = column![
        ui.scroll(content.spacing(ui.space.medium), Fill),
        container(buttons.spacing(ui.space.buttons)).padding(RING_ROOM),
    ]
    .spacing(ui.space.tiny);
    column![
        ui.card(inside)
            .padding(ui.space.large - RING_ROOM)
            .height(Fill)
    ]
}
