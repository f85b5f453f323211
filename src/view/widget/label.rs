//! What a control or a picture is, in words, for someone who cannot see it.
//!
//! Only tests read labels, since the window is not connected to screen readers.

use iced::advanced::widget::Operation;
use iced::{Element, Rectangle};

use super::wrapper::{Behaviour, wrap};

/// A widget's words. An operation on the widget tree is given each one, with the widget's bounds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label(pub String);

impl Label {
    pub(super) fn report(&self, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.custom(None, bounds, &mut self.clone());
    }
}

/// Gives a label to one of iced's widgets. Ours are built with theirs.
pub fn labelled<'a, Message: 'a>(
    label: String,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    wrap(content, Label(label))
}

/// The state of a wrapper that has none. iced takes `()` to mean a widget with no children either.
#[derive(Default)]
pub struct Stateless;

impl<Message> Behaviour<Message> for Label {
    type State = Stateless;

    fn describe(&self, _: &mut Stateless, bounds: Rectangle, operation: &mut dyn Operation) {
        self.report(bounds, operation);
    }
}
