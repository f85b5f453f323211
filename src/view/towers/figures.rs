//! Defenders and towers, each drawn in a square of about one unit round the pen's origin.

use iced::{Color, color};

use crate::model::towers::Race;

use crate::view::widget::pen::{Pen, SIDES, arc, circle};

pub const INK: Color = color!(0x22303C);
pub const STEEL: Color = color!(0x9AA5B1);
pub const GOLD: Color = color!(0xF2B134);
pub const RED: Color = color!(0xF0614A);
pub const WOOD: Color = color!(0x8A5A33);
const SKIN: Color = color!(0xF3CFA8);
const STONE: Color = color!(0xB4BCC5);
const DARK_STEEL: Color = color!(0x5F6B75);
const SHADOW: Color = Color::from_rgba(0.0, 0.0, 0.0, 0.16);
/// In pixels. Every smooth shape is painted again at each frame, and the larger boards are crowded.
const SMALLEST_SHADED: f32 = 42.0;
/// The shares of its resistance below which a tower shows one crack, and then another.
const FIRST_CRACK: f32 = 0.5;
const SECOND_CRACK: f32 = 0.25;

/// The shadow of something so wide whose feet are so far down. A small figure goes without.
pub fn shadow(pen: &mut Pen, feet: f32, width: f32) {
    if pen.unit() < SMALLEST_SHADED {
        return;
    }
    pen.oval((0.0, feet), (width / 2.0, width / 8.0), SHADOW);
}

/// A defender, with a stripe at its feet for each upgrade.
pub fn defender(pen: &mut Pen, race: Race, upgrades: u32) {
    shadow(pen, 0.42, 0.64);
    match race {
        Race::Dwarf => dwarf(pen),
        Race::Elf => elf(pen),
    }
    for index in 0..upgrades {
        stripe(&mut pen.at((-0.33, 0.33 - 0.17 * index as f32), 0.36));
    }
}

/// The sign of an upgrade, one unit wide.
pub fn stripe(pen: &mut Pen) {
    let outline = [
        (-0.5, 0.0),
        (0.0, -0.36),
        (0.5, 0.0),
        (0.5, 0.36),
        (0.0, 0.0),
        (-0.5, 0.36),
    ];
    pen.at((0.0, 0.1), 1.0).shape(&outline, INK);
    pen.shape(&outline, GOLD);
}

/// Two eyes, so far to each side and so far down.
pub fn eyes(pen: &mut Pen, aside: f32, down: f32) {
    const SIZE: f32 = 0.065;
    for side in SIDES {
        pen.block(
            (side * aside - SIZE / 2.0, down - SIZE / 2.0),
            (SIZE, SIZE),
            INK,
        );
    }
}

fn dwarf(pen: &mut Pen) {
    let tunic = [
        (-0.22, -0.02),
        (0.22, -0.02),
        (0.27, 0.3),
        (0.2, 0.42),
        (-0.2, 0.42),
        (-0.27, 0.3),
    ];
    let blade = [
        (0.36, -0.18),
        (0.46, -0.26),
        (0.53, -0.14),
        (0.53, -0.02),
        (0.46, 0.08),
        (0.36, 0.0),
    ];
    let beard = [
        (-0.25, -0.08),
        (0.0, -0.02),
        (0.25, -0.08),
        (0.22, 0.14),
        (0.1, 0.3),
        (0.0, 0.35),
        (-0.1, 0.3),
        (-0.22, 0.14),
    ];
    pen.shape(&tunic, color!(0x8E2F2B));
    pen.block((0.33, -0.22), (0.055, 0.62), WOOD);
    pen.shape(&blade, STEEL);
    pen.disc((0.0, -0.14), 0.24, SKIN);
    pen.shape(&beard, color!(0xDD6A2C));
    pen.shape(&arc((0.0, -0.2), 0.27, -0.25, 0.25, 10), STEEL);
    pen.block((-0.29, -0.25), (0.58, 0.065), DARK_STEEL);
    eyes(pen, 0.09, -0.12);
}

fn elf(pen: &mut Pen) {
    let tunic = [(-0.12, 0.04), (0.12, 0.04), (0.25, 0.42), (-0.25, 0.42)];
    let ears = [
        (-0.36, -0.2),
        (0.0, -0.12),
        (0.36, -0.2),
        (0.17, 0.0),
        (-0.17, 0.0),
    ];
    let hat = [(-0.23, -0.15), (0.03, -0.54), (0.23, -0.15), (0.0, -0.19)];
    let bow = arc((0.14, 0.1), 0.32, 0.1, 0.4, 8);
    pen.shape(&tunic, color!(0x2E8B6B));
    pen.block(bow[0], (0.025, bow[8].1 - bow[0].1), STONE);
    pen.line(&bow, 0.055, WOOD);
    pen.shape(&ears, SKIN);
    pen.disc((0.0, -0.06), 0.19, SKIN);
    pen.shape(&hat, color!(0x2A7FD0));
    eyes(pen, 0.075, -0.06);
}

/// A tower with as many windows as its number, and with cracks as its `health` falls from 1 to 0.
/// It flies its flag for as long as it stands.
pub fn tower(pen: &mut Pen, number: usize, health: f32) {
    let wall = [
        (-0.38, 0.48),
        (-0.31, -0.14),
        (-0.41, -0.2),
        (-0.41, -0.46),
        (-0.24, -0.46),
        (-0.24, -0.34),
        (-0.09, -0.34),
        (-0.09, -0.46),
        (0.09, -0.46),
        (0.09, -0.34),
        (0.24, -0.34),
        (0.24, -0.46),
        (0.41, -0.46),
        (0.41, -0.2),
        (0.31, -0.14),
        (0.38, 0.48),
        (-0.38, 0.48),
    ];
    let mut door = arc((0.0, 0.28), 0.14, -0.25, 0.25, 8);
    door.extend([(0.14, 0.48), (-0.14, 0.48)]);
    shadow(pen, 0.48, 1.0);
    if health > 0.0 {
        pen.block((-0.02, -0.82), (0.04, 0.38), DARK_STEEL);
        pen.shape(
            &[(0.02, -0.82), (0.34, -0.71), (0.02, -0.6)],
            color!(0xC8452F),
        );
    }
    pen.shape(&wall, if health > 0.0 { STONE } else { STEEL });
    pen.line(&wall, 0.035, DARK_STEEL);
    pen.shape(&door, INK);
    let (window_pitch, window_width) = (0.22, 0.09);
    for window in 0..number {
        let center = (window as f32 + 0.5 - number as f32 / 2.0) * window_pitch;
        pen.block(
            (center - window_width / 2.0, -0.14),
            (window_width, 0.16),
            INK,
        );
    }
    if health < FIRST_CRACK {
        pen.line(
            &[(0.31, -0.1), (0.2, 0.06), (0.28, 0.16), (0.2, 0.32)],
            0.035,
            INK,
        );
    }
    if health < SECOND_CRACK {
        pen.line(
            &[(-0.2, -0.34), (-0.26, -0.08), (-0.18, 0.06), (-0.3, 0.3)],
            0.035,
            INK,
        );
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
