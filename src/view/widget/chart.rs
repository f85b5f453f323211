//! Meters, bar charts and line charts.

use iced::widget::{canvas, stack};
use iced::{Color, Element, Fill, Point, Rectangle, Size};

use super::art::art;
use super::paint::{Anchor, Painter, paint, text_width};
use super::pen::{Pen, Spot, between};
use crate::view::theme::Colors;

const TEXT_SIZE: f32 = 13.0;
const METER_HEIGHT: f32 = 8.0;
const BAR_RADIUS: f32 = 4.0;

/// A thin bar filled to a share of its width.
pub fn meter<'a, Message: Clone + 'static>(
    label: String,
    colors: &'static Colors,
    share: f32,
    color: Color,
) -> Element<'a, Message> {
    let draw = move |painter: &mut Painter| {
        let whole = Rectangle::with_size(painter.size);
        let width = (whole.width * share.min(1.0)).ceil();
        painter.bar(whole, BAR_RADIUS, colors.line);
        painter.bar(Rectangle { width, ..whole }, BAR_RADIUS, color);
    };
    paint(label, Fill, METER_HEIGHT, draw).into()
}

/// A level bar for each count, with its name before it and the count after it.
pub fn bars<'a, Message: Clone + 'static>(
    title: &str,
    colors: &'static Colors,
    bars: Vec<(String, usize)>,
) -> Element<'a, Message> {
    /// A little more than the width of a digit.
    const CHARACTER_WIDTH: f32 = 7.5;
    /// The space between a bar and the texts on either side.
    const GAP: f32 = 10.0;
    /// The room kept for the longest bar's count.
    const COUNT_WIDTH: f32 = 44.0;
    /// The most distance from one bar to the next, and the share of that which a bar covers.
    const LARGEST_PITCH: f32 = 48.0;
    const THICKNESS: f32 = 0.68;
    /// A count of 0 still shows where its bar would start.
    const SHORTEST: f32 = 2.0;

    let mut label = format!("{title}.");
    for (name, count) in &bars {
        label += &format!(" {name}: {count}.");
    }
    let most = bars.iter().map(|(_, count)| *count).max().unwrap_or(0);
    let longest_name = bars.iter().map(|(name, _)| name.chars().count()).max();
    let left = longest_name.unwrap_or(0) as f32 * CHARACTER_WIDTH + GAP;
    let draw = move |painter: &mut Painter| {
        let pitch = (painter.size.height / bars.len() as f32).min(LARGEST_PITCH);
        let thickness = pitch * THICKNESS;
        let longest = painter.size.width - left - COUNT_WIDTH;
        for (index, (name, count)) in bars.iter().enumerate() {
            let y = (index as f32 + 0.5) * pitch;
            let length = (longest * *count as f32 / most.max(1) as f32).max(SHORTEST);
            let corner = Point::new(left, (y - thickness / 2.0).round());
            let bar = Rectangle::new(corner, Size::new(length, thickness.round()));
            let color = if *count > 0 {
                colors.accent
            } else {
                colors.line
            };
            let before = Point::new(left - GAP, y);
            let after = Point::new(left + length + GAP, y);
            painter.text(name, before, Anchor::Right, TEXT_SIZE, colors.muted);
            painter.bar(bar, BAR_RADIUS, color);
            painter.text(
                count.to_string(),
                after,
                Anchor::Left,
                TEXT_SIZE,
                colors.text,
            );
        }
    };
    paint(label, Fill, Fill, draw).into()
}

/// A line through values from 0 up.
#[derive(Clone)]
pub struct LineChart {
    pub title: String,
    pub values: Vec<f64>,
    /// How many values the width is shared among, which may be more than there are yet.
    pub slots: usize,
    /// Each value in words. The first and the last are written above the line.
    pub figures: Vec<String>,
    /// The value that stands out.
    pub marked: Option<usize>,
}

impl LineChart {
    /// The room round the line: at each side, above for the texts, and below.
    const SIDE: f32 = 8.0;
    const ABOVE: f32 = 24.0;
    const BELOW: f32 = 14.0;
    const LINE_WIDTH: f32 = 2.5;
    const AXIS_WIDTH: f32 = 1.0;
    const DOT_RADIUS: f32 = 4.0;
    const MARK_RADIUS: f32 = 6.0;
    /// With more values than this, their dots would run together.
    const MOST_DOTS: usize = 30;
    /// How far a text is above its value.
    const TEXT_RISE: f32 = 15.0;

    pub fn view<'a, Message>(self, colors: &'static Colors) -> Element<'a, Message>
    where
        Message: Clone + PartialEq + 'static,
    {
        let bits: Vec<_> = self.values.iter().map(|value| value.to_bits()).collect();
        let depends_on = (bits, self.slots, self.marked);
        let chart = self.clone();
        let label = format!("{}: {}", self.title, self.figures.join(", "));
        let line = art(label.clone(), colors, depends_on, move |frame| {
            chart.draw_line(frame, colors);
        });

        let ends = paint(label, Fill, Fill, move |painter| {
            self.write_ends(painter, colors);
        });
        stack![line, ends].into()
    }

    fn spots(&self, size: Size) -> Vec<Spot> {
        let highest = self
            .values
            .iter()
            .copied()
            .fold(f64::MIN_POSITIVE, f64::max);
        let step = (size.width - 2.0 * Self::SIDE) / (self.slots.max(2) - 1) as f32;
        let floor = size.height - Self::BELOW;
        let spot = |(index, value): (usize, &f64)| {
            let rise = (floor - Self::ABOVE) * (value / highest) as f32;
            (Self::SIDE + step * index as f32, floor - rise)
        };
        self.values.iter().enumerate().map(spot).collect()
    }

    fn draw_line(&self, frame: &mut canvas::Frame, colors: &Colors) {
        let size = frame.size();
        let spots = self.spots(size);
        let mut pen = Pen::new(frame);
        let axis = (0.0, size.height - 2.0 * Self::AXIS_WIDTH);
        pen.block(axis, (size.width, Self::AXIS_WIDTH), colors.line);
        pen.line(&spots, Self::LINE_WIDTH, colors.accent);
        if self.slots <= Self::MOST_DOTS {
            for spot in &spots {
                pen.disc(*spot, Self::DOT_RADIUS, colors.accent);
            }
        }
        if let Some(spot) = self.marked.and_then(|index| spots.get(index)) {
            pen.disc(*spot, Self::MARK_RADIUS, colors.text);
        }
    }

    /// Writes each end's figure above the highest point of the line that passes under it.
    fn write_ends(&self, painter: &mut Painter, colors: &Colors) {
        let spots = self.spots(painter.size);
        let mut write = |words: &str, left: f32, width: f32| {
            let top = top_between(
                &spots,
                left - Self::DOT_RADIUS,
                left + width + Self::DOT_RADIUS,
            );
            let at = Point::new(left, top - Self::TEXT_RISE);
            painter.text(words, at, Anchor::Left, TEXT_SIZE, colors.muted);
        };
        if let ([(x, _), ..], [first, ..]) = (&spots[..], &self.figures[..]) {
            write(first, x - Self::DOT_RADIUS, text_width(first, TEXT_SIZE));
        }
        if let ([_, .., (x, _)], [.., last]) = (&spots[..], &self.figures[..]) {
            let width = text_width(last, TEXT_SIZE);
            write(last, x + Self::DOT_RADIUS - width, width);
        }
    }
}

/// The least y of a line that runs from left to right, between two xs.
fn top_between(spots: &[Spot], left: f32, right: f32) -> f32 {
    let within = spots.iter().filter(|(x, _)| (left..=right).contains(x));
    let mut top = within.map(|(_, y)| *y).fold(f32::INFINITY, f32::min);
    for segment in spots.windows(2) {
        let (from, to) = (segment[0], segment[1]);
        for edge in [left, right] {
            if (from.0..to.0).contains(&edge) {
                top = top.min(between(from, to, (edge - from.0) / (to.0 - from.0)).1);
            }
        }
    }
    top
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_clears_a_line_that_falls_steeply_under_it() {
        let spots = [(0.0, 90.0), (80.0, 10.0), (100.0, 50.0)];
        assert_eq!(top_between(&spots, 90.0, 104.0), 30.0);
        assert_eq!(top_between(&spots, 70.0, 104.0), 10.0);
        assert_eq!(top_between(&spots, -4.0, 20.0), 70.0);
    }
}
