//! Coloured discs that each carry a letter, where 0 is A.

use iced::{Color, Element, Point, Rectangle, Size, Vector};

use super::paint::{Anchor, Painter, paint};
use crate::view::theme::{FACE_DOWN, ON_COVER, SMALLEST_TEXT, mix, peg_colors};

/// A letter's size as a share of its peg's diameter.
const LETTER_SHARE: f32 = 0.5;
/// A peg of this diameter or more has a shadow and a gleam.
const SMALLEST_GLOSSY: f32 = 30.0;
const SHADOW: Color = Color::from_rgba(0.0, 0.0, 0.0, 0.14);
const SHADOW_DROP: f32 = 2.0;
/// How far a gleam is from its peg's colour towards white.
const GLEAM: f32 = 0.45;
/// In a row of pegs on its own: the least and the most distance from one centre to the next, and
/// the share of that which a peg covers.
const PITCHES: (f32, f32) = (19.0, 44.0);
const PEG_SHARE: f32 = 0.88;

fn symbol(letter: u8) -> char {
    char::from(b'A' + letter)
}

/// Draws one peg.
pub fn draw(painter: &mut Painter, center: Point, diameter: f32, letter: u8) {
    let (ground, ink) = peg_colors(letter);
    if diameter < SMALLEST_GLOSSY {
        painter.disc(center, diameter, ground);
    } else {
        // The gleam is what shows of a light disc behind one of the peg's own colour.
        let down_right = |share: f32| center + Vector::new(share * diameter, share * diameter);
        painter.disc(center + Vector::new(0.0, SHADOW_DROP), diameter, SHADOW);
        painter.disc(center, diameter, ground);
        painter.disc(
            down_right(-0.06),
            diameter * 0.62,
            mix(ground, Color::WHITE, GLEAM),
        );
        painter.disc(down_right(0.015), diameter * 0.72, ground);
    }
    write(painter, center, diameter, symbol(letter), ink);
}

/// Draws a peg that is being turned over: face down at 0, and face up at 1.
pub fn draw_turning(painter: &mut Painter, center: Point, diameter: f32, letter: u8, turned: f32) {
    /// With less of its width showing than this, a peg's letter would not fit on it.
    const NARROWEST_WITH_LETTER: f32 = 0.55;
    if turned >= 1.0 {
        return draw(painter, center, diameter, letter);
    }
    let ((ground, ink), face) = if turned < 0.5 {
        ((FACE_DOWN, ON_COVER), '?')
    } else {
        (peg_colors(letter), symbol(letter))
    };
    let share = (turned * std::f32::consts::PI).cos().abs();
    let size = Size::new((diameter * share).max(2.0), diameter);
    let corner = center - Vector::new(size.width / 2.0, size.height / 2.0);
    painter.bar(Rectangle::new(corner, size), diameter / 2.0, ground);
    if share >= NARROWEST_WITH_LETTER {
        write(painter, center, diameter, face, ink);
    }
}

/// Draws a peg that is face down.
pub fn draw_hidden(painter: &mut Painter, center: Point, diameter: f32) {
    draw_turning(painter, center, diameter, 0, 0.0);
}

fn write(painter: &mut Painter, center: Point, diameter: f32, face: char, ink: Color) {
    let size = (diameter * LETTER_SHARE).max(SMALLEST_TEXT);
    painter.text(face, center, Anchor::Center, size, ink);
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
pub fn row<'a, Message: Clone + 'static>(letters: &[u8], width: f32) -> Element<'a, Message> {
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
