//! The shapes of motions. Each takes how far a motion has got, from 0 to 1.

use std::f32::consts::{PI, TAU};

/// How far the part of a motion between two of its moments has got.
pub fn phase(progress: f32, from: f32, to: f32) -> f32 {
    ((progress - from) / (to - from)).clamp(0.0, 1.0)
}

/// How far one of several things has got that move in turn, each overlapping the next.
pub fn in_turn(progress: f32, index: usize, count: usize) -> f32 {
    /// The share of the whole motion that each one takes.
    const EACH: f32 = 0.6;
    let start = (1.0 - EACH) * index as f32 / count as f32;
    phase(progress, start, start + EACH)
}

/// From 0 to 1, fast at first.
pub fn settle(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// From 0 to a little over 1, and back to 1.
pub fn pop(progress: f32) -> f32 {
    const OVERSHOOT: f32 = 0.3;
    settle(progress) + OVERSHOOT * hop(progress)
}

/// From 0 up to 1, and down to 0.
pub fn hop(progress: f32) -> f32 {
    if progress < 1.0 {
        (progress * PI).sin()
    } else {
        0.0
    }
}

/// So many pixels to either side, dying away.
pub fn shake(progress: f32) -> f32 {
    const REACH: f32 = 8.0;
    const SWINGS: f32 = 2.5;
    REACH * (1.0 - progress) * (progress * SWINGS * TAU).sin()
}
