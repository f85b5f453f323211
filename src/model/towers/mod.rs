//! Defending the Towers: the classic game and the campaign, and the combat that they share.

mod battle;
pub mod campaign;
mod cell;
mod classic;
mod combat;
mod config;
pub mod draft;
mod enemy;
mod forecast;
mod land;
mod level;
pub mod mood;
mod moves;
pub mod path;
mod race;
mod setting;
mod stored_draft;
mod tactics;
#[cfg(test)]
mod tests;

pub use battle::{Battle, Goal, STARS};
pub use campaign::Campaign;
pub use cell::Cell;
pub use classic::{Deal, Towers};
pub use combat::{Attack, Blow, Defender, Field, Turn, VOLLEY_DAMAGE};
pub use config::{Config, SavedConfig};
pub use draft::{ConfigError, Draft};
pub use enemy::{Enemy, HALVES, Orc};
pub use forecast::{Forecast, Prospect, Stream};
pub use land::{Land, Scenery, Terrain};
pub use level::{LEVEL_COUNT, LEVELS, Level};
pub use mood::{Mood, Odds};
pub use moves::{Event, Move, Order, Phase, Rejection};
pub use path::{Path, RouteError, Routes};
pub use race::Race;
pub use setting::{Group, Setting};
