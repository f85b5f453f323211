//! The colours of each kind of land, and what grows and lies on it.

use iced::{Color, color};

use super::figures::{WOOD, shadow};
use crate::model::towers::Scenery;
use crate::view::theme::{Colors, mix};
use crate::view::widget::pen::Pen;

/// In the dark theme the land is seen by night: each colour goes so far towards this one.
const NIGHT: Color = color!(0x0B1A22);
const GROUND_DUSK: f32 = 0.7;
const THING_DUSK: f32 = 0.38;

/// The colours of one land in one theme.
pub struct Palette {
    scenery: Scenery,
    pub ground: Color,
    pub tuft: Color,
    pub road: Color,
    pub road_edge: Color,
    pub water: Color,
    pub bank: Color,
    pub planks: Color,
    rock: Color,
    /// The darker leaves, and the lighter.
    leaves: [Color; 2],
}

impl Palette {
    pub fn new(scenery: Scenery, colors: &Colors) -> Self {
        let [ground, tuft, road, dark_leaves, light_leaves] = match scenery {
            Scenery::Meadow => [
                color!(0xC3DFA4),
                color!(0x9CC47C),
                color!(0xDABB8F),
                color!(0x3C8552),
                color!(0x4F9E66),
            ],
            Scenery::Autumn => [
                color!(0xDDDC9E),
                color!(0xC9A552),
                color!(0xD4AE84),
                color!(0xCC622D),
                color!(0xEE9A3C),
            ],
            Scenery::Desert => [
                color!(0xF4E0AE),
                color!(0xD8BC7C),
                color!(0xDBAA7A),
                color!(0x4E9466),
                color!(0x6DB080),
            ],
            Scenery::Snow => [
                color!(0xE0EEF9),
                color!(0xB9CFDF),
                color!(0xC9BBAA),
                color!(0x3E7466),
                color!(0xFFFFFF),
            ],
            Scenery::Waste => [
                color!(0xD5C3D2),
                color!(0xA59CAE),
                color!(0xDCC4A4),
                color!(0x5E4E5C),
                color!(0xE8783C),
            ],
        };
        let dusk = |color, part| {
            if colors.dark {
                mix(color, NIGHT, part)
            } else {
                color
            }
        };
        let thing = |color| dusk(color, THING_DUSK);
        Self {
            scenery,
            ground: dusk(ground, GROUND_DUSK),
            tuft: dusk(tuft, GROUND_DUSK - 0.15),
            road: thing(road),
            road_edge: thing(mix(road, WOOD, 0.35)),
            water: thing(color!(0x7DB9DE)),
            bank: dusk(mix(ground, color!(0xF3E6BC), 0.7), GROUND_DUSK - 0.15),
            planks: thing(color!(0xA9743E)),
            rock: thing(color!(0xA3AAB2)),
            leaves: [thing(dark_leaves), thing(light_leaves)],
        }
    }

    /// The land's tree, in a square of one unit round the pen's origin.
    pub fn tree(&self, pen: &mut Pen) {
        let [dark, light] = self.leaves;
        shadow(pen, 0.46, 0.6);
        match self.scenery {
            Scenery::Meadow | Scenery::Snow => {
                pen.block((-0.05, 0.28), (0.1, 0.18), WOOD);
                pen.shape(&[(0.0, -0.25), (0.38, 0.32), (-0.38, 0.32)], dark);
                pen.shape(&[(0.0, -0.52), (0.28, 0.0), (-0.28, 0.0)], light);
            }
            Scenery::Autumn => {
                pen.block((-0.05, 0.1), (0.1, 0.36), WOOD);
                pen.disc((0.0, -0.08), 0.34, dark);
                pen.disc((-0.08, -0.17), 0.22, light);
            }
            Scenery::Desert => {
                pen.line(
                    &[(-0.24, -0.12), (-0.24, 0.12), (0.24, 0.2), (0.24, -0.04)],
                    0.12,
                    dark,
                );
                pen.line(&[(0.0, 0.38), (0.0, -0.3)], 0.19, light);
            }
            Scenery::Waste => {
                let bare = [
                    (-0.08, 0.46),
                    (-0.05, 0.06),
                    (-0.32, -0.2),
                    (-0.04, -0.06),
                    (0.02, -0.46),
                    (0.06, -0.12),
                    (0.32, -0.3),
                    (0.07, 0.02),
                    (0.09, 0.46),
                ];
                pen.shape(&bare, dark);
                pen.disc((0.24, 0.42), 0.05, light);
            }
        }
    }

    /// A rock that fills a square of one unit round the pen's origin.
    pub fn rock(&self, pen: &mut Pen) {
        let outline = [
            (-0.42, 0.34),
            (-0.34, -0.12),
            (-0.04, -0.36),
            (0.3, -0.18),
            (0.43, 0.34),
        ];
        shadow(pen, 0.34, 0.96);
        pen.shape(&outline, self.rock);
        pen.shape(
            &[
                outline[2],
                outline[3],
                outline[4],
                (0.08, 0.34),
                (0.1, -0.04),
            ],
            mix(self.rock, NIGHT, 0.2),
        );
    }
}
