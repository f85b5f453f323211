//! Text fields in Recreo's look. Enter in one goes to the screen, as a key.

use std::sync::Arc;

use iced::widget::text_input;
use iced::{Center, Fill, Left, Length, border};

use super::theme::radius;
use super::widget::focus::FIRST_FIELD;
use super::widget::label::{Handle, Typed};
use super::widget::typing::Typing;
use super::{Element, Ui};
use crate::controller::Message;

/// How much of the accent colour shows behind selected text.
const SELECTION_OPACITY: f32 = 0.3;

/// A text field that is being built.
pub struct Field<'a> {
    ui: Ui<'a>,
    label: String,
    placeholder: String,
    value: &'a str,
    on_input: Arc<dyn Fn(String) -> Message + Send + Sync>,
    width: Length,
    size: f32,
    is_wrong: bool,
    is_first: bool,
    is_hidden: bool,
    is_centered: bool,
}

impl<'a> Ui<'a> {
    /// A text field, which shows its label while it is empty.
    pub fn field<M: Into<Message>>(
        self,
        label: String,
        value: &'a str,
        on_input: impl Fn(String) -> M + Send + Sync + 'static,
    ) -> Field<'a> {
        Field {
            ui: self,
            placeholder: label.clone(),
            label,
            value,
            on_input: Arc::new(move |typed| on_input(typed).into()),
            width: Fill,
            size: self.font.body,
            is_wrong: false,
            is_first: false,
            is_hidden: false,
            is_centered: false,
        }
    }
}

impl Field<'_> {
    /// What it shows while it is empty, in place of its label.
    pub fn placeholder(mut self, placeholder: String) -> Self {
        self.placeholder = placeholder;
        self
    }

    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.width = width.into();
        self
    }

    pub fn text_size(mut self, size: f32) -> Self {
        self.size = size;
        self
    }

    /// Marks what is typed as refused.
    pub fn wrong(mut self, is_wrong: bool) -> Self {
        self.is_wrong = is_wrong;
        self
    }

    /// Gives it the focus when its screen or dialog opens.
    pub fn focused_first(mut self) -> Self {
        self.is_first = true;
        self
    }

    /// Shows dots in place of what is typed.
    pub fn hidden(mut self, is_hidden: bool) -> Self {
        self.is_hidden = is_hidden;
        self
    }

    pub fn centered(mut self) -> Self {
        self.is_centered = true;
        self
    }
}

impl<'a> From<Field<'a>> for Element<'a> {
    fn from(field: Field<'a>) -> Self {
        let Field { ui, is_wrong, .. } = field;
        let colors = ui.colors;
        let style = move |_: &_, status| {
            let line = match status {
                _ if is_wrong => border::color(colors.bad).width(2),
                text_input::Status::Focused { .. } => border::color(colors.accent).width(2),
                _ => border::color(colors.line).width(1),
            };
            text_input::Style {
                background: colors.card.into(),
                border: line.rounded(radius::SMALL),
                icon: colors.muted,
                placeholder: colors.muted,
                value: colors.text,
                selection: colors.accent.scale_alpha(SELECTION_OPACITY),
            }
        };
        let typing = Typing {
            name: field.label,
            typed: Typed {
                text: field.value.into(),
                is_wrong,
                is_hidden: field.is_hidden,
                ..Typed::default()
            },
            handle: Handle::Type(field.on_input.clone()),
        };
        let mut input = text_input(&field.placeholder, field.value)
            .on_input(move |typed| (field.on_input)(typed))
            .secure(field.is_hidden)
            .width(field.width)
            .size(field.size)
            .align_x(if field.is_centered {
                Center.into()
            } else {
                Left
            })
            .padding([ui.space.buttons, radius::SMALL])
            .style(style);
        if field.is_first {
            input = input.id(FIRST_FIELD);
        }
        typing.around(input)
    }
}
