//! Playing through a PulseAudio or PipeWire server.

use std::os::unix::net::UnixStream;
use std::time::Instant;

use iced::futures::executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::Mixer;

const RATE: u32 = 44_100;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// How far the server reads ahead, which is how late a sound can be: a twentieth of a second.
const BUFFER_BYTES: u32 = RATE / 20 * SAMPLE_BYTES as u32;
/// A server hangs up on a cookie of any other length, even one that it does not look at.
const COOKIE_BYTES: usize = 256;

/// `None` if there is no server. One that is hung blocks this.
pub fn connect() -> Option<Client> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    // `Client::from_env` would send an empty cookie for a user who has none.
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
    Client::new_unix(c"Recreo", socket, Some(cookie)).ok()
}

/// Plays until the mixer has nothing left. `None` if the server has gone.
pub fn play_until_silent(client: &Client, mixer: Mixer) -> Option<()> {
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: BUFFER_BYTES,
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..StreamFlags::default()
        },
        ..PlaybackStreamParams::default()
    };
    // Writing nothing ends the stream.
    let fill = move |buffer: &mut [u8]| {
        let samples = mixer.take(buffer.len() / SAMPLE_BYTES, RATE, Instant::now());
        let samples = samples.unwrap_or_default();
        for (bytes, sample) in buffer.chunks_exact_mut(SAMPLE_BYTES).zip(&samples) {
            bytes.copy_from_slice(&sample.to_le_bytes());
        }
        samples.len() * SAMPLE_BYTES
    };
    let stream = client.create_playback_stream(parameters, fill.as_playback_source());
    block_on(block_on(stream).ok()?.play_all()).ok()
}
