//! Confetti, which is thrown up from the middle and stays where it has drifted to.

use iced::widget::canvas::Frame;

use crate::view::theme::peg_colors;
use crate::view::widget::easing::{phase, settle};
use crate::view::widget::pen::{Pen, between};

const PIECES: u8 = 54;
/// It has the colours of so many pegs.
const COLORS: u8 = 6;
/// A piece's length as a share of the frame's shorter side, and its limits in pixels.
const PIECE_SHARE: f32 = 0.035;
const SHORTEST_PIECE: f32 = 6.0;
const LONGEST_PIECE: f32 = 13.0;
/// The share of the frame's height that a piece drifts down.
const DRIFT: f32 = 0.25;
/// The multiples of these are spread evenly between whole numbers, with no pattern to be seen.
const SPREADS: [f32; 3] = [0.754_877_7, 0.569_840_3, 0.414_213_6];

/// Draws it over the whole frame, once a celebration has got so far.
pub fn draw(frame: &mut Frame, progress: f32) {
    let size = frame.size();
    let length = (size.width.min(size.height) * PIECE_SHARE).clamp(SHORTEST_PIECE, LONGEST_PIECE);
    let mut pen = Pen::new(frame);
    for piece in 1..=PIECES {
        let [across, down, spin] = SPREADS.map(|spread| (f32::from(piece) * spread).fract());
        let thrown = settle(phase(progress, 0.1 * spin, 0.45));
        let top = (0.03 + 0.94 * across, 0.04 + 0.72 * down * down - DRIFT);
        let (x, y) = between((0.5, 0.7), top, thrown);
        let y = y + DRIFT * phase(progress, 0.25, 1.0);
        if thrown > 0.0 {
            let spot = (x * size.width, y * size.height);
            let pen = &mut pen.at(spot, length).turned(spin * (1.0 + 3.0 * progress));
            let corners = [(-0.5, -0.25), (0.5, -0.25), (0.5, 0.25), (-0.5, 0.25)];
            pen.shape(&corners, peg_colors(piece % COLORS).0);
        }
    }
}
