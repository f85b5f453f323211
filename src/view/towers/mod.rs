//! How Defending the Towers looks.

mod battlefield;
mod cards;
mod config_form;
mod figures;
mod mood;
mod path_editor;
mod play;
mod saved_configs;
mod scene;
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
use crate::model::towers::Towers;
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
        ui.colors.grass[0]
    }

    fn setup_line(ui: Ui<'_>) -> String {
        match chosen_saved_config(ui.context) {
            Some(saved) => shorten(saved.name.as_str(), NAME_LENGTH),
            None => tr!(ui.text, "home-towers"),
        }
    }

    fn other_ways(text: Text) -> Vec<(String, Action)> {
        vec![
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
                name: tr!(ui.text, "key-paths"),
                detail: tr!(ui.text, "tile-paths"),
                action: Action::go(Destination::PathEditor),
            },
            Tile {
                name: tr!(ui.text, "tile-rules"),
                detail: tr!(ui.text, "configurations"),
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
        let field = self.field();
        let battlefield = Battlefield {
            state: self,
            field,
            glide: moment.pace.glide(ui.context),
            aim: None,
            takes_pointer: false,
        };
        let side = move || {
            let level = column![
                moment
                    .outcome
                    .map(|outcome| ui.heading(ui.text.battle_outcome(outcome))),
                ui.body(tr!(ui.text, "level-of", n = field.level_index + 1)),
                cards::damage(ui, field),
            ];
            column![
                cards::status(ui, self, field),
                ui.full_card(ui.scroll(level.spacing(ui.space.small), Fill)),
            ]
        };
        square_beside(ui, move |length| battlefield.view(ui, length), side)
    }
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
            cards().spacing(ui.space.cards).width(Fill),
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
