//! The section that says whether the enemies will get through.

use iced::widget::column;
use iced::{Fill, Rectangle, border};

use crate::controller::games::Playable;
use crate::controller::towers::play::Screen;
use crate::model::towers::{Battle, Phase, Prospect, Stream};
use crate::text::tr;

use crate::view::widget::paint::{Painter, paint};
use crate::view::{Column, Element, Ui};

const BAR_HEIGHT: f32 = 10.0;
const SHORT_OF_FULL: f32 = 0.95;

/// The forecast for at most so many streams, and any advice for when a tower would fall.
pub fn section<'a, R: Battle + Playable>(
    ui: Ui<'a>,
    screen: &Screen<R>,
    most: usize,
    advice: Option<String>,
) -> Option<Column<'a>> {
    let (state, now) = (screen.state(), screen.forecast.as_ref()?);
    let after = screen
        .preview
        .as_ref()
        .map_or(now, |preview| &preview.forecast);
    let mut streams: Vec<(Stream, Stream)> = now
        .streams
        .iter()
        .copied()
        .zip(after.streams.iter().copied())
        .collect();
    if streams.len() > most {
        // Those that the move would help come first, and then those that get furthest.
        streams
            .sort_by_key(|(now, after)| std::cmp::Reverse((after.taken > now.taken, now.left())));
        streams.truncate(most);
    }

    let mut content = column![(!ui.is_compact).then(|| ui.body(tr!(ui.text, "forecast-title")))];
    for (now, after) in streams {
        content = content
            .push(bar(ui, now, after))
            .push(ui.muted(ui.text.stream(state, now)));
    }
    // With defenders still to place, a warning would be too early.
    if state.phase() != Phase::Placing {
        let mut words = ui.text.prospect(state, now);
        let color = match now.prospect(state.towers()) {
            Prospect::Safe => ui.colors.good,
            Prospect::Damaged => ui.colors.text,
            Prospect::Falls(_) => {
                words.extend(advice.map(|advice| format!(" {advice}")));
                ui.colors.bad
            }
        };
        content = content.push(ui.small_text(words).color(color));
    }
    let gain = screen.preview.as_ref().map(|preview| {
        ui.text
            .gain(state, preview.play, preview.is_aimed, now, after)
    });
    let gain = gain.map(|gain| ui.small_text(gain).color(ui.colors.accent));
    Some(content.push(gain).spacing(ui.space.tiny))
}

/// A bar of an enemy's life, filled as far as the road takes it, and outlined as far as it would.
/// Only a road that lets none through fills it, so any other stops clearly short.
fn bar(ui: Ui<'_>, now: Stream, after: Stream) -> Element<'_> {
    let colors = ui.colors;
    let draw = move |painter: &mut Painter| {
        let whole = Rectangle::with_size(painter.size);
        let radius = BAR_HEIGHT / 2.0;
        let part = |stream: Stream| {
            let share = if stream.left() == 0 {
                1.0
            } else {
                SHORT_OF_FULL * stream.taken as f32 / stream.life as f32
            };
            Rectangle {
                width: (whole.width * share).floor(),
                ..whole
            }
        };
        painter.bar(whole, radius, colors.line);
        if after.taken > now.taken {
            painter.panel(
                part(after),
                colors.card,
                border::rounded(radius).color(colors.accent).width(1),
            );
        }
        painter.bar(
            part(now),
            radius,
            if now.left() == 0 {
                colors.good
            } else {
                colors.gold
            },
        );
    };
    paint(
        format!("{} / {}", now.taken, now.life),
        Fill,
        BAR_HEIGHT,
        draw,
    )
    .into()
}
