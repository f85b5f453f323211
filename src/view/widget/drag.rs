//! Dragging pegs. Any widget can say where its pegs are, and one area round them all follows the
//! pointer, so that a drag sends no message until it ends.

use std::any::Any;

use iced::advanced::renderer::{Renderer as _, Style};
use iced::advanced::widget::{Id, Operation};
use iced::mouse::{self, Button, Interaction};
use iced::{Element, Event, Point, Rectangle, Renderer, border, touch};

use super::label::Stateless;
use super::paint::Painter;
use super::peg;
use super::wrapper::{Behaviour, Content, Input, Surface, wrap};
use crate::view::theme::Colors;

/// A press that moves further than this is a drag, and no longer a click.
const LONGEST_CLICK: f32 = 6.0;
/// How far from its centre a peg is pressed, and a place takes a drop, in diameters.
const PRESS_REACH: f32 = 0.6;
const DROP_REACH: f32 = 1.0;
/// How much larger a peg is while it is carried.
const LIFT: f32 = 1.15;
/// The ring round the place that would take it: its line, and how much wider it is than a peg.
const RING_WIDTH: f32 = 3.0;
const RING_CLEARANCE: f32 = 8.0;

/// A peg, or a place for one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grip<T> {
    /// What messages call it.
    pub at: T,
    pub center: Point,
    pub diameter: f32,
    pub letter: Option<u8>,
    /// Whether pegs can be put here. One that is taken from here leaves a hole.
    pub is_slot: bool,
}

impl<T> Grip<T> {
    fn reaches(&self, point: Point, reach: f32) -> bool {
        self.center.distance(point) <= self.diameter * reach
    }
}

/// Says where the pegs of some content are, from its top left corner.
pub fn with_grips<'a, Message: 'a, T: Copy + 'static>(
    content: impl Into<Element<'a, Message>>,
    grips: Vec<Grip<T>>,
) -> Element<'a, Message> {
    wrap(content, Grips(grips))
}

struct Grips<T>(Vec<Grip<T>>);

impl<Message, T: Copy + 'static> Behaviour<Message> for Grips<T> {
    type State = Stateless;

    fn describe(&self, _: &mut Stateless, bounds: Rectangle, operation: &mut dyn Operation) {
        for mut grip in self.0.iter().copied() {
            grip.center += bounds.position() - Point::ORIGIN;
            operation.custom(None, bounds, &mut grip);
        }
    }

    fn pointer(&self, at: Point) -> Option<Interaction> {
        let grip = self.0.iter().find(|grip| grip.reaches(at, PRESS_REACH))?;
        Some(
            grip.letter
                .map_or(Interaction::Pointer, |_| Interaction::Grab),
        )
    }
}

/// Lists every grip, in the window's coordinates.
impl<T: Copy + Send + 'static> Operation for Grips<T> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        self.0.extend(state.downcast_ref::<Grip<T>>());
    }
}

/// What the pegs in an area send.
pub struct DragArea<Message, T> {
    pub colors: &'static Colors,
    pub on_click: Box<dyn Fn(T) -> Option<Message>>,
    pub on_right_click: Box<dyn Fn(T) -> Option<Message>>,
    /// For a peg, and the slot that it was dropped on if any.
    pub on_drop: Box<dyn Fn(T, Option<T>) -> Message>,
}

/// A press on a grip that has not been released.
pub struct Press<T> {
    grip: Grip<T>,
    start: Point,
    /// Where the peg is, once it is being dragged.
    carried_to: Option<Point>,
    slots: Vec<Grip<T>>,
}

impl<T> Press<T> {
    /// The slot that would take the peg.
    fn target(&self) -> Option<&Grip<T>> {
        let point = self.carried_to?;
        let distance = |slot: &Grip<T>| slot.center.distance(point);
        let near = self
            .slots
            .iter()
            .filter(|slot| slot.reaches(point, DROP_REACH));
        near.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// The peg that is being carried, the hole that it left, and the slot that would take it.
    fn draw(&self, painter: &mut Painter, colors: &Colors) {
        let grip = &self.grip;
        let (Some(point), Some(letter)) = (self.carried_to, grip.letter) else {
            return;
        };
        if grip.is_slot {
            let edge = border::color(colors.line).width(1.5);
            painter.bordered_disc(grip.center, grip.diameter + 2.0, colors.card, edge);
        }
        if let Some(slot) = self.target() {
            let diameter = slot.diameter + RING_CLEARANCE;
            painter.ring(slot.center, diameter, RING_WIDTH, colors.accent);
        }
        peg::draw(painter, point, grip.diameter * LIFT, letter);
    }
}

impl<Message: 'static, T: Copy + Send + 'static> DragArea<Message, T> {
    pub fn around<'a>(self, content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
        wrap(content, self)
    }

    fn press_at(point: Option<Point>, content: &mut Content<Message>) -> Option<Press<T>> {
        let start = point?;
        let mut found = Grips(Vec::new());
        content.operate(&mut found);
        let mut grips = found.0;
        let grip = *grips.iter().find(|grip| grip.reaches(start, PRESS_REACH))?;
        grips.retain(|grip| grip.is_slot);
        Some(Press {
            grip,
            start,
            carried_to: None,
            slots: grips,
        })
    }
}

impl<Message: 'static, T: Copy + Send + 'static> Behaviour<Message> for DragArea<Message, T> {
    type State = Option<Press<T>>;

    fn update(
        &mut self,
        press: &mut Self::State,
        mut content: Content<Message>,
        input: &mut Input<Message>,
    ) {
        let point = input.cursor.position();
        let mut message = None;
        match input.event {
            Event::Mouse(mouse::Event::ButtonPressed(Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                *press = Self::press_at(point, &mut content);
            }
            Event::Mouse(mouse::Event::ButtonPressed(Button::Right)) => {
                message = Self::press_at(point, &mut content)
                    .and_then(|press| (self.on_right_click)(press.grip.at));
            }
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => {
                if let (Some(press), Some(point)) = (press, point)
                    && press.grip.letter.is_some()
                    && (press.carried_to.is_some() || press.start.distance(point) > LONGEST_CLICK)
                {
                    press.carried_to = Some(point);
                    input.shell.request_redraw();
                }
            }
            Event::Mouse(mouse::Event::ButtonReleased(Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => {
                if let Some(press) = press.take() {
                    // A hand that slips a little while clicking has still clicked.
                    if press
                        .carried_to
                        .is_some_and(|to| !press.grip.reaches(to, PRESS_REACH))
                    {
                        let slot = press.target().map(|slot| slot.at);
                        input.shell.publish((self.on_drop)(press.grip.at, slot));
                        return;
                    }
                    input.shell.request_redraw();
                    message = (self.on_click)(press.grip.at);
                }
            }
            _ => {}
        }
        match message {
            Some(message) => input.shell.publish(message),
            None => content.update(input),
        }
    }

    fn draw(
        &self,
        press: &Self::State,
        surface: Surface,
        content: impl FnOnce(&mut Renderer, &Style),
    ) {
        content(surface.renderer, surface.style);
        // The layer is always there, since one that came and went would repaint the whole window.
        surface.renderer.with_layer(surface.viewport, |renderer| {
            if let Some(press) = press {
                press.draw(
                    &mut Painter::of_window(renderer, surface.viewport),
                    self.colors,
                );
            }
        });
    }
}
