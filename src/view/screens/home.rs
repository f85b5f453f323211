//! The home screen: a card for each game.

use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Padding};

use crate::controller::dialog::Dialog;
use crate::controller::dialog::Question;
use crate::controller::screens::home::{Message, Screen};
use crate::controller::{Action, Destination, games};
use crate::external::{Draft, Editor};
use crate::model::games::{Kind, each_kind};
use crate::model::input::shorten;
use crate::model::preferences::Choice;
use crate::text::tr;
use crate::view::{Element, GameView, Help, Page, Row, ScreenView, Tile, Ui, game_view, today};

/// How many characters of the player's name the greeting has room for.
const NAME_LENGTH: usize = 24;
/// The width beyond which the cards do not spread.
const WIDEST: f32 = 1240.0;
/// How many characters a tile's two lines have room for.
const TILE_NAME_LENGTH: usize = 14;
const TILE_DETAIL_LENGTH: usize = 19;
/// In a compact window: a picture's share of the window's width, and the width of Play.
const PICTURE_SHARE: f32 = 0.2;
const PLAY_WIDTH: f32 = 100.0;
/// What shows of an offer's ground round its buttons.
const OFFER_EDGE: f32 = 4.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let name = ui
            .context
            .player()
            .map_or("", |player| player.name.as_str());
        let greeting = tr!(ui.text, "home-greeting", name = shorten(name, NAME_LENGTH));
        let cards = Kind::GAMES.iter().map(|kind| card(ui, *kind));
        // The word that a pupil has left half played is where their homework goes on.
        let has_own_game = ui
            .context
            .own_unfinished()
            .any(|game| game.header().task.is_none());
        let offer = if let Some(draft) = ui.context.own_drafts().next() {
            Some(unsaved_work(ui, draft))
        } else if has_own_game {
            unfinished(ui)
        } else {
            homework(ui)
                .or_else(|| unfinished(ui))
                .or_else(|| guide(ui))
        };
        let body = if ui.is_compact {
            column![offer].extend(cards)
        } else {
            column![
                today::strip(ui),
                offer,
                row(cards).spacing(ui.space.cards).height(Fill)
            ]
        };
        Page {
            title: "Recreo".into(),
            subtitle: greeting,
            body: ui.centered(WIDEST, body.push(foot(ui)).spacing(ui.space.cards)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::general(ui)
    }
}

fn foot(ui: Ui<'_>) -> Row<'_> {
    let duel = match ui.context.duel().map(|duel| duel.totals()) {
        Some([first, second]) => tr!(ui.text, "match-resume", first = first, second = second),
        None => tr!(ui.text, "two-players"),
    };
    let own_buttons = Kind::GAMES
        .iter()
        .filter_map(|kind| each_kind!(*kind, R => R::home_button(ui.text)));
    let own_buttons = own_buttons.map(|(name, action)| ui.button(name, action).into());
    ui.line(row![
        ui.button(duel, Destination::Duel(Kind::MAIN)),
        ui.line(row(own_buttons)),
        ui.is_compact.then(|| today::button(ui)),
        space().width(Fill),
        ui.button(tr!(ui.text, "records"), Destination::Records),
        ui.button(tr!(ui.text, "settings"), Destination::Settings),
        ui.button(tr!(ui.text, "quit"), Action::Quit),
    ])
}

/// Something to do now, with the buttons that do it.
fn offer<'a>(ui: Ui<'a>, title: String, detail: String, buttons: Row<'a>) -> Element<'a> {
    let words = ui.line(row![ui.body(title), ui.clipped(ui.muted(detail))]);
    let padding = Padding::new(OFFER_EDGE).left(ui.space.large);
    ui.inset(ui.line(row![words, ui.line(buttons)]), ui.colors.soft)
        .padding(padding)
        .into()
}

/// The way back to what was in an editor when the window ended.
fn unsaved_work<'a>(ui: Ui<'a>, draft: &Draft) -> Element<'a> {
    let discard = Action::confirm(Question::LoseChanges, Action::DiscardDraft(draft.id));
    let buttons = row![
        ui.link(tr!(ui.text, "draft-discard"), discard),
        ui.button(
            tr!(ui.text, "draft-restore"),
            Action::RestoreDraft(draft.id)
        ),
    ];
    let (kind, name) = match draft.editors.first() {
        Some(Editor::List(list)) => (tr!(ui.text, "draft-list"), list.name.as_str()),
        Some(Editor::Assignment(assignment)) => {
            (tr!(ui.text, "draft-assignment"), assignment.name.as_str())
        }
        Some(Editor::Config(config)) => (tr!(ui.text, "draft-config"), config.name()),
        Some(Editor::Paths(_)) | None => (tr!(ui.text, "draft-paths"), ""),
    };
    let detail = match name.trim() {
        "" => kind,
        name => format!("{kind} · {}", shorten(name, NAME_LENGTH)),
    };
    let count = ui.context.own_drafts().count();
    offer(ui, tr!(ui.text, "draft", n = count), detail, buttons)
}

/// The way back to the player's unfinished games.
fn unfinished(ui: Ui<'_>) -> Option<Element<'_>> {
    let latest = ui.context.own_unfinished().next()?;
    let count = ui.context.own_unfinished().count();
    let buttons = row![
        (count > 1).then(|| ui.link(
            tr!(ui.text, "unfinished-choose", n = count),
            Dialog::Continue
        )),
        ui.button(tr!(ui.text, "resume"), Action::Resume(latest.header().id)),
    ];
    Some(offer(
        ui,
        tr!(ui.text, "continue"),
        ui.text.summary(latest),
        buttons,
    ))
}

/// The assignment that the player has yet to finish.
fn homework(ui: Ui<'_>) -> Option<Element<'_>> {
    let mut all = Kind::GAMES
        .iter()
        .flat_map(|kind| each_kind!(*kind, R => R::homework(ui)));
    let Tile {
        name,
        detail,
        action,
    } = all.find(|work| work.is_due)?.tile;
    let play = ui.button(tr!(ui.text, "do-homework"), action).primary();
    Some(offer(ui, name, detail, row![play]))
}

/// The guided game, for a player who has neither won the main game nor turned that down.
fn guide(ui: Ui<'_>) -> Option<Element<'_>> {
    let is_new =
        ui.context.player()?.tally(Kind::MAIN).won == 0 && !ui.context.personal().has_seen_guide;
    let start = each_kind!(Kind::MAIN, R => R::guide()).filter(|_| is_new)?;
    let buttons = row![
        ui.link(tr!(ui.text, "guide-decline"), Choice::SeenGuide),
        ui.button(tr!(ui.text, "guide-accept"), start),
    ];
    Some(offer(
        ui,
        tr!(ui.text, "guide-offer"),
        tr!(ui.text, "guide-offer-detail"),
        buttons,
    ))
}

/// A game's card: upright in a roomy window, and lying down in a compact one.
fn card(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let picture = each_kind!(kind, R => R::staged_picture(ui));
    let name = ui.heading(ui.text.kind(kind));
    let is_begun = ui.context.own_unfinished().any(|game| game.kind() == kind);
    let tally = match ui.context.player().map(|player| player.tally(kind)) {
        Some(tally) if tally.played() > 0 => ui.muted(ui.text.tally(tally)),
        _ if is_begun => ui.muted(tr!(ui.text, "first-game-begun")),
        _ => ui.muted(tr!(ui.text, "not-played")),
    };
    let setup = ui.clipped(ui.muted(game_view::setup_line(ui, kind)));
    let play = ui
        .wide_button(tr!(ui.text, "play"), Message::Play(kind))
        .label(tr!(ui.text, "label-play", name = ui.text.kind(kind)))
        .primary();
    let more = ui
        .link(tr!(ui.text, "more"), Dialog::OtherWays(kind))
        .label(tr!(ui.text, "label-other-ways", name = ui.text.kind(kind)));

    if ui.is_compact {
        let change = each_kind!(kind, R => R::change_setup()).map(|change| {
            ui.link(tr!(ui.text, "change"), change)
                .height(ui.height.line)
        });
        let homework = each_kind!(kind, R => R::homework(ui))
            .into_iter()
            .next()
            .map(|work| {
                let name = shorten(&work.tile.name, TILE_NAME_LENGTH);
                ui.link(
                    Tile {
                        name,
                        ..work.tile.clone()
                    }
                    .line(),
                    work.tile.action,
                )
                .height(ui.height.line)
            });
        let middle = column![
            row![name.width(Fill), tally].align_y(Center),
            row![setup, change, homework]
                .align_y(Center)
                .height(ui.height.line),
            difficulties(ui, kind),
        ];
        let line = row![
            container(picture).width((ui.size.width * PICTURE_SHARE).round()),
            middle.spacing(ui.space.tiny),
            column![play, more.width(Fill)]
                .spacing(ui.space.small)
                .width(PLAY_WIDTH),
        ];
        return ui
            .full_card(line.spacing(ui.space.section).align_y(Center))
            .into();
    }
    let words = column![
        name,
        setup,
        row![ui.clipped(tally), more.height(ui.height.line)].align_y(Center)
    ];
    let tiles = each_kind!(kind, R => R::tiles(ui)).map(|parts| tile(ui, parts));
    let content = column![
        picture,
        container(words).padding(Padding::ZERO.left(ui.space.tiny)),
        difficulties(ui, kind),
        play,
        ui.line(row(tiles)),
    ];
    ui.full_card(content.spacing(ui.space.small)).into()
}

fn tile(
    ui: Ui<'_>,
    Tile {
        name,
        detail,
        action,
    }: Tile,
) -> Element<'_> {
    let label = format!("{name}: {detail}");
    let lines = column![
        ui.body(shorten(&name, TILE_NAME_LENGTH)),
        ui.muted(shorten(&detail, TILE_DETAIL_LENGTH))
            .size(ui.font.caption)
    ];
    ui.custom_button(label, lines.align_x(Center), action)
        .width(Fill)
        .height(ui.height.button + ui.space.medium)
        .into()
}

fn difficulties(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let options = kind
        .difficulties()
        .iter()
        .map(|difficulty| (*difficulty, ui.text.difficulty(*difficulty)));
    let chosen = games::chosen_difficulty(kind, ui.context);
    let on_choose = |difficulty| Message::ChooseDifficulty(kind, difficulty);
    let name = tr!(ui.text, "label-difficulty", name = ui.text.kind(kind));
    ui.group(name, ui.choice(options, chosen, on_choose))
}
