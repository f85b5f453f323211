//! What all games show when they end.

use iced::widget::{column, container, row, text};
use iced::{Center, Fill};

use super::pictures::icons;
use super::widget::art::art;
use super::widget::pen::Pen;
use super::{Button, Column, Element, GameView, Row, Ui, game_view};
use crate::controller::Destination;
use crate::controller::files::FileAction;
use crate::controller::session::{Message, Session};
use crate::model::engine::{Difficulty, Outcome};
use crate::model::games::AnyGame;
use crate::model::input::shorten;
use crate::model::stats::{Milestone, News};
use crate::text::tr;

/// The size of a headline in a roomy window, if it has at most so many characters.
const LARGE_HEADLINE: f32 = 28.0;
const LONGEST_LARGE_HEADLINE: usize = 20;
/// How many figures a compact window has room for.
const MOST_COMPACT_FIGURES: usize = 3;
const UNEARNED_OPACITY: f32 = 0.35;
/// How much of its room in a row a star takes.
const STAR_SHARE: f32 = 0.9;
/// How many characters of a name the score of a match has room for.
const NAME_LENGTH: usize = 10;

/// The result in large letters.
pub fn headline(ui: Ui<'_>, outcome: Outcome, words: String) -> Element<'_> {
    let color = match outcome {
        Outcome::Won => ui.colors.good,
        Outcome::Lost => ui.colors.text,
    };
    let size = match words.chars().count() {
        ..=LONGEST_LARGE_HEADLINE if !ui.is_compact => LARGE_HEADLINE,
        ..=LONGEST_LARGE_HEADLINE => ui.font.title,
        _ if ui.is_compact => ui.font.heading,
        _ => ui.font.title,
    };
    ui.heading(words)
        .size(size)
        .color(color)
        .center()
        .width(Fill)
        .into()
}

/// The card beside a finished game: a picture, some words, the news and what to do next.
pub fn card<'a, R: GameView>(
    ui: Ui<'a>,
    session: &Session<R>,
    picture: Element<'a>,
    words: Column<'a>,
) -> Element<'a> {
    let content = column![
        picture,
        words.spacing(ui.space.tiny).align_x(Center),
        news(ui, session),
        options(ui, session)
    ];
    ui.full_card(content.spacing(ui.space.medium)).into()
}

/// The card beside a win that counts in no record: a headline, perhaps a line, and what comes next.
pub fn celebration<'a>(
    ui: Ui<'a>,
    words: String,
    detail: Option<String>,
    next: Button<'a>,
) -> Element<'a> {
    let content = column![
        ui.staged_figure(1, 1, Some(Outcome::Won)),
        headline(ui, Outcome::Won, words),
        detail.map(|detail| ui.body(detail).center().width(Fill)),
        next.primary(),
    ];
    ui.full_card(content.spacing(ui.space.medium)).into()
}

/// What the result means: for the match, or else for the player's record.
pub fn news<'a, R: GameView>(ui: Ui<'a>, session: &Session<R>) -> Option<Element<'a>> {
    let result = session.game.result()?;
    if session.is_turn {
        return match_score(ui);
    }
    if result.ranking_key.difficulty() == Difficulty::Practice {
        return None;
    }
    let News {
        milestone,
        streak,
        place,
        accuracy,
        awaits_accuracy,
        ..
    } = session.news;
    let difficulty = ui.text.difficulty(result.ranking_key.difficulty());
    let badge = milestone.map(|milestone| match milestone {
        Milestone::FirstWin => tr!(ui.text, "news-first", difficulty = difficulty),
        Milestone::Best => tr!(ui.text, "news-best", difficulty = difficulty),
        Milestone::EqualsBest => tr!(ui.text, "news-equal"),
    });
    let accuracy = accuracy
        .map(|percent| tr!(ui.text, "percent", n = percent))
        .or(awaits_accuracy.then(|| "…".into()));
    let days = result.day.map(|_| ui.context.today().streak);
    let is_won = result.outcome == Outcome::Won;
    let figures = [
        accuracy.map(|figure| (figure, tr!(ui.text, "news-accuracy"))),
        is_won.then(|| {
            (
                result.score.to_string(),
                tr!(ui.text, "news-points", n = result.score),
            )
        }),
        days.map(|days| (days.to_string(), tr!(ui.text, "news-days", n = days))),
        place.map(|place| (ui.text.ordinal(place), tr!(ui.text, "news-place"))),
        (streak > 1 && days.is_none()).then(|| (streak.to_string(), tr!(ui.text, "news-streak"))),
    ];
    let most = if ui.is_compact {
        MOST_COMPACT_FIGURES
    } else {
        figures.len()
    };
    let figures: Vec<_> = figures.into_iter().flatten().take(most).collect();
    if figures.is_empty() {
        return None;
    }
    let content = column![
        badge.map(|words| starred(ui, words)),
        figure_row(ui, figures.into_iter())
    ];
    Some(content.spacing(ui.space.medium).align_x(Center).into())
}

/// The sign of something to be proud of.
pub fn star(ui: Ui<'_>, side: f32) -> Element<'_> {
    let gold = ui.colors.gold;
    ui.icon(tr!(ui.text, "label-star"), side, (), move |pen| {
        icons::star(pen, gold)
    })
}

/// A row of stars, of which so many have been earned.
pub fn stars(ui: Ui<'_>, earned: usize, all: usize, side: f32) -> Element<'_> {
    let colors = ui.colors;
    let draw = move |frame: &mut _| {
        let pen = &mut Pen::fitting(frame, all as f32, 1.0);
        for index in 0..all {
            let color = if index < earned {
                colors.gold
            } else {
                colors.muted.scale_alpha(UNEARNED_OPACITY)
            };
            icons::star(&mut pen.at((index as f32 + 0.5, 0.5), STAR_SHARE), color);
        }
    };
    let label = tr!(ui.text, "label-stars", n = earned, of = all);
    container(art(label, colors, (earned, all), draw))
        .width(all as f32 * side)
        .height(side)
        .into()
}

/// Words on a golden ground, after a star.
fn starred(ui: Ui<'_>, words: String) -> Element<'_> {
    let star = star(ui, ui.font.heading);
    let line = ui.line(row![star, ui.small_text(words).size(ui.font.detail)]);
    let ground = ui.colors.evidence;
    ui.panel(line, ground, ground, ui.height.line)
        .padding([ui.space.buttons, ui.space.medium])
        .into()
}

/// Figures side by side, each over its name.
fn figure_row<'a>(ui: Ui<'a>, figures: impl Iterator<Item = (String, String)>) -> Row<'a> {
    let cell = |(figure, name)| {
        let spoken = format!("{figure} {name}");
        let lines = column![
            text(figure).size(ui.font.title),
            ui.muted(name).size(ui.font.caption).center()
        ];
        ui.read_as(spoken, container(lines.align_x(Center)).center_x(Fill))
    };
    row(figures.map(cell))
}

fn match_score(ui: Ui<'_>) -> Option<Element<'_>> {
    let duel = ui.context.duel()?;
    let figures = duel
        .players
        .into_iter()
        .zip(duel.totals())
        .filter_map(|(id, total)| {
            let name = &ui.context.roster.get(id)?.name;
            Some((total.to_string(), shorten(name.as_str(), NAME_LENGTH)))
        });
    Some(figure_row(ui, figures).into())
}

/// Everything that can be done with a finished game, in a column.
pub fn options<'a, R: GameView>(ui: Ui<'a>, session: &Session<R>) -> Column<'a> {
    let game = session.game.to_any();
    let next = if session.is_turn {
        tr!(ui.text, "match-go-on")
    } else if game.header().day.is_some() {
        tr!(ui.text, "back-to-today")
    } else {
        session.game.state().next_label(ui.text)
    };
    let look_back = row![
        game_view::review(&game).map(|review| ui.fitted_button(tr!(ui.text, "review"), review)),
        ui.fitted_button(tr!(ui.text, "watch"), Destination::Replay(game.clone())),
    ];
    let share = row![
        ui.link(tr!(ui.text, "copy-result"), Message::CopyResult),
        ui.link(
            tr!(ui.text, "save-short"),
            FileAction::SaveRecording(game.clone())
        )
        .label(tr!(ui.text, "save-recording")),
    ];
    column![
        ui.wide_button(next, Message::PlayAgain).primary(),
        ui.line(look_back),
        (game.ranking_key().difficulty() != Difficulty::Practice).then(|| column![
            share.wrap().align_x(Center),
            facts(ui, &game)
        ]
        .align_x(Center)),
    ]
    .spacing(ui.space.buttons)
    .align_x(Center)
}

/// The game's number, and whether it was left out of the ranking.
fn facts<'a>(ui: Ui<'a>, game: &AnyGame) -> Element<'a> {
    let header = game.header();
    let facts = [
        header
            .origin
            .number()
            .map(|number| tr!(ui.text, "game-number", number = number)),
        (!header.ranked()).then(|| tr!(ui.text, "unranked")),
    ];
    // No-break spaces keep each fact on one line.
    let facts: Vec<_> = facts
        .into_iter()
        .flatten()
        .map(|fact| fact.replace(' ', "\u{a0}"))
        .collect();
    ui.muted(facts.join(" · "))
        .size(ui.font.caption)
        .center()
        .width(Fill)
        .into()
}
