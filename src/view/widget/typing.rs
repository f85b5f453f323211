//! Reports a text field with what it holds, and where its caret is.

use iced::advanced::graphics::text::Paragraph;
use iced::advanced::widget::Operation;
use iced::widget::text_input::{self, TextInput, Value, cursor};
use iced::{Element, Rectangle};

use super::label::{Handle, Identity, Label, Role, Typed};
use super::wrapper::{Behaviour, Content, Input, wrap};

/// What there is to say of a field.
pub struct Typing<Message> {
    pub name: String,
    /// Its selection is filled in from the field.
    pub typed: Typed,
    pub handle: Handle<Message>,
}

#[derive(Default)]
pub struct State {
    identity: Identity,
    selection: (usize, usize),
}

impl<Message: Clone + 'static> Typing<Message> {
    pub fn around<'a>(self, field: TextInput<'a, Message>) -> Element<'a, Message> {
        wrap(field, self)
    }
}

impl<Message: Clone + 'static> Behaviour<Message> for Typing<Message> {
    type State = State;

    fn describe(&self, state: &mut State, bounds: Rectangle, operation: &mut dyn Operation) {
        let typed = Typed {
            selection: state.selection,
            ..self.typed.clone()
        };
        let label = Label::new(Role::Field(typed), self.name.clone());
        label.report(
            Some(state.identity),
            Some(self.handle.clone()),
            bounds,
            operation,
        );
    }

    fn update(
        &mut self,
        state: &mut State,
        mut content: Content<Message>,
        input: &mut Input<Message>,
    ) {
        content.update(input);
        let field = content.state::<text_input::State<Paragraph>>();
        if !field.is_focused() {
            return;
        }
        let value = Value::new(&self.typed.text);
        let (start, end) = match field.cursor().state(&value) {
            cursor::State::Index(caret) => (caret, caret),
            cursor::State::Selection { start, end } => (start, end),
        };
        // iced counts a letter and its accents as one.
        let characters = |place: usize| value.until(place).to_string().chars().count();
        state.selection = (characters(start), characters(end));
    }
}
