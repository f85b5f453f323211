//! A button that, unlike iced's, can take the keyboard's focus.

use std::time::Instant;

use iced::advanced::layout::{self, Limits, Node};
use iced::advanced::renderer::{Quad, Renderer as _, Style};
use iced::advanced::widget::Operation;
use iced::advanced::widget::operation::Focusable;
use iced::keyboard::key::Named;
use iced::{
    Alignment, Border, Color, Element, Event, Length, Padding, Point, Rectangle, Renderer, Size,
    keyboard, mouse, touch,
};

use super::DOUBLE_CLICK;
use super::focus::PREFERRED;
use super::label::{Handle, Identity, Label, Role};
use super::wrapper::{Behaviour, Content, Input, Surface, wrap};
use crate::view::theme::{Colors, mix, radius};

/// How far a filled button's ground moves towards the text's colour under the pointer.
const HOVER_SHADE: f32 = 0.16;
const BORDER_WIDTH: f32 = 1.0;
/// The focus ring: how far it reaches beyond the button, and its line's width.
const RING_REACH: f32 = 3.0;
const RING_WIDTH: f32 = 2.0;

/// How a button looks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Look {
    /// The one main action of a card, to which the first Tab goes.
    Primary,
    Plain,
    /// Accent text with no box.
    Link,
    /// The one of several options that is chosen.
    Chosen,
    Unchosen,
    /// With colours of its own.
    Filled {
        ground: Color,
        ink: Color,
    },
}

impl Look {
    /// This look, or [`Look::Chosen`] while something is chosen or switched on.
    pub fn or_chosen(self, is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { self }
    }
}

/// A button round any content.
pub struct Button<'a, Message> {
    content: Element<'a, Message>,
    face: Face<Message>,
}

/// All of a button but its content.
struct Face<Message> {
    label: Label,
    colors: &'static Colors,
    /// `None` while it is disabled.
    message: Option<Message>,
    on_right_click: Option<Message>,
    look: Look,
    size: Size<Length>,
    padding: Padding,
    radius: f32,
    ignores_double_click: bool,
    /// Whether the pointer was over it at the last event, if there has been one.
    was_hovered: Option<bool>,
}

#[derive(Default)]
struct State {
    identity: Identity,
    is_focused: bool,
    /// Whether the mouse button went down on it, and has not come up.
    is_pressed: bool,
    last_press: Option<Instant>,
}

/// The colours of a button.
struct Paints {
    ground: Color,
    border: Color,
    ink: Color,
}

impl<'a, Message> Button<'a, Message> {
    /// A button that is disabled if it has no message.
    pub fn new(
        label: String,
        colors: &'static Colors,
        content: impl Into<Element<'a, Message>>,
        message: Option<Message>,
    ) -> Self {
        let face = Face {
            label: Label::new(Role::Button, label),
            colors,
            message,
            on_right_click: None,
            look: Look::Plain,
            size: Size::new(Length::Shrink, Length::Shrink),
            padding: Padding::ZERO,
            radius: radius::CONTROL,
            ignores_double_click: false,
            was_hovered: None,
        };
        Self {
            content: content.into(),
            face,
        }
    }

    /// Replaces the label, for a button whose own text does not say enough.
    pub fn label(mut self, label: String) -> Self {
        self.face.label.words = label;
        self
    }

    pub fn look(mut self, look: Look) -> Self {
        self.face.look = look;
        self
    }

    /// Says what it is, and whether it is on, for a button that does more than act once.
    pub fn role(mut self, role: Role) -> Self {
        self.face.label.role = role;
        self
    }

    /// Makes it a button that stays down, and looks [`Look::Chosen`], while something is on.
    pub fn down(self, is_down: bool) -> Self {
        let look = self.face.look.or_chosen(is_down);
        self.look(look).role(Role::Toggle(is_down))
    }

    pub fn primary(self) -> Self {
        self.look(Look::Primary)
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        if !enabled {
            self.face.message = None;
        }
        self
    }

    /// Takes a double click as one, for a button whose second press would undo or overdo its first.
    pub fn ignore_double_click(mut self) -> Self {
        self.face.ignores_double_click = true;
        self
    }

    pub fn on_right_click(mut self, message: impl Into<Message>) -> Self {
        self.face.on_right_click = Some(message.into());
        self
    }

    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.face.size.width = width.into();
        self
    }

    pub fn height(mut self, height: impl Into<Length>) -> Self {
        self.face.size.height = height.into();
        self
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    pub fn round(self, diameter: f32) -> Self {
        self.square(diameter).radius(diameter / 2.0)
    }

    pub fn padding(mut self, padding: impl Into<Padding>) -> Self {
        self.face.padding = padding.into();
        self
    }

    pub fn radius(mut self, radius: f32) -> Self {
        self.face.radius = radius;
        self
    }
}

impl<'a, Message: Clone + 'static> From<Button<'a, Message>> for Element<'a, Message> {
    fn from(button: Button<'a, Message>) -> Self {
        wrap(button.content, button.face)
    }
}

impl<Message> Face<Message> {
    fn paints(&self, is_hovered: bool) -> Paints {
        const NONE: Color = Color::TRANSPARENT;
        let colors = self.colors;
        let is_enabled = self.message.is_some();
        let (mut ground, border, ink) = match self.look {
            Look::Primary | Look::Plain if !is_enabled => {
                (colors.background, colors.line, colors.muted)
            }
            Look::Primary => (colors.accent, NONE, colors.on_accent),
            Look::Plain => (colors.card, colors.line, colors.text),
            Look::Link if is_enabled => (NONE, NONE, colors.accent),
            Look::Link | Look::Unchosen => (NONE, NONE, colors.muted),
            Look::Chosen => (colors.soft, colors.accent, colors.accent),
            Look::Filled { ground, ink } => (ground, NONE, ink),
        };
        if is_hovered && is_enabled {
            ground = match self.look {
                Look::Primary | Look::Filled { .. } => mix(ground, colors.text, HOVER_SHADE),
                Look::Plain | Look::Link | Look::Chosen | Look::Unchosen => colors.soft,
            };
        }
        Paints {
            ground,
            border,
            ink,
        }
    }

    /// Notes that a mouse button or a finger has gone down, on this button or elsewhere.
    fn note_press(&self, state: &mut State, is_hovered: bool) {
        let is_second_click = state
            .last_press
            .is_some_and(|when| when.elapsed() < DOUBLE_CLICK);
        state.is_pressed = is_hovered && !(self.ignores_double_click && is_second_click);
        if is_hovered {
            state.last_press = Some(Instant::now());
        }
    }
}

impl<Message: Clone + 'static> Behaviour<Message> for Face<Message> {
    type State = State;

    fn size(&self) -> Option<Size<Length>> {
        Some(self.size)
    }

    fn keeps_content_state(&self, state: &mut State) -> bool {
        if self.message.is_none() {
            state.unfocus();
        }
        true
    }

    fn layout(&self, limits: &Limits, content: impl FnOnce(&Limits) -> Node) -> Node {
        layout::positioned(
            limits,
            self.size.width,
            self.size.height,
            self.padding,
            |limits| content(&limits.loose()),
            |node, size| node.align(Alignment::Center, Alignment::Center, size),
        )
    }

    fn describe(&self, state: &mut State, bounds: Rectangle, operation: &mut dyn Operation) {
        let handle = self.message.clone().map(Handle::Press);
        self.label
            .report(Some(state.identity), handle, bounds, operation);
        if self.message.is_some() {
            let id = (self.look == Look::Primary).then_some(PREFERRED);
            operation.focusable(id.as_ref(), bounds, state);
        }
    }

    fn update(&mut self, state: &mut State, _: Content<Message>, input: &mut Input<Message>) {
        let is_hovered = input.cursor.is_over(input.bounds);
        if self.was_hovered == Some(!is_hovered) {
            input.shell.request_redraw();
        }
        self.was_hovered = Some(is_hovered);

        let message = match input.event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                self.note_press(state, is_hovered);
                return;
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => {
                let was_pressed = std::mem::take(&mut state.is_pressed);
                if !was_pressed || !is_hovered {
                    return;
                }
                self.message.as_ref()
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right)) if is_hovered => {
                self.on_right_click.as_ref()
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: keyboard::Key::Named(Named::Enter | Named::Space),
                repeat,
                ..
            }) if state.is_focused => {
                // A held key presses only once.
                self.message.as_ref().filter(|_| !repeat)
            }
            _ => return,
        };
        if let Some(message) = message {
            input.shell.publish(message.clone());
        }
        input.shell.capture_event();
    }

    fn draw(&self, state: &State, surface: Surface, content: impl FnOnce(&mut Renderer, &Style)) {
        let paints = self.paints(surface.is_hovered);
        if paints.ground != Color::TRANSPARENT {
            let quad = outlined(surface.bounds, paints.border, BORDER_WIDTH, self.radius);
            surface.renderer.fill_quad(quad, paints.ground);
        }
        let style = Style {
            text_color: paints.ink,
        };
        content(surface.renderer, &style);
        if state.is_focused {
            let bounds = surface.bounds.expand(RING_REACH);
            let ring = outlined(
                bounds,
                self.colors.text,
                RING_WIDTH,
                self.radius + RING_REACH,
            );
            surface.renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }

    fn pointer(&self, _: Point) -> Option<mouse::Interaction> {
        self.message.as_ref().map(|_| mouse::Interaction::Pointer)
    }
}

/// A box with round corners, and a border unless that is transparent.
fn outlined(bounds: Rectangle, color: Color, width: f32, radius: f32) -> Quad {
    let border = Border {
        color,
        width: if color == Color::TRANSPARENT {
            0.0
        } else {
            width
        },
        radius: radius.into(),
    };
    Quad {
        bounds,
        border,
        ..Quad::default()
    }
}

impl Focusable for State {
    fn is_focused(&self) -> bool {
        self.is_focused
    }

    fn focus(&mut self) {
        self.is_focused = true;
    }

    fn unfocus(&mut self) {
        self.is_focused = false;
    }
}
