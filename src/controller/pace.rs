//! The passing of turns in time, in battles and in replays.

use super::World;

/// How many times faster than its configuration a battle or a replay can run.
pub const SPEEDS: [u64; 5] = [1, 2, 4, 8, 16];
/// Milliseconds between frames while something glides.
const FRAME: u64 = 25;
/// The longest that one turn's motion lasts, in milliseconds.
const GLIDE: u64 = 240;

/// A clock that can be paused and sped up.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    pub running: bool,
    pub speed: u64,
    /// Milliseconds a turn at the lowest speed.
    pause: u64,
    /// When the last turn was made.
    last: Option<u64>,
}

impl Pace {
    pub(super) fn new(pause: u64) -> Self {
        Self {
            running: false,
            speed: 1,
            pause,
            last: None,
        }
    }

    fn period(&self) -> u64 {
        (self.pause / self.speed).max(2)
    }

    /// How far the last turn's motion has got, from 0 to 1.
    pub fn glide(&self, world: &World) -> f32 {
        let since = self
            .last
            .filter(|_| !world.preferences.reduced_motion)
            .map(|last| world.now.saturating_sub(last));
        since.map_or(1.0, |since| {
            (since as f32 / self.period().min(GLIDE) as f32).min(1.0)
        })
    }

    /// Notes a turn made now.
    pub(super) fn mark(&mut self, now: u64) {
        self.last = Some(now);
    }

    /// How many turns have fallen due. After a long wait, as behind a dialog, only one has.
    pub(super) fn due(&mut self, now: u64) -> u64 {
        let late = self
            .last
            .map(|last| now.saturating_sub(last))
            .filter(|late| *late < self.period() + 200);
        let turns = if self.running {
            late.map_or(1, |late| late / self.period())
        } else {
            0
        };
        if turns > 0 {
            self.last = Some(now - late.map_or(0, |late| late % self.period()));
        }
        turns
    }

    pub(super) fn tick(&self, world: &World, glides: bool) -> Option<u64> {
        let is_quick = self.running && self.period() <= GLIDE && !world.preferences.reduced_motion;
        if glides && (is_quick || self.glide(world) < 1.0) {
            Some(FRAME)
        } else {
            self.running.then(|| (self.period() / 4).clamp(FRAME, 100))
        }
    }

    /// The speed after `+` or `-`.
    pub(super) fn nudged(&self, faster: bool) -> u64 {
        if faster {
            self.speed * 2
        } else {
            self.speed / 2
        }
        .clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1])
    }
}
