//! A level with everyone on it, for play and replay. A cell is the unit of the drawing's lengths.

use iced::widget::canvas::Frame;
use iced::widget::stack;
use iced::{Color, Fill, Point, border, color};

use super::terrain::{self, middle};
use super::{cards, figures};
use crate::controller::towers::play::Message;
use crate::model::engine::Rules;
use crate::model::towers::{Attack, Blow, Cell, Field, Orc, Race, Towers};
use crate::text::tr;
use crate::view::theme::Colors;
use crate::view::widget::art::{Gesture, art};
use crate::view::widget::paint::{Anchor, Painter, paint};
use crate::view::widget::pen::{Pen, arc, between};
use crate::view::{Element, Ui};

const BREACH_COLOR: Color = color!(0xF0614A);
const CRITICAL_COLOR: Color = color!(0xFFD23F);
const KILL_COLOR: Color = color!(0xEDF1EA);
const AXE_COLOR: Color = color!(0xDCE3EA);

/// An orc's size, and its size as it starts to appear at the entrance.
const ORC_SIZE: f32 = 0.95;
const NEW_ORC_SIZE: f32 = 0.4;
/// The burst behind a tower that an orc has reached: its first radius, and how much it grows.
const BREACH_RADIUS: f32 = 0.7;
const BREACH_GROWTH: f32 = 0.5;
/// The share of a turn's motion for which arrows fly and axes swing.
const FLIGHT: f32 = 0.6;
/// The radius of the burst where a blow lands.
const HIT_RADIUS: f32 = 0.18;
const KILL_RADIUS: f32 = 0.32;
const CRITICAL_RADIUS: f32 = 0.45;
/// How strongly the cells within a defender's reach are tinted, on the road and off it.
const ROAD_TINT: f32 = 0.5;
const GRASS_TINT: f32 = 0.2;
/// The size of a defender that has not been placed yet.
const AIMED_SIZE: f32 = 0.85;
/// A defender's badge, in pixels.
const BADGE_DIAMETER: f32 = 17.0;
const BADGE_TEXT: f32 = 11.0;

/// A defender that may be about to be placed.
#[derive(Clone, Copy, Hash)]
pub struct Aim {
    pub race: Race,
    pub cell: Cell,
    pub is_allowed: bool,
}

/// What the battlefield shows.
#[derive(Clone, Copy)]
pub struct Battlefield<'a> {
    pub state: &'a Towers,
    /// The state's level, or the one just cleared.
    pub field: &'a Field,
    /// How far the last turn's motion has got, from 0 to 1.
    pub glide: f32,
    pub aim: Option<Aim>,
    /// Whether the pointer aims and places defenders.
    pub takes_pointer: bool,
}

impl<'a> Battlefield<'a> {
    /// The battlefield, `side` pixels square.
    pub fn view(self, ui: Ui<'a>, side: f32) -> Element<'a> {
        let field = self.field;
        let orcs: Vec<_> = field.orcs.iter().map(|orc| (orc.step, orc.life)).collect();
        let posts: Vec<_> = field.defenders.iter().map(|defender| defender.at).collect();
        let label = tr!(
            ui.text,
            "label-battlefield",
            level = field.level_index + 1,
            defenders = posts.len(),
            orcs = orcs.len()
        );
        let health = cards::health(self.state).map(f32::to_bits);
        let depends_on = (
            &field.paths,
            orcs,
            posts,
            health,
            self.glide.to_bits(),
            self.aim,
        );
        let mut drawing = art(label, ui.colors, depends_on, move |frame| {
            self.draw(frame, ui.colors);
        });
        if self.takes_pointer {
            drawing = terrain::on_cell(drawing, field.level(), side, |gesture, cell| {
                Some(match gesture {
                    Gesture::Press => Message::Place(cell?).into(),
                    Gesture::Hover | Gesture::Drag => Message::MoveCursor(cell).into(),
                })
            });
        }
        let shows_damage = field.is_cleared() || self.state.outcome().is_some();
        stack![drawing, shows_damage.then(|| badges(ui, field))].into()
    }

    fn draw(&self, frame: &mut Frame, colors: &Colors) {
        let field = self.field;
        let pen = &mut terrain::draw(frame, colors, field.level(), &field.paths);
        if let Some(aim) = self.aim.filter(|aim| aim.is_allowed) {
            draw_reach(pen, colors, field, aim);
        }
        let is_moving = self.glide < 1.0;
        for orc in &field.orcs {
            self.draw_orc(pen, orc);
        }
        if is_moving {
            for orc in &field.last_turn.breaches {
                self.draw_orc(pen, orc);
            }
        }
        self.draw_towers(pen);
        for defender in &field.defenders {
            figures::defender(&mut pen.at(middle(defender.at), 1.0), defender.race);
        }
        // A paused turn keeps its blows, but a cleared level does not.
        if is_moving || !field.is_cleared() {
            for attack in &field.last_turn.attacks {
                draw_attack(pen, colors, attack, self.glide / FLIGHT);
            }
        }
        if let Some(aim) = self.aim {
            draw_aim(pen, colors, aim);
        }
    }

    fn draw_orc(&self, pen: &mut Pen, orc: &Orc) {
        let path = &self.field.paths[orc.path];
        let came_from = path[orc.step.saturating_sub(1)];
        let spot = between(middle(came_from), middle(path[orc.step]), self.glide);
        let size = match orc.step {
            0 => NEW_ORC_SIZE + (ORC_SIZE - NEW_ORC_SIZE) * self.glide,
            _ => ORC_SIZE,
        };
        figures::orc(
            &mut pen.at(spot, size),
            orc.life as f32 / orc.full_life as f32,
        );
    }

    fn draw_towers(&self, pen: &mut Pen) {
        let field = self.field;
        let health = cards::health(self.state);
        for (index, (path, tower)) in field.paths.iter().zip(&field.level().towers).enumerate() {
            let spot = middle(path[path.len() - 1]);
            if field.last_turn.breaches.iter().any(|orc| orc.path == index) {
                let radius = BREACH_RADIUS + BREACH_GROWTH * self.glide;
                figures::burst(&mut pen.at(spot, radius), BREACH_COLOR);
            }
            figures::tower(&mut pen.at(spot, 1.0), tower + 1, health[*tower]);
        }
    }
}

/// Tints the cells that the aimed defender would reach, and dots those on a road.
fn draw_reach(pen: &mut Pen, colors: &Colors, field: &Field, aim: Aim) {
    const DOT_RADIUS: f32 = 0.12;
    for cell in field.level().cells() {
        if !aim.race.reaches(aim.cell, cell) {
            continue;
        }
        if field.on_path(cell) {
            terrain::fill(pen, cell, colors.accent.scale_alpha(ROAD_TINT));
            pen.disc(middle(cell), DOT_RADIUS, colors.card);
        } else {
            terrain::fill(pen, cell, colors.accent.scale_alpha(GRASS_TINT));
        }
    }
}

/// Draws the aimed defender, or a cross where it may not stand.
fn draw_aim(pen: &mut Pen, colors: &Colors, aim: Aim) {
    let color = if aim.is_allowed {
        colors.accent
    } else {
        colors.bad
    };
    terrain::outline(pen, aim.cell, color);
    let pen = &mut pen.at(middle(aim.cell), AIMED_SIZE);
    if aim.is_allowed {
        figures::defender(pen, aim.race);
    } else {
        figures::cross(pen, color);
    }
}

/// Draws an arrow or an axe that has `flown` a share of its way, and from 1 on where it landed.
fn draw_attack(pen: &mut Pen, colors: &Colors, attack: &Attack, flown: f32) {
    let along = |share| between(middle(attack.from), middle(attack.to), share);
    if flown < 1.0 {
        match attack.race {
            Race::Elf => {
                let tail = along((flown - 0.25).max(0.1));
                let tip = along(flown.max(0.15));
                pen.line(&[tail, tip], 0.06, colors.text);
            }
            Race::Dwarf => {
                let grip = along(0.25);
                let head = along(0.3 + 0.6 * flown);
                let blade = arc(head, 0.22, flown, flown + 0.55, 5);
                pen.line(&[grip, head], 0.09, colors.wood);
                pen.shape(&blade, AXE_COLOR);
            }
        }
        return;
    }
    /// A plain hit is drawn just short of the orc, so that several can be told apart.
    const JUST_SHORT: f32 = 0.92;
    let (spot, radius, color) = match attack.blow {
        Blow::Miss => return,
        Blow::Critical => (along(1.0), CRITICAL_RADIUS, CRITICAL_COLOR),
        _ if attack.kills => (along(1.0), KILL_RADIUS, KILL_COLOR),
        _ => (along(JUST_SHORT), HIT_RADIUS, Color::WHITE),
    };
    figures::burst(&mut pen.at(spot, radius), color);
}

/// A badge on the corner of each defender, with its number in the list of damage.
fn badges<'a>(ui: Ui<'a>, field: &'a Field) -> Element<'a> {
    let colors = ui.colors;
    let draw = move |painter: &mut Painter| {
        let cell_side = painter.size.width / f32::from(field.level().size);
        let radius = BADGE_DIAMETER / 2.0;
        for (index, defender) in field.defenders.iter().enumerate() {
            let Cell(row, column) = defender.at;
            let right = (f32::from(column + 1) * cell_side).min(painter.size.width - radius);
            let top = (f32::from(row) * cell_side).max(radius);
            let center = Point::new(right, top);
            let edge = border::color(colors.card).width(1);
            painter.bordered_disc(center, BADGE_DIAMETER, colors.accent, edge);
            let number = (index + 1).to_string();
            painter.text(number, center, Anchor::Center, BADGE_TEXT, colors.on_accent);
        }
    };
    paint(tr!(ui.text, "label-badges"), Fill, Fill, draw).into()
}
