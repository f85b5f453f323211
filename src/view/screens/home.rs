//! The home screen: a card for each game.

use iced::widget::{column, container, row, space, text};
use iced::{Center, Fill};

use crate::controller::dialog::Dialog;
use crate::controller::screens::home::{Message, Screen};
use crate::controller::{Action, Destination, games};
use crate::model::games::{Kind, each_kind};
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::{Element, GameView, Help, Page, ScreenView, Ui, game_view};

/// How many characters of the player's name the greeting has room for.
const NAME_LENGTH: usize = 24;
/// In a roomy window, the height kept for the unfinished game, so that the cards stay still.
const FOOT_HEIGHT: f32 = 76.0;
/// In a compact window: a picture's share of the window's width, and the width of Play.
const PICTURE_SHARE: f32 = 0.18;
const PLAY_WIDTH: f32 = 100.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let name = ui
            .context
            .player()
            .map_or("", |player| player.name.as_str());
        let greeting = tr!(ui.text, "home-greeting", name = shorten(name, NAME_LENGTH));
        let cards = Kind::ALL.iter().map(|kind| card(ui, *kind));
        let places = row![
            ui.button(tr!(ui.text, "records"), Destination::Records),
            ui.button(tr!(ui.text, "settings"), Destination::Settings),
            ui.button(tr!(ui.text, "quit"), Action::Quit),
        ];
        let foot = row![unfinished(ui), places.spacing(ui.space.medium)]
            .spacing(ui.space.cards)
            .align_y(Center);
        let (subtitle, body) = if ui.is_compact {
            (greeting, column(cards).push(foot))
        } else {
            let body = column![
                text(greeting).size(ui.font.display),
                row(cards).spacing(ui.space.cards).height(Fill),
                foot.height(FOOT_HEIGHT),
            ];
            (String::new(), body)
        };
        Page {
            title: "Recreo".into(),
            subtitle,
            body: body.spacing(ui.space.cards).into(),
        }
    }

    fn leads_to_players(&self) -> bool {
        true
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::general(ui)
    }
}

/// The card that leads back to the player's unfinished games, or an empty place.
fn unfinished(ui: Ui<'_>) -> Element<'_> {
    let Some(latest) = ui.context.own_unfinished().next() else {
        return space().width(Fill).into();
    };
    let button = match ui.context.own_unfinished().count() {
        1 => ui.button(tr!(ui.text, "resume"), Action::Resume(latest.header().id)),
        count => ui.button(
            tr!(ui.text, "unfinished-choose", n = count),
            Dialog::Continue,
        ),
    };
    let summary = if ui.is_compact {
        ui.text.kind(latest.kind())
    } else {
        ui.text.summary(latest)
    };
    let words = column![
        ui.body(tr!(ui.text, "continue")),
        ui.clipped(ui.muted(summary))
    ];
    ui.card(ui.line(row![words.spacing(ui.space.tiny), button]))
        .padding([ui.space.small, ui.space.large])
        .into()
}

/// A game's card: upright in a roomy window, and lying down in a compact one.
fn card(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let picture = ui
        .inset(each_kind!(kind, R => R::picture(ui)))
        .padding(ui.space.small)
        .height(Fill);
    let name = ui.heading(ui.text.kind(kind));
    let tally = match ui.context.player().map(|player| player.tally(kind)) {
        Some(tally) if tally.played() > 0 => ui.muted(ui.text.tally(tally)),
        _ => ui.muted(tr!(ui.text, "not-played")),
    };
    let play = ui
        .wide_button(tr!(ui.text, "play"), Message::Play(kind))
        .label(tr!(ui.text, "label-play", name = ui.text.kind(kind)))
        .primary();
    let more = ui
        .link(tr!(ui.text, "more"), Dialog::OtherWays(kind))
        .label(tr!(ui.text, "label-other-ways", name = ui.text.kind(kind)));

    if ui.is_compact {
        let middle = column![
            row![name.width(Fill), tally].align_y(Center),
            setup(ui, kind),
            difficulties(ui, kind),
        ];
        let line = row![
            picture.width((ui.size.width * PICTURE_SHARE).round()),
            middle.spacing(ui.space.tiny),
            column![play, more.width(Fill)]
                .spacing(ui.space.small)
                .width(PLAY_WIDTH),
        ];
        return ui
            .full_card(line.spacing(ui.space.section).align_y(Center))
            .into();
    }
    let content = column![
        picture.width(Fill),
        container(column![name, setup(ui, kind)]).padding([0.0, ui.space.tiny]),
        difficulties(ui, kind),
        play,
        row![space().width(ui.space.tiny), tally.width(Fill), more].align_y(Center),
    ];
    ui.full_card(content.spacing(ui.space.medium)).into()
}

/// What Play would deal, with the link that changes it.
fn setup(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let change = each_kind!(kind, R => R::change_setup()).map(|change| {
        ui.link(tr!(ui.text, "change"), change)
            .height(ui.height.line)
    });
    row![
        ui.clipped(ui.muted(game_view::setup_line(ui, kind))),
        change
    ]
    .align_y(Center)
    .height(ui.height.line)
    .into()
}

fn difficulties(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let options = kind
        .difficulties()
        .iter()
        .map(|difficulty| (*difficulty, ui.text.difficulty(*difficulty)));
    let chosen = games::chosen_difficulty(kind, ui.context);
    let on_choose = |difficulty| Message::ChooseDifficulty(kind, difficulty);
    ui.choice(options, chosen, on_choose).into()
}
