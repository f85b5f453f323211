//! A tower's resistance, as the board and the cards both show it.

use iced::Color;

use crate::model::towers::Battle;
use crate::view::theme::Colors;

/// The share below which a tower's figure and its meter turn red.
const LOW_SHARE: f32 = 0.3;

/// What a tower has left, and what it began with.
#[derive(Clone, Copy, Hash)]
pub struct Resistance {
    left: u32,
    full: u32,
}

impl Resistance {
    /// That of each tower.
    pub fn of(state: &impl Battle) -> [Self; 2] {
        [0, 1].map(|tower| Self {
            left: state.towers()[tower],
            full: state.full_towers()[tower],
        })
    }

    pub fn share(self) -> f32 {
        self.left as f32 / self.full as f32
    }

    /// "520 / 600".
    pub fn figures(self) -> String {
        format!("{} / {}", self.left, self.full)
    }

    /// The usual colour, or red if little is left.
    pub fn color(self, colors: &Colors, usual: Color) -> Color {
        if self.share() < LOW_SHARE {
            colors.bad
        } else {
            usual
        }
    }
}
