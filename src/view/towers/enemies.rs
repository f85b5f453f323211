//! The enemies, each drawn in a square of about one unit round the pen's origin. Dozens are drawn
//! a frame, so each has few shapes.

use iced::{Color, color};

use super::figures::{GOLD, INK, RED, STEEL, WOOD, eyes, shadow};
use crate::model::towers::Enemy;
use crate::view::widget::pen::{Pen, SIDES};

const LEATHER: Color = color!(0x5A4632);
/// An orc of fewer pixels, as in the crowds of the larger boards, has a block for a body, which
/// costs least to draw.
const SMALLEST_ROUNDED: f32 = 32.0;
/// The share of its life at which a bar changes colour.
const LOW_LIFE: f32 = 0.4;

/// How large a kind is on the board, in cells.
pub fn size(enemy: Enemy) -> f32 {
    match enemy {
        Enemy::Runner => 0.9,
        Enemy::Orc | Enemy::ShieldBearer | Enemy::Swarm => 1.0,
        Enemy::Troll => 1.65,
    }
}

pub fn draw(pen: &mut Pen, enemy: Enemy) {
    match enemy {
        Enemy::Orc => orc(pen, color!(0x5F9E35)),
        Enemy::Runner => {
            for (left, top) in [(-0.56, 0.12), (-0.48, 0.27)] {
                pen.block((left, top), (0.28, 0.06), Color::WHITE);
            }
            orc(pen, color!(0xA9BC38));
            pen.block((-0.23, -0.24), (0.46, 0.08), color!(0xC8452F));
        }
        Enemy::ShieldBearer => {
            orc(pen, color!(0x47804A));
            let outline = [
                (-0.5, -0.5),
                (0.0, -0.62),
                (0.5, -0.5),
                (0.46, 0.2),
                (0.0, 0.66),
                (-0.46, 0.2),
            ];
            pen.at((-0.2, 0.2), 0.46).shape(&outline, color!(0x4A5763));
            pen.at((-0.2, 0.2), 0.35).shape(&outline, color!(0xC3CBD4));
        }
        Enemy::Swarm => {
            for spot in [(-0.2, -0.2), (0.22, -0.05), (-0.1, 0.18)] {
                bat(&mut pen.at(spot, 0.62));
            }
        }
        Enemy::Troll => troll(pen),
    }
}

/// The bar over an enemy that has this share of its life left.
pub fn life_bar(pen: &mut Pen, life: f32) {
    let (corner, width, height) = ((-0.3, -0.46), 0.6, 0.09);
    pen.block(corner, (width, height), INK);
    pen.block(
        corner,
        (width * life, height),
        if life > LOW_LIFE { RED } else { GOLD },
    );
}

fn orc(pen: &mut Pen, skin: Color) {
    let body = [
        (-0.19, 0.08),
        (0.19, 0.08),
        (0.21, 0.34),
        (0.13, 0.42),
        (-0.13, 0.42),
        (-0.21, 0.34),
    ];
    let head = [
        (-0.44, -0.24),
        (-0.22, -0.18),
        (-0.14, -0.29),
        (0.0, -0.32),
        (0.14, -0.29),
        (0.22, -0.18),
        (0.44, -0.24),
        (0.26, 0.0),
        (0.18, 0.14),
        (0.0, 0.2),
        (-0.18, 0.14),
        (-0.26, 0.0),
    ];
    if pen.unit() < SMALLEST_ROUNDED {
        pen.block(body[0], (0.38, 0.32), LEATHER);
    } else {
        shadow(pen, 0.42, 0.56);
        pen.shape(&body, LEATHER);
    }
    pen.shape(&head, skin);
    face(pen);
}

/// Two eyes and two tusks.
fn face(pen: &mut Pen) {
    eyes(pen, 0.105, -0.09);
    for tusk in [(-0.13, 0.04), (0.07, 0.04)] {
        pen.block(tusk, (0.06, 0.1), Color::WHITE);
    }
}

fn bat(pen: &mut Pen) {
    let outline = [
        (-0.5, -0.08),
        (-0.3, -0.24),
        (-0.12, -0.08),
        (-0.1, -0.26),
        (0.0, -0.16),
        (0.1, -0.26),
        (0.12, -0.08),
        (0.3, -0.24),
        (0.5, -0.08),
        (0.42, 0.14),
        (0.26, 0.06),
        (0.14, 0.14),
        (0.0, 0.26),
        (-0.14, 0.14),
        (-0.26, 0.06),
        (-0.42, 0.14),
    ];
    pen.shape(&outline, color!(0x5B3591));
    for eye in [(-0.11, -0.08), (0.03, -0.08)] {
        pen.block(eye, (0.08, 0.08), GOLD);
    }
}

fn troll(pen: &mut Pen) {
    const HIDE: Color = color!(0x6F8FA6);
    shadow(pen, 0.42, 0.7);
    pen.shape(
        &[
            (0.3, 0.3),
            (0.34, -0.24),
            (0.42, -0.34),
            (0.52, -0.24),
            (0.37, 0.3),
        ],
        WOOD,
    );
    for side in SIDES {
        pen.oval((side * 0.3, 0.14), (0.09, 0.18), HIDE);
        pen.block((side * 0.13 - 0.08, 0.28), (0.16, 0.15), HIDE);
    }
    pen.oval((0.0, 0.1), (0.29, 0.25), HIDE);
    pen.shape(
        &[(-0.26, 0.2), (0.26, 0.2), (0.2, 0.35), (-0.2, 0.35)],
        LEATHER,
    );
    pen.shape(
        &[
            (-0.2, -0.2),
            (-0.22, -0.38),
            (0.0, -0.24),
            (0.22, -0.38),
            (0.2, -0.2),
        ],
        STEEL,
    );
    pen.disc((0.0, -0.12), 0.2, color!(0x8FADC2));
    face(&mut pen.at((0.0, -0.11), 0.8));
}
