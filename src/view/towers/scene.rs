//! The picture on the home screen: a dwarf and an elf guard a tower from two orcs.

use iced::widget::canvas::Frame;

use super::scenery::Palette;
use super::{enemies, figures};
use crate::model::towers::{Enemy, Race, Scenery};
use crate::view::theme::Colors;
use crate::view::widget::pen::Pen;

pub fn draw(frame: &mut Frame, colors: &Colors) {
    let palette = Palette::new(Scenery::Meadow, colors);
    let pen = &mut Pen::fitting(frame, 6.4, 3.5);
    pen.line(&[(1.0, 2.85), (5.95, 2.85)], 0.85, palette.road);
    palette.tree(&mut pen.at((5.8, 0.75), 1.3));
    figures::tower(&mut pen.at((0.95, 2.35), 1.85), 1, 1.0);
    figures::defender(&mut pen.at((2.7, 1.3), 1.6), Race::Dwarf, 0);
    figures::defender(&mut pen.at((4.3, 1.25), 1.6), Race::Elf, 0);
    for (x, enemy, life) in [(3.5, Enemy::Orc, 0.35), (5.1, Enemy::ShieldBearer, 0.9)] {
        let pen = &mut pen.at((x, 2.65), 1.25);
        enemies::draw(pen, enemy);
        enemies::life_bar(pen, life);
    }
}
