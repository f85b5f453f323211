//! The home screen.

use iced::widget::{column, container, row, space, text};
use iced::{Center, Fill, Point};

use super::widget::art::{Pen, art};
use super::widget::gallows::gallows;
use super::widget::paint::paint;
use super::widget::{figures, guess_row};
use super::{Element, Page, Ui};
use crate::controller;
use crate::controller::dialog::Dialog;
use crate::controller::home::Message;
use crate::controller::{Destination, home};
use crate::model::engine::Difficulty;
use crate::model::games::{AnyGame, Kind};
use crate::model::hangman::{Topic, builtin};
use crate::model::input::shorten;
use crate::model::preferences::ChosenConfig;
use crate::model::towers::Race;
use crate::text::tr;

pub(super) fn view(ui: Ui<'_>) -> Page<'_> {
    let t = ui.text;
    let name = ui
        .world
        .player()
        .map(|player| shorten(player.name.as_str(), 24))
        .unwrap_or_default();
    let greeting = tr!(t, "home-greeting", name = name);
    let cards = Kind::ALL.iter().copied().map(|kind| card(ui, kind));
    let places = [
        ("records", Destination::Records.into()),
        ("settings", Destination::Settings.into()),
        ("quit", controller::Message::Close),
    ];
    let places = row(places.map(|(id, message)| ui.button(tr!(t, id), message).into()))
        .spacing(ui.pick(12, 6));
    let bottom = row![unfinished(ui), places]
        .spacing(ui.gap())
        .align_y(Center);
    if ui.compact() {
        return Page {
            title: "Recreo".into(),
            subtitle: greeting,
            body: column(cards).push(bottom).spacing(8).into(),
        };
    }
    let body = column![
        text(greeting).size(32),
        row(cards).spacing(20).height(Fill),
        bottom.height(76)
    ]
    .spacing(20);
    Page {
        title: "Recreo".into(),
        subtitle: String::new(),
        body: body.into(),
    }
}

/// An unfinished game in a line.
pub(super) fn summary(ui: Ui, game: &AnyGame) -> String {
    [
        ui.text.kind(game.kind()),
        ui.text.difficulty(game.ranking_key().difficulty()),
        ui.text.progress(game),
    ]
    .join(" · ")
}

fn unfinished(ui: Ui<'_>) -> Element<'_> {
    let (t, games) = (ui.text, ui.world.own_games().collect::<Vec<_>>());
    let Some(game) = games.first() else {
        return space().width(Fill).into();
    };
    let action = match games.len() {
        1 => ui.button(tr!(t, "resume"), Message::Resume(game.header().id)),
        count => ui.button(tr!(t, "unfinished-choose", n = count), Dialog::Games),
    };
    let words = column![
        ui.body(tr!(t, "continue")),
        ui.clipped(ui.muted(ui.pick(summary(ui, game), t.kind(game.kind()))))
    ]
    .spacing(ui.pick(4, 0));
    ui.card(row![words, action].spacing(8).align_y(Center))
        .padding(ui.pick([12, 20], [4, 10]))
        .into()
}

/// What Play would deal, in a line.
pub(super) fn setup_line(ui: Ui, kind: Kind) -> String {
    let (t, world) = (ui.text, ui.world);
    match (kind, &world.preferences.topic, &world.preferences.campaign) {
        (Kind::CodeBreaker, ..) => t.board(world.board),
        (Kind::Hangman, Topic::BuiltIn(key), _) if let Some(name) = builtin::name(t.0, key) => {
            name.into()
        }
        (Kind::Hangman, Topic::Own(name, category), _)
            if world.lists.iter().any(|list| list.name == *name) =>
        {
            shorten(category.as_deref().unwrap_or(name.as_str()), 22)
        }
        (Kind::Hangman, ..) => tr!(t, "any-category"),
        (Kind::Towers, _, ChosenConfig::Saved(name))
            if world.configurations.iter().any(|saved| saved.name == *name) =>
        {
            shorten(name.as_str(), 30)
        }
        (Kind::Towers, ..) => tr!(t, "home-towers"),
    }
}

fn card(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let (t, world) = (ui.text, ui.world);
    let chosen = match (kind, &world.preferences.campaign) {
        (Kind::CodeBreaker, _) => world.board.difficulty(),
        (Kind::Hangman, _) => world.preferences.hangman,
        (Kind::Towers, ChosenConfig::Saved(name))
            if world.configurations.iter().any(|saved| saved.name == *name) =>
        {
            Difficulty::Custom
        }
        (Kind::Towers, _) => home::campaign(world).difficulty(),
    };
    let levels = ui.segments(kind.difficulties().iter().map(|level| {
        (
            t.difficulty(*level),
            *level == chosen,
            Message::Pick(kind, *level),
        )
    }));
    let change = (kind == Kind::Hangman).then(|| {
        ui.link(tr!(t, "change"), Destination::Topics)
            .height(ui.pick(24, 20))
    });
    let setup = row![ui.clipped(ui.muted(setup_line(ui, kind))), change]
        .align_y(Center)
        .height(ui.pick(24, 20));
    let tally = world
        .player()
        .map(|player| player.tally(kind))
        .filter(|tally| tally.played() > 0);
    let tally = ui.muted(tally.map_or_else(|| tr!(t, "not-played"), |tally| t.tally(tally)));
    let (play, more) = (
        ui.wide(tr!(t, "play"), Message::Play(kind)).primary(),
        ui.link(tr!(t, "more"), Dialog::More(kind)),
    );
    let picture = ui
        .panel(picture(ui, kind), ui.colors.soft, ui.colors.soft, 10.0)
        .padding(ui.pick(10, 4))
        .height(Fill);
    if ui.compact() {
        let middle = column![
            row![ui.heading(t.kind(kind)).width(Fill), tally].align_y(Center),
            setup,
            levels
        ]
        .spacing(2);
        let line = row![
            picture.width((ui.size.width / 5.6).round()),
            middle,
            column![play, more.width(Fill)].spacing(4).width(100)
        ];
        return ui
            .card(line.spacing(12).align_y(Center))
            .height(Fill)
            .padding(8)
            .into();
    }
    let words = container(column![ui.heading(t.kind(kind)), setup]).padding([0, 4]);
    let foot = row![space().width(4), tally.width(Fill), more].align_y(Center);
    ui.card(column![picture.width(Fill), words, levels, play, foot].spacing(12))
        .padding(12)
        .height(Fill)
        .into()
}

fn picture(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let colors = ui.colors;
    match kind {
        Kind::CodeBreaker => paint(Fill, Fill, move |painter| {
            let small = painter.size.width < 200.0;
            let pitch = (painter.size.width / if small { 4.2 } else { 6.4 })
                .min(painter.size.height / 2.4)
                .floor();
            let left = (painter.size.width - pitch * if small { 4.0 } else { 6.2 }) / 2.0;
            for (line, code, exact, present) in
                [(-0.6, [0, 1, 2, 3], 2, 3), (0.6, [0, 4, 2, 1], 4, 4)]
            {
                let y = painter.size.height / 2.0 + line * pitch;
                for (place, letter) in code.into_iter().enumerate() {
                    guess_row::peg(
                        painter,
                        Point::new(left + (place as f32 + 0.5) * pitch, y),
                        (pitch * 0.86).round(),
                        letter,
                    );
                    if !small && place < present {
                        guess_row::dot(
                            painter,
                            colors,
                            Point::new(left + (4.55 + place as f32 * 0.47) * pitch, y),
                            (pitch * 0.36).round(),
                            place < exact,
                        );
                    }
                }
            }
        })
        .into(),
        Kind::Hangman => gallows(ui, 4, 6, true),
        Kind::Towers => art(colors, (), move |frame| {
            let mut pen = Pen::fitting(frame, 5.4, 2.7);
            pen.line(&[(1.0, 2.05), (4.9, 2.05)], 0.7, colors.road);
            figures::tower(&mut pen.at((0.85, 1.65), 1.5), 1, 1.0);
            figures::defender(&mut pen.at((2.3, 0.85), 1.2), Race::Dwarf);
            figures::defender(&mut pen.at((3.8, 0.8), 1.2), Race::Elf);
            [(2.9, 0.35), (4.3, 0.9)]
                .into_iter()
                .for_each(|(x, life)| figures::orc(&mut pen.at((x, 2.05), 1.0), life));
        })
        .fill()
        .into(),
    }
}
