//! The on-screen keyboard, which also shows the letters that have been tried.

use iced::widget::{column, container, row, stack, text};
use iced::{Center, Fill, Size};

use crate::controller::Message;
use crate::model::hangman::{Hangman, keyboard_rows};
use crate::text::tr;
use crate::view::theme::mix;
use crate::view::widget::button::Look;
use crate::view::{Element, Ui};

/// The share of the window's height that the keyboard takes.
const HEIGHT_SHARE: f32 = 0.27;
const KEY_GAP: f32 = 4.0;
/// A keyboard with fewer rows than this gets no taller keys for it.
const USUAL_ROWS: usize = 3;
const TALLEST_KEY: f32 = 60.0;
/// The most that a key's width can be, as a multiple of its height.
const KEY_PROPORTION: f32 = 1.05;
const COMPACT_KEY_PROPORTION: f32 = 1.25;
/// A letter's size as a share of its key's, and at the least.
const LETTER_SHARE: f32 = 0.42;
const SMALLEST_LETTER: f32 = 13.0;
/// How far a missed key is from the background's colour towards that of lines.
const MISSED_SHADE: f32 = 0.3;

/// What the keyboard is for at the moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyboardUse {
    TryingLetters,
    /// Typing the whole word, for which it gains an Erase key.
    Spelling,
    /// Only showing the tries: no key can be pressed.
    Showing,
}

/// A keyboard that is being built.
pub struct Keyboard<'a> {
    pub keys: &'a str,
    /// The game whose tries the keys show, if there is one.
    pub state: Option<&'a Hangman>,
    pub usage: KeyboardUse,
    pub on_letter: &'a dyn Fn(char) -> Message,
    pub on_erase: Message,
}

impl Keyboard<'_> {
    /// The keyboard, in this much width.
    pub fn view<'a>(&self, ui: Ui<'a>, width: f32) -> Element<'a> {
        let rows = keyboard_rows(self.keys);
        let size = key_size(ui, &rows, width);
        let mut keyboard = column![].spacing(KEY_GAP).align_x(Center).width(Fill);
        for (index, letters) in rows.iter().enumerate() {
            let keys = letters.iter().map(|letter| key(ui, self, *letter, size));
            let mut line = row(keys).spacing(KEY_GAP);
            if self.usage == KeyboardUse::Spelling && index + 1 == rows.len() {
                let erase = ui.button(tr!(ui.text, "erase"), self.on_erase.clone());
                line = line.push(erase.height(size.height));
            }
            keyboard = keyboard.push(line);
        }
        keyboard.into()
    }
}

fn key_size(ui: Ui, rows: &[Vec<char>], width: f32) -> Size {
    let row_height = ui.size.height * HEIGHT_SHARE / rows.len().max(USUAL_ROWS) as f32;
    let height = (row_height - KEY_GAP).min(TALLEST_KEY).floor();

    let proportion = if ui.is_compact {
        COMPACT_KEY_PROPORTION
    } else {
        KEY_PROPORTION
    };
    let longest_row = rows.iter().map(Vec::len).max().unwrap_or(1);
    let fitting_width = (width + KEY_GAP) / longest_row as f32 - KEY_GAP;
    Size::new(fitting_width.min(height * proportion).floor(), height)
}

fn key<'a>(ui: Ui<'a>, keyboard: &Keyboard, letter: char, size: Size) -> Element<'a> {
    let colors = ui.colors;
    let was_hit = keyboard.state.and_then(|state| state.tried(letter));
    let (label, look) = match was_hit {
        None => (letter.to_string(), Look::Plain),
        Some(true) => {
            let look = Look::Filled {
                ground: colors.good,
                ink: colors.on_accent,
            };
            (tr!(ui.text, "label-hit", letter = letter), look)
        }
        Some(false) => {
            let look = Look::Filled {
                ground: mix(colors.background, colors.line, MISSED_SHADE),
                ink: colors.muted,
            };
            (tr!(ui.text, "label-miss", letter = letter), look)
        }
    };
    let letter_size = (size.height.min(size.width) * LETTER_SHARE).max(SMALLEST_LETTER);
    let face = stack![
        container(text(letter).size(letter_size.round())).center(Fill),
        (was_hit == Some(false)).then(|| ui.strike(label.clone())),
    ];
    ui.custom_button(label, face, (keyboard.on_letter)(letter))
        .look(look)
        .width(size.width)
        .height(size.height)
        .enabled(keyboard.usage != KeyboardUse::Showing)
        .into()
}
