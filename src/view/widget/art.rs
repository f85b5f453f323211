//! Vector drawings, redrawn only when what they show changes.

use std::cell::Cell;
use std::hash::Hash;

use iced::mouse::Cursor;
use iced::widget::canvas;
use iced::widget::canvas::{
    Action, Cache, Canvas, Frame, Geometry, LineCap, LineJoin, Path, Stroke,
};
use iced::{Color, Event, Fill, Point, Rectangle, Renderer, Size, Theme, mouse};

use crate::controller::Message;
use crate::view::theme::Colors;

/// What the pointer is doing over a drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    Press,
    Drag,
}

type OnPointer<'a> = Box<dyn Fn(Gesture, Option<Point>) -> Option<Message> + 'a>;

/// A drawing made by a function.
pub struct Art<'a> {
    key: u64,
    draw: Box<dyn Fn(&mut Frame) + 'a>,
    on_pointer: Option<OnPointer<'a>>,
}

/// `shows` is everything that the drawing depends on, other than the theme and its size.
pub fn art<'a>(colors: &Colors, shows: impl Hash, draw: impl Fn(&mut Frame) + 'a) -> Art<'a> {
    // Two drawings may take turns in one place of the widget tree.
    let key = super::key_of((colors.dark, shows, std::any::type_name_of_val(&draw)));
    Art {
        key,
        draw: Box::new(draw),
        on_pointer: None,
    }
}

impl<'a> Art<'a> {
    /// Reports the pointer, which is `None` outside the drawing.
    pub fn on_pointer(
        self,
        on_pointer: impl Fn(Gesture, Option<Point>) -> Option<Message> + 'a,
    ) -> Self {
        Self {
            on_pointer: Some(Box::new(on_pointer)),
            ..self
        }
    }

    /// As a widget that fills its place.
    pub fn fill(self) -> Canvas<Self, Message> {
        Canvas::new(self).width(Fill).height(Fill)
    }
}

/// What a drawing remembers between frames.
#[derive(Default)]
pub struct State {
    cache: Cache,
    key: Cell<u64>,
    dragging: bool,
    /// So that moving within one cell says nothing new.
    last: Option<Message>,
}

impl canvas::Program<Message> for Art<'_> {
    type State = State;

    fn update(
        &self,
        state: &mut State,
        event: &Event,
        bounds: Rectangle,
        cursor: Cursor,
    ) -> Option<Action<Message>> {
        let point = cursor.position_in(bounds);
        let gesture = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(iced::touch::Event::FingerPressed { .. }) => {
                (state.dragging, state.last) = (point.is_some(), None);
                point.map(|_| Gesture::Press)?
            }
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(iced::touch::Event::FingerMoved { .. }) => {
                if state.dragging {
                    Gesture::Drag
                } else {
                    Gesture::Hover
                }
            }
            Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_) => {
                state.dragging = false;
                return None;
            }
            _ => return None,
        };
        let message = self.on_pointer.as_ref()?(gesture, point)?;
        (state.last.replace(message.clone()).as_ref() != Some(&message))
            .then(|| Action::publish(message))
    }

    fn draw(
        &self,
        state: &State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: Cursor,
    ) -> Vec<Geometry> {
        if state.key.replace(self.key) != self.key {
            state.cache.clear();
        }
        vec![state.cache.draw(renderer, bounds.size(), &self.draw)]
    }
}

/// Draws on a frame in units of its own, from an origin of its own.
pub struct Pen<'a> {
    pub frame: &'a mut Frame,
    pub origin: Point,
    pub unit: f32,
}

impl<'a> Pen<'a> {
    /// A pen for which a box of this size is as large as fits, in the middle of the frame.
    pub fn fitting(frame: &'a mut Frame, width: f32, height: f32) -> Self {
        let unit = (frame.width() / width).min(frame.height() / height);
        Self {
            origin: Point::new(
                (frame.width() - width * unit) / 2.0,
                (frame.height() - height * unit) / 2.0,
            ),
            unit,
            frame,
        }
    }

    /// A pen with its origin at a point of this one, and with units so many times as large.
    pub fn at(&mut self, point: (f32, f32), scale: f32) -> Pen<'_> {
        Pen {
            origin: self.point(point),
            unit: self.unit * scale,
            frame: self.frame,
        }
    }

    fn point(&self, (x, y): (f32, f32)) -> Point {
        Point::new(self.origin.x + x * self.unit, self.origin.y + y * self.unit)
    }

    fn path(&self, points: &[(f32, f32)], closed: bool) -> Path {
        Path::new(|builder| {
            for (index, point) in points.iter().enumerate() {
                if index == 0 {
                    builder.move_to(self.point(*point))
                } else {
                    builder.line_to(self.point(*point))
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

    pub fn line(&mut self, points: &[(f32, f32)], width: f32, color: Color) {
        if points.len() > 1 {
            self.frame
                .stroke(&self.path(points, false), self.stroke(width, color));
        }
    }

    pub fn dashed(&mut self, points: &[(f32, f32)], width: f32, color: Color) {
        let segments = [
            (width * self.unit).max(1.0),
            (width * self.unit).max(1.0) * 2.5,
        ];
        let stroke = Stroke {
            line_dash: canvas::LineDash {
                segments: &segments,
                offset: 0,
            },
            ..self.stroke(width, color)
        };
        self.frame.stroke(&self.path(points, false), stroke);
    }

    pub fn shape(&mut self, points: &[(f32, f32)], color: Color) {
        self.frame.fill(&self.path(points, true), color);
    }

    pub fn disc(&mut self, center: (f32, f32), radius: f32, color: Color) {
        self.shape(
            &arc(
                center,
                radius,
                0.0,
                1.0,
                (radius * self.unit).clamp(6.0, 40.0) as usize + 4,
            ),
            color,
        );
    }

    pub fn block(&mut self, corner: (f32, f32), (width, height): (f32, f32), color: Color) {
        if width > 0.0 && height > 0.0 {
            self.frame.fill_rectangle(
                self.point(corner),
                Size::new(width * self.unit, height * self.unit),
                color,
            );
        }
    }
}

/// Points along a circle, between two fractions of a clockwise turn from its top.
pub fn arc((x, y): (f32, f32), radius: f32, from: f32, to: f32, steps: usize) -> Vec<(f32, f32)> {
    let angles = (0..=steps)
        .map(|step| (from + (to - from) * step as f32 / steps as f32) * std::f32::consts::TAU);
    angles
        .map(|angle| (x + radius * angle.sin(), y - radius * angle.cos()))
        .collect()
}
