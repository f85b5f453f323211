//! Signs that the font lacks, each drawn in a square of one unit round the pen's origin.

use iced::Color;

use crate::view::widget::pen::{Pen, arc, circle};

pub fn back(pen: &mut Pen, color: Color) {
    pen.line(&[(0.15, -0.4), (-0.25, 0.0), (0.15, 0.4)], 0.09, color);
}

/// The sign of a button that opens options under it.
pub fn open_below(pen: &mut Pen, color: Color) {
    pen.line(&[(-0.22, -0.08), (0.0, 0.14), (0.22, -0.08)], 0.09, color);
}

/// A loudspeaker, with waves or else a cross.
pub fn speaker(pen: &mut Pen, color: Color, is_on: bool) {
    const LINE: f32 = 0.075;
    let cone = [
        (-0.43, -0.14),
        (-0.26, -0.14),
        (-0.02, -0.36),
        (-0.02, 0.36),
        (-0.26, 0.14),
        (-0.43, 0.14),
        (-0.43, -0.14),
    ];
    pen.line(&cone, LINE, color);
    if is_on {
        for radius in [0.24, 0.44] {
            pen.line(&arc((0.0, 0.0), radius, 0.14, 0.36, 8), LINE, color);
        }
    } else {
        cross(&mut pen.at((0.29, 0.0), 0.6), color);
    }
}

pub fn star(pen: &mut Pen, color: Color) {
    const INNER_SHARE: f32 = 0.48;
    let mut corners = circle((0.0, 0.0), 0.5, 10);
    for (x, y) in corners.iter_mut().skip(1).step_by(2) {
        (*x, *y) = (*x * INNER_SHARE, *y * INNER_SHARE);
    }
    pen.at((0.0, 0.04), 1.0).shape(&corners, color);
}

/// A flame with a smaller one inside it.
pub fn flame(pen: &mut Pen, outer: Color, inner: Color) {
    let mut outline = arc((0.0, 0.15), 0.33, 0.2, 0.8, 14);
    outline.extend([
        (-0.2, -0.2),
        (-0.12, -0.08),
        (-0.07, -0.3),
        (0.06, -0.48),
        (0.12, -0.26),
        (0.25, -0.1),
    ]);
    pen.shape(&outline, outer);
    pen.at((0.0, 0.2), 0.52).shape(&outline, inner);
}

pub fn tick(pen: &mut Pen, color: Color) {
    pen.line(&[(-0.3, 0.02), (-0.08, 0.24), (0.32, -0.24)], 0.13, color);
}

pub fn cross(pen: &mut Pen, color: Color) {
    pen.line(&[(-0.22, -0.22), (0.22, 0.22)], 0.11, color);
    pen.line(&[(0.22, -0.22), (-0.22, 0.22)], 0.11, color);
}

pub fn padlock(pen: &mut Pen, color: Color) {
    let mut shackle = vec![(-0.2, 0.0)];
    shackle.extend(arc((0.0, -0.22), 0.2, -0.25, 0.25, 8));
    shackle.push((0.2, 0.0));
    pen.line(&shackle, 0.11, color);
    pen.block((-0.34, -0.06), (0.68, 0.52), color);
}

pub fn pencil(pen: &mut Pen, color: Color) {
    let outline = [
        (-0.4, 0.4),
        (-0.33, 0.13),
        (0.2, -0.4),
        (0.4, -0.2),
        (-0.13, 0.33),
        (-0.4, 0.4),
    ];
    pen.line(&outline, 0.09, color);
}

pub fn question(pen: &mut Pen, color: Color) {
    let mut hook = arc((0.0, -0.16), 0.17, -0.25, 0.4, 10);
    hook.push((0.0, 0.1));
    pen.line(&hook, 0.11, color);
    pen.disc((0.0, 0.31), 0.075, color);
}

/// A square with round corners, to go behind another sign.
pub fn tile(pen: &mut Pen, color: Color) {
    const RADIUS: f32 = 0.24;
    let reach = 0.5 - RADIUS;
    let centers = [
        (reach, -reach),
        (reach, reach),
        (-reach, reach),
        (-reach, -reach),
    ];
    let corner = |(quarter, center)| {
        arc(
            center,
            RADIUS,
            quarter as f32 / 4.0,
            (quarter + 1) as f32 / 4.0,
            4,
        )
    };
    pen.shape(&Vec::from_iter((0..).zip(centers).flat_map(corner)), color);
}

/// A line that goes up and down across the square.
pub fn squiggle(pen: &mut Pen, color: Color) {
    let corner = |step: i8| {
        (
            f32::from(step) * 0.12,
            if step % 2 == 0 { -0.07 } else { 0.07 },
        )
    };
    pen.line(&Vec::from_iter((-3..=3).map(corner)), 0.1, color);
}
