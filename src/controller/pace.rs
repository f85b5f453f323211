//! The passing of turns in time, in battles and in replays. All times are in milliseconds.

use super::{Context, Key};

/// How many times faster than usual turns can pass.
pub const SPEEDS: [u64; 5] = [1, 2, 4, 8, 16];
/// The time between frames while something glides.
const FRAME: u64 = 25;
/// The longest that the motion of a single step lasts, and that of a turn while the clock runs.
const GLIDE: u64 = 240;
const MARCH: u64 = 400;
/// The least time between turns, whatever the pause and the speed.
const SHORTEST_TURN: u64 = 2;
/// A turn that is later than this was held up, as by a dialog, and is not caught up on.
const MOST_LATENESS: u64 = 200;
/// How often the clock is looked at during a turn in which nothing glides.
const TICKS_PER_TURN: u64 = 4;
/// The most time between looks at a running clock.
const LONGEST_TICK: u64 = 100;

/// A clock that can be paused and sped up.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    pub running: bool,
    /// One of [`SPEEDS`].
    pub speed: u64,
    /// The time between turns at the lowest speed.
    pause: u64,
    /// When the last turn was made.
    last_turn: Option<u64>,
}

impl Pace {
    pub(super) fn new(pause: u32) -> Self {
        Self {
            running: false,
            speed: SPEEDS[0],
            pause: pause.into(),
            last_turn: None,
        }
    }

    /// The time between turns.
    fn period(&self) -> u64 {
        (self.pause / self.speed).max(SHORTEST_TURN)
    }

    /// How far the last turn's motion has got, from 0 to 1.
    pub fn glide(&self, context: &Context) -> f32 {
        match self.last_turn {
            Some(last_turn) if !context.preferences.reduced_motion => {
                let elapsed = context.now.saturating_sub(last_turn);
                let longest = if self.running { MARCH } else { GLIDE };
                (elapsed as f32 / self.period().min(longest) as f32).min(1.0)
            }
            _ => 1.0,
        }
    }

    /// Notes that a turn has been made now, out of step with the clock.
    pub(super) fn note_turn(&mut self, now: u64) {
        self.last_turn = Some(now);
    }

    /// How many turns have fallen due, which the caller must make.
    pub(super) fn take_due_turns(&mut self, now: u64) -> u64 {
        if !self.running {
            return 0;
        }
        let period = self.period();
        match self.last_turn.map(|last| now.saturating_sub(last)) {
            Some(elapsed) if elapsed < period + MOST_LATENESS => {
                self.last_turn = Some(now - elapsed % period);
                elapsed / period
            }
            _ => {
                self.last_turn = Some(now);
                1
            }
        }
    }

    /// The time until the next frame or turn, if there is to be one. `glides` is whether the
    /// game's pieces move smoothly from turn to turn.
    pub(super) fn next_tick(&self, context: &Context, glides: bool) -> Option<u64> {
        let never_rests =
            self.running && self.period() <= MARCH && !context.preferences.reduced_motion;
        if glides && (never_rests || self.glide(context) < 1.0) {
            Some(FRAME)
        } else if self.running {
            Some((self.period() / TICKS_PER_TURN).clamp(FRAME, LONGEST_TICK))
        } else {
            None
        }
    }

    /// The speed that a key asks for, if it is plus or minus.
    pub(super) fn speed_for(&self, key: Key) -> Option<u64> {
        let next = match key {
            // On many keyboards, plus without Shift types an equals sign.
            Key::Text('+' | '=') => SPEEDS.iter().find(|speed| **speed > self.speed),
            Key::Text('-') => SPEEDS.iter().rfind(|speed| **speed < self.speed),
            _ => return None,
        };
        Some(*next.unwrap_or(&self.speed))
    }
}
