//! The window's icon: four pegs on a tile, as in `resources/icons/recreo.svg`.
//!
//! Lengths are shares of the icon's side, and places are measured from its centre.

use iced::{Color, color};

use super::theme::mix;

const TILE: Color = color!(0x0B6E6D);
/// Half of the tile's side, and the radius of its corners.
const TILE_REACH: f32 = 0.47;
const CORNER_RADIUS: f32 = 0.2;
const PEG_RADIUS: f32 = 0.15;
const PEGS: [(f32, f32, Color); 4] = [
    (-0.19, -0.19, color!(0xF2B134)),
    (0.19, -0.19, color!(0xFFFDF8)),
    (-0.19, 0.19, color!(0xF2A7C3)),
    (0.19, 0.19, color!(0x7FD4E8)),
];

/// The icon as a square of RGBA pixels.
pub fn icon(side: u32) -> Vec<u8> {
    let place = |index: u32| (index as f32 + 0.5) / side as f32 - 0.5;
    // How much of a pixel a shape covers, if the pixel's centre is so far outside it.
    let coverage = |outside: f32| (0.5 - outside * side as f32).clamp(0.0, 1.0);
    let past_straight_edge = |at: f32| (at.abs() - (TILE_REACH - CORNER_RADIUS)).max(0.0);

    let mut pixels = Vec::new();
    for y in (0..side).map(place) {
        for x in (0..side).map(place) {
            let mut color = TILE;
            for (peg_x, peg_y, peg) in PEGS {
                let outside = (x - peg_x).hypot(y - peg_y) - PEG_RADIUS;
                color = mix(color, peg, coverage(outside));
            }
            color.a = coverage(past_straight_edge(x).hypot(past_straight_edge(y)) - CORNER_RADIUS);
            pixels.extend(color.into_rgba8());
        }
    }
    pixels
}
