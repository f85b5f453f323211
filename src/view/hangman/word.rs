//! The hidden word, as large as fits, with a dash under each letter.
//!
//! The pitch is the distance from one character's centre to the next.

use iced::{Fill, Point, Rectangle, Size};

use crate::model::hangman::{Hangman, fold};
use crate::text::tr;
use crate::view::theme::{Colors, mix};
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::{Element, Ui};

const LARGEST_PITCH: f32 = 56.0;
/// Pitches are compared in steps of so many pixels, and among equals the shortest lines win.
const PITCH_STEP: f32 = 4.0;
/// A word with more characters than this may be broken across lines.
const LONGEST_UNBROKEN: usize = 30;
/// A character fills its whole pitch rather than get smaller than this.
const READABLE_SIZE: f32 = 17.0;
const THINNEST_DASH: f32 = 2.0;
/// How far an unknown letter's dash is from the colour of lines towards that of muted text.
const DASH_STRENGTH: f32 = 0.4;

// These are all shares of the pitch.
const LINE_HEIGHT: f32 = 1.5;
const CHARACTER_SIZE: f32 = 0.8;
/// How far a character's centre is below the top of its line, and a dash below that.
const CHARACTER_DROP: f32 = 0.6;
const DASH_DROP: f32 = 0.58;
const DASH_WIDTH: f32 = 0.84;
const DASH_THICKNESS: f32 = 1.0 / 14.0;

/// A character of the word, and whether the player knows it.
type Place = (char, bool);

/// The word. Once the game `has_ended`, the letters that were not found show too.
pub fn view<'a>(ui: Ui<'a>, state: &Hangman, has_ended: bool) -> Element<'a> {
    let places = state.places();
    let spoken = places.iter().map(|&(character, is_known)| match character {
        ' ' => tr!(ui.text, "label-space"),
        _ if is_known || has_ended => character.to_string(),
        _ => tr!(ui.text, "label-blank"),
    });
    let letters = spoken.collect::<Vec<_>>().join(", ");
    let label = tr!(ui.text, "label-word", letters = letters);

    let draw = move |painter: &mut Painter| {
        let size = painter.size;
        let line_length = best_line_length(&places, size);
        let pitch = pitch(&places, line_length, size);
        let lines = wrap(&places, line_length);
        let top = (size.height - lines.len() as f32 * LINE_HEIGHT * pitch) / 2.0;
        for (row, line) in lines.iter().enumerate() {
            let left = (size.width - line.len() as f32 * pitch) / 2.0;
            let y = top + (row as f32 * LINE_HEIGHT + CHARACTER_DROP) * pitch;
            for (column, place) in line.iter().enumerate() {
                let center = Point::new(left + (column as f32 + 0.5) * pitch, y);
                draw_place(painter, ui.colors, *place, center, pitch, has_ended);
            }
        }
    };
    paint(label, Fill, Fill, draw).into()
}

fn draw_place(
    painter: &mut Painter,
    colors: &Colors,
    (character, is_known): Place,
    center: Point,
    pitch: f32,
    has_ended: bool,
) {
    if is_known || has_ended {
        let size = (pitch * CHARACTER_SIZE).max(pitch.min(READABLE_SIZE));
        let color = if is_known { colors.text } else { colors.bad };
        painter.text(character, center, Anchor::Center, size, color);
    }
    let is_letter = fold(character).is_some();
    if is_letter {
        let width = pitch * DASH_WIDTH;
        let thickness = (pitch * DASH_THICKNESS).max(THINNEST_DASH).round();
        let corner = Point::new(
            center.x - width / 2.0,
            (center.y + pitch * DASH_DROP).round(),
        );
        let color = if is_known {
            colors.text
        } else {
            mix(colors.line, colors.muted, DASH_STRENGTH)
        };
        let dash = Rectangle::new(corner, Size::new(width, thickness));
        painter.bar(dash, THINNEST_DASH, color);
    }
}

fn words(places: &[Place]) -> impl Iterator<Item = &[Place]> {
    places.split(|(character, _)| *character == ' ')
}

/// Breaks a phrase into lines of at most so many places, at spaces where it can.
fn wrap(places: &[Place], line_length: usize) -> Vec<Vec<Place>> {
    let mut lines: Vec<Vec<Place>> = Vec::new();
    for piece in words(places).flat_map(|word| word.chunks(line_length)) {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + piece.len() <= line_length => {
                line.push((' ', true));
                line.extend(piece);
            }
            _ => lines.push(piece.to_vec()),
        }
    }
    lines
}

/// The largest pitch at which the phrase fits a room, in lines of this length.
fn pitch(places: &[Place], line_length: usize, room: Size) -> f32 {
    let lines = wrap(places, line_length).len();
    let by_width = room.width / line_length as f32;
    let by_height = room.height / (LINE_HEIGHT * lines as f32);
    by_width.min(by_height).min(LARGEST_PITCH)
}

/// The length of line that lets the characters be largest.
fn best_line_length(places: &[Place], room: Size) -> usize {
    let longest_word = words(places).map(<[Place]>::len).max().unwrap_or(1);
    let shortest = longest_word.clamp(1, LONGEST_UNBROKEN);
    let coarse_pitch = |length: &usize| (pitch(places, *length, room) / PITCH_STEP) as u32;
    let lengths = (shortest..=places.len()).rev();
    lengths.max_by_key(coarse_pitch).unwrap_or(shortest)
}
