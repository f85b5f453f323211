//! The coach's review of a game.

use iced::widget::{column, responsive, row, space};
use iced::{Fill, FillPortion, Point, Size};

use super::guess_row::{Highlight, RowMotion};
use super::layout::RowLayout;
use super::{board, splits};
use crate::controller::codebreaker::review::{Message, Screen};
use crate::controller::{Action, Destination};
use crate::model::codebreaker::CodeRules;
use crate::model::codebreaker::coach::{Accuracy, Grade, Verdict};
use crate::model::engine::Outcome;
use crate::model::games::Kind;
use crate::text::tr;
use crate::view::controls::RING_ROOM;
use crate::view::theme::{SCROLL_BAR, SMALLEST_TEXT};
use crate::view::widget::chart::LineChart;
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::widget::peg;
use crate::view::widget::virtual_list::{GUTTER, VirtualList};
use crate::view::{Element, Focus, Help, Page, ScreenView, Ui};

/// How the height is shared between the rows and the chart.
const ROWS_SHARE: u16 = 3;
const CHART_SHARE: u16 = 1;
/// How many of the clues that a guess went against are put into words.
const MOST_CONFLICTS: usize = 2;
/// A short game's rows are no larger than those of a game with this many.
const FEWEST_ROWS: usize = 7;
const HEADINGS_HEIGHT: f32 = 24.0;
/// The space between the count of codes and the grade.
const COLUMN_GAP: f32 = 14.0;
/// The height that a row needs for a second line under its grade, and each line's offset then.
const TWO_LINE_HEIGHT: f32 = 34.0;
const LINE_OFFSET: f32 = 8.5;
/// With more contradicted clues than this, a row only says how many.
const MOST_LISTED_CLUES: usize = 3;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let game = &self.game;
        let board = *game.config();
        let width = board::side_width(ui, board);
        let comment_room = width - 2.0 * (ui.space.medium + RING_ROOM) - SCROLL_BAR;
        let next = if ui.context.is_in_turn() {
            tr!(ui.text, "continue")
        } else {
            tr!(ui.text, "play-again-short")
        };
        let buttons = row![
            ui.fitted_button(tr!(ui.text, "watch"), Destination::Replay(game.to_any())),
            ui.fitted_button(next, Action::PlayAgain(Kind::CodeBreaker))
                .primary(),
        ];
        let can_retry = self.selected < self.verdicts.len() && !ui.context.is_in_turn();
        let retry = ui.wide_button(tr!(ui.text, "try-from-here"), Message::TryAgain);
        let side = column![
            ui.full_card(ui.scroll(comment(ui, self, comment_room), Fill)),
            retry.enabled(can_retry),
            ui.line(buttons),
        ];
        let list = if game.moves().is_empty() {
            ui.empty_place(tr!(ui.text, "review-empty"))
        } else {
            rows(ui, self)
        };
        let main = column![
            board::card(ui, list).height(FillPortion(ROWS_SHARE)),
            ui.card(chart(ui, self))
                .padding([ui.space.small, ui.space.large])
                .height(FillPortion(CHART_SHARE)),
        ];
        let body = row![
            main.spacing(ui.space.cards),
            side.spacing(ui.space.buttons).width(width)
        ];
        Page {
            title: tr!(ui.text, "review"),
            subtitle: match game.outcome() {
                Some(Outcome::Won) => tr!(ui.text, "code-broken", n = game.moves().len()),
                Some(Outcome::Lost) | None => ui.text.board(board),
            },
            body: ui.centered(board::widest(board), body.spacing(ui.space.cards)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::new(
            tr!(ui.text, "review"),
            tr!(ui.text, "rules-review"),
            tr!(ui.text, "keys-review"),
        )
    }

    fn focus(&self) -> Focus {
        Focus::ARROWS
    }
}

/// How the number of possible codes fell, on a logarithmic scale.
fn chart<'a>(ui: Ui<'a>, screen: &Screen) -> Element<'a> {
    let mut counts = Vec::from_iter(screen.verdicts.first().map(|first| first.before));
    counts.extend(screen.verdicts.iter().map(|verdict| verdict.after));

    let title = tr!(ui.text, "codes-possible");
    let chart = LineChart {
        title: title.clone(),
        values: counts
            .iter()
            .map(|count| (count.codes as f64).ln())
            .collect(),
        slots: screen.game.moves().len() + 1,
        figures: counts.iter().map(|count| ui.text.count(*count)).collect(),
        marked: Some(screen.selected + 1),
    };
    let is_whole =
        !screen.verdicts.is_empty() && screen.verdicts.len() == screen.game.moves().len();
    let accuracy = is_whole.then(|| {
        let Accuracy(percent) = Accuracy::of(&screen.verdicts, screen.game.header().given);
        ui.body(tr!(ui.text, "accuracy-of", percent = percent))
            .color(ui.colors.accent)
    });
    column![
        row![ui.body(title).width(Fill), accuracy],
        chart.view(ui.colors)
    ]
    .into()
}

/// The verdict on the selected guess, in this much width.
fn comment<'a>(ui: Ui<'a>, screen: &Screen, width: f32) -> Element<'a> {
    if screen.game.moves().is_empty() {
        return space().into();
    }
    let Some(verdict) = screen.verdicts.get(screen.selected) else {
        return ui.muted(tr!(ui.text, "thinking")).into();
    };
    let had_a_choice = verdict.before.codes > 1;
    let conflicts = verdict.conflicts.iter().take(MOST_CONFLICTS);
    let few_left = verdict
        .few_after
        .as_ref()
        .filter(|_| !verdict.is_win())
        .map(|codes| {
            let codes: Vec<_> = codes.iter().map(ToString::to_string).collect();
            ui.small_text(tr!(
                ui.text,
                "codes-listed",
                n = codes.len(),
                codes = codes.join(", ")
            ))
        });
    let comparison = match &verdict.splits {
        Some(splits) if had_a_choice && verdict.clue.guess != verdict.best => {
            splits::view(ui, verdict, splits, width)
        }
        _ => column![
            ui.small_text(tr!(ui.text, "coach-would-play")),
            peg::row(&verdict.best, width)
        ]
        .spacing(ui.space.small)
        .into(),
    };
    column![
        ui.heading(tr!(ui.text, "guess-number", n = screen.selected + 1)),
        ui.muted(ui.text.verdict(verdict)),
    ]
    .extend(conflicts.map(|conflict| ui.small_text(ui.text.conflict(conflict)).into()))
    .push(comparison)
    .push(had_a_choice.then(|| ui.muted(ui.text.luck(verdict.luck))))
    .push(few_left)
    .spacing(ui.space.small)
    .into()
}

fn rows<'a>(ui: Ui<'a>, screen: &'a Screen) -> Element<'a> {
    let count = screen.game.moves().len();
    let rows = responsive(move |size| {
        let grade_left = size.width - GUTTER - ui.width.remark;
        let count_width = ui.width.short + ui.space.large;
        let room = Size::new(grade_left - count_width, size.height - HEADINGS_HEIGHT);
        let length = screen.game.config().length();
        let layout = RowLayout::new(length, count.max(FEWEST_ROWS), room, false);
        let list = VirtualList {
            count,
            row_height: layout.height,
            height: room.height,
            top: screen.top,
            follow: screen.selected,
            on_scroll: |top| Message::Scroll(top).into(),
        };
        let list = list.view(ui.colors, |index| {
            guess(ui, screen, index, layout, grade_left)
        });
        column![headings(ui, grade_left), list].into()
    });
    rows.into()
}

fn headings(ui: Ui<'_>, grade_left: f32) -> Element<'_> {
    let count = tr!(ui.text, "column-codes-left");
    let grade = tr!(ui.text, "column-coach");
    let label = format!("{count}, {grade}");
    let draw = move |painter: &mut Painter| {
        let at = |x| Point::new(x, HEADINGS_HEIGHT / 2.0);
        let (size, color) = (ui.font.caption, ui.colors.muted);
        painter.text(
            &count,
            at(grade_left - COLUMN_GAP),
            Anchor::Right,
            size,
            color,
        );
        painter.text(&grade, at(grade_left), Anchor::Left, size, color);
    };
    paint(label, Fill, HEADINGS_HEIGHT, draw).into()
}

/// One guess, with its verdict once the coach has given it.
fn guess<'a>(
    ui: Ui<'a>,
    screen: &'a Screen,
    index: usize,
    layout: RowLayout,
    grade_left: f32,
) -> Element<'a> {
    let clue = &screen.game.state().clues()[index];
    let verdict = screen.verdicts.get(index);
    let mut label = ui.text.guess_with_feedback(index, clue);
    if let Some(verdict) = verdict {
        label += &format!(" {}", ui.text.verdict(verdict));
    }
    let highlight = (index == screen.selected).then_some(Highlight::Current);
    let draw = move |painter: &mut Painter| {
        layout.draw_highlight(painter, ui.colors, highlight);
        layout.draw_number(painter, ui.colors, index);
        layout.draw_clue(painter, ui, clue, RowMotion::STILL);
        let at = Point::new(grade_left, layout.middle());
        match verdict {
            Some(verdict) => draw_verdict(painter, ui, verdict, at),
            None => painter.text("…", at, Anchor::Left, ui.font.small, ui.colors.muted),
        }
    };
    paint(label, Fill, layout.height, draw)
        .option(index == screen.selected, Message::Select(index).into())
        .into()
}

/// Draws the count of codes left before a point, and the grade after it.
fn draw_verdict(painter: &mut Painter, ui: Ui, verdict: &Verdict, at: Point) {
    let colors = ui.colors;
    let count_at = Point::new(at.x - COLUMN_GAP, at.y);
    let count = ui.text.count(verdict.after);
    painter.text(count, count_at, Anchor::Right, ui.font.detail, colors.text);

    let mut grade_at = at;
    let has_second_line = !ui.is_compact && painter.size.height >= TWO_LINE_HEIGHT;
    if has_second_line && !verdict.conflicts.is_empty() {
        let against = match verdict.conflicts.len() {
            many if many > MOST_LISTED_CLUES => tr!(ui.text, "against-many", n = many),
            _ => ui.text.against(&verdict.contradicts()),
        };
        let below = Point::new(at.x, at.y + LINE_OFFSET);
        painter.text(against, below, Anchor::Left, SMALLEST_TEXT, colors.muted);
        grade_at.y -= LINE_OFFSET;
    }
    let color = match verdict.grade {
        _ if verdict.is_win() => colors.good,
        Grade::Best | Grade::Good => colors.good,
        Grade::Fair => colors.muted,
        Grade::Weak | Grade::MissedOnlyCode => colors.bad,
    };
    painter.text(
        ui.text.grade(verdict),
        grade_at,
        Anchor::Left,
        ui.font.detail,
        color,
    );
}
