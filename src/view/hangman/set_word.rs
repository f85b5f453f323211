//! Writing a word for the other player of a match.

use iced::Fill;
use iced::widget::{column, row, space};

use super::keyboard::{Keyboard, KeyboardUse};
use crate::controller::hangman::set_word::{Message, Screen};
use crate::model::hangman::{Hangman, builtin};
use crate::text::tr;
use crate::view::{Help, Page, ScreenView, Ui, turn};

const WIDTH: f32 = 760.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let toggle = if self.is_shown {
            tr!(ui.text, "hide")
        } else {
            tr!(ui.text, "show")
        };
        let word = row![
            ui.field(tr!(ui.text, "secret-word"), &self.word, Message::TypeWord)
                .hidden(!self.is_shown)
                .wrong(self.error.is_some())
                .focused_first(),
            ui.link(toggle, Message::ToggleShown),
        ];
        let keyboard = Keyboard {
            keys: &builtin::conventions(ui.context.language()).alphabet,
            state: None,
            usage: KeyboardUse::Spelling,
            on_letter: &|letter| Message::Letter(letter).into(),
            on_erase: Message::Erase.into(),
        };
        let foot = row![
            ui.button(tr!(ui.text, "match-space"), Message::Letter(' ')),
            self.error.map(|error| ui.error(ui.text.word_error(error))),
            space().width(Fill),
            ui.button(tr!(ui.text, "ready"), Message::Done).primary(),
        ];
        let content = column![
            turn::banner(ui, |name| tr!(ui.text, "match-set-word", name = name)),
            ui.line(word),
            ui.field(tr!(ui.text, "secret-clue"), &self.clue, Message::TypeClue),
            keyboard.view(ui, ui.inside_card(WIDTH.min(ui.page_width()))),
            ui.line(foot),
        ];
        turn::page(
            ui,
            ui.floating(WIDTH, ui.card(content.spacing(ui.space.medium))),
        )
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<Hangman>(ui)
    }
}
