//! Keeps a stream open on the system's default sound device, on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::math::Vec2;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, DeviceId, Error, ErrorKind, FromSample, Host, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize,
};

/// The length of one buffer, in thousandths of a second. A stream holds two.
const BUFFER_MILLISECONDS: u32 = 10;
/// How often the stream and the default device are looked at, and how often a missing device is looked for.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// A stream with no callback for this long has failed silently. Bluetooth can take two seconds to start.
const STALL_TIMEOUT: Duration = Duration::from_secs(3);

/// Fills a buffer with stereo frames, at the given sample rate.
type Source = Arc<Mutex<dyn FnMut(&mut [Vec2], u32) + Send>>;

enum Event {
    Paused(bool),
    /// The stream has reported an error.
    Failed,
    Quit,
}

/// A handle to the output thread, which ends when this is dropped.
pub(crate) struct SoundOutput {
    events: Sender<Event>,
    playing: Arc<AtomicBool>,
    paused: bool,
}

impl SoundOutput {
    /// It starts paused: a phone may send the game to the background before its first frame.
    /// `source` outlives each stream, so the music goes on from where it was.
    pub fn start(source: impl FnMut(&mut [Vec2], u32) + Send + 'static) -> Self {
        let ((events, inbox), playing) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let output = Self { events: events.clone(), playing: playing.clone(), paused: true };
        let source: Source = Arc::new(Mutex::new(source));
        std::thread::spawn(move || keep_open(&source, &playing, &inbox, &events));
        output
    }

    /// Whether a stream is playing.
    pub fn is_playing(&self) -> bool {
        self.playing.load(Ordering::Relaxed)
    }

    pub fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) != paused {
            _ = self.events.send(Event::Paused(paused));
        }
    }
}

impl Drop for SoundOutput {
    fn drop(&mut self) {
        _ = self.events.send(Event::Quit);
    }
}

fn keep_open(source: &Source, playing: &AtomicBool, events: &Receiver<Event>, errors: &Sender<Event>) {
    let (mut open, mut paused, mut warned) = (None::<OpenStream>, true, false);
    let (mut next_try, mut spare_host) = (Instant::now(), None);
    loop {
        // With no sound card, ALSA would print a page of its own at every try.
        #[cfg(target_os = "linux")]
        let _alsa_messages = alsa::Output::local_error_handler();
        open.take_if(|open| !paused && !open.is_working()).into_iter().for_each(OpenStream::close);
        if open.is_none() && !paused && Instant::now() >= next_try {
            open = find_device(&mut spare_host)
                .and_then(|(host, device)| OpenStream::new(host, &device, source, errors))
                .inspect_err(|error| {
                    if !std::mem::replace(&mut warned, true) {
                        eprintln!("There is no sound device, so the game is silent until one appears: {error}");
                    }
                })
                .ok();
            next_try = Instant::now() + if open.is_some() { CHECK_INTERVAL } else { RETRY_INTERVAL };
        }
        playing.store(open.is_some() && !paused, Ordering::Relaxed);
        match if paused { events.recv().map_err(Into::into) } else { events.recv_timeout(CHECK_INTERVAL) } {
            Ok(Event::Paused(now)) => {
                paused = now;
                open.take_if(|open| open.set_paused(paused).is_err()).into_iter().for_each(OpenStream::close);
            }
            Ok(Event::Failed) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Event::Quit) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// The host is made anew, as the sound server may have been restarted. But one that answers and has no device is
/// kept in `spare`: PulseAudio's client can leave its connection open, and the server allows only 64.
fn find_device(spare: &mut Option<Host>) -> Result<(Host, Device), Error> {
    let is_current = |host: &Host| cpal::available_hosts().first() == Some(&host.id()) && host.devices().is_ok();
    let host = spare.take().filter(is_current).unwrap_or_else(cpal::default_host);
    match host.default_output_device() {
        Some(device) => Ok((host, device)),
        None => {
            *spare = Some(host);
            Err(ErrorKind::DeviceNotAvailable.into())
        }
    }
}

/// What a stream's callbacks tell its owner.
#[derive(Default)]
struct Signals {
    called_back: AtomicBool,
    failed: AtomicBool,
}

struct OpenStream {
    stream: Stream,
    host: Host,
    device: Option<DeviceId>,
    signals: Arc<Signals>,
    last_callback: Instant,
}

impl OpenStream {
    fn new(host: Host, device: &Device, source: &Source, errors: &Sender<Event>) -> Result<Self, Error> {
        let (default_config, signals) = (device.default_output_config()?, Arc::new(Signals::default()));
        let build = match default_config.sample_format() {
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I24 => build::<cpal::I24>,
            SampleFormat::I32 => build::<i32>,
            _ => build::<f32>,
        };
        let short = match *default_config.buffer_size() {
            SupportedBufferSize::Range { min, max } => {
                BufferSize::Fixed((default_config.sample_rate() * BUFFER_MILLISECONDS / 1000).min(max).max(min))
            }
            // Android picks the shortest that the phone can keep up with.
            SupportedBufferSize::Unknown => BufferSize::Default,
        };
        let open = |buffer_size| {
            let config = StreamConfig { buffer_size, ..default_config.config() };
            build(device, config, source.clone(), signals.clone(), errors.clone())
        };
        let stream = open(short).or_else(|_| open(BufferSize::Default))?;
        stream.play()?;
        Ok(Self { stream, device: device.id().ok(), host, signals, last_callback: Instant::now() })
    }

    /// Whether it still plays, and on the default device.
    fn is_working(&mut self) -> bool {
        if self.signals.called_back.swap(false, Ordering::Relaxed) {
            self.last_callback = Instant::now();
        }
        !self.signals.failed.load(Ordering::Relaxed)
            && self.last_callback.elapsed() < STALL_TIMEOUT
            && self.host.default_output_device().and_then(|device| device.id().ok()) == self.device
    }

    /// Dropping a stream that PulseAudio has killed never returns, so it isn't waited for long.
    fn close(self) {
        let (done, closed) = mpsc::channel::<()>();
        std::thread::spawn(move || drop((self, done)));
        _ = closed.recv_timeout(CHECK_INTERVAL);
    }

    fn set_paused(&mut self, paused: bool) -> Result<(), Error> {
        self.last_callback = Instant::now();
        if paused { self.stream.pause() } else { self.stream.play() }
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    source: Source,
    signals: Arc<Signals>,
    errors: Sender<Event>,
) -> Result<Stream, Error> {
    let (failures, mut frames) = (signals.clone(), Vec::new());
    let fill = move |samples: &mut [T], _: &_| {
        signals.called_back.store(true, Ordering::Relaxed);
        frames.resize(samples.len() / usize::from(config.channels), Vec2::ZERO);
        if let Ok(mut source) = source.lock() {
            source(&mut frames, config.sample_rate);
        }
        interleave(&frames, samples, config.channels.into());
    };
    let report = move |error: Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged)
            && !failures.failed.swap(true, Ordering::Relaxed)
        {
            _ = errors.send(Event::Failed);
        }
    };
    device.build_output_stream(config, fill, report, Some(STALL_TIMEOUT))
}

/// One speaker gets both sides. Of more than two, only the front pair is used.
fn interleave<T: SizedSample + FromSample<f32>>(frames: &[Vec2], samples: &mut [T], channels: usize) {
    for (frame, speakers) in frames.iter().zip(samples.chunks_exact_mut(channels)) {
        let sides = if channels == 1 { [frame.element_sum() / 2.0; 2] } else { frame.to_array() };
        for (number, speaker) in speakers.iter_mut().enumerate() {
            *speaker = T::from_sample(sides.get(number).copied().unwrap_or(0.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stereo_is_laid_out_for_one_speaker_and_for_six() {
        let (frames, mut one, mut six) = ([Vec2::new(0.5, -0.25)], [1.0f32], [1i16; 6]);
        interleave(&frames, &mut one, 1);
        interleave(&frames, &mut six, 6);
        assert_eq!((one, six), ([0.125], [16384, -8192, 0, 0, 0, 0]));
    }
}
