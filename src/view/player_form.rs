//! The form in which someone gives a name and picks an avatar.

use iced::widget::{column, row};

use super::Role;
use super::field::Field;
use super::widget::button::Look;
use super::{Element, Ui};
use crate::controller;
use crate::controller::player_form::{Message, PlayerForm};
use crate::model::players::{Avatar, Name};
use crate::text::tr;

/// Makes a message of the form into one of the screen that shows it.
pub type OnForm = fn(Message) -> controller::Message;

/// The ring that shows round the avatar that has been picked.
const RING: f32 = 3.0;

/// The avatars as buttons of one size, so many on a line. `picked` is ringed.
pub fn avatars(
    ui: Ui<'_>,
    picked: Option<Avatar>,
    per_line: usize,
    side: f32,
    on_form: OnForm,
) -> Element<'_> {
    let button = |avatar: &Avatar| {
        let look = if picked == Some(*avatar) {
            Look::Filled {
                ground: ui.colors.accent,
                ink: ui.colors.on_accent,
            }
        } else {
            Look::Unchosen
        };
        let picture = ui.avatar(*avatar, side - 2.0 * RING - 2.0);
        ui.custom_button(
            ui.text.avatar(*avatar),
            picture,
            on_form(Message::Pick(*avatar)),
        )
        .look(look)
        .role(Role::Option(picked == Some(*avatar)))
        .round(side)
        .into()
    };
    let lines = Avatar::ALL
        .chunks(per_line)
        .map(|line| row(line.iter().map(button)).spacing(ui.space.tiny).into());
    column(lines).spacing(ui.space.tiny).into()
}

/// The field for the name, which while it is empty shows the one that would be used.
pub fn field<'a>(ui: Ui<'a>, form: &'a PlayerForm, on_form: OnForm) -> Field<'a> {
    let suggested = ui
        .context
        .roster
        .free_name(&Name::nearest(&ui.text.avatar(form.avatar)));
    ui.field(tr!(ui.text, "your-name"), &form.typed, move |typed| {
        on_form(Message::Type(typed))
    })
    .placeholder(suggested.into())
    .wrong(form.error.is_some())
    .focused_first()
}

pub fn error<'a>(ui: Ui<'a>, form: &PlayerForm) -> Option<Element<'a>> {
    Some(ui.error(ui.text.name_error(form.error?)).into())
}
