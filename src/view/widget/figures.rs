//! Dwarves, elves, orcs and towers, each drawn in a square of one unit round the pen's origin.

use iced::{Color, color};

use super::art::{Pen, arc};
use crate::model::towers::Race;

const SKIN: Color = color!(0xF3CFA8);
const INK: Color = color!(0x22303C);
const STEEL: Color = color!(0x8C99A6);
const STONE: Color = color!(0xB4BCC5);

pub fn defender(pen: &mut Pen, race: Race) {
    if race == Race::Dwarf {
        pen.shape(
            &[
                (-0.33, 0.0),
                (0.33, 0.0),
                (0.3, 0.24),
                (0.14, 0.42),
                (0.0, 0.48),
                (-0.14, 0.42),
                (-0.3, 0.24),
            ],
            color!(0xD2622B),
        );
        pen.shape(
            &[
                (-0.3, -0.12),
                (0.3, -0.12),
                (0.27, 0.08),
                (0.0, 0.14),
                (-0.27, 0.08),
            ],
            SKIN,
        );
        pen.shape(&arc((0.0, -0.1), 0.35, -0.25, 0.25, 12), STEEL);
        pen.shape(
            &[(-0.37, -0.17), (0.37, -0.17), (0.37, -0.08), (-0.37, -0.08)],
            color!(0x5F6B75),
        );
        [-0.12, 0.12]
            .into_iter()
            .for_each(|x| pen.disc((x, 0.0), 0.04, INK));
    } else {
        pen.shape(
            &[
                (-0.48, -0.06),
                (-0.2, 0.04),
                (0.2, 0.04),
                (0.48, -0.06),
                (0.24, 0.24),
                (-0.24, 0.24),
            ],
            SKIN,
        );
        pen.disc((0.0, 0.16), 0.28, SKIN);
        pen.shape(
            &[
                (-0.31, 0.05),
                (-0.13, -0.28),
                (0.06, -0.5),
                (0.17, -0.24),
                (0.31, 0.05),
                (0.0, -0.01),
            ],
            color!(0x2A7FD0),
        );
        pen.disc((0.06, -0.46), 0.06, color!(0xF2B134));
        [-0.11, 0.11]
            .into_iter()
            .for_each(|x| pen.disc((x, 0.15), 0.04, INK));
        pen.line(&arc((0.0, 0.2), 0.12, 0.4, 0.6, 4), 0.03, INK);
    }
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
    pen.shape(&head, color!(0x5F9E35));
    [-0.19, 0.08]
        .into_iter()
        .for_each(|x| pen.block((x, -0.04), (0.11, 0.1), INK));
    pen.shape(
        &[
            (-0.17, 0.3),
            (-0.14, 0.13),
            (-0.07, 0.25),
            (0.07, 0.25),
            (0.14, 0.13),
            (0.17, 0.3),
        ],
        Color::WHITE,
    );
    pen.block((-0.38, -0.45), (0.76, 0.12), INK);
    pen.block(
        (-0.38, -0.45),
        (0.76 * life, 0.12),
        if life > 0.4 {
            color!(0xF0614A)
        } else {
            color!(0xF2B134)
        },
    );
}

/// A tower with as many windows as its number, and cracked once `health` falls below half.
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
    pen.shape(&wall, if health > 0.0 { STONE } else { STEEL });
    pen.line(&wall, 0.04, color!(0x4A5763));
    pen.shape(
        &[
            arc((0.0, 0.28), 0.14, -0.25, 0.25, 8),
            vec![(0.14, 0.48), (-0.14, 0.48)],
        ]
        .concat(),
        INK,
    );
    (0..number).for_each(|window| {
        pen.block(
            (0.24 * window as f32 - 0.12 * number as f32 + 0.07, -0.16),
            (0.1, 0.18),
            INK,
        )
    });
    if health < 0.5 {
        pen.line(
            &[(0.36, -0.1), (0.22, 0.06), (0.3, 0.16), (0.2, 0.32)],
            0.04,
            INK,
        );
    }
    if health < 0.25 {
        pen.line(
            &[(-0.2, -0.34), (-0.28, -0.08), (-0.18, 0.06), (-0.32, 0.3)],
            0.04,
            INK,
        );
    }
}

/// Recreo's icon as a square of RGBA pixels: four pegs on a tile, as in `resources/icons/recreo.svg`.
pub fn icon(side: u32) -> Vec<u8> {
    const PEGS: [(f32, f32, [f32; 3]); 4] = [
        (-0.19, -0.19, [242.0, 177.0, 52.0]),
        (0.19, -0.19, [255.0, 253.0, 248.0]),
        (-0.19, 0.19, [242.0, 167.0, 195.0]),
        (0.19, 0.19, [127.0, 212.0, 232.0]),
    ];
    let cover = |outside: f32| (0.5 - outside * side as f32).clamp(0.0, 1.0);
    let pixel = |index: u32| {
        let [x, y] =
            [index % side, index / side].map(|place| (place as f32 + 0.5) / side as f32 - 0.5);
        let tile = cover((x.abs() - 0.27).max(0.0).hypot((y.abs() - 0.27).max(0.0)) - 0.2);
        let paint = |under: [f32; 3], (left, top, over): (f32, f32, [f32; 3])| {
            let part = cover((x - left).hypot(y - top) - 0.15);
            std::array::from_fn(|channel| under[channel] + (over[channel] - under[channel]) * part)
        };
        let [red, green, blue] = PEGS.into_iter().fold([11.0, 110.0, 109.0], paint);
        [red, green, blue, tile * 255.0].map(|channel| channel as u8)
    };
    (0..side * side).flat_map(pixel).collect()
}
