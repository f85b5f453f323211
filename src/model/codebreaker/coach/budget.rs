//! Limits on the coach's work.

use crate::model::engine::Stop;

/// Work that may still be done, counted in steps of roughly a nanosecond.
#[derive(Debug)]
pub struct Budget {
    left: u64,
    stop: Stop,
}

impl Budget {
    /// A budget of `work` steps, which ends early if `stop` is raised.
    pub fn new(work: u64, stop: Stop) -> Self {
        Self { left: work, stop }
    }

    /// Takes steps from the budget. Gives `None`, and takes nothing, if there are too few or the
    /// stop is raised.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        if self.stop.is_raised() {
            return None;
        }
        self.left = self.left.checked_sub(work as u64)?;
        Some(())
    }

    pub fn left(&self) -> u64 {
        self.left
    }
}
