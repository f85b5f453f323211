//! The notes of each cue, and the sound of a note. Times are in seconds.

use std::f32::consts::TAU;

use crate::controller::Cue;

/// Pitches, in semitones above middle C. They are all in one major scale, so any two go together.
const C3: i8 = -12;
const E3: i8 = -8;
const G3: i8 = -5;
const C4: i8 = 0;
const E4: i8 = 4;
const G4: i8 = 7;
const C5: i8 = 12;
const E5: i8 = 16;
const G5: i8 = 19;
const C6: i8 = 24;
const MIDDLE_C_HERTZ: f32 = 261.63;
/// The pitches of the first places of a row, which go round again in a long one.
const PLACES: [i8; 6] = [G4, G4 + 2, C5, C5 + 2, E5, G5];

/// How long a knock lasts, a note of a tune, and its last note.
const KNOCK: f32 = 0.07;
const SHORT: f32 = 0.18;
const LONG: f32 = 0.5;
/// A note's loudness as a share of the most that a device plays.
const SOFT: f32 = 0.12;
const FAINT: f32 = 0.04;
/// A note that started at once would click.
const ATTACK: f32 = 0.004;
/// Feedback gets a note for each dot, up to so many.
const MOST_DOTS: usize = 6;

/// One stroke on something like a wooden xylophone.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    start: f32,
    length: f32,
    hertz: f32,
    loudness: f32,
}

impl Note {
    pub fn end(&self) -> f32 {
        self.start + self.length
    }

    /// Its sound at a time since its tune began.
    pub fn sample(&self, time: f32) -> f32 {
        /// A wooden bar rings at four times its pitch too, faintly and briefly.
        const OVERTONE: f32 = 4.0;
        const OVERTONE_SHARE: f32 = 0.2;
        let age = time - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let fading = (1.0 - age / self.length).powi(3);
        let angle = TAU * self.hertz * age;
        let wave = angle.sin() + OVERTONE_SHARE * fading * (OVERTONE * angle).sin();
        self.loudness * (age / ATTACK).min(1.0) * fading * wave
    }
}

/// Notes of one length, each `step` after the one before.
fn run(pitches: &[i8], step: f32, length: f32, loudness: f32) -> Vec<Note> {
    let note = |(index, pitch): (usize, &i8)| Note {
        start: index as f32 * step,
        length,
        hertz: MIDDLE_C_HERTZ * (f32::from(*pitch) / 12.0).exp2(),
        loudness,
    };
    pitches.iter().enumerate().map(note).collect()
}

/// The tune of a cue.
pub fn of(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Landed(place) => run(&[PLACES[place % PLACES.len()]], 0.0, KNOCK, SOFT),
        Cue::Put => run(&[C5], 0.0, KNOCK, SOFT),
        Cue::Taken => run(&[E4], 0.0, KNOCK, SOFT),
        Cue::Refused => run(&[G3, G3], 0.09, KNOCK, SOFT),
        Cue::Answered { exact, misplaced } => {
            let mut pitches = vec![C4];
            pitches.extend(std::iter::repeat_n(G5, exact.into()));
            pitches.extend(std::iter::repeat_n(C5, misplaced.into()));
            pitches.truncate(1 + MOST_DOTS);
            run(&pitches, 0.06, SHORT, SOFT)
        }
        Cue::Hit => run(&[E5, G5], 0.07, SHORT, SOFT),
        Cue::Missed => run(&[E4, C4], 0.08, SHORT, SOFT),
        Cue::Struck => run(&[C4], 0.0, KNOCK, FAINT),
        Cue::Felled => run(&[G4, C5], 0.03, KNOCK, FAINT),
        Cue::Breached => run(&[E3, C3], 0.05, SHORT, SOFT),
        Cue::Chime => run(&[G4, C5, E5], 0.08, SHORT, SOFT),
        Cue::Won => run(&[G4, C5, E5, G5, E5, G5, C6], 0.11, LONG, SOFT),
        Cue::Lost => run(&[G4, E4, C4], 0.16, LONG, SOFT),
    }
}
