//! A wooden puppet on a string, who gains a part with each miss, and on a win breaks free and jumps.

use iced::{Color, color};

use super::{Pose, face};
use crate::view::theme::{Colors, mix};
use crate::view::widget::easing::{hop, phase, settle};
use crate::view::widget::pen::{Pen, Spot, between, circle};

const PINE: Color = color!(0xE8BE82);
const GRAIN: Color = color!(0xA9743F);
const COAT: Color = color!(0x1F6FB5);
const BUTTON: Color = color!(0xF2B134);

/// The head, the body and four limbs.
const PARTS: usize = 6;
/// Where the string is tied, where the neck is while it holds, and where the jump takes it.
const KNOT: Spot = (64.0, 7.0);
const HANGING: Spot = (64.0, 40.0);
const FREE: Spot = (80.0, 46.0);
/// The rest is measured from the neck.
const HEAD: Spot = (0.0, -10.5);
const HEAD_RADIUS: f32 = 10.5;

/// A limb's three joints: while it hangs, and in the jump.
type Limb = ([Spot; 3], [Spot; 3]);
const LIMBS: [Limb; 4] = [
    (
        [(-6.0, 5.0), (-12.5, 13.0), (-13.5, 23.0)],
        [(-6.0, 5.0), (-15.5, 2.0), (-20.0, -8.0)],
    ),
    (
        [(6.0, 5.0), (12.5, 13.0), (13.5, 23.0)],
        [(6.0, 5.0), (15.5, 2.0), (20.0, -8.0)],
    ),
    (
        [(-3.5, 23.0), (-6.0, 34.0), (-5.5, 45.0)],
        [(-3.5, 23.0), (-10.0, 31.0), (-5.0, 40.0)],
    ),
    (
        [(3.5, 23.0), (6.0, 34.0), (5.5, 45.0)],
        [(3.5, 23.0), (11.5, 29.0), (21.0, 27.0)],
    ),
];

/// How many parts there are. With many attempts, limbs come a piece at a time.
fn parts(pose: Pose) -> f32 {
    const WHOLE_PARTS: f32 = 2.0;
    let Pose {
        misses, allowed, ..
    } = pose;
    if allowed <= PARTS {
        let whole = |misses: f32| (misses as usize * PARTS / allowed) as f32;
        let before = whole(misses.floor());
        before + (whole(misses.ceil()) - before) * misses.fract()
    } else if misses <= WHOLE_PARTS {
        misses
    } else {
        let share = (misses - WHOLE_PARTS) / (allowed as f32 - WHOLE_PARTS);
        WHOLE_PARTS + share * LIMBS.len() as f32
    }
}

pub fn draw(pen: &mut Pen, colors: &Colors, pose: Pose) {
    pen.oval((54.0, 95.0), (50.0, 4.0), colors.grass);
    pen.line(&[(16.0, 94.0), (16.0, 6.0), (68.0, 6.0)], 4.2, colors.wood);
    pen.line(&[(16.0, 23.0), (33.0, 6.0)], 3.2, colors.wood);
    let Some(joy) = pose.joy else {
        pen.line(&[KNOT, (KNOT.0, HANGING.1 - 2.0 * HEAD_RADIUS)], 1.1, GRAIN);
        let pen = &mut pen.at(HANGING, 1.0);
        draw_outline(pen, colors, parts(pose));
        return draw_puppet(pen, pose, parts(pose), 0.0);
    };
    let swing = 5.0 * hop(phase(joy, 0.0, 0.4));
    pen.line(
        &[
            KNOT,
            (63.0 - swing / 2.0, 13.0),
            (63.5 - swing, 18.0),
            (66.0 - swing, 21.0),
        ],
        1.1,
        GRAIN,
    );
    let leap = phase(joy, 0.0, 0.35);
    let (x, y) = between(HANGING, FREE, settle(leap));
    let bounce =
        12.0 * hop(leap) + 14.0 * hop(phase(joy, 0.35, 0.7)) + 7.0 * hop(phase(joy, 0.7, 1.0));
    let tilt = 0.025 * leap - 0.05 * hop(phase(joy, 0.35, 0.7));
    draw_puppet(
        &mut pen.at((x, y - bounce), 1.0).turned(tilt),
        pose,
        PARTS as f32,
        settle(leap),
    );
}

/// Draws the parts that are still to come, faintly.
fn draw_outline(pen: &mut Pen, colors: &Colors, parts: f32) {
    let mut lines = vec![circle(HEAD, HEAD_RADIUS, 32), vec![(0.0, 1.0), (0.0, 23.0)]];
    lines.extend(LIMBS.map(|(hanging, _)| hanging.to_vec()));
    for line in lines.iter().skip(parts as usize) {
        pen.dashed(line, 1.1, mix(colors.line, colors.muted, 0.35));
    }
}

/// Draws so many parts. `jump` goes from the hanging pose at 0 to the jumping one at 1.
fn draw_puppet(pen: &mut Pen, pose: Pose, parts: f32, jump: f32) {
    let grown = |part: usize| (parts - part as f32).clamp(0.0, 1.0);
    for (index, (hanging, jumping)) in LIMBS.into_iter().enumerate() {
        let joints = [0, 1, 2].map(|joint| between(hanging[joint], jumping[joint], jump));
        draw_limb(pen, joints, grown(2 + index));
    }
    if grown(1) > 0.0 {
        let pen = &mut pen.at((0.0, 0.0), grown(1));
        pen.line(
            &[
                (-3.5, 4.5),
                (3.5, 4.5),
                (3.0, 20.5),
                (-3.0, 20.5),
                (-3.5, 4.5),
            ],
            8.0,
            COAT,
        );
        pen.disc((0.0, 8.0), 1.3, BUTTON);
        pen.disc((0.0, 14.5), 1.3, BUTTON);
    }
    if grown(0) > 0.0 {
        let pen = &mut pen.at(HEAD, HEAD_RADIUS * grown(0));
        pen.line(&[(-0.2, -1.05), (0.2, -1.05)], 0.3, GRAIN);
        pen.disc((0.0, 0.0), 1.0, GRAIN);
        pen.disc((0.0, 0.0), 0.93, PINE);
        pen.line(
            &[(-0.5, -0.58), (-0.1, -0.7), (0.35, -0.66)],
            0.05,
            mix(PINE, GRAIN, 0.5),
        );
        face(pen, pose.mood());
    }
}

/// Draws the first share of a limb of two rods.
fn draw_limb(pen: &mut Pen, [top, middle, end]: [Spot; 3], share: f32) {
    let rod = mix(PINE, GRAIN, 0.25);
    if share > 0.0 {
        pen.line(
            &[top, between(top, middle, phase(share, 0.0, 0.5))],
            3.8,
            rod,
        );
    }
    if share > 0.5 {
        pen.line(
            &[middle, between(middle, end, phase(share, 0.5, 1.0))],
            3.6,
            rod,
        );
    }
    if share >= 0.5 {
        pen.disc(middle, 2.2, GRAIN);
    }
    if share >= 1.0 {
        pen.disc(end, 2.6, rod);
    }
}
