//! The field and the keyboard with which a word is tried, by a player or by teams.

use iced::Fill;
use iced::widget::{column, row};

use super::board::{self, Board};
use super::keyboard::{Keyboard, KeyboardUse};
use crate::controller;
use crate::controller::hangman::tries::{Message, Tries};
use crate::text::tr;
use crate::view::{Column, Ui};

/// Makes a message about a try into one of the screen that shows it.
pub type OnTry = fn(Message) -> controller::Message;

pub fn keyboard_use(tries: &Tries, is_over: bool) -> KeyboardUse {
    if is_over {
        KeyboardUse::Showing
    } else if tries.whole_word.is_some() {
        KeyboardUse::Spelling
    } else {
        KeyboardUse::TryingLetters
    }
}

/// Why the last try was refused, the field for the whole word if that is being said, and the keys.
pub fn view<'a>(ui: Ui<'a>, tries: &'a Tries, board: Board<'a>, on_try: OnTry) -> Column<'a> {
    let is_over = board.outcome.is_some();
    let field = tries.whole_word.as_ref().filter(|_| !is_over).map(|word| {
        ui.line(row![
            ui.field(tr!(ui.text, "whole-word"), word, move |word| on_try(
                Message::TypeWord(word)
            ))
            .wrong(tries.rejection.is_some())
            .focused_first(),
            ui.button(tr!(ui.text, "cancel"), on_try(Message::CancelWord)),
            ui.button(tr!(ui.text, "say"), on_try(Message::SayWord))
                .primary(),
        ])
    });
    let why = tries
        .rejection
        .as_ref()
        .map(|rejection| ui.text.try_rejection(rejection));
    // The keyboard stays after the end, so that clicking its last key again presses nothing.
    let keyboard = Keyboard {
        keys: board.state.keys(),
        state: Some(board.state),
        usage: keyboard_use(tries, is_over),
        on_letter: &|letter| on_try(Message::Letter(letter)),
        on_erase: on_try(Message::Erase),
    };
    column![
        column![
            ui.error(why.unwrap_or_default()).center().width(Fill),
            field
        ]
        .spacing(ui.space.tiny),
        keyboard.view(ui, board::word_width(ui)),
    ]
}
