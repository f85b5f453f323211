//! The tunes that are sounding, shared between the window and the device's thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::tunes::Note;

/// A tune that has waited this long for the device no longer goes with what is on screen.
const MOST_WAIT: Duration = Duration::from_millis(400);
/// The same tune is not started twice within this time, however fast a battle runs.
const LEAST_GAP: Duration = Duration::from_millis(60);
/// With this many tunes sounding, the oldest gives way.
const MOST_VOICES: usize = 4;
/// The seconds of silence after a tune, for which the device stays open for the next.
const TAIL: f32 = 0.25;

/// A tune that is being played.
struct Voice {
    notes: Vec<Note>,
    asked: Instant,
    /// How many seconds of it the device has taken.
    played: f32,
}

/// A handle to the voices.
#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<Vec<Voice>>>);

impl Mixer {
    fn voices(&self) -> MutexGuard<'_, Vec<Voice>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, notes: Vec<Note>, now: Instant) {
        let mut voices = self.voices();
        if voices
            .iter()
            .any(|voice| voice.notes == notes && now < voice.asked + LEAST_GAP)
        {
            return;
        }
        if voices.len() == MOST_VOICES {
            voices.remove(0);
        }
        voices.push(Voice {
            notes,
            asked: now,
            played: 0.0,
        });
    }

    pub fn is_silent(&self) -> bool {
        self.voices().is_empty()
    }

    /// Takes the next samples, at so many a second. `None` once there is nothing left to play.
    pub fn take(&self, count: usize, rate: u32, now: Instant) -> Option<Vec<f32>> {
        let mut voices = self.voices();
        voices.retain(|voice| {
            let end = voice.notes.iter().map(Note::end).fold(0.0, f32::max);
            let is_late = now > voice.asked + Duration::from_secs_f32(voice.played) + MOST_WAIT;
            voice.played < end + TAIL && !is_late
        });
        if voices.is_empty() {
            return None;
        }
        let mut samples = vec![0.0; count];
        for voice in voices.iter_mut() {
            for (index, sample) in samples.iter_mut().enumerate() {
                let time = voice.played + index as f32 / rate as f32;
                *sample += voice
                    .notes
                    .iter()
                    .map(|note| note.sample(time))
                    .sum::<f32>();
            }
            voice.played += count as f32 / rate as f32;
        }
        Some(samples)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controller::Cue;
    use crate::shell::sound::tunes;

    const RATE: u32 = 44_100;

    /// Everything that a device would play, if it asked at this time.
    fn heard(mixer: &Mixer, now: Instant) -> Vec<f32> {
        std::iter::from_fn(|| mixer.take(441, RATE, now))
            .flatten()
            .collect()
    }

    #[test]
    fn every_cue_is_short_soft_free_of_clicks_and_unlike_the_others() {
        let answered = |exact, misplaced| Cue::Answered { exact, misplaced };
        let cues = [
            Cue::Landed(25),
            Cue::Put,
            Cue::Taken,
            Cue::Refused,
            answered(0, 0),
            answered(1, 2),
            answered(13, 13),
            Cue::Hit,
            Cue::Missed,
            Cue::Struck,
            Cue::Felled,
            Cue::Breached,
            Cue::Chime,
            Cue::Won,
            Cue::Lost,
        ];
        let mut sounds = Vec::new();
        for cue in cues {
            let (mixer, now) = (Mixer::default(), Instant::now());
            mixer.add(tunes::of(cue), now);
            let sound = heard(&mixer, now);
            let peak = sound.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
            assert!((0.02..0.35).contains(&peak), "{cue:?} reaches {peak}");
            assert!(sound.len() < RATE as usize * 3 / 2, "{cue:?}");
            assert!(
                sound
                    .windows(2)
                    .all(|pair| (pair[1] - pair[0]).abs() < 0.06),
                "{cue:?}"
            );
            assert!(!sounds.contains(&sound), "{cue:?}");
            sounds.push(sound);
        }
    }

    #[test]
    fn sounds_do_not_pile_up_for_a_device_that_hangs() {
        let (mixer, start) = (Mixer::default(), Instant::now());
        for second in 0..100 {
            mixer.add(tunes::of(Cue::Won), start + Duration::from_secs(second));
        }
        assert_eq!(mixer.voices().len(), MOST_VOICES);
        assert_eq!(heard(&mixer, start + Duration::from_secs(100)), [0.0; 0]);
        assert!(mixer.is_silent());
    }
}
