//! What the cursor shows on a battlefield: a reach, and the order that is about to be given.

use super::battlefield::draw_defender;
use super::terrain::{self, middle};
use crate::controller::games::Playable;
use crate::controller::towers::play::Screen;
use crate::model::towers::{Battle, Cell, Defender, Field, Order, Terrain};
use crate::view::pictures::icons;
use crate::view::theme::Colors;
use crate::view::widget::pen::{Pen, circle};

use super::figures::RED;

/// How strongly the cells within reach are tinted, on the road and off it.
const ROAD_TINT: f32 = 0.27;
const GRASS_TINT: f32 = 0.16;
const VOLLEY_TINT: f32 = 0.35;
const RING_RADIUS: f32 = 0.42;

/// The marks that go with the cursor.
#[derive(Clone, Copy, Default, Hash)]
pub struct Aim {
    pub cursor: Option<Cell>,
    /// Whether an order is waiting for a cell.
    is_ordering: bool,
    /// Whether that order cannot be given on the cursor's.
    is_barred: bool,
    is_volley: bool,
    /// A defender who is not there yet.
    ghost: Option<Defender>,
    /// The post of one who is being moved.
    lifted: Option<Cell>,
    /// A good post, for someone who is learning.
    pub suggested: Option<Cell>,
}

impl Aim {
    pub fn of<R: Battle + Playable>(screen: &Screen<R>) -> Self {
        let field = screen.state().field();
        let order = screen.order();
        let newcomer = match order {
            Some(Order::Recruit(race)) => screen.cursor.map(|cell| Defender::new(race, cell)),
            Some(Order::Relocate) => {
                let moved = screen.lifted.and_then(|post| field.defender_at(post));
                moved
                    .zip(screen.cursor)
                    .map(|(defender, at)| Defender { at, ..*defender })
            }
            _ => None,
        };
        let ghost = newcomer.filter(|defender| field.check_post(defender.at).is_ok());
        Self {
            cursor: screen.cursor,
            is_ordering: order.is_some(),
            is_barred: ghost.is_none()
                && newcomer.is_some_and(|defender| field.defender_at(defender.at).is_none()),
            is_volley: order == Some(Order::Volley),
            ghost,
            lifted: screen.lifted,
            suggested: None,
        }
    }

    /// Draws what goes under the figures.
    pub fn draw_below(&self, pen: &mut Pen, colors: &Colors, field: &Field) {
        if self.is_ordering {
            terrain::grid(pen, colors, field.land.size);
        }
        let pointed_at = self
            .cursor
            .and_then(|cell| field.defender_at(cell))
            .copied();
        for cell in field.land.cells() {
            if self.is_volley {
                if self.cursor.is_some_and(|aimed| aimed.touches(cell)) {
                    terrain::fill(pen, cell, RED.scale_alpha(VOLLEY_TINT));
                }
            } else if let Some(defender) = self.ghost.or(pointed_at)
                && defender.race.reaches(defender.at, cell)
            {
                let tint = if field.land.terrain(cell) == Terrain::Path {
                    ROAD_TINT
                } else {
                    GRASS_TINT
                };
                terrain::fill(pen, cell, colors.accent.scale_alpha(tint));
            }
        }
        if let Some(cell) = self.suggested {
            pen.line(&circle(middle(cell), RING_RADIUS, 20), 0.14, colors.gold);
        }
        if let Some(cell) = self.lifted {
            terrain::outline(pen, cell, colors.gold);
        }
    }

    /// Draws what goes over them.
    pub fn draw_above(&self, pen: &mut Pen, colors: &Colors) {
        let Some(cell) = self.cursor else {
            return;
        };
        let color = if self.is_ordering {
            colors.accent
        } else {
            colors.text.scale_alpha(0.3)
        };
        terrain::outline(pen, cell, color);
        if let Some(ghost) = &self.ghost {
            draw_defender(pen, ghost);
        } else if self.is_barred {
            icons::cross(&mut pen.at(middle(cell), 1.0), colors.text);
        }
    }
}
