//! Makes and measures tones.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::{Kind, RATE, Recording};

/// At half of full scale.
pub fn tone(hz: f64, rate: u32, frames: usize) -> impl Iterator<Item = f64> {
    (0..frames).map(move |frame| 0.5 * DVec2::from_angle(TAU * hz * frame as f64 / f64::from(rate)).y)
}

pub fn format_chunk(tag: u16, channels: u16, rate: u32, bits: u16) -> Vec<u8> {
    let block = channels * bits / 8;
    let short = |numbers: [u16; 2]| numbers.map(u16::to_le_bytes).concat();
    let rates = [rate, rate * u32::from(block)].map(u32::to_le_bytes).concat();
    [short([tag, channels]), rates, short([block, bits])].concat()
}

pub fn wav(chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat();
    let body: Vec<_> =
        b"WAVE".iter().copied().chain(chunks.iter().flat_map(|(name, body)| chunk(*name, body))).collect();
    chunk(b"RIFF", &body)
}

pub fn float_wav(channels: u16, rate: u32, samples: impl IntoIterator<Item = f64>) -> Vec<u8> {
    let data: Vec<_> = samples.into_iter().flat_map(|sample| (sample as f32).to_le_bytes()).collect();
    wav(&[(b"fmt ", &format_chunk(3, channels, rate, 32)), (b"data", &data)])
}

/// A file that has nothing wrong with it.
#[track_caller]
pub fn read(bytes: &[u8]) -> Recording {
    let recording = Recording::read(bytes).unwrap();
    assert_eq!(recording.warnings(Kind::Sound), [""; 0]);
    recording
}

#[track_caller]
pub fn play(bytes: &[u8]) -> Vec<[i16; 2]> {
    read(bytes).play_once().collect()
}

/// A file's error, or its warnings.
pub fn faults(bytes: &[u8]) -> String {
    Recording::read(bytes).map_or_else(|error| error, |recording| recording.warnings(Kind::Sound).join("\n"))
}

/// The amplitude of a tone on the left, and the RMS of all else. `frames` should hold a whole number of its waves.
pub fn measure(frames: &[[i16; 2]], hz: f64) -> (f64, f64) {
    let wave = |index: usize| DVec2::from_angle(TAU * hz * index as f64 / f64::from(RATE));
    let (samples, count) = (frames.iter().map(|frame| f64::from(frame[0]) / 32_768.0).enumerate(), frames.len() as f64);
    let tone = samples.clone().map(|(index, sample)| wave(index) * sample).sum::<DVec2>() * 2.0 / count;
    let rest = samples.map(|(index, sample)| sample - wave(index).dot(tone)).map(|rest| rest * rest).sum::<f64>();
    (tone.length(), (rest / count).sqrt())
}

/// Where each channel is heard, in a file in which they sound in turn for a twentieth of a second: on the `L`eft,
/// on the `R`ight, on `B`oth sides, or not at all.
pub fn sides(frames: &[[i16; 2]]) -> String {
    let side = |turn: &[[i16; 2]]| match [0, 1].map(|side| turn[700..1500].iter().any(|frame| frame[side] > 1200)) {
        [true, true] => 'B',
        [true, false] => 'L',
        [false, true] => 'R',
        [false, false] => '-',
    };
    frames.chunks(RATE as usize / 20).map(side).collect()
}
