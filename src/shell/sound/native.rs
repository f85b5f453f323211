//! Playing through the default device of Windows or macOS.

use std::sync::mpsc;
use std::time::Instant;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Mixer;

pub fn connect() -> Option<cpal::Host> {
    Some(cpal::default_host())
}

/// Plays until the mixer has nothing left. `None` if there is no device.
pub fn play_until_silent(host: &cpal::Host, mixer: Mixer) -> Option<()> {
    let device = host.default_output_device()?;
    let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate.0);
    let (on_silence, ended) = mpsc::sync_channel(1);
    let on_error = on_silence.clone();

    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        buffer.fill(0.0);
        match mixer.take(buffer.len() / channels, rate, Instant::now()) {
            Some(samples) => {
                for (frame, sample) in buffer.chunks_mut(channels).zip(samples) {
                    frame.fill(sample);
                }
            }
            None => on_silence.try_send(()).unwrap_or_default(),
        }
    };
    let give_up = move |_| on_error.try_send(()).unwrap_or_default();
    let stream = device
        .build_output_stream(&config, fill, give_up, None)
        .ok()?;
    stream.play().ok()?;
    ended.recv().ok()
}
