//! Sound effects: recipes for the synthesiser, or Ogg recordings.

use std::io::Cursor;
use std::sync::Arc;

use glam::Vec2;

use super::Kind;
use super::loader::{Definition, Refs};
use crate::source::{Fields, Value};

pub(super) const HERTZ: std::ops::RangeInclusive<f32> = 10.0..=20_000.0;

/// An Ogg Vorbis file whose headers are sound.
#[derive(Clone, PartialEq)]
pub(crate) struct Recording(pub Arc<[u8]>);

impl Recording {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, String> {
        lewton::inside_ogg::OggStreamReader::new(Cursor::new(bytes))
            .map(|_| Self(bytes.into()))
            .map_err(|error| format!("this is not an Ogg Vorbis file: {error}"))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Waveform {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

impl Waveform {
    pub(super) fn read(value: Value) -> Self {
        let waves = [
            ("Sine", Self::Sine),
            ("Triangle", Self::Triangle),
            ("Square", Self::Square),
            ("Saw", Self::Saw),
            ("Noise", Self::Noise),
        ];
        value.choice("wave", &waves)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Sound {
    /// Its peak.
    pub volume: f32,
    pub pitch_spread: f32,
    pub at_once: u32,
    pub layers: Vec<Layer>,
    pub recording: Option<Recording>,
}

/// Times are in seconds. Pairs glide from the first value to the second.
#[derive(Clone, PartialEq)]
pub(crate) struct Layer {
    pub wave: Waveform,
    pub hz: Vec2,
    pub delay: f32,
    pub attack: f32,
    pub length: f32,
    pub gain: f32,
    pub lowpass: Option<Vec2>,
    pub highpass: Option<f32>,
}

impl Sound {
    pub(super) fn recorded(recording: Recording) -> Self {
        Self { volume: 0.5, pitch_spread: 0.0, at_once: 3, layers: Vec::new(), recording: Some(recording) }
    }
}

impl Definition for Sound {
    const KIND: Kind = Kind::Sound;

    fn read(f: &mut Fields, _: &Refs) -> Self {
        let layer = |f: &mut Fields| Layer {
            wave: Waveform::read(f.need("wave")),
            hz: f.pair("hz", HERTZ, Vec2::splat(440.0)),
            delay: f.number("delay", 0.0..=5.0, 0.0),
            attack: f.number("attack", 0.0..=5.0, 0.002),
            length: f.need("length").number(0.001..=5.0),
            gain: f.number("gain", 0.0..=10.0, 1.0),
            lowpass: f.get("lowpass").map(|hz| hz.pair(HERTZ)),
            highpass: f.get("highpass").map(|hz| hz.number(HERTZ)),
        };
        Self {
            volume: f.number("volume", 0.0..=1.0, 0.5),
            pitch_spread: f.number("pitch_spread", 0.0..=0.5, 0.0),
            at_once: f.count("at_once", 1..=16, 3),
            layers: f.need("layers").some(32).map(|value| value.record(layer)).collect(),
            recording: None,
        }
    }
}
