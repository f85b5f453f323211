//! The arrows, axes and deaths of the last turn. A cell is the unit of every length.

use iced::{Color, color};

use super::battlefield::{Battlefield, standing};
use super::enemies;
use super::figures::{self, WOOD};
use super::terrain::middle;
use crate::model::towers::{Attack, Blow, Cell, Race, Turn};
use crate::view::theme::Colors;
use crate::view::widget::easing::{phase, settle};
use crate::view::widget::pen::{Pen, Spot, arc, between, circle};

/// The share of a turn's motion for which arrows fly and axes swing.
pub const FLIGHT: f32 = 0.45;
const CRITICAL_COLOR: Color = color!(0xFFD23F);
const AXE_COLOR: Color = color!(0xDCE3EA);
const SMOKE: Color = color!(0xF3F5F1);
/// The radius of the burst where a blow lands.
const HIT_RADIUS: f32 = 0.17;
const CRITICAL_RADIUS: f32 = 0.36;
/// The share of the way at which an arrow starts, so that a flight of them does not hide the elf.
const BOW_REACH: f32 = 0.22;
/// How long an arrow is, and half of how thick.
const ARROW_LENGTH: f32 = 0.6;
const ARROW_REACH: f32 = 0.028;

pub fn draw(pen: &mut Pen, colors: &Colors, battlefield: &Battlefield) {
    let turn = &battlefield.field.last_turn;
    let flown = battlefield.glide / FLIGHT;
    for orc in turn.fallen() {
        let spot = battlefield.spot_of_target(orc);
        if flown < 1.0 {
            enemies::draw(
                &mut standing(pen, spot, enemies::size(orc.enemy)),
                orc.enemy,
            );
        } else {
            puff(
                &mut pen.at(spot, enemies::size(orc.enemy)),
                phase(battlefield.glide, FLIGHT, 1.0),
            );
        }
    }
    for (index, attack) in turn.attacks.iter().enumerate() {
        let target = battlefield.spot_of_target(&attack.target);
        match attack.by {
            Some((Race::Elf, post)) if flown < 1.0 => arrow(
                pen,
                between(middle(post), target, BOW_REACH),
                target,
                flown,
                colors.text,
            ),
            Some((Race::Dwarf, post)) if flown < 1.0 => axe(pen, middle(post), target, flown),
            _ if flown < 1.0 => {}
            // One spark on each enemy is as much as can be told apart.
            _ if attack.blow == Blow::Hit && is_struck_again(turn, index) => {}
            _ => impact(pen, attack, target),
        }
    }
    if let Some(cell) = turn.volley.filter(|_| flown < 1.0) {
        volley(pen, cell, flown, colors.text);
    }
}

/// Whether a later blow of the turn landed on the same enemy as this one.
fn is_struck_again(turn: &Turn, index: usize) -> bool {
    let target = &turn.attacks[index].target;
    turn.attacks[index + 1..]
        .iter()
        .any(|later| later.damage > 0 && later.target.is_same_enemy(target))
}

/// An arrow that has `flown` a share of its way. It is one shape, since a stroke costs far more.
pub fn arrow(pen: &mut Pen, from: Spot, to: Spot, flown: f32, color: Color) {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(ARROW_LENGTH);
    let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let start = ARROW_LENGTH / length;
    let (x, y) = between(from, to, start + (1.0 - start) * flown);
    let spot = |back: f32, aside: f32| (x - dx * back + dy * aside, y - dy * back - dx * aside);
    let (head, barb) = (0.18, 3.0 * ARROW_REACH);
    let outline = [
        spot(0.0, 0.0),
        spot(head, barb),
        spot(head, ARROW_REACH),
        spot(ARROW_LENGTH, ARROW_REACH),
        spot(ARROW_LENGTH, -ARROW_REACH),
        spot(head, -ARROW_REACH),
        spot(head, -barb),
    ];
    pen.shape(&outline, color);
}

fn axe(pen: &mut Pen, from: Spot, to: Spot, flown: f32) {
    let head = between(from, to, 0.3 + 0.6 * flown);
    pen.line(&[between(from, to, 0.25), head], 0.08, WOOD);
    pen.shape(&arc(head, 0.24, flown, flown + 0.55, 5), AXE_COLOR);
}

/// Arrows that fall on a cell and on those round it.
fn volley(pen: &mut Pen, cell: Cell, flown: f32, color: Color) {
    let center = middle(cell);
    for (x, y) in circle(center, 1.0, 10).into_iter().chain([center]) {
        arrow(pen, (x - 1.2, y - 3.0), (x, y), flown, color);
    }
}

/// A spark on the side that a blow came from.
fn impact(pen: &mut Pen, attack: &Attack, target: Spot) {
    let spot = attack
        .by
        .map_or(target, |(_, post)| between(target, middle(post), 0.12));
    match attack.blow {
        Blow::Miss => {}
        _ if attack.target.life == 0 => {}
        Blow::Hit => figures::burst(&mut pen.at(spot, HIT_RADIUS), Color::WHITE),
        Blow::Critical => figures::burst(&mut pen.at(spot, CRITICAL_RADIUS), CRITICAL_COLOR),
    }
}

/// The smoke that a fallen enemy leaves, as it spreads and thins.
fn puff(pen: &mut Pen, progress: f32) {
    let spread = 0.12 + 0.2 * settle(progress);
    for spot in circle((0.0, -0.05), spread, 5).into_iter().skip(1) {
        pen.disc(
            spot,
            0.24 - 0.1 * progress,
            SMOKE.scale_alpha(0.95 - 0.25 * progress),
        );
    }
}
