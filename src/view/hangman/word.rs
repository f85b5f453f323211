//! The hidden word, as large as fits, with a dash under each letter.
//!
//! The pitch is the distance from one character's centre to the next.

use iced::{Color, Fill, Point, Rectangle, Size, Vector};

use crate::controller::Cue;
use crate::model::engine::Outcome;
use crate::model::hangman::{Event, Hangman, fold};
use crate::text::tr;
use crate::view::theme::{Colors, mix};
use crate::view::widget::easing::{hop, in_turn, phase, shake};
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::{Element, Ui};

const LARGEST_PITCH: f32 = 80.0;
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
/// How high the letters of a word that has been found hop.
const HOP_HEIGHT: f32 = 0.3;
const DASH_WIDTH: f32 = 0.84;
const DASH_THICKNESS: f32 = 1.0 / 14.0;

/// A character of the word, and whether the player knows it.
type Place = (char, bool);

/// The word. Once the game has an outcome, the letters that were not found show too. Those that
/// the last try's events showed flip over.
pub fn view<'a>(
    ui: Ui<'a>,
    state: &'a Hangman,
    outcome: Option<Outcome>,
    events: &'a [Event],
) -> Element<'a> {
    let has_ended = outcome.is_some();
    let places = state.places();
    let spoken = places.iter().map(|&(character, is_known)| match character {
        ' ' => tr!(ui.text, "label-space"),
        _ if is_known || has_ended => character.to_string(),
        _ => tr!(ui.text, "label-blank"),
    });
    let mut letters = spoken.collect::<Vec<_>>().join(", ");
    if has_ended {
        let whole: String = places.iter().map(|(character, _)| character).collect();
        letters = format!("{}. {letters}", whole.to_lowercase());
    }
    let label = tr!(ui.text, "label-word", letters = letters);

    let draw = move |painter: &mut Painter| {
        let size = painter.size;
        painter.shift(Vector::new(shake(ui.context.progress(Cue::Refused)), 0.0));
        let wave = phase(ui.context.progress(Cue::Won), 0.15, 0.6);
        let line_length = best_line_length(&places, size);
        let pitch = pitch(&places, line_length, size);
        let lines = wrap(&places, line_length);
        let top = (size.height - lines.len() as f32 * LINE_HEIGHT * pitch) / 2.0;
        for (row, line) in lines.iter().enumerate() {
            let left = (size.width - line.len() as f32 * pitch) / 2.0;
            let y = top + (row as f32 * LINE_HEIGHT + CHARACTER_DROP) * pitch;
            for (column, place) in line.iter().enumerate() {
                let center = Point::new(left + (column as f32 + 0.5) * pitch, y);
                let rise = HOP_HEIGHT * pitch * hop(in_turn(wave, column, line.len()));
                let turned = if is_news(place.0, state, has_ended, events) {
                    ui.context.answer_progress()
                } else {
                    1.0
                };
                let color = match (place.1, outcome) {
                    (true, Some(Outcome::Won)) => Some(ui.colors.good),
                    (true, _) => Some(ui.colors.text),
                    (false, _) => has_ended.then_some(ui.colors.bad),
                };
                if let Some(color) = color {
                    let at = center - Vector::new(0.0, rise);
                    draw_character(painter, ui.colors, (place.0, color), at, pitch, turned);
                }
                draw_dash(painter, ui.colors, *place, center, pitch);
            }
        }
    };
    paint(label, Fill, Fill, draw).into()
}

/// Whether a character has only now been shown.
fn is_news(character: char, state: &Hangman, has_ended: bool, events: &[Event]) -> bool {
    let Some(own) = state.key_for(character) else {
        return false;
    };
    let was_found = matches!(events, [Event::LetterFound { letter, .. }] if *letter == own);
    was_found || (has_ended && state.tried(own).is_none())
}

/// Draws a character, on a card that is `turned` from its back at 0 to its face at 1, where it fades.
fn draw_character(
    painter: &mut Painter,
    colors: &Colors,
    (character, color): (char, Color),
    center: Point,
    pitch: f32,
    turned: f32,
) {
    /// The card is edge on so early, and wide enough for its character so late.
    const EDGE_ON: f32 = 0.35;
    const READABLE: f32 = 0.6;
    if turned < 1.0 {
        let (share, ground) = if turned < EDGE_ON {
            (1.0 - phase(turned, 0.0, EDGE_ON), colors.accent)
        } else {
            (
                phase(turned, EDGE_ON, 0.8),
                mix(colors.evidence, colors.card, phase(turned, 0.7, 1.0)),
            )
        };
        let size = Size::new((pitch * DASH_WIDTH * share).max(THINNEST_DASH), pitch);
        let corner = center - Vector::new(size.width / 2.0, size.height / 2.0);
        painter.bar(Rectangle::new(corner, size), pitch / 8.0, ground);
    }
    if turned >= READABLE {
        let size = (pitch * CHARACTER_SIZE).max(pitch.min(READABLE_SIZE));
        painter.text(character, center, Anchor::Center, size, color);
    }
}

fn draw_dash(
    painter: &mut Painter,
    colors: &Colors,
    (character, is_known): Place,
    center: Point,
    pitch: f32,
) {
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
