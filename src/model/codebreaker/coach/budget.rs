//! Limits on the coach's work.

use crate::model::engine::Stop;

/// Work that may still be done, counted in steps of roughly a nanosecond.
#[derive(Debug)]
pub struct Budget {
    left: u64,
    stop: Stop,
}

impl Budget {
    pub fn new(work: u64, stop: Stop) -> Self {
        Self { left: work, stop }
    }

    /// Takes work from the budget, or gives `None` if there is not that much.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.left = self
            .left
            .checked_sub(work as u64)
            .filter(|_| !self.stop.is_raised())?;
        Some(())
    }

    pub fn left(&self) -> u64 {
        self.left
    }
}
