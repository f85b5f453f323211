//! Limits on the coach's work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Tells a coach on another thread that its answer is no longer wanted.
#[derive(Debug, Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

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
