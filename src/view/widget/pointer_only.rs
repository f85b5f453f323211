//! Keeps the keyboard from a widget of iced's that would take keys whenever the pointer is over it.

use iced::{Element, Event};

use super::label::Stateless;
use super::wrapper::{Behaviour, Content, Input, wrap};

struct PointerOnly;

pub fn pointer_only<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    wrap(content, PointerOnly)
}

impl<Message> Behaviour<Message> for PointerOnly {
    type State = Stateless;

    fn update(
        &mut self,
        _: &mut Stateless,
        mut content: Content<Message>,
        input: &mut Input<Message>,
    ) {
        if !matches!(input.event, Event::Keyboard(_)) {
            content.update(input);
        }
    }
}
