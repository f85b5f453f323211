//! Drawing lines and shapes on a canvas, in whatever units suit the picture.

use std::f32::consts::TAU;

use iced::alignment::Vertical;
use iced::widget::canvas::{Frame, LineCap, LineDash, LineJoin, Path, Stroke, Text};
use iced::{Color, Point, Size};

use crate::view::theme::FONT;

/// A disc gets one corner for each pixel of its radius, within these limits, and a few more.
const DISC_CORNERS: (f32, f32) = (8.0, 48.0);
const EXTRA_CORNERS: usize = 4;
/// How many times longer a dashed line's gaps are than its dashes.
const GAP_TO_DASH: f32 = 2.5;

/// The factors that mirror a part of a picture: to the left, and to the right.
pub const SIDES: [f32; 2] = [-1.0, 1.0];

/// A point in a pen's units: across, then down.
pub type Spot = (f32, f32);

/// Draws on a frame in units of its own, from an origin of its own.
pub struct Pen<'a> {
    frame: &'a mut Frame,
    origin: Point,
    /// The pixels in a unit.
    unit: f32,
    /// How far it has been turned clockwise, as a fraction of a turn.
    turn: f32,
}

impl<'a> Pen<'a> {
    /// A pen whose unit is a pixel.
    pub fn new(frame: &'a mut Frame) -> Self {
        Self {
            frame,
            origin: Point::ORIGIN,
            unit: 1.0,
            turn: 0.0,
        }
    }

    /// A pen for which a box of this size is as large as fits, in the middle of the frame.
    pub fn fitting(frame: &'a mut Frame, width: f32, height: f32) -> Self {
        let unit = (frame.width() / width).min(frame.height() / height);
        let origin = Point::new(
            (frame.width() - width * unit) / 2.0,
            (frame.height() - height * unit) / 2.0,
        );
        Self {
            frame,
            origin,
            unit,
            turn: 0.0,
        }
    }

    /// A pen with its origin at a spot of this one, and with units so many times as large.
    pub fn at(&mut self, spot: Spot, scale: f32) -> Pen<'_> {
        Pen {
            origin: self.point(spot),
            unit: self.unit * scale,
            turn: self.turn,
            frame: self.frame,
        }
    }

    /// The pixels in one of its units.
    pub fn unit(&self) -> f32 {
        self.unit
    }

    /// This pen, turned clockwise round its origin by a fraction of a turn. Blocks stay upright.
    pub fn turned(mut self, turn: f32) -> Self {
        self.turn += turn;
        self
    }

    pub fn line(&mut self, spots: &[Spot], width: f32, color: Color) {
        if spots.len() > 1 {
            self.frame
                .stroke(&self.path(spots, false), self.stroke(width, color));
        }
    }

    pub fn dashed(&mut self, spots: &[Spot], width: f32, color: Color) {
        let dash = (width * self.unit).max(1.0);
        let stroke = Stroke {
            line_dash: LineDash {
                segments: &[dash, dash * GAP_TO_DASH],
                offset: 0,
            },
            ..self.stroke(width, color)
        };
        self.frame.stroke(&self.path(spots, false), stroke);
    }

    /// A filled polygon.
    pub fn shape(&mut self, corners: &[Spot], color: Color) {
        self.frame.fill(&self.path(corners, true), color);
    }

    pub fn disc(&mut self, center: Spot, radius: f32, color: Color) {
        self.oval(center, (radius, radius), color);
    }

    /// A filled ellipse, with its radii across and down.
    pub fn oval(&mut self, (x, y): Spot, (across, down): (f32, f32), color: Color) {
        let (fewest, most) = DISC_CORNERS;
        let corners = (across.max(down) * self.unit).clamp(fewest, most) as usize + EXTRA_CORNERS;
        let mut spots = circle((0.0, 0.0), 1.0, corners);
        for spot in &mut spots {
            *spot = (x + spot.0 * across, y + spot.1 * down);
        }
        self.shape(&spots, color);
    }

    /// A filled rectangle. One with no area is left out.
    pub fn block(&mut self, corner: Spot, (width, height): (f32, f32), color: Color) {
        if width > 0.0 && height > 0.0 {
            let size = Size::new(width, height) * self.unit;
            self.frame.fill_rectangle(self.point(corner), size, color);
        }
    }

    /// One line of text from a spot on, along the way that the pen is turned.
    pub fn write(&mut self, words: String, spot: Spot, size: f32, color: Color) {
        let (start, turn, size) = (self.point(spot), self.turn, size * self.unit);
        self.frame.with_save(|frame| {
            frame.translate(start - Point::ORIGIN);
            frame.rotate(turn * TAU);
            frame.fill_text(Text {
                content: words,
                color,
                size: size.into(),
                font: FONT,
                align_y: Vertical::Center,
                ..Text::default()
            });
        });
    }

    fn point(&self, (x, y): Spot) -> Point {
        let (sin, cos) = (self.turn * TAU).sin_cos();
        let (x, y) = (x * cos - y * sin, x * sin + y * cos);
        Point::new(self.origin.x + x * self.unit, self.origin.y + y * self.unit)
    }

    fn path(&self, spots: &[Spot], closed: bool) -> Path {
        Path::new(|builder| {
            for (index, spot) in spots.iter().enumerate() {
                if index == 0 {
                    builder.move_to(self.point(*spot));
                } else {
                    builder.line_to(self.point(*spot));
                }
            }
            if closed {
                builder.close();
            }
        })
    }

    fn stroke(&self, width: f32, color: Color) -> Stroke<'static> {
        Stroke::default()
            .with_width(width * self.unit)
            .with_color(color)
            .with_line_cap(LineCap::Round)
            .with_line_join(LineJoin::Round)
    }
}

/// Spots along a circle, between two fractions of a clockwise turn from its top.
pub fn arc((x, y): Spot, radius: f32, from: f32, to: f32, steps: usize) -> Vec<Spot> {
    let spot = |step: usize| {
        let angle = (from + (to - from) * step as f32 / steps as f32) * TAU;
        (x + radius * angle.sin(), y - radius * angle.cos())
    };
    (0..=steps).map(spot).collect()
}

pub fn circle(center: Spot, radius: f32, steps: usize) -> Vec<Spot> {
    arc(center, radius, 0.0, 1.0, steps)
}

/// The spot that is a share of the way from one to another.
pub fn between(from: Spot, to: Spot, share: f32) -> Spot {
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}
