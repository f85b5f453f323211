//! The campaign's maps along one road, beside the one that is selected.

use iced::widget::{column, container, row, stack};
use iced::{Center, Fill};

use super::scenery::Palette;
use super::{battlefield, cards, square_beside, terrain};
use crate::controller::towers::maps::{Message, Screen};
use crate::controller::{Action, Effect};
use crate::model::games::{Kind, RankingKey};
use crate::model::towers::campaign::{MapNumber, Stars};
use crate::model::towers::{Battle, Campaign, STARS, Scenery};
use crate::text::tr;
use crate::view::pictures::icons;
use crate::view::theme::radius;
use crate::view::widget::art::art;
use crate::view::widget::pen::Pen;
use crate::view::{Column, Element, GameView, Help, Page, ScreenView, Ui, ending};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
/// The side of the drawing behind the maps, in the units that a road is drawn in.
const WORLD: f32 = 18.0;
/// How much of the width of its place a map's button takes.
const BUTTON_SHARE: f32 = 0.8;
/// How much of a locked map is hidden.
const VEIL: f32 = 0.62;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let selected = self.selected(ui.context);
        let side = move || details(ui, selected);
        Page {
            title: ui.text.kind(Kind::Campaign),
            subtitle: Campaign::setup_line(ui),
            body: square_beside(ui, move |length| world(ui, selected, length), side),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<Campaign>(ui)
    }
}

/// All the maps, `side` pixels square. The road through them runs left to right, and back.
fn world(ui: Ui<'_>, selected: MapNumber, side: f32) -> Element<'_> {
    let stars = Stars::of(&ui.context.own_progress());
    let numbers = Vec::from_iter(MapNumber::all());
    let lines = numbers.chunks(COLUMNS).enumerate().map(|(index, line)| {
        let mut line = line.to_vec();
        if index % 2 == 1 {
            line.reverse();
        }
        let width = (side / COLUMNS as f32 * BUTTON_SHARE).round();
        let places = line.into_iter().map(|number| {
            container(stop(ui, &stars, number, selected, width))
                .center(Fill)
                .into()
        });
        row(places).height(Fill).into()
    });
    let colors = ui.colors;
    let country = art(tr!(ui.text, "label-land"), colors, (), move |frame| {
        draw_country(
            &mut Pen::fitting(frame, WORLD, WORLD),
            &Palette::new(Scenery::Meadow, colors),
        );
    });
    stack![country, column(lines)].into()
}

fn draw_country(pen: &mut Pen, palette: &Palette) {
    let (across, down) = (WORLD / COLUMNS as f32, WORLD / ROWS as f32);
    let (left, right) = (across / 2.0, WORLD - across / 2.0);
    let [top, middle, bottom] = [0.5, 1.5, 2.5].map(|line| line * down);
    terrain::ground(pen, WORLD, palette.ground);
    terrain::draw_roads(
        pen,
        palette,
        &[vec![
            (-1.0, top),
            (right, top),
            (right, middle),
            (left, middle),
            (left, bottom),
            (right, bottom),
        ]],
    );
    for column in 1..COLUMNS {
        for line in 1..ROWS {
            palette.tree(&mut pen.at((column as f32 * across, line as f32 * down - 0.1), 1.2));
        }
    }
}

/// One map's button. Pressing the one that is selected plays it.
fn stop<'a>(
    ui: Ui<'a>,
    stars: &Stars,
    number: MapNumber,
    selected: MapNumber,
    width: f32,
) -> Element<'a> {
    let is_open = stars.is_open(number);
    let name = format!("{}. {}", number.get(), ui.text.map_name(number));
    let state = if is_open {
        tr!(ui.text, "label-stars", n = stars.on(number), of = STARS)
    } else {
        tr!(ui.text, "map-locked")
    };
    let foot = row![
        ui.body(number.get()).width(Fill),
        ending::stars(ui, stars.on(number), STARS, ui.font.heading)
    ];
    let content = column![
        thumbnail(ui, number, is_open, width - 2.0 * ui.space.buttons),
        foot.align_y(Center)
    ];
    let message = if number == selected && is_open {
        Message::Play(number)
    } else {
        Message::Select(number)
    };
    ui.custom_button(
        format!("{name}: {state}"),
        content.spacing(ui.space.tiny),
        message,
    )
    .down(number == selected)
    .radius(radius::CARD)
    .padding(ui.space.buttons)
    .width(width)
    .into()
}

/// A map's land, under a padlock unless it is open.
fn thumbnail(ui: Ui<'_>, number: MapNumber, is_open: bool, side: f32) -> Element<'_> {
    let colors = ui.colors;
    let picture = art(
        ui.text.map_name(number),
        colors,
        (number, is_open),
        move |frame| {
            let land = number.map().land();
            let pen = &mut terrain::pen(frame, &land);
            terrain::draw(pen, colors, &land, &[]);
            for (tower, cell) in land.tower_cells() {
                battlefield::draw_tower(pen, land.size, cell, tower, 1.0);
            }
            if !is_open {
                let size = f32::from(land.size);
                pen.block((0.0, 0.0), (size, size), colors.card.scale_alpha(VEIL));
                icons::padlock(
                    &mut pen.at((size / 2.0, size / 2.0), size / 2.5),
                    colors.muted,
                );
            }
        },
    );
    picture.square(side).into()
}

/// What a map brings, what its stars ask for, and Play.
fn details(ui: Ui<'_>, number: MapNumber) -> Column<'_> {
    let stars = Stars::of(&ui.context.own_progress());
    let opening = Campaign::new(number);
    let is_open = stars.is_open(number);
    let goals = opening
        .goals()
        .map(|(goal, _)| goal)
        .into_iter()
        .zip(stars.goals_met(number));
    let content = column![
        ui.line(row![
            column![
                ui.muted(ui.text.map_place(number)),
                ui.heading(ui.text.map_name(number)),
                ending::stars(ui, stars.on(number), STARS, ui.height.small)
            ]
            .width(Fill),
            (!ui.is_compact).then(|| thumbnail(ui, number, true, ui.width.long)),
        ]),
        ui.body(ui.text.map_idea(number)),
        section(
            ui,
            tr!(ui.text, "waves", n = number.map().waves.len()),
            waves(ui, number)
        ),
        section(
            ui,
            tr!(ui.text, "goals-title"),
            cards::goals(ui, goals, opening.tower_count()).into()
        ),
    ];

    let is_begun = ui
        .context
        .own_unfinished()
        .any(|game| game.ranking_key() == RankingKey::Campaign(number) && !game.is_untouched());
    let verb = if is_begun {
        tr!(ui.text, "continue")
    } else {
        tr!(ui.text, "play")
    };
    let locked = number.previous().filter(|_| !is_open).map(|previous| {
        ui.muted(tr!(ui.text, "map-needs", n = previous.get()))
            .center()
            .width(Fill)
    });
    let watch = stars.best_game(number).map(|game| {
        ui.wide_button(
            tr!(ui.text, "watch-best"),
            Action::run(Effect::ReadRecording(game)),
        )
    });
    let buttons = column![
        locked,
        watch,
        ui.wide_button(verb, Message::Play(number))
            .primary()
            .enabled(is_open)
    ];
    cards::above_buttons(ui, content, buttons)
}

/// A map's waves in pictures, each on a ground of its own.
fn waves(ui: Ui<'_>, number: MapNumber) -> Element<'_> {
    let chip = |wave| {
        ui.inset(
            cards::wave_portraits(ui, wave, ui.height.option),
            ui.colors.soft,
        )
        .padding(1)
        .into()
    };
    row(number.map().waves.iter().map(chip))
        .spacing(ui.space.tiny)
        .wrap()
        .into()
}

fn section<'a>(ui: Ui<'a>, title: String, content: Element<'a>) -> Column<'a> {
    column![ui.muted(title), content].spacing(ui.space.tiny)
}
