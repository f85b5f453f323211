//! The words and figures on a battlefield. Lengths are in pixels.

use iced::{Point, Rectangle, Size, border};

use super::battlefield::Battlefield;
use super::blows::FLIGHT;
use super::terrain::middle;
use crate::model::towers::{Cell, Orc};
use crate::text::tr;
use crate::view::Ui;
use crate::view::widget::easing::phase;
use crate::view::widget::paint::{Anchor, Painter, text_width};
use crate::view::widget::pen::Spot;

/// A defender's badge.
const BADGE_DIAMETER: f32 = 17.0;
const BADGE_TEXT: f32 = 11.0;
/// A tower's plate: its height, and the room at each end of its words.
const PLATE_HEIGHT: f32 = 22.0;
const PLATE_PADDING: f32 = 9.0;

/// Only the heaviest wounds of a turn get a figure. More would hide the enemies.
const MOST_WOUNDS: usize = 3;
const WOUND_TEXT: f32 = 12.0;
const WOUND_HEIGHT: f32 = 15.0;

/// What the towers' plates say, as a sentence.
pub fn in_words(ui: Ui, battlefield: &Battlefield) -> String {
    let plate = |(tower, _): (usize, Cell)| {
        format!(
            "{}: {}",
            tr!(ui.text, "tower", n = tower + 1),
            battlefield.towers[tower].figures()
        )
    };
    let plates: Vec<_> = battlefield
        .field
        .land
        .tower_cells()
        .into_iter()
        .map(plate)
        .collect();
    plates.join(". ")
}

pub fn draw(painter: &mut Painter, ui: Ui, battlefield: &Battlefield) {
    let cell_side = painter.size.width / f32::from(battlefield.field.land.size);
    draw_plates(painter, ui, battlefield, cell_side);
    if battlefield.has_badges {
        draw_badges(painter, ui, battlefield, cell_side);
    } else if battlefield.shows_blows() && battlefield.glide >= FLIGHT {
        draw_wounds(painter, ui, battlefield, cell_side);
    }
}

/// Where a spot of the board is, in pixels.
fn point((x, y): Spot, cell_side: f32) -> Point {
    Point::new(x * cell_side, y * cell_side)
}

/// Each tower's resistance, after its number if there are two.
fn draw_plates(painter: &mut Painter, ui: Ui, battlefield: &Battlefield, cell_side: f32) {
    let mut plates: Vec<Rectangle> = Vec::new();
    for (tower, cell) in battlefield.field.land.tower_cells() {
        let words = battlefield.towers[tower].figures();
        let has_number = battlefield.tower_count > 1;
        let number_room = if has_number { BADGE_DIAMETER } else { 0.0 };
        let size = Size::new(
            text_width(&words, ui.font.caption) + 2.0 * PLATE_PADDING + number_room,
            PLATE_HEIGHT,
        );
        let plate = place_plate(battlefield, cell, size, cell_side, &plates);
        painter.panel(
            plate,
            ui.colors.card,
            border::rounded(PLATE_HEIGHT / 2.0)
                .color(ui.colors.line)
                .width(1),
        );
        if has_number {
            badge(
                painter,
                ui,
                Point::new(plate.x + PLATE_HEIGHT / 2.0, plate.center_y()),
                tower + 1,
            );
        }
        let color = battlefield.towers[tower].color(ui.colors, ui.colors.text);
        let end = Point::new(plate.x + plate.width - PLATE_PADDING, plate.center_y());
        painter.text(words, end, Anchor::Right, ui.font.caption, color);
        plates.push(plate);
    }
}

/// Each defender's number in the list of damage.
fn draw_badges(painter: &mut Painter, ui: Ui, battlefield: &Battlefield, cell_side: f32) {
    let radius = BADGE_DIAMETER / 2.0;
    for (index, defender) in battlefield.field.defenders.iter().enumerate() {
        let (x, y) = middle(defender.at);
        let corner = point((x + 0.5, y - 0.5), cell_side);
        badge(
            painter,
            ui,
            Point::new(
                corner.x.min(painter.size.width - radius),
                corner.y.max(radius),
            ),
            index + 1,
        );
    }
}

/// The life just lost, rising over the enemies that lost most. Where two figures would
/// overlap, only the heavier shows.
fn draw_wounds(painter: &mut Painter, ui: Ui, battlefield: &Battlefield, cell_side: f32) {
    let rise = 0.2 * phase(battlefield.glide, FLIGHT, 1.0);
    let mut tags: Vec<Rectangle> = Vec::new();
    for (orc, damage) in heaviest_wounds(battlefield) {
        let (x, y) = battlefield.spot_of_target(&orc);
        let words = format!("−{damage}");
        let size = Size::new(
            text_width(&words, WOUND_TEXT) + WOUND_HEIGHT / 2.0,
            WOUND_HEIGHT,
        );
        let center = point((x, y - 0.8 - rise), cell_side);
        let tag = on_board(
            (center.x - size.width / 2.0, center.y - size.height / 2.0),
            size,
            painter.size.width,
        );
        if tags.iter().any(|heavier| heavier.intersects(&tag)) {
            continue;
        }
        tags.push(tag);
        painter.bar(tag, WOUND_HEIGHT / 2.0, ui.colors.card);
        painter.text(
            words,
            tag.center(),
            Anchor::Center,
            WOUND_TEXT,
            ui.colors.bad,
        );
    }
}

/// A box with this corner, or as near it as keeps the box on a board of some side.
fn on_board((left, top): Spot, size: Size, side: f32) -> Rectangle {
    let within = |start: f32, length: f32| start.min(side - length).max(0.0).round();
    Rectangle::new(
        Point::new(within(left, size.width), within(top, size.height)),
        size,
    )
}

/// The place beside a tower where its plate hides least of other plates, the defenders and the roads.
fn place_plate(
    battlefield: &Battlefield,
    tower: Cell,
    size: Size,
    cell_side: f32,
    others: &[Rectangle],
) -> Rectangle {
    let land = &battlefield.field.land;
    let side = cell_side * f32::from(land.size);
    let Point { x, y } = point(middle(tower), cell_side);
    let (level, centered) = (y - size.height / 2.0, x - size.width / 2.0);
    let corners = [
        (centered, y + 0.6 * cell_side),
        (x + 0.7 * cell_side, level),
        (x - 0.7 * cell_side - size.width, level),
        (centered, y - 1.5 * cell_side - size.height),
    ];
    let hidden = |plate: &Rectangle| {
        let is_under = |cell: &&Cell| {
            plate
                .expand(cell_side / 3.0)
                .contains(point(middle(**cell), cell_side))
        };
        let roads = land.paths.iter().flatten().filter(is_under).count();
        let posts = battlefield
            .field
            .defenders
            .iter()
            .map(|defender| &defender.at);
        (
            others.iter().any(|other| other.intersects(plate)),
            is_under(&&tower),
            posts.filter(is_under).count(),
            roads,
        )
    };
    corners
        .into_iter()
        .map(|corner| on_board(corner, size, side))
        .min_by_key(hidden)
        .unwrap_or_default()
}

fn badge(painter: &mut Painter, ui: Ui, center: Point, number: usize) {
    painter.bordered_disc(
        center,
        BADGE_DIAMETER,
        ui.colors.accent,
        border::color(ui.colors.card).width(1),
    );
    painter.text(
        number.to_string(),
        center,
        Anchor::Center,
        BADGE_TEXT,
        ui.colors.on_accent,
    );
}

/// The enemies that lost most life in the last turn, with how much.
fn heaviest_wounds(battlefield: &Battlefield) -> Vec<(Orc, u32)> {
    let mut wounds: Vec<(Orc, u32)> = Vec::new();
    for attack in battlefield
        .field
        .last_turn
        .attacks
        .iter()
        .filter(|attack| attack.damage > 0)
    {
        match wounds
            .iter_mut()
            .find(|(orc, _)| orc.is_same_enemy(&attack.target))
        {
            Some((_, damage)) => *damage += attack.damage,
            None => wounds.push((attack.target, attack.damage)),
        }
    }
    wounds.sort_by_key(|(_, damage)| std::cmp::Reverse(*damage));
    wounds.truncate(MOST_WOUNDS);
    wounds
}
