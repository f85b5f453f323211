//! How Defending the Towers looks.

mod aim;
mod battlefield;
mod blows;
mod campaign;
mod cards;
mod classic;
mod config_form;
mod enemies;
mod figures;
mod forecast;
mod labels;
mod maps;
mod mood;
mod orders;
mod path_editor;
mod play;
mod resistance;
mod saved_configs;
mod scene;
mod scenery;
mod spoken;
mod terrain;

use std::path::Path;

use battlefield::Battlefield;
use iced::widget::{column, container, responsive, row};
use iced::{Color, Fill};

use super::widget::art::art;
use super::{Column, Element, GameView, ReplayMoment, Tile, Ui};
use crate::controller::Action;
use crate::controller::towers::{Destination, chosen_saved_config};
use crate::model::input::shorten;
use crate::model::towers::{Battle, Campaign, Towers};
use crate::text::{Text, tr};

/// How many characters of a configuration's name the home screen has room for.
const NAME_LENGTH: usize = 30;
/// The most width that the cards beside a square take, with the gap before them.
const WIDEST_SIDE: f32 = 460.0;

impl GameView for Towers {
    fn picture(ui: Ui<'_>) -> Element<'_> {
        let draw = move |frame: &mut _| scene::draw(frame, ui.colors);
        art(tr!(ui.text, "picture-towers"), ui.colors, (), draw).into()
    }

    fn ground(ui: Ui<'_>) -> Color {
        ui.colors.grass
    }

    fn setup_line(ui: Ui<'_>) -> String {
        match chosen_saved_config(ui.context) {
            Some(saved) => shorten(saved.name.as_str(), NAME_LENGTH),
            None => tr!(ui.text, "home-towers"),
        }
    }

    fn other_ways(text: Text) -> Vec<(String, Action)> {
        vec![
            (tr!(text, "campaign"), Action::go(Destination::Maps)),
            (
                tr!(text, "path-editor"),
                Action::go(Destination::PathEditor),
            ),
            (
                tr!(text, "configurations"),
                Action::go(Destination::SavedConfigs),
            ),
        ]
    }

    fn tiles(ui: Ui<'_>) -> [Tile; 2] {
        [
            Tile {
                name: tr!(ui.text, "campaign"),
                detail: Campaign::setup_line(ui),
                action: Action::go(Destination::Maps),
            },
            Tile {
                name: tr!(ui.text, "tile-editors"),
                detail: tr!(ui.text, "tile-editors-detail"),
                action: Action::go(Destination::SavedConfigs),
            },
        ]
    }

    fn keys(text: Text) -> String {
        tr!(text, "keys-towers")
    }

    fn chart_title(text: Text) -> String {
        tr!(text, "chart-towers")
    }

    fn mean_title(text: Text) -> String {
        tr!(text, "mean-towers")
    }

    fn replay_board<'a>(&'a self, ui: Ui<'a>, moment: ReplayMoment<'a>) -> Element<'a> {
        let level = tr!(ui.text, "level-of", n = self.stage() + 1);
        replay_beside(ui, self, moment, [level, classic::counts(ui, self)])
    }
}

/// A moment of a battle's replay, beside two lines that say where it has got to.
fn replay_beside<'a>(
    ui: Ui<'a>,
    state: &'a impl Battle,
    moment: ReplayMoment<'a>,
    [title, detail]: [String; 2],
) -> Element<'a> {
    let battlefield = Battlefield::of(state, moment.pace.glide(ui.context));
    let side = move || {
        let content =
            column![
moment.outcome.map(|outcome| ui.heading(ui.text.battle_outcome(outcome, state.tower_count()))),
column![ui.body(title.clone()), ui.muted(detail.clone())],
cards::goals_of(ui, state),
cards::damage(ui, state.field()),
];
        column![ui.full_card(ui.scroll(content.spacing(ui.space.medium), Fill))]
    };
    square_beside(ui, move |length| battlefield.view(ui, length), side)
}

/// A square as large as leaves room for the cards beside it. `square` is given its side's length.
fn square_beside<'a>(
    ui: Ui<'a>,
    square: impl Fn(f32) -> Element<'a> + 'a,
    cards: impl Fn() -> Column<'a> + 'a,
) -> Element<'a> {
    let both = responsive(move |size| {
        let room = size.width - ui.space.cards - ui.width.side;
        let length = size.height.min(room).floor();
        let both = row![
            container(square(length)).width(length).height(length),
            cards().spacing(ui.space.small).width(Fill),
        ];
        ui.centered(length + WIDEST_SIDE, both.spacing(ui.space.cards))
    });
    both.into()
}

/// The name of the file in an editor, or nothing.
fn file_name(file: Option<&Path>) -> String {
    let name = file.and_then(Path::file_name);
    name.unwrap_or_default().display().to_string()
}
