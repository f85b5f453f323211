//! Records, rankings and past games.

use iced::widget::{column, container, responsive, row, space, text};
use iced::{Center, Fill, FillPortion, Right};

use super::widget::chart;
use super::widget::pager::{BAR, Rows, pager};
use super::widget::press::Look;
use super::{Element, Page, Ui};
use crate::controller::records::{Line, Message, Records, Section};
use crate::model::games::Kind;
use crate::model::input::shorten;
use crate::model::players::{Player, Tally};
use crate::model::stats::ranking::FORM_GAMES;
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Records) -> Page<'a> {
    let (t, player) = (
        ui.text,
        screen.player.and_then(|id| ui.world.roster.get(id)),
    );
    let games = ui.segments(
        Kind::ALL
            .iter()
            .copied()
            .map(|kind| (t.kind(kind), kind == screen.kind, Message::Kind(kind))),
    );
    let level = |level: &_| {
        let tally = player
            .map(|player| player.tally_at(screen.kind, *level))
            .filter(|tally| tally.played() > 0);
        let label = tally.map_or_else(
            || t.difficulty(*level),
            |tally| format!("{} {}", t.difficulty(*level), won_lost(tally)),
        );
        (
            label,
            *level == screen.difficulty,
            Message::Difficulty(*level),
        )
    };
    let levels = ui.segments(screen.kind.difficulties().iter().map(level));
    let tabs: Element = if ui.compact() {
        column![games, levels].into()
    } else {
        row![games.width(FillPortion(9)), levels.width(FillPortion(11))]
            .spacing(32)
            .into()
    };
    let is_wide = screen.section == Section::Everyone;
    let cards = row![
        (!is_wide).then(|| ui
            .card(charts(ui, screen))
            .width(FillPortion(2))
            .height(Fill)),
        ui.card(table(ui, screen))
            .width(FillPortion(ui.pick(3, 4)))
            .height(Fill)
    ];
    let body = column![tabs, tiles(ui, screen), cards.spacing(ui.gap())].spacing(ui.pick(16, 6));
    Page {
        title: tr!(t, "records"),
        subtitle: player
            .map(|player| player.name.to_string())
            .unwrap_or_default(),
        body: body.into(),
    }
}

fn won_lost(tally: Tally) -> String {
    format!("{}–{}", tally.won, tally.lost)
}

fn tiles<'a>(ui: Ui<'a>, screen: &Records) -> Element<'a> {
    let (t, stats) = (ui.text, &screen.stats);
    let tiles = [
        (
            format!("{} – {}", stats.tally.won, stats.tally.lost),
            tr!(t, "won-lost"),
        ),
        (
            stats
                .tally
                .percent()
                .map_or("–".into(), |percent| format!("{percent}%")),
            tr!(t, "win-rate"),
        ),
        (
            stats.streak.to_string(),
            tr!(t, "streak", best = stats.best_streak),
        ),
        (
            stats.mean.map_or("–".into(), |mean| t.decimal(mean)),
            tr!(t, format!("mean-{}", screen.kind.key())),
        ),
    ];
    let tile = |(figure, label)| {
        ui.card(
            column![
                text(figure).size(ui.pick(32, 18)),
                ui.muted(label).size(ui.pick(14, 12))
            ]
            .align_x(Center)
            .width(Fill),
        )
        .padding(ui.pick(14, 3))
        .into()
    };
    row(tiles.map(tile)).spacing(ui.gap()).into()
}

fn charts<'a>(ui: Ui<'a>, screen: &'a Records) -> Element<'a> {
    let (t, stats) = (ui.text, &screen.stats);
    let tabs = [
        (tr!(t, format!("chart-{}", screen.kind.key())), false),
        (tr!(t, "trend"), true),
    ];
    let chart = match (stats.tally.played(), screen.trend) {
        _ if !screen.is_loaded() => space().into(),
        (0, _) => ui.empty(tr!(t, "records-empty")),
        (_, true) => {
            let ends = [stats.trend.first(), stats.trend.last()]
                .map(|score| score.map(|score| t.decimal(*score)).unwrap_or_default());
            column![
                ui.muted(tr!(t, "trend-detail")),
                chart::line(
                    ui.colors,
                    stats.trend.clone(),
                    stats.trend.len(),
                    ends,
                    None
                )
            ]
            .into()
        }
        (_, false) => {
            let label = |range: &std::ops::RangeInclusive<u32>| {
                if range.start() == range.end() {
                    range.start().to_string()
                } else {
                    format!("{}–{}", range.start(), range.end())
                }
            };
            chart::bars(
                ui.colors,
                stats
                    .bars
                    .iter()
                    .map(|(range, count)| (label(range), *count))
                    .collect(),
            )
        }
    };
    column![
        ui.segments(tabs.map(|(label, trend)| (
            label,
            trend == screen.trend,
            Message::Trend(trend)
        ))),
        chart
    ]
    .spacing(ui.pick(12, 4))
    .into()
}

fn table<'a>(ui: Ui<'a>, screen: &'a Records) -> Element<'a> {
    let t = ui.text;
    let sections = [
        ("ranking", Section::Ranking),
        ("past-games", Section::Games),
        ("everyone", Section::Everyone),
    ];
    let tabs = ui.segments(sections.map(|(id, section)| {
        (
            tr!(t, id),
            section == screen.section,
            Message::Section(section),
        )
    }));
    let head: Option<Element> = match screen.section {
        Section::Ranking => {
            let form = ui
                .link(
                    tr!(t, "by-form", n = FORM_GAMES),
                    Message::ByForm(!screen.by_form),
                )
                .look(if screen.by_form {
                    Look::Option(true)
                } else {
                    Look::Link
                });
            let export = ui
                .link(tr!(t, "export-csv"), Message::Export)
                .enabled(!screen.lines.is_empty());
            let name = screen
                .ranking_keys
                .get(screen.ranking_key)
                .map(|ranking_key| t.ranking_key(ranking_key));
            let other = (screen.ranking_keys.len() > 1).then(|| {
                ui.link(
                    tr!(
                        t,
                        "other-ranking",
                        n = screen.ranking_key + 1,
                        count = screen.ranking_keys.len()
                    ),
                    Message::NextRanking,
                )
            });
            let ranking_key = other.map(|other| {
                row![ui.clipped(ui.muted(name.unwrap_or_default())), other].align_y(Center)
            });
            Some(column![ranking_key, row![form, space().width(Fill), export]].into())
        }
        Section::Games => None,
        Section::Everyone => {
            let levels = screen
                .kind
                .difficulties()
                .iter()
                .map(|level| t.difficulty(*level))
                .chain([tr!(t, "win-rate"), tr!(t, "all-games")]);
            Some(
                container(columns(ui, String::new(), levels))
                    .padding(iced::Padding::ZERO.right(BAR))
                    .into(),
            )
        }
    };
    let list = match screen.lines.len() {
        _ if !screen.is_loaded() => space().into(),
        0 => ui.empty(tr!(
            t,
            if screen.section == Section::Ranking {
                "ranking-empty"
            } else {
                "records-empty"
            }
        )),
        count => responsive(move |size| {
            let rows = Rows {
                count,
                height: ui.pick(38.0, 29.0),
                top: Some(screen.top),
                follow: 0,
            };
            pager(
                ui.colors,
                size.height,
                rows,
                |top| Message::Scroll(top).into(),
                |index| line(ui, screen, index),
            )
        })
        .into(),
    };
    let has_games = matches!(screen.lines.first(), Some(Line::Game(..)));
    column![tabs, head, has_games.then(|| headings(ui, screen)), list]
        .spacing(ui.pick(8, 2))
        .into()
}

/// The widths of a game's last three columns: the time or the odds, the date, and Watch.
fn widths(ui: Ui, kind: Kind) -> [f32; 3] {
    [
        if kind == Kind::Towers {
            ui.pick(116.0, 92.0)
        } else {
            ui.pick(56.0, 44.0)
        },
        ui.pick(96.0, 72.0),
        ui.pick(56.0, 48.0),
    ]
}

fn headings<'a>(ui: Ui<'a>, screen: &Records) -> Element<'a> {
    let [effort, date, watch] = widths(ui, screen.kind);
    let heading = |id: &str, width: iced::Length| {
        ui.muted(tr!(ui.text, id))
            .size(12)
            .width(width)
            .align_x(Right)
    };
    let middle = if screen.kind == Kind::Towers {
        "column-odds"
    } else {
        "column-time"
    };
    row![
        heading("column-score", Fill),
        heading(middle, effort.into()),
        heading("column-date", date.into()),
        space().width(watch + BAR)
    ]
    .spacing(ui.pick(8, 4))
    .into()
}

/// A name, then figures in equal columns.
fn columns<'a>(ui: Ui<'a>, name: String, figures: impl Iterator<Item = String>) -> Element<'a> {
    let name = ui
        .clipped(ui.body(name).color(ui.colors.text))
        .width(FillPortion(2));
    row![name]
        .extend(figures.map(|figure| {
            ui.muted(figure)
                .size(ui.pick(14, 12))
                .width(Fill)
                .center()
                .into()
        }))
        .padding([0, 8])
        .align_y(Center)
        .into()
}

fn line<'a>(ui: Ui<'a>, screen: &'a Records, index: usize) -> Element<'a> {
    let t = ui.text;
    let small = |words: String, width: f32| {
        ui.muted(words)
            .size(ui.pick(14, 12))
            .width(width)
            .align_x(Right)
            .wrapping(text::Wrapping::None)
    };
    let rank = small(
        (index + 1).to_string(),
        if screen.lines.len() > 999 { 40.0 } else { 24.0 },
    );
    let [effort, date, watch] = widths(ui, screen.kind);
    let cells = match &screen.lines[index] {
        Line::Game(name, result) => {
            let unranked = if result.ranked {
                String::new()
            } else {
                format!(" · {}", tr!(t, "unranked"))
            };
            let first = match screen.section {
                Section::Ranking => row![rank, ui.clipped(ui.body(shorten(name.as_str(), 24)))]
                    .spacing(10)
                    .align_y(Center),
                _ => row![
                    ui.clipped(
                        ui.body(t.outcome(result.outcome) + &unranked)
                            .size(ui.pick(16, 12))
                    )
                ],
            };
            row![
                first.width(Fill),
                ui.body(result.score).align_x(Right),
                small(t.odds_or_time(result), effort),
                small(t.date(result.started), date),
                ui.link(tr!(t, "watch-short"), Message::Watch(result.game))
                    .width(watch)
                    .padding(0)
            ]
        }
        Line::Form(name, mean, games) => row![
            rank,
            ui.clipped(ui.body(name.as_str())),
            ui.body(t.decimal(*mean)),
            small(tr!(t, "games", n = games), 96.0)
        ],
        Line::Player(id) => row![
            ui.world
                .roster
                .get(*id)
                .map(|player| everyone(ui, screen, player))
        ],
    };
    cells.spacing(ui.pick(8, 4)).align_y(Center).into()
}

fn everyone<'a>(ui: Ui<'a>, screen: &Records, player: &'a Player) -> Element<'a> {
    let levels = screen
        .kind
        .difficulties()
        .iter()
        .map(|level| won_lost(player.tally_at(screen.kind, *level)));
    let rate = player
        .tally(screen.kind)
        .percent()
        .map_or("–".into(), |percent| format!("{percent}%"));
    let content = columns(
        ui,
        player.name.to_string(),
        levels.chain([rate, won_lost(player.total())]),
    );
    ui.press(content, Message::Player(player.id))
        .look(Look::Option(screen.player == Some(player.id)))
        .width(Fill)
        .height(ui.pick(34, 27))
        .into()
}
