//! Coloured discs that each carry a letter, where 0 is A.

use iced::{Element, Point};

use super::paint::{Anchor, Painter, paint};
use crate::view::theme::{SMALLEST_TEXT, peg_colors};

/// A letter's size as a share of its peg's diameter.
const LETTER_SHARE: f32 = 0.5;
/// In a row of pegs on its own: the least and the most distance from one centre to the next, and
/// the share of that which a peg covers.
const PITCHES: (f32, f32) = (21.0, 44.0);
const PEG_SHARE: f32 = 0.88;

fn symbol(letter: u8) -> char {
    char::from(b'A' + letter)
}

/// Draws one peg.
pub fn draw(painter: &mut Painter, center: Point, diameter: f32, letter: u8) {
    let (ground, ink) = peg_colors(letter);
    let size = (diameter * LETTER_SHARE).max(SMALLEST_TEXT);
    painter.disc(center, diameter, ground);
    painter.text(symbol(letter), center, Anchor::Center, size, ink);
}

/// Letters apart, so that they are read out one by one.
pub fn spell(letters: &[u8]) -> String {
    let symbols: Vec<String> = letters
        .iter()
        .map(|letter| symbol(*letter).into())
        .collect();
    symbols.join(" ")
}

/// Pegs as large as fit a width, on more lines if they must.
pub fn row<'a, Message: 'a>(letters: &[u8], width: f32) -> Element<'a, Message> {
    let (least, most) = PITCHES;
    let pitch = (width / letters.len() as f32).clamp(least, most).floor();
    let per_line = ((width / pitch) as usize).clamp(1, letters.len().max(1));
    let lines = letters.len().div_ceil(per_line);
    let label = spell(letters);
    let letters = letters.to_vec();
    let draw_all = move |painter: &mut Painter| {
        for (place, letter) in letters.iter().enumerate() {
            let x = ((place % per_line) as f32 + 0.5) * pitch;
            let y = ((place / per_line) as f32 + 0.5) * pitch;
            draw(
                painter,
                Point::new(x, y),
                (pitch * PEG_SHARE).round(),
                *letter,
            );
        }
    };
    paint(
        label,
        pitch * per_line as f32,
        pitch * lines as f32,
        draw_all,
    )
    .into()
}
