//! The drawing that advances with each failure: a gallows, or a snowman.
//!
//! Both are drawn in a square of 100 units.

use iced::{Color, color};

use super::art::{Art, art};
use super::pen::{Pen, Spot, arc, between, circle};
use crate::model::preferences::Drawing;
use crate::view::theme::{Colors, mix};

const SIDE: f32 = 100.0;
/// How many parts a figure has.
const PARTS: usize = 6;
/// How many straight steps make a curve.
const CURVE_STEPS: usize = 48;
const GALLOWS_HEAD: Spot = (66.0, 27.0);
const SNOWMAN_HEAD: Spot = (50.0, 26.0);
/// Which of the snowman's parts are which.
const SNOWBALLS: [usize; 3] = [0, 1, 2];
const STICKS: [usize; 2] = [3, 4];
const HAT: usize = 5;

type Line = Vec<Spot>;

/// The drawing after `failures` of `allowed`: complete exactly when they are equal.
pub fn gallows<'a, Message>(
    label: String,
    colors: &'static Colors,
    drawing: Drawing,
    failures: usize,
    allowed: usize,
    won: bool,
) -> Art<'a, Message> {
    let depends_on = (drawing as u8, failures, allowed, won);
    art(label, colors, depends_on, move |frame| {
        let pen = &mut Pen::fitting(frame, SIDE, SIDE);
        let progress = progress(failures, allowed);
        let ground = [(6.0, 97.0), (30.0, 95.8), (60.0, 95.6), (94.0, 97.0)];
        pen.line(&ground, 2.6, colors.line);
        match drawing {
            Drawing::Gallows => draw_gallows(pen, colors, progress, won),
            Drawing::Snowman => draw_snowman(pen, colors, progress),
        }
    })
}

/// How many parts are drawn, the last perhaps only partly.
fn progress(failures: usize, allowed: usize) -> f32 {
    (failures * PARTS) as f32 / allowed as f32
}

fn is_complete(part: usize, progress: f32) -> bool {
    progress >= (part + 1) as f32
}

/// A figure's parts, in the order drawn.
fn parts(drawing: Drawing) -> [Line; PARTS] {
    match drawing {
        Drawing::Gallows => [
            circle(GALLOWS_HEAD, 10.0, CURVE_STEPS),
            vec![(66.0, 37.0), (66.0, 62.0)],
            vec![(66.0, 43.0), (53.0, 55.0)],
            vec![(66.0, 43.0), (79.0, 55.0)],
            vec![(66.0, 62.0), (55.0, 81.0)],
            vec![(66.0, 62.0), (77.0, 81.0)],
        ],
        Drawing::Snowman => {
            let left_arm = [
                (37.0, 46.0),
                (22.0, 37.0),
                (20.0, 31.0),
                (22.0, 37.0),
                (16.0, 38.0),
            ];
            let hat = [
                (38.0, 17.0),
                (62.0, 17.0),
                (57.0, 17.0),
                (57.0, 4.0),
                (43.0, 4.0),
                (43.0, 17.0),
            ];
            [
                circle((50.0, 77.0), 18.0, CURVE_STEPS),
                arc((50.0, 48.0), 13.5, 0.58, 1.42, CURVE_STEPS),
                arc(SNOWMAN_HEAD, 10.0, 0.57, 1.43, CURVE_STEPS),
                left_arm.into(),
                left_arm.map(|(x, y)| (SIDE - x, y)).into(),
                hat.into(),
            ]
        }
    }
}

/// The first share of a line, going by its number of segments.
fn start_of(line: &[Spot], share: f32) -> Line {
    let segments = share.clamp(0.0, 1.0) * (line.len() - 1) as f32;
    let whole = segments as usize;
    let mut start = line[..=whole].to_vec();
    if segments.fract() > 0.0 {
        start.push(between(line[whole], line[whole + 1], segments.fract()));
    }
    start
}

fn draw_gallows(pen: &mut Pen, colors: &Colors, progress: f32, won: bool) {
    let rope = [(66.0, 5.0), (66.0, 17.0)];
    let post_and_beam = [(22.0, 95.0), (22.0, 4.0), (68.0, 4.0)];
    let brace = [(22.0, 20.0), (38.0, 4.0)];
    pen.line(&rope, 1.4, colors.muted);
    pen.line(&post_and_beam, 3.8, colors.wood);
    pen.line(&brace, 3.4, colors.wood);
    draw_parts(pen, colors, Drawing::Gallows, progress);
    if is_complete(0, progress) {
        draw_face(pen, GALLOWS_HEAD, won, colors.text);
    }
}

fn draw_snowman(pen: &mut Pen, colors: &Colors, progress: f32) {
    let parts = parts(Drawing::Snowman);
    if is_complete(HAT, progress) {
        pen.shape(&parts[HAT], color!(0xC8452F));
    }
    let snow = if colors.dark {
        colors.line
    } else {
        Color::WHITE
    };
    for ball in SNOWBALLS.into_iter().rev() {
        if is_complete(ball, progress) {
            pen.shape(&parts[ball], snow);
        }
    }
    for flake in [
        (14.0, 14.0),
        (86.0, 12.0),
        (10.0, 62.0),
        (90.0, 66.0),
        (27.0, 5.0),
    ] {
        pen.disc(flake, 1.4, mix(colors.accent, colors.card, 0.5));
    }
    draw_parts(pen, colors, Drawing::Snowman, progress);
    if SNOWBALLS
        .into_iter()
        .all(|ball| is_complete(ball, progress))
    {
        let (x, y) = SNOWMAN_HEAD;
        draw_face(pen, SNOWMAN_HEAD, true, colors.text);
        let carrot = [(x - 0.6, y - 0.4), (x + 7.0, y + 1.6), (x - 0.6, y + 2.6)];
        pen.shape(&carrot, color!(0xF58F4C));
        for button in [(x, 44.0), (x, 51.0)] {
            pen.disc(button, 1.3, colors.text);
        }
    }
}

/// Draws the parts so far over a faint dashed outline of the rest.
fn draw_parts(pen: &mut Pen, colors: &Colors, drawing: Drawing, progress: f32) {
    let parts = parts(drawing);
    for (index, part) in parts.iter().enumerate() {
        if !is_complete(index, progress) {
            let is_next = (index as f32) < progress + 1.0;
            let strength = if is_next { 0.3 } else { 0.15 };
            pen.dashed(part, 1.1, mix(colors.line, colors.muted, strength));
        }
    }
    for (index, part) in parts.iter().enumerate() {
        let is_stick = drawing == Drawing::Snowman && STICKS.contains(&index);
        let ink = if is_stick { colors.wood } else { colors.text };
        pen.line(&start_of(part, progress - index as f32), 2.2, ink);
    }
}

fn draw_face(pen: &mut Pen, (x, y): Spot, smiles: bool, ink: Color) {
    for eye in [(x - 3.6, y - 2.2), (x + 3.6, y - 2.2)] {
        pen.disc(eye, 1.2, ink);
    }
    let mouth = if smiles {
        arc((x, y + 1.0), 4.8, 0.36, 0.64, 10)
    } else {
        arc((x, y + 9.0), 5.6, -0.11, 0.11, 10)
    };
    pen.line(&mouth, 1.3, ink);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_failure_adds_to_the_drawing_and_only_the_last_completes_it() {
        for (drawing, allowed) in [Drawing::Gallows, Drawing::Snowman]
            .into_iter()
            .flat_map(|d| (1..=99).map(move |m| (d, m)))
        {
            let drawn = |failures| -> Vec<Line> {
                (0..)
                    .zip(parts(drawing))
                    .map(|(index, part)| {
                        start_of(&part, progress(failures, allowed) - index as f32)
                    })
                    .collect()
            };
            assert_eq!(drawn(allowed), parts(drawing));
            assert!((0..allowed).all(|failures| drawn(failures) != drawn(failures + 1)));
        }
    }
}
