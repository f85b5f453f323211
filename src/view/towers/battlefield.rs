//! A field with everyone on it, for play and replay. A cell is the unit of the drawing's lengths.

use iced::Fill;
use iced::widget::stack;

use super::aim::Aim;
use super::resistance::Resistance;
use super::terrain::{self, middle};
use super::{blows, enemies, figures, labels};
use crate::controller::towers::play::Message;
use crate::model::towers::{Battle, Cell, Defender, Field, HALVES, Orc, Stream};
use crate::text::tr;
use crate::view::theme::Colors;
use crate::view::widget::art::{Gesture, art};
use crate::view::widget::paint::paint;
use crate::view::widget::pen::{Pen, Spot, between};
use crate::view::{Element, Ui};

/// Sizes in cells, and how far above its cell's middle each figure stands.
const DEFENDER_SIZE: f32 = 1.15;
const TOWER_SIZE: f32 = 1.45;
const RISE: f32 = 0.1;
/// How near the board's edges their middles come.
const DEFENDER_HEADROOM: f32 = 0.75;
const TOWER_MARGIN: f32 = 0.7;
const TOWER_HEADROOM: f32 = 1.3;
/// The share of its size that an enemy has as it starts to appear at the entrance.
const NEW_ORC_SHARE: f32 = 0.4;
/// The burst behind a tower that an enemy has reached: its first radius, and how much it grows.
const BREACH_RADIUS: f32 = 0.9;
const BREACH_GROWTH: f32 = 0.6;

/// What the battlefield shows.
#[derive(Clone, Copy)]
pub struct Battlefield<'a> {
    /// The battle's own field, or the level just cleared.
    pub field: &'a Field,
    pub towers: [Resistance; 2],
    pub tower_count: usize,
    /// How far the last turn's motion has got, from 0 to 1.
    pub glide: f32,
    pub aim: Aim,
    /// Whose roads are marked until the first turn.
    pub expected: &'a [Stream],
    /// Whether the defenders show their numbers in the list of damage.
    pub has_badges: bool,
    pub takes_pointer: bool,
}

impl<'a> Battlefield<'a> {
    /// A battle as it stands, with nothing aimed.
    pub fn of(state: &'a impl Battle, glide: f32) -> Self {
        Self {
            field: state.field(),
            towers: Resistance::of(state),
            tower_count: state.tower_count(),
            glide,
            aim: Aim::default(),
            expected: &[],
            has_badges: state.outcome().is_some(),
            takes_pointer: false,
        }
    }

    /// The battlefield, `side` pixels square.
    pub fn view(self, ui: Ui<'a>, side: f32) -> Element<'a> {
        let (field, colors) = (self.field, ui.colors);
        let posts: Vec<_> = field.defenders.iter().map(|defender| defender.at).collect();
        let label = tr!(
            ui.text,
            "label-battlefield",
            defenders = posts.len(),
            orcs = field.orcs.len()
        );
        let land = art(
            tr!(ui.text, "label-land"),
            colors,
            (&field.land, posts.clone()),
            move |frame| {
                terrain::draw(
                    &mut terrain::pen(frame, &field.land),
                    colors,
                    &field.land,
                    &posts,
                );
            },
        );
        let roads: Vec<_> = self.expected.iter().map(|stream| stream.path).collect();
        let depends_on = (
            &field.land,
            &field.orcs,
            &field.defenders,
            field.turns,
            roads,
            self.towers,
            self.glide.to_bits(),
            self.aim,
        );
        let mut figures = art(label, colors, depends_on, move |frame| {
            self.draw(&mut terrain::pen(frame, &field.land), colors)
        });
        if self.takes_pointer {
            figures = terrain::on_cell(figures, field.land.size, side, |gesture, cell| {
                Some(match gesture {
                    Gesture::Press => Message::PressCell(cell?).into(),
                    Gesture::Hover | Gesture::Drag => Message::MoveCursor(cell).into(),
                })
            });
        }
        let words = paint(labels::in_words(ui, &self), Fill, Fill, move |painter| {
            labels::draw(painter, ui, &self)
        });
        // A layer of their own keeps the words above the drawings.
        ui.with_parts(stack![land, figures, words], || {
            super::spoken::parts(ui.text, &self)
        })
    }

    /// Whether the last turn's blows show. A paused turn keeps them, but a finished wave does not.
    pub fn shows_blows(&self) -> bool {
        self.glide < 1.0 || (self.field.has_begun() && !self.field.is_cleared())
    }

    /// Where an enemy is, so many halves of a cell along its path.
    fn spot_along(&self, orc: &Orc, halves: f32) -> Spot {
        let path = &self.field.land.paths[orc.path];
        let steps = halves.max(0.0) / HALVES as f32;
        let spot = |step: usize| middle(path[step.min(path.len() - 1)]);
        between(
            spot(steps as usize),
            spot(steps as usize + 1),
            steps.fract(),
        )
    }

    /// Where an enemy that has marched in the last turn is now.
    fn spot_of_marcher(&self, orc: &Orc) -> Spot {
        let to_go = match self.field.last_turn.volley {
            Some(_) => 0.0,
            None => (1.0 - self.glide) * orc.enemy.stride() as f32,
        };
        self.spot_along(orc, orc.marched as f32 - to_go)
    }

    /// Where an enemy that was attacked in the last turn is now. It marched on, unless it fell.
    pub fn spot_of_target(&self, target: &Orc) -> Spot {
        let turn = &self.field.last_turn;
        let stands =
            turn.volley.is_some() || turn.fallen().any(|fallen| fallen.is_same_enemy(target));
        let gone = if stands {
            0.0
        } else {
            self.glide * target.enemy.stride() as f32
        };
        self.spot_along(target, target.marched as f32 + gone)
    }

    fn draw(&self, pen: &mut Pen, colors: &Colors) {
        let field = self.field;
        if !field.has_begun() {
            self.draw_route(pen, colors);
        }
        self.aim.draw_below(pen, colors, field);
        let mut marchers: Vec<_> = field.orcs.iter().collect();
        if self.glide < 1.0 {
            marchers.extend(&field.last_turn.breaches);
        }
        let mut defenders: Vec<_> = field.defenders.iter().collect();
        // Those lower on the board stand in front.
        defenders.sort_by_key(|defender| defender.at.row());
        for defender in defenders {
            draw_defender(pen, defender);
        }
        for orc in marchers.into_iter().rev() {
            self.draw_orc(pen, orc);
        }
        self.draw_towers(pen);
        if self.shows_blows() {
            blows::draw(pen, colors, self);
        }
        self.aim.draw_above(pen, colors);
    }

    /// An arrow on every other cell of the roads that are about to be taken, if there is a choice.
    fn draw_route(&self, pen: &mut Pen, colors: &Colors) {
        let paths = &self.field.land.paths;
        let mut marked: Vec<Cell> = paths.iter().map(|path| path[0]).collect();
        for stream in self.expected.iter().filter(|_| paths.len() > 1) {
            for step in paths[stream.path].windows(2) {
                if (step[0].row() + step[0].column()) % 2 == 0 && !marked.contains(&step[0]) {
                    terrain::arrow(pen, step[0], step[1], colors.bad);
                    marked.push(step[0]);
                }
            }
        }
    }

    fn draw_orc(&self, pen: &mut Pen, orc: &Orc) {
        let is_entering = orc.marched == 0 && self.field.last_turn.volley.is_none();
        let share = if is_entering {
            NEW_ORC_SHARE + (1.0 - NEW_ORC_SHARE) * self.glide
        } else {
            1.0
        };
        let pen = &mut standing(
            pen,
            self.spot_of_marcher(orc),
            enemies::size(orc.enemy) * share,
        );
        enemies::draw(pen, orc.enemy);
        if orc.life < orc.full_life {
            enemies::life_bar(pen, orc.life as f32 / orc.full_life as f32);
        }
    }

    fn draw_towers(&self, pen: &mut Pen) {
        let field = self.field;
        for (tower, cell) in field.land.tower_cells() {
            let mut breaches = field.last_turn.breaches.iter();
            if self.shows_blows() && breaches.any(|orc| field.land.towers[orc.path] == tower) {
                let radius = BREACH_RADIUS + BREACH_GROWTH * self.glide;
                figures::burst(&mut pen.at(middle(cell), radius), figures::RED);
            }
            draw_tower(
                pen,
                field.land.size,
                cell,
                tower,
                self.towers[tower].share(),
            );
        }
    }
}

/// A pen for a figure of some size whose feet are on a spot's cell.
pub fn standing<'a>(pen: &'a mut Pen, (x, y): Spot, size: f32) -> Pen<'a> {
    pen.at((x, y - RISE - (size - 1.0).max(0.0) / 3.0), size)
}

pub fn draw_defender(pen: &mut Pen, defender: &Defender) {
    let (x, y) = middle(defender.at);
    figures::defender(
        &mut standing(pen, (x, y.max(DEFENDER_HEADROOM)), DEFENDER_SIZE),
        defender.race,
        defender.upgrades,
    );
}

/// A tower, counting from 0, with this share of its resistance. One on the edge of a board of
/// some size stands a little further in, so that all of it shows.
pub fn draw_tower(pen: &mut Pen, size: u8, cell: Cell, tower: usize, health: f32) {
    let (x, y) = middle(cell);
    let spot = (
        x.clamp(TOWER_MARGIN, f32::from(size) - TOWER_MARGIN),
        y.max(TOWER_HEADROOM),
    );
    figures::tower(&mut standing(pen, spot, TOWER_SIZE), tower + 1, health);
}
