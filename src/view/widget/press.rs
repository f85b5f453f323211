//! A button that, unlike iced's, can take the keyboard's focus.

use std::time::{Duration, Instant};

use iced::advanced::renderer::{Quad, Renderer as _};
use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::keyboard::key::Named;
use iced::mouse::{Button, Cursor};
use iced::{
    Alignment, Border, Color, Event, Length, Padding, Rectangle, Renderer, Size, Theme, keyboard,
    mouse, touch,
};

use super::focus::PREFERRED;
use crate::controller::Message;
use crate::view::Element;
use crate::view::theme::{Colors, mix};

/// The longest time between the two halves of a double click.
pub const DOUBLE_CLICK: Duration = Duration::from_millis(350);

/// How a button looks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Look {
    /// The one main action of a card.
    Primary,
    Plain,
    /// Accent text with no box.
    Link,
    /// One of several, and whether it is the chosen one.
    Option(bool),
    /// A ground and an ink of its own.
    Filled(Color, Color),
}

/// A button around any content. Without a message it is disabled.
pub struct Press<'a> {
    content: Element<'a>,
    colors: &'static Colors,
    message: Option<Message>,
    on_right_click: Option<Message>,
    look: Look,
    size: Size<Length>,
    padding: Padding,
    radius: f32,
    preferred: bool,
    once: bool,
    /// Whether it was last drawn under the pointer.
    hovered: Option<bool>,
}

#[derive(Default)]
struct State {
    focused: bool,
    pressed: bool,
    clicked: Option<Instant>,
}

impl Focusable for State {
    fn is_focused(&self) -> bool {
        self.focused
    }

    fn focus(&mut self) {
        self.focused = true;
    }

    fn unfocus(&mut self) {
        self.focused = false;
    }
}

impl<'a> Press<'a> {
    pub fn new(
        colors: &'static Colors,
        content: impl Into<Element<'a>>,
        message: impl Into<Message>,
    ) -> Self {
        Self {
            content: content.into(),
            colors,
            message: Some(message.into()),
            on_right_click: None,
            look: Look::Plain,
            size: Size::new(Length::Shrink, Length::Shrink),
            padding: Padding::ZERO,
            radius: 10.0,
            preferred: false,
            once: false,
            hovered: None,
        }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn primary(self) -> Self {
        Self {
            look: Look::Primary,
            preferred: true,
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self {
            message: self.message.filter(|_| enabled),
            ..self
        }
    }

    /// Takes a double click as one, for a button whose second press would undo or overdo its first.
    pub fn once(self) -> Self {
        Self { once: true, ..self }
    }

    pub fn on_right_click(self, message: impl Into<Message>) -> Self {
        Self {
            on_right_click: Some(message.into()),
            ..self
        }
    }

    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.size.width = width.into();
        self
    }

    pub fn height(mut self, height: impl Into<Length>) -> Self {
        self.size.height = height.into();
        self
    }

    pub fn padding(self, padding: impl Into<Padding>) -> Self {
        Self {
            padding: padding.into(),
            ..self
        }
    }

    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// The ground, the border and the ink.
    fn colors(&self, hovered: bool) -> (Color, Color, Color) {
        let (colors, none) = (self.colors, Color::TRANSPARENT);
        let (ground, border, ink) = match self.look {
            Look::Primary | Look::Plain if self.message.is_none() => {
                (colors.background, colors.line, colors.muted)
            }
            Look::Primary => (colors.accent, none, colors.on_accent),
            Look::Plain => (colors.card, colors.line, colors.text),
            Look::Link => (
                none,
                none,
                if self.message.is_some() {
                    colors.accent
                } else {
                    colors.muted
                },
            ),
            Look::Option(true) => (colors.soft, colors.accent, colors.accent),
            Look::Option(false) => (none, none, colors.muted),
            Look::Filled(ground, ink) => (ground, none, ink),
        };
        match self.look {
            _ if !hovered || self.message.is_none() => (ground, border, ink),
            Look::Primary | Look::Filled(..) => (mix(ground, colors.text, 0.16), border, ink),
            _ => (colors.soft, border, ink),
        }
    }
}

impl Widget<Message, Theme, Renderer> for Press<'_> {
    fn size(&self) -> Size<Length> {
        self.size
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.state.downcast_mut::<State>().focused &= self.message.is_some();
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let content = |limits: &layout::Limits| {
            self.content
                .as_widget_mut()
                .layout(&mut tree.children[0], renderer, &limits.loose())
        };
        layout::positioned(
            limits,
            self.size.width,
            self.size.height,
            self.padding,
            content,
            |node, size| node.align(Alignment::Center, Alignment::Center, size),
        )
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if self.message.is_some() {
            operation.focusable(
                self.preferred.then_some(&PREFERRED),
                layout.bounds(),
                tree.state.downcast_mut::<State>(),
            );
        }
        operation.traverse(&mut |operation| {
            self.content.as_widget_mut().operate(
                &mut tree.children[0],
                layout.child(0),
                renderer,
                operation,
            )
        });
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let (state, over) = (
            tree.state.downcast_mut::<State>(),
            cursor.is_over(layout.bounds()),
        );
        if self
            .hovered
            .replace(over)
            .is_some_and(|before| before != over)
        {
            shell.request_redraw();
        }
        let message = match event {
            Event::Mouse(mouse::Event::ButtonPressed(Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                let last = if over {
                    state.clicked.replace(Instant::now())
                } else {
                    None
                };
                state.pressed =
                    over && !(self.once && last.is_some_and(|when| when.elapsed() < DOUBLE_CLICK));
                return;
            }
            Event::Mouse(mouse::Event::ButtonReleased(Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. })
                if std::mem::take(&mut state.pressed) && over =>
            {
                self.message.clone()
            }
            Event::Mouse(mouse::Event::ButtonPressed(Button::Right)) if over => {
                self.on_right_click.clone()
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: keyboard::Key::Named(Named::Enter | Named::Space),
                repeat,
                ..
            }) if state.focused => self.message.clone().filter(|_| !repeat),
            _ => return,
        };
        message
            .into_iter()
            .for_each(|message| shell.publish(message));
        shell.capture_event();
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
    ) {
        let (bounds, focused) = (layout.bounds(), tree.state.downcast_ref::<State>().focused);
        let (ground, border, ink) = self.colors(cursor.is_over(bounds));
        let quad = |bounds, color: Color, width: f32, radius: f32| Quad {
            bounds,
            border: Border {
                color,
                width: if color.a > 0.0 { width } else { 0.0 },
                radius: radius.into(),
            },
            ..Quad::default()
        };
        if ground.a > 0.0 {
            renderer.fill_quad(quad(bounds, border, 1.0, self.radius), ground);
        }
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            &renderer::Style { text_color: ink },
            layout.child(0),
            cursor,
            viewport,
        );
        if focused {
            renderer.fill_quad(
                quad(bounds.expand(3.0), self.colors.text, 2.0, self.radius + 3.0),
                Color::TRANSPARENT,
            );
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if self.message.is_some() && cursor.is_over(layout.bounds()) {
            mouse::Interaction::Pointer
        } else {
            mouse::Interaction::None
        }
    }
}

impl<'a> From<Press<'a>> for Element<'a> {
    fn from(press: Press<'a>) -> Self {
        Self::new(press)
    }
}
