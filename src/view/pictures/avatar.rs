//! The dozen animals, each on a disc of radius 1 round the pen's origin.

use iced::{Color, color};

use super::{BLUSH, INK};
use crate::model::players::Avatar;
use crate::view::widget::pen::{Pen, SIDES, arc, circle};

const WHITE: Color = color!(0xFFFDF8);
const PINK: Color = color!(0xF2A7C3);
const BEAK: Color = color!(0xF08A24);
const CREAM: Color = color!(0xF6DDB4);

pub fn draw(pen: &mut Pen, avatar: Avatar) {
    let (ground, animal): (Color, fn(&mut Pen)) = match avatar {
        Avatar::Fox => (color!(0xFDE0C5), fox),
        Avatar::Cat => (color!(0xDDE3F7), cat),
        Avatar::Bear => (color!(0xDDEBC8), bear),
        Avatar::Frog => (color!(0xFBF0B8), frog),
        Avatar::Owl => (color!(0xE6DAF5), owl),
        Avatar::Rabbit => (color!(0xF5B9CC), rabbit),
        Avatar::Panda => (color!(0xA9DDBB), panda),
        Avatar::Penguin => (color!(0xC3E6F5), penguin),
        Avatar::Pig => (color!(0xCFEFE6), pig),
        Avatar::Lion => (color!(0xFCEBC0), lion),
        Avatar::Koala => (color!(0xF8D9D2), koala),
        Avatar::Chick => (color!(0x9FCBF0), chick),
    };
    pen.disc((0.0, 0.0), 1.0, ground);
    animal(pen);
}

/// Two discs, one on each side of the middle.
fn pair(pen: &mut Pen, (x, y): (f32, f32), radius: f32, color: Color) {
    for side in SIDES {
        pen.disc((side * x, y), radius, color);
    }
}

/// A shape and its mirror image.
fn mirrored(pen: &mut Pen, corners: &[(f32, f32)], color: Color) {
    for side in SIDES {
        let corners: Vec<_> = corners.iter().map(|(x, y)| (side * x, *y)).collect();
        pen.shape(&corners, color);
    }
}

fn eyes(pen: &mut Pen, apart: f32, y: f32) {
    pair(pen, (apart, y), 0.085, INK);
}

/// A nose, with a mouth under it.
fn muzzle(pen: &mut Pen, y: f32, nose: Color) {
    for side in SIDES {
        pen.line(&arc((side * 0.1, y + 0.08), 0.1, 0.27, 0.73, 6), 0.04, INK);
    }
    pen.oval((0.0, y), (0.1, 0.075), nose);
}

fn beak(pen: &mut Pen, y: f32) {
    pen.shape(
        &[(-0.15, y), (0.0, y - 0.07), (0.15, y), (0.0, y + 0.2)],
        BEAK,
    );
}

fn fox(pen: &mut Pen) {
    let fur = color!(0xE8732C);
    mirrored(pen, &[(0.62, 0.0), (0.6, -0.72), (0.1, -0.38)], fur);
    mirrored(
        pen,
        &[(0.53, -0.25), (0.53, -0.56), (0.3, -0.39)],
        color!(0x7B3A16),
    );
    pen.oval((0.0, 0.1), (0.66, 0.56), fur);
    mirrored(
        pen,
        &[
            (0.66, 0.14),
            (0.3, 0.14),
            (-0.01, 0.34),
            (-0.01, 0.68),
            (0.3, 0.6),
            (0.54, 0.42),
        ],
        WHITE,
    );
    eyes(pen, 0.26, 0.02);
    pen.oval((0.0, 0.38), (0.11, 0.085), INK);
}

fn cat(pen: &mut Pen) {
    let fur = color!(0x8793A8);
    mirrored(pen, &[(0.62, 0.0), (0.56, -0.7), (0.1, -0.38)], fur);
    mirrored(pen, &[(0.5, -0.25), (0.49, -0.53), (0.28, -0.37)], PINK);
    pen.oval((0.0, 0.12), (0.66, 0.55), fur);
    pen.oval((0.0, 0.34), (0.28, 0.21), WHITE);
    eyes(pen, 0.26, 0.03);
    muzzle(pen, 0.25, BLUSH);
    for side in SIDES {
        pen.line(
            &[(side * 0.8, 0.18), (side * 0.4, 0.28), (side * 0.78, 0.42)],
            0.03,
            INK,
        );
    }
}

fn bear(pen: &mut Pen) {
    let fur = color!(0x96633A);
    pair(pen, (0.46, -0.42), 0.23, fur);
    pair(pen, (0.46, -0.42), 0.12, CREAM);
    pen.oval((0.0, 0.08), (0.65, 0.6), fur);
    pen.oval((0.0, 0.3), (0.3, 0.25), CREAM);
    eyes(pen, 0.26, -0.04);
    muzzle(pen, 0.21, INK);
}

fn frog(pen: &mut Pen) {
    let skin = color!(0x5DB14B);
    pair(pen, (0.35, -0.33), 0.27, skin);
    pen.oval((0.0, 0.16), (0.72, 0.5), skin);
    pair(pen, (0.35, -0.34), 0.18, WHITE);
    eyes(pen, 0.34, -0.32);
    pair(pen, (0.5, 0.16), 0.09, BLUSH);
    pen.line(&arc((0.0, -0.1), 0.5, 0.39, 0.61, 10), 0.06, INK);
}

fn owl(pen: &mut Pen) {
    let feathers = color!(0x7A4FA8);
    mirrored(pen, &[(0.62, -0.05), (0.6, -0.68), (0.1, -0.44)], feathers);
    pen.oval((0.0, 0.08), (0.66, 0.62), feathers);
    pair(pen, (0.27, 0.0), 0.28, WHITE);
    pair(pen, (0.26, 0.01), 0.13, INK);
    pair(pen, (0.22, -0.03), 0.04, WHITE);
    beak(pen, 0.25);
}

fn rabbit(pen: &mut Pen) {
    for side in SIDES {
        let pen = &mut pen.at((side * 0.25, -0.42), 1.0).turned(side * 0.025);
        pen.oval((0.0, 0.0), (0.17, 0.44), WHITE);
        pen.oval((0.0, 0.0), (0.08, 0.32), PINK);
    }
    pen.oval((0.0, 0.3), (0.56, 0.48), WHITE);
    eyes(pen, 0.23, 0.2);
    muzzle(pen, 0.4, BLUSH);
}

fn panda(pen: &mut Pen) {
    pair(pen, (0.47, -0.42), 0.23, INK);
    pen.oval((0.0, 0.08), (0.66, 0.6), WHITE);
    for side in SIDES {
        pen.at((side * 0.28, 0.03), 1.0)
            .turned(side * -0.08)
            .oval((0.0, 0.0), (0.15, 0.2), INK);
    }
    pair(pen, (0.26, 0.0), 0.055, WHITE);
    muzzle(pen, 0.3, INK);
}

fn penguin(pen: &mut Pen) {
    pen.oval((0.0, 0.03), (0.68, 0.68), color!(0x2E3F55));
    pair(pen, (0.23, 0.04), 0.31, WHITE);
    pen.oval((0.0, 0.3), (0.48, 0.36), WHITE);
    eyes(pen, 0.23, 0.02);
    pair(pen, (0.36, 0.27), 0.08, PINK);
    beak(pen, 0.22);
}

fn pig(pen: &mut Pen) {
    let snout = color!(0xE57C9F);
    mirrored(pen, &[(0.6, -0.1), (0.66, -0.6), (0.16, -0.46)], snout);
    pen.oval((0.0, 0.08), (0.66, 0.59), PINK);
    pen.oval((0.0, 0.25), (0.27, 0.2), snout);
    pair(pen, (0.1, 0.25), 0.05, color!(0x8E2F50));
    eyes(pen, 0.28, -0.06);
}

fn lion(pen: &mut Pen) {
    let fur = color!(0xF2B134);
    for tuft in circle((0.0, 0.0), 0.57, 10) {
        pen.disc(tuft, 0.26, color!(0xB85C22));
    }
    pair(pen, (0.38, -0.38), 0.14, fur);
    pen.disc((0.0, 0.03), 0.53, fur);
    pen.oval((0.0, 0.25), (0.27, 0.21), WHITE);
    eyes(pen, 0.22, -0.07);
    muzzle(pen, 0.16, INK);
}

fn koala(pen: &mut Pen) {
    let fur = color!(0x9AA5AD);
    pair(pen, (0.54, -0.24), 0.32, fur);
    pair(pen, (0.56, -0.22), 0.19, WHITE);
    pen.oval((0.0, 0.12), (0.58, 0.54), fur);
    eyes(pen, 0.3, 0.05);
    pen.oval((0.0, 0.2), (0.14, 0.21), INK);
}

fn chick(pen: &mut Pen) {
    let down = color!(0xFFD84D);
    for lean in [-0.16, 0.0, 0.16] {
        pen.line(&[(0.0, -0.42), (lean, -0.7)], 0.1, down);
    }
    pen.disc((0.0, 0.1), 0.62, down);
    eyes(pen, 0.25, 0.02);
    pair(pen, (0.4, 0.25), 0.09, BLUSH);
    beak(pen, 0.2);
}
