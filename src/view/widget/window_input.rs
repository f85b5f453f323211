//! The outermost widget: it reports keys and the window's size, and tames double clicks.

use std::time::Instant;

use iced::advanced::input_method::{InputMethod, Purpose};
use iced::{Element, Event, Point, Rectangle, Size, keyboard, mouse, window};

use super::keys::keys_of;
use super::wrapper::{Behaviour, Content, Input, wrap};
use super::{DOUBLE_CLICK, Scene};
use crate::controller::Key;

/// The furthest that the pointer can move between the two halves of a double click.
const DOUBLE_CLICK_REACH: f32 = 6.0;

/// What to make of the window's input.
pub struct WindowInput<Message> {
    pub scene: Scene,
    /// Whether keys pass every widget by, since they are meant for a screen that is about to open.
    pub bypasses_widgets: bool,
    /// How much the window is enlarged, which the sizes in events have been divided by.
    pub zoom: f32,
    /// Whether dead keys work only through the input method, as on a Mac. Fields turn it on by themselves.
    pub needs_input_method: bool,
    /// For each key that no widget takes.
    pub on_key: fn(Key) -> Message,
    /// For any key at all, after whatever else that key does.
    pub on_any_key: Option<Message>,
    /// For the window's size, before the zoom.
    pub on_resize: fn(Size) -> Message,
}

/// The last press of the left mouse button.
pub struct Click {
    when: Instant,
    at: Point,
    scene: Scene,
}

impl<Message> WindowInput<Message> {
    pub fn around<'a>(self, content: impl Into<Element<'a, Message>>) -> Element<'a, Message>
    where
        Message: 'a,
    {
        wrap(content, self)
    }

    /// Whether a click is the second half of a double click whose first half opened something.
    fn is_stray(&self, at: Point, last: &Click) -> bool {
        last.when.elapsed() < DOUBLE_CLICK
            && last.at.distance(at) < DOUBLE_CLICK_REACH
            && last.scene != self.scene
    }
}

impl<Message> Behaviour<Message> for WindowInput<Message> {
    type State = Option<Click>;

    fn update(
        &mut self,
        last_click: &mut Option<Click>,
        mut content: Content<Message>,
        input: &mut Input<Message>,
    ) {
        let mut is_for_widgets = true;
        match input.event {
            // A minimised window has no size.
            Event::Window(window::Event::Resized(size) | window::Event::Opened { size, .. })
                if size.width > 0.0 && size.height > 0.0 =>
            {
                input.shell.publish((self.on_resize)(*size * self.zoom));
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
                if let Some(at) = input.cursor.position() =>
            {
                let is_stray = last_click
                    .as_ref()
                    .is_some_and(|last| self.is_stray(at, last));
                is_for_widgets = !is_stray;
                *last_click = Some(Click {
                    when: Instant::now(),
                    at,
                    scene: self.scene,
                });
            }
            Event::Keyboard(keyboard::Event::KeyPressed { .. }) => {
                is_for_widgets = !self.bypasses_widgets;
            }
            _ => {}
        }
        if is_for_widgets {
            content.update(input);
        }
        if self.needs_input_method {
            // A field has asked first, and so has its way.
            input
                .shell
                .request_input_method(&InputMethod::<&str>::Enabled {
                    cursor: Rectangle::new(input.bounds.center(), Size::ZERO),
                    purpose: Purpose::Normal,
                    preedit: None,
                });
        }
        if !input.shell.is_event_captured() {
            for key in keys_of(input.event) {
                input.shell.publish((self.on_key)(key));
            }
        }
        if let Event::Keyboard(keyboard::Event::KeyPressed { repeat: false, .. }) = input.event
            && let Some(message) = self.on_any_key.take()
        {
            input.shell.publish(message);
        }
    }
}
