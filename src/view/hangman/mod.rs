//! How Hangman looks.

mod board;
mod class;
mod keyboard;
mod list_editor;
mod play;
mod set_word;
mod topics;
mod tries;
mod word;

use board::Board;
use iced::widget::{column, container, row};
use iced::{Color, Fill, FillPortion, Point, Rectangle, Size};
use keyboard::{Keyboard, KeyboardUse};

use super::widget::paint::{Anchor, Painter, paint};
use super::{Element, GameView, Help, Homework, ReplayMoment, Tile, Ui};
use crate::controller::hangman::class::Destination as ClassDestination;
use crate::controller::hangman::{Destination, own_list};
use crate::controller::{Action, Key};
use crate::model::engine::Outcome;
use crate::model::hangman::{Hangman, MISSES, Topic, builtin};
use crate::model::input::shorten;
use crate::text::{Text, tr};

/// How the picture's width is shared between the figure and the word.
const FIGURE_SHARE: u16 = 5;
const WORD_SHARE: u16 = 3;
/// How many characters of a topic's name the home screen has room for.
const TOPIC_LENGTH: usize = 22;

impl GameView for Hangman {
    fn picture(ui: Ui<'_>) -> Element<'_> {
        let word = tr!(ui.text, "picture-word");
        let draw = move |painter: &mut Painter| draw_word(painter, ui, &word);
        row![
            container(ui.figure(0, MISSES, Some(Outcome::Won))).width(FillPortion(FIGURE_SHARE)),
            paint(
                tr!(ui.text, "picture-hangman"),
                FillPortion(WORD_SHARE),
                Fill,
                draw
            )
            .quiet(),
        ]
        .into()
    }

    fn ground(ui: Ui<'_>) -> Color {
        ui.figure_ground()
    }

    fn setup_line(ui: Ui<'_>) -> String {
        match &ui.context.personal().topic {
            Topic::BuiltIn(key)
                if let Some((_, name)) = builtin::category(ui.context.language(), key) =>
            {
                name
            }
            Topic::Own(name, category) if own_list(name, ui.context).is_some() => {
                shorten(category.as_deref().unwrap_or(name.as_str()), TOPIC_LENGTH)
            }
            Topic::Any | Topic::BuiltIn(_) | Topic::Own(..) => tr!(ui.text, "any-category"),
        }
    }

    fn change_setup() -> Option<Action> {
        Some(Action::go(Destination::Topics))
    }

    fn other_ways(text: Text) -> Vec<(String, Action)> {
        vec![(tr!(text, "topics"), Action::go(Destination::Topics))]
    }

    fn tiles(ui: Ui<'_>) -> [Tile; 2] {
        let words = Tile {
            name: tr!(ui.text, "tile-words"),
            detail: Self::setup_line(ui),
            action: Action::go(Destination::Topics),
        };
        let new_list = Tile {
            name: tr!(ui.text, "tile-new-list"),
            detail: tr!(ui.text, "tile-new-list-detail"),
            action: Action::go(Destination::NewList),
        };
        match Self::homework(ui).into_iter().next() {
            Some(work) => [work.tile, words],
            None => [words, new_list],
        }
    }

    fn homework(ui: Ui<'_>) -> Vec<Homework> {
        class::homework(ui)
    }

    fn home_button(text: Text) -> Option<(String, Action)> {
        Some((tr!(text, "class"), Action::go(ClassDestination::Overview)))
    }

    fn keys(text: Text) -> String {
        tr!(text, "keys-hangman")
    }

    fn chart_title(text: Text) -> String {
        tr!(text, "chart-hangman")
    }

    fn mean_title(text: Text) -> String {
        tr!(text, "mean-hangman")
    }

    fn replay_board<'a>(&'a self, ui: Ui<'a>, moment: ReplayMoment<'a>) -> Element<'a> {
        let board = Board {
            state: self,
            outcome: moment.outcome,
            events: &[],
            has_hint: false,
        };
        let keyboard = Keyboard {
            keys: self.keys(),
            state: Some(self),
            usage: KeyboardUse::Showing,
            on_letter: &|letter| Key::Text(letter).into(),
            on_erase: Key::Backspace.into(),
        };
        let side =
            ui.full_card(column![board.picture(ui), board.status(ui)].spacing(ui.space.medium));
        board.view(
            ui,
            column![keyboard.view(ui, board::word_width(ui))],
            side.into(),
        )
    }
}

/// Draws a short word with every other letter missing.
fn draw_word(painter: &mut Painter, ui: Ui, word: &str) {
    const LARGEST_PITCH: f32 = 36.0;
    let pitch = (painter.size.width / word.chars().count() as f32)
        .min(LARGEST_PITCH)
        .floor();
    let middle = (painter.size.height / 2.0).round();
    for (place, letter) in word.chars().enumerate() {
        let left = place as f32 * pitch;
        let dash = Rectangle::new(
            Point::new(left + 0.1 * pitch, middle + 0.6 * pitch),
            Size::new(0.8 * pitch, 2.0),
        );
        painter.bar(dash, 1.0, ui.colors.text);
        if place.is_multiple_of(2) {
            painter.text(
                letter,
                Point::new(left + pitch / 2.0, middle),
                Anchor::Center,
                0.8 * pitch,
                ui.colors.text,
            );
        }
    }
}

/// The page of help about word lists.
fn lists_help(ui: Ui<'_>) -> Help<'_> {
    Help::new(
        tr!(ui.text, "my-lists"),
        tr!(ui.text, "rules-lists"),
        tr!(ui.text, "keys-lists"),
    )
}
