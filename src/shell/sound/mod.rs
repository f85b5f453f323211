//! Sounds, on a thread of their own, so that a missing or hung sound server delays nothing.

#[cfg(any(windows, target_os = "macos"))]
#[path = "native.rs"]
mod device;
#[cfg(all(unix, not(target_os = "macos")))]
#[path = "pulse.rs"]
mod device;
mod mixer;
mod tunes;

use std::sync::mpsc::{self, SyncSender};
use std::time::Instant;

use mixer::Mixer;

use crate::controller::Cue;

/// Plays cues. Nothing is started or opened until the first one.
#[derive(Default)]
pub struct Speaker {
    mixer: Mixer,
    /// Wakes the thread that feeds the device.
    waker: Option<SyncSender<()>>,
}

impl Speaker {
    pub fn play(&mut self, cue: Cue) {
        self.mixer.add(tunes::of(cue), Instant::now());
        let waker = self.waker.get_or_insert_with(|| spawn(self.mixer.clone()));
        // If it is full, the thread is already due to wake.
        let _ = waker.try_send(());
    }
}

/// Starts the thread, which streams only while there is something to play. With no device the game
/// is silent, which is nothing to complain of, and the next sound tries again.
fn spawn(mixer: Mixer) -> SyncSender<()> {
    let (waker, wakings) = mpsc::sync_channel(1);
    std::thread::spawn(move || {
        let mut connection = None;
        for () in wakings {
            if !mixer.is_silent() {
                connection = connection.or_else(device::connect);
                connection.take_if(|open| device::play_until_silent(open, mixer.clone()).is_none());
            }
        }
    });
    waker
}
