//! Guess rows and pegs, drawn with no display and checked pixel by pixel.

use std::collections::HashSet;

use iced::{Fill, Point, Size, Vector};

use super::editor;
use super::guess_row::RowMotion;
use super::layout::RowLayout;
use crate::controller::codebreaker::row::{Peg, Row};
use crate::controller::{Context, Message};
use crate::model::codebreaker::{Board, Clue, Feedback, Letter, MOST_LETTERS};
use crate::model::players::Roster;
use crate::model::preferences::{Appearance, Preferences};
use crate::view::testing::{Picture, TestWindow};
use crate::view::theme::peg_colors;
use crate::view::widget::paint::{Painter, paint};
use crate::view::{SMALLEST, Ui};

/// The room for a board in the smallest window, and in the usual one.
const ROOMS: [Size; 2] = [Size::new(380.0, 300.0), Size::new(560.0, 480.0)];

fn context(appearance: Appearance) -> Context {
    let mut preferences = Preferences::default();
    preferences.shared.appearance = appearance;
    Context::new(preferences, Roster::default(), 1)
}

fn clue(letters: &[Letter], exact: u8, misplaced: u8) -> Clue {
    Clue {
        guess: letters.iter().copied().collect(),
        feedback: Feedback { exact, misplaced },
    }
}

/// Draws one row on a card.
fn draw(ui: Ui, room: Size, layout: RowLayout, draw: impl Fn(&mut Painter)) -> Picture {
    let row = paint::<Message>("row".into(), Fill, layout.height, draw);
    TestWindow::new(Size::new(room.width, layout.height)).draw(row.into(), ui.colors.card)
}

/// A point of a peg that its letter does not cover.
fn beside_letter(layout: RowLayout, place: usize) -> Point {
    layout.center(place) - Vector::new(0.0, layout.diameter() * 0.4)
}

#[test]
fn every_peg_is_in_its_place_with_its_colour_at_any_length() {
    let context = context(Appearance::Light);
    let ui = Ui::new(&context, SMALLEST);
    for room in ROOMS {
        for length in [2, 4, 8, 9, 15, MOST_LETTERS] {
            let letters: Vec<_> = (0..length as Letter).rev().collect();
            let clue = clue(&letters, 0, 0);
            let layout = RowLayout::new(length, 10, room, true);
            let picture = draw(ui, room, layout, |painter| {
                layout.draw_clue(painter, ui, &clue, RowMotion::STILL)
            });
            for (place, letter) in letters.into_iter().enumerate() {
                let (ground, _) = peg_colors(letter);
                let seen = picture.at(beside_letter(layout, place));
                assert_eq!(
                    seen,
                    ground.into_rgba8(),
                    "peg {place} of {length} in {room:?}"
                );
            }
        }
    }
}

#[test]
fn every_peg_carries_a_letter_of_its_own_shape() {
    let context = context(Appearance::Light);
    let ui = Ui::new(&context, SMALLEST);
    let layout = RowLayout::new(2, 1, ROOMS[1], true);
    let mut shapes = HashSet::new();
    for letter in 0..MOST_LETTERS as Letter {
        let clue = clue(&[letter, letter], 0, 0);
        let picture = draw(ui, ROOMS[1], layout, |painter| {
            layout.draw_clue(painter, ui, &clue, RowMotion::STILL)
        });
        let ink = peg_colors(letter).1.into_rgba8();
        let pixels = picture.around(layout.center(0), 10);
        let shape: Vec<bool> = pixels.into_iter().map(|pixel| pixel == ink).collect();
        assert!(shape.contains(&true), "peg {letter} is blank");
        assert!(shapes.insert(shape), "peg {letter} looks like another");
    }
}

#[test]
fn feedback_is_filled_dots_then_hollow_ones_in_both_themes() {
    for appearance in [Appearance::Light, Appearance::Dark] {
        let context = context(appearance);
        let ui = Ui::new(&context, SMALLEST);
        let ink = ui.colors.text.into_rgba8();
        let layout = RowLayout::new(4, 10, ROOMS[1], true);
        for exact in 0..=4 {
            for misplaced in 0..=4 - exact {
                let clue = clue(&[0, 1, 2, 3], exact, misplaced);
                let picture = draw(ui, ROOMS[1], layout, |painter| {
                    layout.draw_clue(painter, ui, &clue, RowMotion::STILL)
                });
                let dot = |index| match layout.dot_center(index) {
                    center if picture.at(center) == ink => '●',
                    center if picture.around(center, 7).contains(&ink) => '○',
                    _ => '·',
                };
                let seen: String = (0..4).map(dot).collect();
                let dots = "●".repeat(exact.into()) + &"○".repeat(misplaced.into());
                assert_eq!(seen, format!("{dots:·<4}"));
            }
        }
    }
}

#[test]
fn a_long_code_shows_which_count_is_which() {
    let context = context(Appearance::Light);
    let ui = Ui::new(&context, SMALLEST);
    let letters: Vec<Letter> = (0..12).collect();
    for has_words in [true, false] {
        let layout = RowLayout::new(letters.len(), 10, ROOMS[0], has_words);
        let pictures = [(3, 5), (5, 3), (3, 6)].map(|(exact, misplaced)| {
            let clue = clue(&letters, exact, misplaced);
            draw(ui, ROOMS[0], layout, |painter| {
                layout.draw_clue(painter, ui, &clue, RowMotion::STILL)
            })
        });
        assert!(pictures[0] != pictures[1] && pictures[0] != pictures[2]);
    }
}

#[test]
fn the_row_being_typed_has_holes_and_rings_the_cursor() {
    let context = context(Appearance::Light);
    let ui = Ui::new(&context, SMALLEST);
    let layout = RowLayout::new(4, 10, ROOMS[1], true);
    let pegs = [Some(2), None, Some(5), None];
    for cursor in 0..=pegs.len() {
        let row = Row {
            board: Board::default(),
            pegs: pegs
                .map(|peg| {
                    peg.map(|letter| Peg {
                        letter,
                        is_held: false,
                    })
                })
                .into(),
            cursor,
            is_picked: false,
            nudge: None,
        };
        let picture = draw(ui, ROOMS[1], layout, |painter| {
            editor::draw_pegs(painter, ui, layout, &row);
        });
        for (place, peg) in pegs.into_iter().enumerate() {
            let ground = peg.map_or(ui.colors.card, |letter| peg_colors(letter).0);
            assert_eq!(
                picture.at(beside_letter(layout, place)),
                ground.into_rgba8()
            );
            let top = layout.center(place) - Vector::new(0.0, layout.diameter() / 2.0);
            let is_ringed = picture
                .around(top, 3)
                .contains(&ui.colors.accent.into_rgba8());
            assert_eq!(is_ringed, place == cursor, "peg {place}, cursor {cursor}");
        }
    }
}

#[test]
fn feedback_keeps_clear_of_the_edges_of_its_row_at_any_height() {
    let context = context(Appearance::Light);
    let ui = Ui::new(&context, SMALLEST);
    for rows in 8..=16 {
        let layout = RowLayout::new(6, rows, ROOMS[0], true);
        let clue = clue(&[0, 1, 2, 3, 4, 5], 2, 3);
        let picture = draw(ui, ROOMS[0], layout, |painter| {
            layout.draw_clue(painter, ui, &clue, RowMotion::STILL)
        });
        for y in [0.0, 1.0, 2.0, layout.height - 2.0, layout.height - 1.0] {
            let mut words = (layout.words_left() as u16..ROOMS[0].width as u16).map(f32::from);
            assert!(
                words.all(|x| picture.at(Point::new(x, y)) == ui.colors.card.into_rgba8()),
                "{rows} rows"
            );
        }
    }
}
