//! The figures beside a battlefield, for play and replay.

use iced::widget::{column, row};
use iced::{Center, Fill, Right};

use super::figures;
use crate::model::engine::Rules;
use crate::model::towers::{Field, Race, Towers};
use crate::text::tr;
use crate::view::widget::art::art;
use crate::view::widget::chart;
use crate::view::widget::pen::Pen;
use crate::view::{Element, Ui};

/// The share of its resistance below which a tower's meter turns red.
const LOW_HEALTH: f32 = 0.3;

/// The share of its resistance that each tower has left.
pub fn health(state: &Towers) -> [f32; 2] {
    [0, 1].map(|tower| state.towers()[tower] as f32 / state.config().towers[tower] as f32)
}

/// The towers' resistance, the orcs of a level and the score.
pub fn status<'a>(ui: Ui<'a>, state: &Towers, field: &Field) -> Element<'a> {
    let orcs = tr!(
        ui.text,
        "orcs",
        spawned = field.spawned,
        total = field.level().orcs
    );
    let counts = row![
        ui.small_text(orcs).width(Fill),
        ui.small_text(tr!(ui.text, "score", n = state.standing().score)),
    ];
    let content = column![resistance(ui, state, 0), resistance(ui, state, 1), counts];
    ui.card(content.spacing(ui.space.small))
        .padding([ui.space.medium, ui.space.large])
        .into()
}

fn resistance<'a>(ui: Ui<'a>, state: &Towers, tower: usize) -> Element<'a> {
    let name = tr!(ui.text, "tower", n = tower + 1);
    let left = format!(
        "{} / {}",
        state.towers()[tower],
        state.config().towers[tower]
    );
    let health = health(state)[tower];
    let color = if health < LOW_HEALTH {
        ui.colors.bad
    } else {
        ui.colors.good
    };
    let meter = chart::meter(format!("{name}: {left}"), ui.colors, health, color);
    column![row![ui.small_text(name).width(Fill), ui.muted(left)], meter]
        .spacing(ui.space.tiny)
        .into()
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
            chart::meter(label, ui.colors, share, ui.colors.accent),
            ui.muted(defender.damage)
                .width(ui.width.short)
                .align_x(Right),
        ];
        lines = lines.push(line.spacing(ui.space.tiny).align_y(Center));
    }
    lines.into()
}

pub fn portrait(ui: Ui<'_>, race: Race, side: f32) -> Element<'_> {
    let picture = art(ui.text.race(race), ui.colors, race, move |frame| {
        figures::defender(&mut Pen::fitting(frame, 1.0, 1.0).at((0.5, 0.5), 1.0), race);
    });
    picture.square(side).into()
}
