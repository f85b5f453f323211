//! The table on the records screen: a ranking, a player's past games, or everyone's tallies.

use iced::widget::text::Wrapping;
use iced::widget::{Text, column, container, responsive, row, space};
use iced::{Center, Fill, FillPortion, Length, Padding, Right};

use super::{win_rate, won_lost};
use crate::controller::screens::records::{Line, Message, Ranked, Screen, Section};
use crate::model::engine::{Difficulty, PlayerId, TieBreak};
use crate::model::games::Kind;
use crate::model::input::shorten;
use crate::model::players::{Name, Player};
use crate::model::stats::GameResult;
use crate::model::stats::ranking::FORM_GAMES;
use crate::text::tr;
use crate::view::widget::button::Look;
use crate::view::widget::virtual_list::{GUTTER, VirtualList};
use crate::view::{Button, Element, Row, Ui};

/// How many characters of a name a table has room for.
const NAME_LENGTH: usize = 18;
const COMPACT_NAME_LENGTH: usize = 11;
/// The width of a rank: up to this one, and beyond it.
const LARGEST_SHORT_RANK: usize = 999;
const SHORT_RANK_WIDTH: f32 = 24.0;
const LONG_RANK_WIDTH: f32 = 40.0;
const RESERVE_WIDTH: f32 = 66.0;
/// In everyone's tallies, a name is as wide as this many figures.
const NAME_COLUMNS: u16 = 2;
/// The height of a line, as a share of its letters, where a row has two.
const TIGHT_LINE: f32 = 1.1;

pub fn view<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let sections = [
        (Section::Ranking, tr!(ui.text, "ranking")),
        (Section::PastGames, tr!(ui.text, "past-games")),
        (Section::Everyone, tr!(ui.text, "everyone")),
    ];
    let head = match screen.section {
        Section::Ranking if screen.difficulty == Difficulty::Practice => None,
        Section::Ranking => Some(ranking_controls(ui, screen)),
        Section::PastGames => None,
        Section::Everyone => Some(ui.quiet(tally_headings(ui, screen.kind))),
    };
    let has_games = matches!(screen.lines.first(), Some(Line::Game(..)));
    column![
        row![
            ui.choice(sections, screen.section, Message::ShowSection),
            (screen.section == Section::Everyone).then(|| export(ui, screen))
        ]
        .spacing(ui.space.small)
        .align_y(Center),
        head,
        has_games.then(|| ui.quiet(game_headings(ui, screen.kind))),
        lines(ui, screen),
    ]
    .spacing(ui.space.small)
    .into()
}

fn ranking_controls<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let count = screen.ranking_keys.len();
    let shown = screen.ranking_keys.get(screen.ranking_index);
    let which = shown.map(|key| ui.text.ranking_key(key));
    let next = (count > 1).then(|| {
        let place = tr!(
            ui.text,
            "other-ranking",
            n = screen.ranking_index + 1,
            count = count
        );
        ui.link(place, Message::NextRanking)
    });
    let toggle = |name, ranked| {
        let is_on = screen.ranked == ranked;
        let then = if is_on { Ranked::Games } else { ranked };
        ui.toggle_link(name, is_on, Message::Rank(then))
    };
    column![
        row![
            ui.clipped(ui.muted(which.unwrap_or_default())),
            next,
            export(ui, screen)
        ]
        .align_y(Center),
        row![
            toggle(tr!(ui.text, "by-player"), Ranked::Players),
            toggle(tr!(ui.text, "by-form", n = FORM_GAMES), Ranked::Form),
        ]
        .spacing(ui.space.tiny),
        (shows_reserve(screen.kind) && screen.ranked != Ranked::Form).then(|| ui
            .muted(tr!(ui.text, "ties-by-reserve"))
            .size(ui.font.caption)),
    ]
    .into()
}

fn export<'a>(ui: Ui<'a>, screen: &Screen) -> Button<'a> {
    ui.link(tr!(ui.text, "export-csv"), Message::Export)
        .enabled(!screen.lines.is_empty())
}

fn lines<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    if !screen.is_loaded() {
        return space().into();
    }
    if screen.lines.is_empty() {
        return ui.empty_place(match screen.section {
            Section::Ranking if screen.difficulty == Difficulty::Practice => {
                tr!(ui.text, "ranking-of-practice")
            }
            Section::Ranking => tr!(ui.text, "ranking-empty"),
            Section::PastGames | Section::Everyone => tr!(ui.text, "records-empty"),
        });
    }
    let list = responsive(move |size| {
        let list = VirtualList {
            count: screen.lines.len(),
            row_height: ui.height.small,
            height: size.height,
            top: Some(screen.top),
            follow: 0,
            on_scroll: |top| Message::Scroll(top).into(),
        };
        list.view(ui.colors, |index| line(ui, screen, index))
    });
    ui.quiet(list)
}

fn line<'a>(ui: Ui<'a>, screen: &'a Screen, index: usize) -> Element<'a> {
    let rank_width = if screen.lines.len() > LARGEST_SHORT_RANK {
        LONG_RANK_WIDTH
    } else {
        SHORT_RANK_WIDTH
    };
    let rank = figure(ui, (index + 1).to_string(), rank_width);
    let cells = match &screen.lines[index] {
        Line::Game(name, result) if screen.section == Section::Ranking => {
            game_line(ui, result, ranked_name(ui, rank, name, result.player))
        }
        Line::Game(_, result) => game_line(ui, result, outcome(ui, result)),
        Line::Form { name, mean, games } => row![
            rank,
            short_name(ui, name.as_str()),
            ui.body(ui.text.decimal(*mean)),
            figure(ui, tr!(ui.text, "games", n = games), ui.width.long),
        ],
        Line::Player(id) => {
            let player = ui.context.roster.get(*id);
            row![player.map(|player| tally_line(ui, screen, player))]
        }
    };
    cells.spacing(ui.space.small).align_y(Center).into()
}

/// Small text at the right of its column.
fn figure(ui: Ui<'_>, words: String, width: impl Into<Length>) -> Text<'_> {
    ui.muted(words)
        .size(ui.font.detail)
        .width(width)
        .align_x(Right)
        .wrapping(Wrapping::None)
}

fn ranked_name<'a>(ui: Ui<'a>, rank: Text<'a>, name: &Name, id: PlayerId) -> Element<'a> {
    let player = ui.context.roster.get(id);
    ui.line(row![
        rank,
        player.map(|player| avatar(ui, player)),
        short_name(ui, name.as_str())
    ])
    .into()
}

fn avatar<'a>(ui: Ui<'a>, player: &Player) -> Element<'a> {
    ui.avatar(player.avatar(), ui.height.line)
}

fn short_name<'a>(ui: Ui<'a>, name: &str) -> Element<'a> {
    let length = if ui.is_compact {
        COMPACT_NAME_LENGTH
    } else {
        NAME_LENGTH
    };
    ui.clipped(ui.body(shorten(name, length)).color(ui.colors.text))
        .into()
}

fn outcome<'a>(ui: Ui<'a>, result: &GameResult) -> Element<'a> {
    let mut words = ui.text.outcome(result.outcome);
    if !result.ranked {
        words += &format!(" · {}", tr!(ui.text, "unranked"));
    }
    if let Some(word) = result.word.as_ref().filter(|_| ui.context.may_see(result)) {
        let lines = column![
            ui.clipped(ui.small_text(word.clone()).line_height(TIGHT_LINE)),
            ui.clipped(
                ui.muted(words)
                    .size(ui.font.caption)
                    .line_height(TIGHT_LINE)
            ),
        ];
        return lines.into();
    }
    let size = if ui.is_compact {
        ui.font.detail
    } else {
        ui.font.body
    };
    ui.clipped(ui.body(words).size(size)).into()
}

fn odds_or_time_width(ui: Ui, kind: Kind) -> f32 {
    if kind.description().has_odds {
        ui.width.long
    } else {
        ui.width.short
    }
}

/// Whether resistance breaks ties, and so has a column. In a compact window it takes the date's.
fn shows_reserve(kind: Kind) -> bool {
    kind.description().tie_break == TieBreak::ReserveThenName
}

fn shows_date(ui: Ui, kind: Kind) -> bool {
    !(ui.is_compact && shows_reserve(kind))
}

fn game_headings(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let heading = |words, width: Length| figure(ui, words, width).size(ui.font.caption);
    let odds_or_time = if kind.description().has_odds {
        tr!(ui.text, "column-odds")
    } else {
        tr!(ui.text, "column-time")
    };
    row![
        heading(tr!(ui.text, "column-score"), Fill),
        shows_reserve(kind).then(|| heading(tr!(ui.text, "column-reserve"), RESERVE_WIDTH.into())),
        heading(odds_or_time, odds_or_time_width(ui, kind).into()),
        shows_date(ui, kind).then(|| heading(tr!(ui.text, "column-date"), ui.width.medium.into())),
        space().width(ui.width.short + GUTTER),
    ]
    .spacing(ui.space.small)
    .into()
}

fn game_line<'a>(ui: Ui<'a>, result: &GameResult, first_cell: Element<'a>) -> Row<'a> {
    let kind = result.ranking_key.kind();
    let width = odds_or_time_width(ui, kind);
    row![
        first_cell,
        ui.body(result.score).align_x(Right),
        shows_reserve(kind).then(|| figure(ui, result.reserve.to_string(), RESERVE_WIDTH)),
        figure(ui, ui.text.odds_or_time(result), width),
        shows_date(ui, kind).then(|| figure(ui, ui.text.date(result.started), ui.width.medium)),
        ui.link(tr!(ui.text, "watch-short"), Message::Watch(result.game))
            .label(tr!(
                ui.text,
                "label-watch",
                date = ui.text.date(result.started),
                score = result.score
            ))
            .enabled(ui.context.may_see(result))
            .width(ui.width.short)
            .padding(0),
    ]
}

fn tally_headings(ui: Ui<'_>, kind: Kind) -> Element<'_> {
    let mut headings = Vec::new();
    for difficulty in kind.difficulties() {
        headings.push(ui.text.difficulty(*difficulty));
    }
    headings.extend([tr!(ui.text, "win-rate"), tr!(ui.text, "all-games")]);
    container(tally_columns(ui, None, headings))
        .padding(Padding::ZERO.right(GUTTER))
        .into()
}

fn tally_line<'a>(ui: Ui<'a>, screen: &Screen, player: &'a Player) -> Element<'a> {
    let mut figures = Vec::new();
    for difficulty in screen.kind.difficulties() {
        figures.push(won_lost(player.tally_at(screen.kind, *difficulty)));
    }
    figures.extend([
        win_rate(player.tally(screen.kind)),
        won_lost(player.total()),
    ]);
    let label = format!(
        "{}, {}",
        player.name,
        ui.text.tally(player.tally(screen.kind))
    );
    let content = tally_columns(ui, Some(player), figures);
    ui.custom_button(label, content, Message::ShowPlayer(player.id))
        .look(Look::Unchosen)
        .down(screen.player == Some(player.id))
        .width(Fill)
        .height(ui.height.option)
        .into()
}

/// A name, then figures in equal columns.
fn tally_columns<'a>(ui: Ui<'a>, player: Option<&Player>, figures: Vec<String>) -> Element<'a> {
    let name = container(player.map(|player| {
        ui.line(row![
            avatar(ui, player),
            short_name(ui, player.name.as_str())
        ])
    }));
    let mut line = row![name.width(FillPortion(NAME_COLUMNS))];
    for figure in figures {
        line = line.push(ui.muted(figure).size(ui.font.detail).width(Fill).center());
    }
    line.padding([0.0, ui.space.buttons]).align_y(Center).into()
}
