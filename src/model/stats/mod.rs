//! Finished games, and the figures and rankings that are worked out from them.

pub mod ranking;
mod result;
mod summary;
#[cfg(test)]
mod tests;

pub use result::GameResult;
pub use summary::Stats;
