//! Vector drawings, redrawn only when what they show changes.

use std::cell::Cell;
use std::hash::Hash;

use iced::advanced::renderer::{Renderer as _, Style};
use iced::mouse::{self, Cursor};
use iced::widget::canvas::{self, Action, Cache, Canvas, Frame, Geometry};
use iced::{Element, Event, Fill, Length, Point, Rectangle, Renderer, Theme, touch};

use super::hash_of;
use super::label::{Role, Stateless, labelled};
use super::wrapper::{Behaviour, Surface, wrap};
use crate::view::theme::Colors;

/// What the pointer is doing over a drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    Press,
    Drag,
}

type OnPointer<'a, Message> = Box<dyn Fn(Gesture, Option<Point>) -> Option<Message> + 'a>;

/// A drawing made by a function. It fills its place unless it is given a size.
pub struct Art<'a, Message> {
    label: String,
    side: Length,
    program: Program<'a, Message>,
}

/// The part of a drawing that iced's canvas runs.
struct Program<'a, Message> {
    /// Changes whenever the drawing does.
    version: u64,
    draw: Box<dyn Fn(&mut Frame) + 'a>,
    on_pointer: Option<OnPointer<'a, Message>>,
}

/// `label` says in words what `draw` shows. `depends_on` is everything that changes the drawing,
/// other than the theme and its size.
pub fn art<'a, Message>(
    label: String,
    colors: &Colors,
    depends_on: impl Hash,
    draw: impl Fn(&mut Frame) + 'a,
) -> Art<'a, Message> {
    // Two drawings may take turns in one place of the widget tree.
    let which_drawing = std::any::type_name_of_val(&draw);
    let program = Program {
        version: hash_of((colors.dark, depends_on, which_drawing)),
        draw: Box::new(draw),
        on_pointer: None,
    };
    Art {
        label,
        side: Fill,
        program,
    }
}

impl<'a, Message> Art<'a, Message> {
    /// Reports the pointer, which is `None` outside the drawing.
    pub fn on_pointer(
        mut self,
        on_pointer: impl Fn(Gesture, Option<Point>) -> Option<Message> + 'a,
    ) -> Self {
        self.program.on_pointer = Some(Box::new(on_pointer));
        self
    }

    pub fn square(mut self, side: f32) -> Self {
        self.side = side.into();
        self
    }
}

impl<'a, Message: Clone + PartialEq + 'static> From<Art<'a, Message>> for Element<'a, Message> {
    fn from(art: Art<'a, Message>) -> Self {
        let canvas = Canvas::new(art.program).width(art.side).height(art.side);
        labelled(Role::Picture, art.label, wrap(canvas, OwnLayer))
    }
}

/// Keeps a canvas out of the layer that texts are in.
///
/// To find what needs repainting, iced's software renderer pairs each text of a layer with the one
/// that had its position in the last frame. A canvas counts as a text, and one that is paired with
/// a real text shifts that text's region by its own offset, so that stale pixels stay.
struct OwnLayer;

impl<Message> Behaviour<Message> for OwnLayer {
    type State = Stateless;

    fn draw(&self, _: &Stateless, surface: Surface, content: impl FnOnce(&mut Renderer, &Style)) {
        if let Some(visible) = surface.bounds.intersection(&surface.viewport) {
            let draw = |renderer: &mut Renderer| content(renderer, surface.style);
            surface.renderer.with_layer(visible, draw);
        }
    }
}

/// What a drawing remembers between frames.
struct State<Message> {
    cache: Cache,
    cached_version: Cell<u64>,
    is_dragging: bool,
    /// So that moving within one cell of a grid says nothing new.
    last_message: Option<Message>,
}

impl<Message> Default for State<Message> {
    fn default() -> Self {
        Self {
            cache: Cache::default(),
            cached_version: Cell::default(),
            is_dragging: false,
            last_message: None,
        }
    }
}

impl<Message: Clone + PartialEq + 'static> canvas::Program<Message> for Program<'_, Message> {
    type State = State<Message>;

    fn update(
        &self,
        state: &mut Self::State,
        event: &Event,
        bounds: Rectangle,
        cursor: Cursor,
    ) -> Option<Action<Message>> {
        let point = cursor.position_in(bounds);
        let gesture = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                state.is_dragging = point.is_some();
                state.last_message = None;
                state.is_dragging.then_some(Gesture::Press)?
            }
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => {
                if state.is_dragging {
                    Gesture::Drag
                } else {
                    Gesture::Hover
                }
            }
            Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_) => {
                state.is_dragging = false;
                return None;
            }
            _ => return None,
        };
        let on_pointer = self.on_pointer.as_ref()?;
        let message = on_pointer(gesture, point)?;
        if state.last_message.as_ref() == Some(&message) {
            return None;
        }
        state.last_message = Some(message.clone());
        Some(Action::publish(message))
    }

    fn draw(
        &self,
        state: &Self::State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: Cursor,
    ) -> Vec<Geometry> {
        if state.cached_version.replace(self.version) != self.version {
            state.cache.clear();
        }
        vec![state.cache.draw(renderer, bounds.size(), &self.draw)]
    }
}
