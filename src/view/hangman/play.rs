//! The screen on which Hangman is played.

use iced::widget::{column, row};

use super::{KeyboardUse, board, keyboard};
use crate::controller::hangman::play::{Message, Screen};
use crate::controller::session;
use crate::model::engine::Outcome;
use crate::model::games::{AnyGame, Kind};
use crate::model::hangman::Hangman;
use crate::model::input::shorten;
use crate::text::tr;
use crate::view::{Column, Focus, Help, Page, ScreenView, Ui, ending};

/// How many characters of a category's name the subtitle has room for.
const CATEGORY_LENGTH: usize = 30;
/// The width of the row of buttons at the end.
const ENDING_WIDTH: f32 = 340.0;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let game = &self.session.game;
        let options = match game.outcome() {
            Some(outcome) => ending_options(ui, &game.to_any(), outcome),
            None => play_options(ui, self),
        };
        // The keyboard stays after the end, so that clicking its last key again presses nothing.
        let body = column![
            board::view(ui, game.state(), game.outcome(), self.shows_clue, options),
            keyboard::view(ui, game.state(), keyboard_use(self)),
        ];
        let category = match &game.state().entry().category {
            Some(name) => shorten(name, CATEGORY_LENGTH),
            // See `Hangman::is_two_player`.
            None => tr!(ui.text, "two-players"),
        };
        let difficulty = ui.text.difficulty(game.config().difficulty);
        Page {
            title: ui.text.kind(Kind::Hangman),
            subtitle: format!("{category} · {difficulty}"),
            body: body.spacing(ui.space.section).into(),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::game::<Hangman>(ui)
    }

    fn focus(&self) -> Focus {
        Focus {
            stage: keyboard_use(self) as u64,
            ..Focus::default()
        }
    }
}

fn keyboard_use(screen: &Screen) -> KeyboardUse {
    if screen.session.game.is_over() {
        KeyboardUse::Showing
    } else if screen.whole_word.is_some() {
        KeyboardUse::Spelling
    } else {
        KeyboardUse::TryingLetters
    }
}

/// Why the last try was refused, over the buttons or the field for the whole word.
fn play_options<'a>(ui: Ui<'a>, screen: &'a Screen) -> Column<'a> {
    let controls = match &screen.whole_word {
        Some(word) => row![
            ui.field(tr!(ui.text, "whole-word"), word, Message::TypeWord)
                .wrong(screen.rejection.is_some())
                .focused_first(),
            ui.button(tr!(ui.text, "cancel"), Message::CancelWord),
            ui.button(tr!(ui.text, "say"), Message::SayWord).primary(),
        ],
        None => row![
            ui.button(tr!(ui.text, "say-word"), Message::TypeWord(String::new())),
            ui.button(tr!(ui.text, "hint"), Message::Hint),
            ui.button(tr!(ui.text, "give-up"), session::Message::AskGiveUp),
        ],
    };
    let why = match &screen.rejection {
        Some(rejection) => ui.text.try_rejection(rejection),
        None => String::new(),
    };
    column![ui.error(why), ui.line(controls)]
}

fn ending_options<'a>(ui: Ui<'a>, game: &AnyGame, outcome: Outcome) -> Column<'a> {
    let question = match outcome {
        Outcome::Won => tr!(ui.text, "hangman-another"),
        Outcome::Lost => tr!(ui.text, "hangman-again"),
    };
    let buttons = row![ending::play_again(ui), ending::look_back(ui, game)];
    column![
        ending::facts(ui, game),
        ui.body(question),
        ui.line(buttons).width(ENDING_WIDTH),
        ending::share(ui, game),
    ]
}
