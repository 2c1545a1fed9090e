//! A recording's frames at the game's rate, decoded as they are asked for.

use std::sync::Arc;

use super::decoder::Decoder;
use super::resampler::Resampler;
use super::scan::ScannedFile;

/// Frames a second, of all the game's sound.
pub const RATE: u32 = 44_100;

pub struct Playback {
    decoder: Decoder,
    resampler: Resampler,
    frames_left: u64,
}

/// A file's length at [`RATE`], to the nearest frame.
pub(super) fn length(file: &ScannedFile) -> usize {
    let rate = u64::from(file.rate);
    ((file.frames * u64::from(RATE) + rate / 2) / rate).max(file.frames.min(1)) as usize
}

impl Playback {
    pub(super) fn once(file: Arc<ScannedFile>) -> Self {
        let (frames_left, ratio) = (length(&file) as u64, f64::from(RATE) / f64::from(file.rate));
        let resampler = Resampler::new(if frames_left == 0 { 1.0 } else { ratio });
        Self { decoder: Decoder::new(file, false), resampler, frames_left }
    }

    pub(super) fn looped(file: Arc<ScannedFile>) -> Self {
        // Stretched by less than a frame, so that each turn is a whole number of them.
        let resampler = Resampler::new(length(&file).max(1) as f64 / file.frames.max(1) as f64);
        Self { decoder: Decoder::new(file, true), resampler, frames_left: u64::MAX }
    }

    pub(super) fn settling_frames(&self) -> usize {
        self.resampler.settling_frames()
    }
}

impl Iterator for Playback {
    type Item = [i16; 2];

    fn next(&mut self) -> Option<[i16; 2]> {
        self.frames_left = self.frames_left.checked_sub(1)?;
        let frame = self.resampler.next_frame(|input| self.decoder.fill(input)) * 32_768.0;
        Some([frame.x.round() as i16, frame.y.round() as i16])
    }
}
