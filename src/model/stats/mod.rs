//! Finished games, and the figures and rankings that are worked out from them.

mod news;
pub mod ranking;
mod result;
mod summary;
#[cfg(test)]
mod tests;

pub use news::{Milestone, News};
pub use result::GameResult;
pub use summary::Stats;
