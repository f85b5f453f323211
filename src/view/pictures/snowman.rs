//! A snowman who starts whole, melts with each miss, and is restored by a win.

use iced::{Color, color};

use super::{INK, Pose, RED, face};
use crate::view::theme::Colors;
use crate::view::widget::easing::{hop, phase, settle};
use crate::view::widget::pen::{Pen, SIDES, Spot, circle};

const SNOW: Color = color!(0xFFFFFF);
const SNOW_EDGE: Color = color!(0xA9C4D8);
const WATER: Color = color!(0x9CCBEA);
const CARROT: Color = color!(0xF58F4C);
const HAT: Color = color!(0x3D4F63);

/// Where he stands.
const FEET: Spot = (52.0, 93.0);
const SUN: Spot = (94.0, 16.0);

pub fn draw(pen: &mut Pen, colors: &Colors, pose: Pose) {
    let joy = pose.joy.unwrap_or(0.0);
    let cheer = settle(phase(joy, 0.0, 0.3));
    let melted = pose.share() * (1.0 - cheer);
    draw_sun(&mut pen.at(SUN, 4.0 + 5.0 * melted), colors);
    pen.oval((54.0, 94.0), (50.0, 5.0), colors.grass);
    pen.oval(
        (FEET.0, 93.5),
        (20.0 + 24.0 * melted, 3.0 + 1.8 * melted),
        WATER,
    );

    let bounce = 9.0 * hop(phase(joy, 0.3, 0.65)) + 5.0 * hop(phase(joy, 0.65, 1.0));
    let pen = &mut pen.at((FEET.0, FEET.1 - bounce), 1.0);
    // The lower balls sink and spread, and the head comes down on top of them.
    let base = (19.0 + 5.0 * melted, 17.0 - 14.5 * melted);
    let belly = (14.0 - 3.0 * melted, 13.0 - 11.5 * melted);
    let head_radius = 11.0 - 3.0 * melted;
    let belly_y = -1.7 * base.1 - 0.6 * belly.1;
    let neck_y = belly_y - 0.85 * belly.1;

    for side in SIDES {
        let droop = 0.1 * melted - 0.07 * cheer;
        let pen = &mut pen
            .at((side * belly.0 * 0.8, belly_y - 2.0), 1.0)
            .turned(side * droop);
        pen.line(
            &[(0.0, 0.0), (side * 15.0, -7.0), (side * 20.0, -6.5)],
            1.8,
            colors.wood,
        );
        pen.line(
            &[(side * 15.0, -7.0), (side * 17.0, -12.0)],
            1.6,
            colors.wood,
        );
    }
    draw_snow(pen, (0.0, -base.1 + 1.0), base);
    draw_snow(pen, (0.0, belly_y), belly);
    for down in [-0.1, 0.45] {
        pen.disc((0.0, belly_y + down * belly.1), 1.3, INK);
    }
    let pen = &mut pen.at((0.0, neck_y), 1.0).turned(0.045 * melted);
    draw_snow(pen, (0.0, -0.8 * head_radius), (head_radius, head_radius));
    pen.line(&[(-8.0, 0.5), (0.0, 2.0), (8.0, 0.5)], 3.6, RED);
    pen.line(&[(5.0, 1.5), (7.0, 10.0 - 8.0 * melted)], 3.4, RED);
    draw_head(&mut pen.at((0.0, -0.85 * head_radius), head_radius), pose);
}

fn draw_sun(pen: &mut Pen, colors: &Colors) {
    pen.disc((0.0, 0.0), 1.0, colors.gold);
    for (x, y) in circle((0.0, 0.0), 1.0, 8) {
        pen.line(&[(1.3 * x, 1.3 * y), (1.6 * x, 1.6 * y)], 0.18, colors.gold);
    }
}

fn draw_snow(pen: &mut Pen, center: Spot, (across, down): (f32, f32)) {
    pen.oval(center, (across + 0.8, down + 0.8), SNOW_EDGE);
    pen.oval(center, (across, down), SNOW);
}

/// Draws the face and the hat, on a head of radius 1.
fn draw_head(pen: &mut Pen, pose: Pose) {
    face(pen, pose.mood());
    pen.shape(&[(-0.06, 0.0), (0.62, 0.13), (-0.06, 0.24)], CARROT);
    pen.shape(
        &[(-0.55, -0.75), (-0.6, -1.7), (0.6, -1.7), (0.55, -0.75)],
        HAT,
    );
    pen.line(&[(-0.47, -1.0), (0.47, -1.0)], 0.2, RED);
    pen.line(&[(-0.9, -0.78), (0.9, -0.78)], 0.2, HAT);
}
