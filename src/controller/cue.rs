//! What has just happened, for the eye and the ear. All times are in milliseconds.
//!
//! One cue moves at a time, and the next key or cue ends it, so motion never holds a player up.

/// The time between the frames of a motion.
pub(super) const FRAME: u64 = 20;
/// How long motions last.
const BRIEF: u64 = 140;
const USUAL: u64 = 240;
const CELEBRATION: u64 = 1500;
/// For so long after a game ends, Enter is taken for the second half of a double press.
const DOUBLE_PRESS: u64 = 500;

/// Something that gets a sound, and perhaps a motion.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    /// A peg has landed in this place of the row.
    Landed(usize),
    /// Something has been put down, marked or switched on.
    Put,
    /// Something has been taken away.
    Taken,
    /// The input has changed nothing.
    Refused,
    /// A guess has got its feedback, with so many letters in place and misplaced.
    Answered {
        exact: u8,
        misplaced: u8,
    },
    Hit,
    Missed,
    /// A blow has landed.
    Struck,
    /// An enemy has fallen.
    Felled,
    /// An enemy has got through.
    Breached,
    /// There is good news short of a win.
    Chime,
    Won,
    Lost,
}

impl Cue {
    fn length(self) -> u64 {
        match self {
            Self::Put
            | Self::Taken
            | Self::Struck
            | Self::Felled
            | Self::Breached
            | Self::Chime => 0,
            Self::Landed(_) => BRIEF,
            Self::Refused | Self::Answered { .. } | Self::Hit | Self::Missed | Self::Lost => USUAL,
            Self::Won => CELEBRATION,
        }
    }
}

/// The latest cue, and when it came.
#[derive(Debug, Clone, Copy)]
pub struct Motion {
    cue: Cue,
    started: u64,
    length: u64,
}

/// A frame of a motion.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Moment {
    pub cue: Cue,
    /// How far the motion has got, from 0 to just under 1.
    pub progress: f32,
    elapsed: u64,
}

impl Motion {
    pub(super) fn new(cue: Cue, now: u64, is_reduced: bool) -> Self {
        Self {
            cue,
            started: now,
            length: if is_reduced { 0 } else { cue.length() },
        }
    }

    /// How it looks now, or `None` once it is over.
    pub(super) fn at(self, now: u64) -> Option<Moment> {
        let elapsed = now.saturating_sub(self.started);
        (elapsed < self.length).then(|| Moment {
            cue: self.cue,
            progress: elapsed as f32 / self.length as f32,
            elapsed,
        })
    }

    /// Whether a game has only just ended, so that Enter is not yet meant to start another.
    pub(super) fn is_fresh_ending(self, now: u64) -> bool {
        matches!(self.cue, Cue::Won | Cue::Lost)
            && now < self.started + self.length.max(DOUBLE_PRESS)
    }
}

impl Moment {
    /// How far the answer to a move has got, from 0 to 1. In a win, that is only the start.
    pub fn answer(self) -> f32 {
        match self.cue {
            Cue::Answered { .. } | Cue::Hit | Cue::Missed | Cue::Won | Cue::Lost => {
                (self.elapsed as f32 / USUAL as f32).min(1.0)
            }
            _ => 1.0,
        }
    }
}
