//! What a control or a picture is, for someone who cannot see it.
//!
//! A widget reports its [`Label`] to any operation on the widget tree, and then any [`Handle`].

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use iced::advanced::widget::Operation;
use iced::{Element, Point, Rectangle, Size};

use super::wrapper::{Behaviour, wrap};

/// A widget's name, and what sort of thing it is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    pub words: String,
    pub role: Role,
}

/// A sort of widget, with its state.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    /// A whole screen. It holds the focus while no control does.
    Page,
    /// The same for a dialog, which puts the page out of reach.
    Dialog,
    /// Controls whose own names do not say what they are about.
    Group,
    /// Words, which are spoken when they appear or change.
    Text,
    /// Words that are spoken at once, where a text would wait until nothing moves.
    News,
    /// A drawing, whose words are read only on request.
    Picture,
    Button,
    /// A button that is down or up.
    Toggle(bool),
    /// A box that is ticked or not.
    Check(bool),
    /// One of several options, chosen or not.
    Option(bool),
    Field(Typed),
    Slider {
        value: u32,
        most: u32,
    },
}

/// What a field holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Typed {
    pub text: String,
    /// Where the selection starts and where the caret is, in characters.
    pub selection: (usize, usize),
    pub is_wrong: bool,
    /// Whether it shows dots in place of the text.
    pub is_hidden: bool,
}

/// How a control is worked without the pointer or the keys. A disabled one has none.
#[derive(Clone)]
pub enum Handle<Message> {
    Press(Message),
    Type(Arc<dyn Fn(String) -> Message + Send + Sync>),
    Slide(fn(u32) -> Message),
}

/// Tells a widget from every other for as long as it lasts, whatever it comes to be called.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Identity(u64);

impl Default for Identity {
    fn default() -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(MADE.fetch_add(1, Ordering::Relaxed))
    }
}

impl Role {
    /// Whether the widgets inside one are read too. Its label speaks for those inside any other.
    pub fn holds_others(&self) -> bool {
        matches!(self, Self::Page | Self::Dialog | Self::Group)
    }

    pub fn is_control(&self) -> bool {
        !self.holds_others() && !matches!(self, Self::Text | Self::News | Self::Picture)
    }
}

impl Label {
    pub fn new(role: Role, words: String) -> Self {
        Self { words, role }
    }

    /// Reports a widget. It must then call `traverse`, even if there is nothing inside it.
    pub(super) fn report<Message: 'static>(
        &self,
        identity: Option<Identity>,
        handle: Option<Handle<Message>>,
        bounds: Rectangle,
        operation: &mut dyn Operation,
    ) {
        operation.custom(None, bounds, &mut self.clone());
        if let Some(mut identity) = identity {
            operation.custom(None, bounds, &mut identity);
        }
        if let Some(mut handle) = handle {
            operation.custom(None, bounds, &mut handle);
        }
    }
}

/// A label, and how what it names is worked.
pub struct Labelled<Message> {
    pub label: Label,
    pub handle: Option<Handle<Message>>,
}

/// Gives a label to one of iced's widgets, or to several. Ours are built with theirs.
pub fn labelled<'a, Message: Clone + 'static>(
    role: Role,
    words: String,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    Labelled::new(role, words).around(content)
}

impl<Message: Clone + 'static> Labelled<Message> {
    pub fn new(role: Role, words: String) -> Self {
        Self {
            label: Label::new(role, words),
            handle: None,
        }
    }

    /// A button that is no widget of its own.
    pub fn button(words: String, message: Message) -> Self {
        Self::new(Role::Button, words).with(Handle::Press(message))
    }

    pub fn with(self, handle: Handle<Message>) -> Self {
        Self {
            handle: Some(handle),
            ..self
        }
    }

    pub fn around<'a>(self, content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
        wrap(content, self)
    }

    /// Reports something that has no state and nothing inside it.
    pub(super) fn report(&self, bounds: Rectangle, operation: &mut dyn Operation) {
        self.label
            .report(None, self.handle.clone(), bounds, operation);
        operation.traverse(&mut |_| {});
    }
}

impl<Message: Clone + 'static> Behaviour<Message> for Labelled<Message> {
    type State = Identity;

    fn describe(&self, identity: &mut Identity, bounds: Rectangle, operation: &mut dyn Operation) {
        self.label
            .report(Some(*identity), self.handle.clone(), bounds, operation);
    }
}

/// Something that a drawing shows or can do, which is no widget.
pub struct Part<Message> {
    pub what: Labelled<Message>,
    /// Its place within the drawing. Those with none are laid out as lines, one under another.
    pub place: Option<Rectangle>,
}

impl<Message> From<Labelled<Message>> for Part<Message> {
    fn from(what: Labelled<Message>) -> Self {
        Self { what, place: None }
    }
}

/// Has some content read only on request.
pub fn quiet<'a, Message: 'a>(content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    wrap(content, Quiet)
}

/// Reports the parts of some content, ahead of it.
pub fn with_parts<'a, Message: Clone + 'static>(
    parts: Vec<Part<Message>>,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    wrap(content, parts)
}

/// Keeps the texts inside it from being spoken unasked.
pub struct Quiet;

impl<Message> Behaviour<Message> for Quiet {
    type State = Stateless;

    fn describe(&self, _: &mut Stateless, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.custom(None, bounds, &mut Self);
    }
}

/// The state of a wrapper that has none. iced takes `()` to mean a widget with no children either.
#[derive(Default)]
pub struct Stateless;

impl<Message: Clone + 'static> Behaviour<Message> for Vec<Part<Message>> {
    type State = Stateless;

    fn describe(&self, _: &mut Stateless, bounds: Rectangle, operation: &mut dyn Operation) {
        let line = Size::new(bounds.width, bounds.height / self.len() as f32);
        for (index, part) in self.iter().enumerate() {
            let in_line = Rectangle::new(Point::new(0.0, index as f32 * line.height), line);
            let place = part.place.unwrap_or(in_line) + (bounds.position() - Point::ORIGIN);
            part.what.report(place, operation);
        }
    }
}
