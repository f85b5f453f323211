//! The records screen: a player's figures and charts, beside a table.

mod table;

use std::ops::RangeInclusive;

use iced::widget::{column, row, space, text};
use iced::{Center, Fill, FillPortion};

use crate::controller::screens::records::{Chart, Message, Screen, Section};
use crate::model::engine::Difficulty;
use crate::model::games::{Kind, each_kind};
use crate::model::players::Tally;
use crate::text::tr;
use crate::view::widget::chart::{self, LineChart};
use crate::view::{Element, GameView, Help, Page, ScreenView, Ui};

/// What stands in for a figure that there are no games to work out.
const NO_FIGURE: &str = "–";
/// With more difficulties than this, a compact window has no room for their tallies.
const MOST_WITH_TALLIES: usize = 5;
/// How the width is shared between the charts and the table, which needs more of a compact window.
const CHARTS_SHARE: u16 = 4;
const TABLE_SHARE: u16 = 6;
const COMPACT_TABLE_SHARE: u16 = 7;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let table_share = if ui.is_compact {
            COMPACT_TABLE_SHARE
        } else {
            TABLE_SHARE
        };
        let card = |content, share| ui.card(content).width(FillPortion(share)).height(Fill);
        let has_charts = self.section != Section::Everyone;
        let cards = row![
            has_charts.then(|| card(charts(ui, self), CHARTS_SHARE)),
            card(table::view(ui, self), table_share),
        ];
        let body = column![
            tabs(ui, self),
            figures(ui, self),
            cards.spacing(ui.space.cards)
        ];
        let player = self.shown_player(ui.context);
        Page {
            title: tr!(ui.text, "records"),
            subtitle: player
                .map(|player| player.name.to_string())
                .unwrap_or_default(),
            body: body.spacing(ui.space.cards).into(),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::records(ui)
    }
}

fn won_lost(tally: Tally) -> String {
    format!("{}–{}", tally.won, tally.lost)
}

fn win_rate(tally: Tally) -> String {
    match tally.percent() {
        Some(percent) => format!("{percent}%"),
        None => NO_FIGURE.into(),
    }
}

/// The choices of game and of difficulty.
fn tabs<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let kinds = Kind::with_records().map(|kind| (kind, ui.text.kind(kind)));
    let games = ui.choice(kinds, screen.kind, Message::ShowKind);

    let player = screen.shown_player(ui.context);
    let is_crowded = ui.is_compact && screen.kind.difficulties().len() > MOST_WITH_TALLIES;
    let named = |&difficulty: &Difficulty| {
        let name = ui.text.difficulty(difficulty);
        match player.map(|player| player.tally_at(screen.kind, difficulty)) {
            Some(tally) if tally.played() > 0 && !is_crowded => {
                (difficulty, format!("{name} ({})", won_lost(tally)))
            }
            _ => (difficulty, name),
        }
    };
    let options = screen.kind.difficulties().iter().map(named);
    let difficulties = ui.choice(options, screen.difficulty, Message::ShowDifficulty);
    column![games, difficulties].spacing(ui.space.tiny).into()
}

/// The four headline figures.
fn figures<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let stats = &screen.stats;
    let spoken_tile = |spoken: String, figure: String, name: String| {
        let lines = column![
            text(figure).size(ui.font.display),
            ui.muted(name).size(ui.font.detail),
        ];
        ui.card(ui.read_as(spoken, lines.align_x(Center).width(Fill)))
            .padding([ui.space.medium, ui.space.tiny])
    };
    let tile =
        |figure: String, name: String| spoken_tile(format!("{name}: {figure}"), figure, name);
    let tally = format!("{} – {}", stats.tally.won, stats.tally.lost);
    let streak = tr!(ui.text, "streak", best = stats.best_streak);
    let mean = stats
        .mean
        .map_or(NO_FIGURE.into(), |mean| ui.text.decimal(mean));
    row![
        tile(tally, tr!(ui.text, "won-lost")),
        tile(win_rate(stats.tally), tr!(ui.text, "win-rate")),
        spoken_tile(
            tr!(
                ui.text,
                "label-streak",
                n = stats.streak,
                best = stats.best_streak
            ),
            stats.streak.to_string(),
            streak
        ),
        tile(mean, each_kind!(screen.kind, R => R::mean_title(ui.text))),
    ]
    .spacing(ui.space.cards)
    .into()
}

fn charts<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let stats = &screen.stats;
    let bars_title = each_kind!(screen.kind, R => R::chart_title(ui.text));
    let chart = if !screen.is_loaded() {
        space().into()
    } else if stats.tally.played() == 0 {
        ui.empty_place(tr!(ui.text, "records-empty"))
    } else {
        match screen.chart {
            Chart::Bars => {
                let bars = stats.bars.iter();
                let named = bars.map(|(range, count)| (range_name(range), *count));
                chart::bars(&bars_title, ui.colors, named.collect())
            }
            Chart::Trend => trend(ui, tr!(ui.text, "trend-detail"), &stats.trend, |score| {
                ui.text.decimal(score)
            }),
            Chart::Accuracy if stats.accuracy_trend.is_empty() => {
                ui.empty_place(match screen.rating {
                    Some(_) => tr!(ui.text, "thinking"),
                    None => tr!(ui.text, "records-empty"),
                })
            }
            Chart::Accuracy => trend(
                ui,
                tr!(ui.text, "accuracy-detail"),
                &stats.accuracy_trend,
                |percent| tr!(ui.text, "percent", n = percent.round() as u8),
            ),
        }
    };
    let mut options = vec![
        (Chart::Bars, bars_title),
        (Chart::Trend, tr!(ui.text, "trend")),
    ];
    if screen.kind.description().has_accuracy {
        options.push((Chart::Accuracy, tr!(ui.text, "accuracy")));
    }
    column![ui.choice(options, screen.chart, Message::ShowChart), chart]
        .spacing(ui.space.medium)
        .into()
}

fn range_name(range: &RangeInclusive<u32>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{}–{}", range.start(), range.end())
    }
}

fn trend<'a>(
    ui: Ui<'a>,
    title: String,
    values: &[f64],
    in_words: impl Fn(f64) -> String,
) -> Element<'a> {
    let chart = LineChart {
        title: title.clone(),
        values: values.to_vec(),
        slots: values.len(),
        figures: values.iter().copied().map(in_words).collect(),
        marked: None,
    };
    column![ui.muted(title), chart.view(ui.colors)].into()
}
