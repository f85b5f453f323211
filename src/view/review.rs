//! The coach's review of a game of Code Breaker.

use iced::widget::{column, responsive, row, space};
use iced::{Fill, Point, Size};

use super::widget::guess_row::Shape;
use super::widget::pager::{BAR, Rows, pager};
use super::widget::paint::{Painter, paint};
use super::widget::{chart, guess_row};
use super::{Element, Page, Ui, codebreaker};
use crate::controller::review::{Message, Review};
use crate::controller::{Destination, home};
use crate::model::codebreaker::coach::Grade;
use crate::model::engine::{Origin, Outcome};
use crate::model::games::Kind;
use crate::text::tr;

pub(super) fn view<'a>(ui: Ui<'a>, screen: &'a Review) -> Page<'a> {
    let (t, game) = (ui.text, &screen.game);
    let width = codebreaker::side_width(ui, *game.config())
        .min(300.0)
        .max(ui.pick(260.0, 204.0));
    let counts: Vec<_> = screen
        .verdicts
        .first()
        .map(|first| first.before)
        .into_iter()
        .chain(screen.verdicts.iter().map(|verdict| verdict.after))
        .collect();
    let ends = [counts.first(), counts.last()]
        .map(|count| count.map(|count| t.count(*count)).unwrap_or_default());
    let heights = counts
        .iter()
        .map(|count| (count.codes as f64).ln())
        .collect();
    let narrowing = chart::line(
        ui.colors,
        heights,
        game.moves().len() + 1,
        ends,
        Some(screen.selected + 1),
    );
    let buttons = row![
        ui.wide(tr!(t, "watch"), Destination::Replay(game.to_any())),
        ui.wide(
            tr!(t, "play-again-short"),
            home::Message::Again {
                kind: Kind::CodeBreaker,
                chosen: game.header().origin == Origin::Chosen
            }
        )
        .primary()
    ];
    let side = column![
        ui.card(column![ui.body(tr!(t, "codes-possible")), narrowing])
            .height(iced::FillPortion(ui.pick(4, 3))),
        ui.card(ui.scroll(comment(ui, screen, width - ui.pick(44.0, 36.0)), Fill))
            .padding(ui.pick(12, 6))
            .height(iced::FillPortion(5)),
        buttons.spacing(8)
    ];
    let list = if game.moves().is_empty() {
        ui.empty(tr!(t, "review-empty"))
    } else {
        rows(ui, screen)
    };
    let subtitle = match game.outcome() {
        Some(Outcome::Won) => tr!(t, "code-broken", n = game.moves().len()),
        _ => t.board(*game.config()),
    };
    let body = row![
        ui.card(list).padding(ui.pick(12, 8)).height(Fill),
        side.spacing(ui.gap()).width(width)
    ]
    .spacing(ui.gap());
    Page {
        title: tr!(t, "review"),
        subtitle,
        body: codebreaker::fitted(ui, *game.config(), body),
    }
}

fn rows<'a>(ui: Ui<'a>, screen: &'a Review) -> Element<'a> {
    let (t, colors, clues) = (ui.text, ui.colors, screen.game.state().clues());
    responsive(move |size| {
        let (grade_width, count_width) = (ui.pick(176.0, 108.0), ui.pick(84.0, 60.0));
        let grade_left = size.width - BAR - grade_width;
        let shape = Shape::new(
            screen.game.config().length(),
            clues.len().max(9),
            Size::new(grade_left - count_width, size.height - 24.0),
            false,
        );
        let head = paint(Fill, 24, move |painter| {
            painter.label(
                tr!(t, "column-codes-left"),
                Point::new(grade_left - 14.0, 10.0),
                1.0,
                13.0,
                colors.muted,
            );
            painter.label(
                tr!(t, "column-coach"),
                Point::new(grade_left, 10.0),
                0.0,
                13.0,
                colors.muted,
            );
        });
        let rows = Rows {
            count: clues.len(),
            height: shape.height,
            top: screen.top,
            follow: screen.selected,
        };
        let list = pager(
            colors,
            size.height - 24.0,
            rows,
            |top| Message::Scroll(top).into(),
            |index| {
                let draw = move |painter: &mut Painter| {
                    let middle = shape.height / 2.0;
                    shape.number(
                        painter,
                        colors,
                        index,
                        (index == screen.selected).then_some(colors.accent),
                    );
                    shape.code(painter, &clues[index].guess);
                    shape.answer(painter, ui, clues[index].feedback);
                    let Some(verdict) = screen.verdicts.get(index) else {
                        return painter.label(
                            "…",
                            Point::new(grade_left, middle),
                            0.0,
                            14.0,
                            colors.muted,
                        );
                    };
                    let color = match verdict.grade {
                        _ if verdict.is_win() => colors.good,
                        Grade::Best | Grade::Good => colors.good,
                        Grade::Fair => colors.muted,
                        Grade::Weak | Grade::Known => colors.bad,
                    };
                    painter.label(
                        t.count(verdict.after),
                        Point::new(grade_left - 14.0, middle),
                        1.0,
                        ui.pick(16.0, 12.0),
                        colors.text,
                    );
                    let against =
                        (!verdict.contradicts.is_empty() && shape.height >= 34.0 && !ui.compact())
                            .then(|| t.against(&verdict.contradicts));
                    painter.label(
                        t.grade(verdict),
                        Point::new(
                            grade_left,
                            middle - if against.is_some() { 8.0 } else { 0.0 },
                        ),
                        0.0,
                        ui.pick(14.0, 12.0),
                        color,
                    );
                    let brief = |words: String| {
                        if verdict.contradicts.len() > 3 {
                            tr!(t, "against-many", n = verdict.contradicts.len())
                        } else {
                            words
                        }
                    };
                    against.into_iter().for_each(|words| {
                        painter.label(
                            brief(words),
                            Point::new(grade_left, middle + 9.0),
                            0.0,
                            12.0,
                            colors.muted,
                        )
                    });
                };
                paint(Fill, shape.height, draw)
                    .on_click(move |_| Some(Message::Select(index).into()))
                    .into()
            },
        );
        column![head, list].into()
    })
    .into()
}

/// The verdict on the selected guess.
fn comment<'a>(ui: Ui<'a>, screen: &'a Review, width: f32) -> Element<'a> {
    let t = ui.text;
    let Some(verdict) = screen.verdicts.get(screen.selected) else {
        return if screen.game.moves().is_empty() {
            space().into()
        } else {
            ui.muted(tr!(t, "thinking")).into()
        };
    };
    column![
        ui.heading(tr!(t, "guess-number", n = screen.selected + 1)),
        ui.muted(t.verdict(verdict)),
        (verdict.before.codes > 1).then(|| ui.muted(t.luck(verdict.luck))),
        ui.muted(tr!(t, "coach-would-play")).color(ui.colors.text),
        guess_row::code(verdict.best, width),
    ]
    .spacing(ui.pick(8, 4))
    .into()
}
