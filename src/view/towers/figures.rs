//! Dwarves, elves, orcs and towers, each drawn in a square of one unit round the pen's origin.

use iced::{Color, color};

use crate::model::towers::Race;
use crate::view::widget::pen::{Pen, arc, circle};

const SKIN: Color = color!(0xF3CFA8);
const INK: Color = color!(0x22303C);
const STEEL: Color = color!(0x8C99A6);
const STONE: Color = color!(0xB4BCC5);
const GOLD: Color = color!(0xF2B134);
const RED: Color = color!(0xF0614A);

/// The share of its life at which an orc's bar changes colour.
const LOW_LIFE: f32 = 0.4;
/// The shares of its resistance below which a tower shows one crack, and then another.
const FIRST_CRACK: f32 = 0.5;
const SECOND_CRACK: f32 = 0.25;

pub fn defender(pen: &mut Pen, race: Race) {
    match race {
        Race::Dwarf => dwarf(pen),
        Race::Elf => elf(pen),
    }
}

fn dwarf(pen: &mut Pen) {
    let beard = [
        (-0.33, 0.0),
        (0.33, 0.0),
        (0.3, 0.24),
        (0.14, 0.42),
        (0.0, 0.48),
        (-0.14, 0.42),
        (-0.3, 0.24),
    ];
    let face = [
        (-0.3, -0.12),
        (0.3, -0.12),
        (0.27, 0.08),
        (0.0, 0.14),
        (-0.27, 0.08),
    ];
    let helmet = arc((0.0, -0.1), 0.35, -0.25, 0.25, 12);
    let brim = [(-0.37, -0.17), (0.37, -0.17), (0.37, -0.08), (-0.37, -0.08)];
    pen.shape(&beard, color!(0xD2622B));
    pen.shape(&face, SKIN);
    pen.shape(&helmet, STEEL);
    pen.shape(&brim, color!(0x5F6B75));
    for eye in [(-0.12, 0.0), (0.12, 0.0)] {
        pen.disc(eye, 0.04, INK);
    }
}

fn elf(pen: &mut Pen) {
    let ears = [
        (-0.48, -0.06),
        (-0.2, 0.04),
        (0.2, 0.04),
        (0.48, -0.06),
        (0.24, 0.24),
        (-0.24, 0.24),
    ];
    let face = (0.0, 0.16);
    let hat = [
        (-0.31, 0.05),
        (-0.13, -0.28),
        (0.06, -0.5),
        (0.17, -0.24),
        (0.31, 0.05),
        (0.0, -0.01),
    ];
    let bobble = (0.06, -0.46);
    let smile = arc((0.0, 0.2), 0.12, 0.4, 0.6, 4);
    pen.shape(&ears, SKIN);
    pen.disc(face, 0.28, SKIN);
    pen.shape(&hat, color!(0x2A7FD0));
    pen.disc(bobble, 0.06, GOLD);
    for eye in [(-0.11, 0.15), (0.11, 0.15)] {
        pen.disc(eye, 0.04, INK);
    }
    pen.line(&smile, 0.03, INK);
}

/// An orc with this share of its life left. Hundreds are drawn a frame, so it has few shapes.
pub fn orc(pen: &mut Pen, life: f32) {
    let head = [
        (-0.46, -0.16),
        (-0.26, -0.08),
        (-0.17, -0.22),
        (0.0, -0.27),
        (0.17, -0.22),
        (0.26, -0.08),
        (0.46, -0.16),
        (0.32, 0.13),
        (0.24, 0.32),
        (0.0, 0.41),
        (-0.24, 0.32),
        (-0.32, 0.13),
    ];
    let tusks = [
        (-0.17, 0.3),
        (-0.14, 0.13),
        (-0.07, 0.25),
        (0.07, 0.25),
        (0.14, 0.13),
        (0.17, 0.3),
    ];
    pen.shape(&head, color!(0x5F9E35));
    for eye in [(-0.19, -0.04), (0.08, -0.04)] {
        pen.block(eye, (0.11, 0.1), INK);
    }
    pen.shape(&tusks, Color::WHITE);

    let bar = (-0.38, -0.45);
    let (width, height) = (0.76, 0.12);
    pen.block(bar, (width, height), INK);
    pen.block(
        bar,
        (width * life, height),
        if life > LOW_LIFE { RED } else { GOLD },
    );
}

/// A tower with as many windows as its number, and with cracks as its `health` falls from 1 to 0.
pub fn tower(pen: &mut Pen, number: usize, health: f32) {
    let wall = [
        (-0.42, 0.48),
        (-0.36, -0.16),
        (-0.46, -0.22),
        (-0.46, -0.48),
        (-0.26, -0.48),
        (-0.26, -0.34),
        (-0.1, -0.34),
        (-0.1, -0.48),
        (0.1, -0.48),
        (0.1, -0.34),
        (0.26, -0.34),
        (0.26, -0.48),
        (0.46, -0.48),
        (0.46, -0.22),
        (0.36, -0.16),
        (0.42, 0.48),
        (-0.42, 0.48),
    ];
    let mut door = arc((0.0, 0.28), 0.14, -0.25, 0.25, 8);
    door.extend([(0.14, 0.48), (-0.14, 0.48)]);
    pen.shape(&wall, if health > 0.0 { STONE } else { STEEL });
    pen.line(&wall, 0.04, color!(0x4A5763));
    pen.shape(&door, INK);

    let (window_pitch, window_width) = (0.24, 0.1);
    for window in 0..number {
        let center = (window as f32 + 0.5 - number as f32 / 2.0) * window_pitch;
        pen.block(
            (center - window_width / 2.0, -0.16),
            (window_width, 0.18),
            INK,
        );
    }
    if health < FIRST_CRACK {
        let crack = [(0.36, -0.1), (0.22, 0.06), (0.3, 0.16), (0.2, 0.32)];
        pen.line(&crack, 0.04, INK);
    }
    if health < SECOND_CRACK {
        let crack = [(-0.2, -0.34), (-0.28, -0.08), (-0.18, 0.06), (-0.32, 0.3)];
        pen.line(&crack, 0.04, INK);
    }
}

/// A six-pointed star of radius 1.
pub fn burst(pen: &mut Pen, color: Color) {
    const INNER_RADIUS: f32 = 0.45;
    let mut corners = circle((0.0, 0.0), 1.0, 12);
    for (x, y) in corners.iter_mut().skip(1).step_by(2) {
        *x *= INNER_RADIUS;
        *y *= INNER_RADIUS;
    }
    pen.shape(&corners, color);
}

pub fn cross(pen: &mut Pen, color: Color) {
    pen.line(&[(-0.3, -0.3), (0.3, 0.3)], 0.12, color);
    pen.line(&[(0.3, -0.3), (-0.3, 0.3)], 0.12, color);
}
