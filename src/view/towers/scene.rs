//! The picture on the home screen: a dwarf and an elf guard a tower from two orcs.

use iced::widget::canvas::Frame;
use iced::{Color, color};

use super::figures;
use crate::model::towers::Race;
use crate::view::theme::Colors;
use crate::view::widget::pen::{Pen, arc};

const SHADOW: Color = Color::from_rgba(0.0, 0.0, 0.0, 0.14);
const RED: Color = color!(0xC8452F);
const PINE: Color = color!(0x3C8552);

pub fn draw(frame: &mut Frame, colors: &Colors) {
    let pen = &mut Pen::fitting(frame, 6.4, 3.5);
    pen.line(&[(1.0, 2.85), (5.95, 2.85)], 0.85, colors.road);
    tree(&mut pen.at((5.8, 0.7), 1.15), colors);
    pen.oval((0.95, 3.25), (0.9, 0.15), SHADOW);
    pen.line(&[(0.95, 1.7), (0.95, 0.75)], 0.07, colors.muted);
    pen.shape(&[(0.98, 0.75), (1.55, 0.95), (0.98, 1.15)], RED);
    figures::tower(&mut pen.at((0.95, 2.4), 1.75), 1, 1.0);
    dwarf(&mut pen.at((2.75, 1.2), 1.15), colors);
    elf(&mut pen.at((4.3, 1.1), 1.15), colors);
    for (x, life) in [(3.5, 0.35), (5.1, 0.9)] {
        let pen = &mut pen.at((x, 2.6), 0.9);
        body(pen, color!(0x5A4632), 0.7);
        figures::orc(pen, life);
    }
}

/// A body under a head that is at the origin, standing on its shadow so far below.
fn body(pen: &mut Pen, color: Color, feet: f32) {
    pen.oval((0.0, feet), (0.42, 0.09), SHADOW);
    pen.line(
        &[
            (-0.12, 0.35),
            (0.12, 0.35),
            (0.16, feet - 0.14),
            (-0.16, feet - 0.14),
            (-0.12, 0.35),
        ],
        0.28,
        color,
    );
}

fn dwarf(pen: &mut Pen, colors: &Colors) {
    body(pen, color!(0x8E2F2B), 0.72);
    pen.line(&[(0.5, 0.62), (0.5, -0.15)], 0.07, colors.wood);
    pen.shape(
        &[
            (0.5, -0.1),
            (0.68, -0.2),
            (0.78, 0.0),
            (0.7, 0.2),
            (0.5, 0.08),
        ],
        color!(0x8C99A6),
    );
    figures::defender(pen, Race::Dwarf);
}

fn elf(pen: &mut Pen, colors: &Colors) {
    body(pen, color!(0x2E8B6B), 0.82);
    let bow = arc((0.22, 0.35), 0.48, 0.08, 0.42, 12);
    pen.line(&[bow[0], bow[12]], 0.02, colors.card);
    pen.line(&bow, 0.06, colors.wood);
    figures::defender(pen, Race::Elf);
}

fn tree(pen: &mut Pen, colors: &Colors) {
    pen.block((-0.06, 0.3), (0.12, 0.25), colors.wood);
    pen.shape(&[(0.0, -0.25), (0.4, 0.35), (-0.4, 0.35)], PINE);
    pen.shape(&[(0.0, -0.52), (0.3, 0.02), (-0.3, 0.02)], color!(0x4C9A62));
}
