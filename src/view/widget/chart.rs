//! Bars and lines.

use iced::widget::stack;
use iced::{Color, Fill, Point, Rectangle, Size};

use super::art::{Pen, art};
use super::paint::paint;
use crate::view::Element;
use crate::view::theme::Colors;

/// A thin bar filled to a share of its width.
pub fn meter<'a>(colors: &'static Colors, share: f32, color: Color) -> Element<'a> {
    paint(Fill, 8, move |painter| {
        let whole = Rectangle::with_size(painter.size);
        painter.bar(whole, 4.0, colors.line);
        painter.bar(
            Rectangle {
                width: (whole.width * share.min(1.0)).ceil(),
                ..whole
            },
            4.0,
            color,
        );
    })
    .into()
}

/// A labelled bar for each count.
pub fn bars<'a>(colors: &'static Colors, bars: Vec<(String, usize)>) -> Element<'a> {
    paint(Fill, Fill, move |painter| {
        let most = bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1);
        let left = 12.0
            + 7.5
                * bars
                    .iter()
                    .map(|bar| bar.0.chars().count())
                    .max()
                    .unwrap_or(0) as f32;
        let pitch = (painter.size.height / bars.len() as f32).min(48.0);
        for (index, (label, count)) in bars.iter().enumerate() {
            let (y, width) = (
                (index as f32 + 0.5) * pitch,
                (painter.size.width - left - 44.0) * *count as f32 / most as f32,
            );
            let bar = Rectangle::new(
                Point::new(left, (y - pitch * 0.34).round()),
                Size::new(width.max(2.0), (pitch * 0.68).round()),
            );
            painter.label(label, Point::new(left - 10.0, y), 1.0, 13.0, colors.muted);
            painter.bar(
                bar,
                4.0,
                if *count > 0 {
                    colors.accent
                } else {
                    colors.line
                },
            );
            painter.label(
                count.to_string(),
                Point::new(left + bar.width + 8.0, y),
                0.0,
                13.0,
                colors.text,
            );
        }
    })
    .into()
}

/// A line through values from 0 up, spread over `slots` places, with labels on the first and the last.
pub fn line<'a>(
    colors: &'static Colors,
    values: Vec<f64>,
    slots: usize,
    ends: [String; 2],
    marked: Option<usize>,
) -> Element<'a> {
    let highest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let shows: Vec<_> = values.iter().map(|value| value.to_bits()).collect();
    let points = move |size: Size| -> Vec<(f32, f32)> {
        let x = |index: usize| 8.0 + (size.width - 16.0) * index as f32 / (slots.max(2) - 1) as f32;
        values
            .iter()
            .enumerate()
            .map(|(index, value)| {
                (
                    x(index),
                    size.height - 14.0 - (size.height - 38.0) * (value / highest) as f32,
                )
            })
            .collect()
    };
    let labelled = points.clone();
    let drawing = art(colors, (shows, slots, marked), move |frame| {
        let (points, size) = (points(frame.size()), frame.size());
        let mut pen = Pen {
            frame,
            origin: Point::ORIGIN,
            unit: 1.0,
        };
        pen.block((0.0, size.height - 2.0), (size.width, 1.0), colors.line);
        pen.line(&points, 2.5, colors.accent);
        points
            .iter()
            .filter(|_| slots <= 30)
            .for_each(|point| pen.disc(*point, 4.0, colors.accent));
        marked
            .and_then(|index| points.get(index))
            .into_iter()
            .for_each(|point| pen.disc(*point, 6.0, colors.text));
    });
    let labels = paint(Fill, Fill, move |painter| {
        let points = labelled(painter.size);
        let places = [
            points.first().map(|point| (point, 0.0)),
            points
                .last()
                .filter(|_| points.len() > 1)
                .map(|point| (point, 1.0)),
        ];
        for (label, ((x, y), anchor)) in ends
            .iter()
            .zip(places)
            .filter_map(|(label, place)| Some((label, place?)))
        {
            painter.label(
                label,
                Point::new(x - 4.0 + 8.0 * anchor, y - 15.0),
                anchor,
                13.0,
                colors.muted,
            );
        }
    });
    stack![drawing.fill(), labels].into()
}
