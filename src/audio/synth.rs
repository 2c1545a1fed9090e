//! Renders sound effects and single notes.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy::math::{Vec2, ops};
use cloudbreak_content::{Layer, RATE, Sound, Voice, Waveform};
use fundsp::prelude32 as dsp;
use fundsp::prelude32::AudioUnit;

/// Frames from one update of pitch and filter to the next.
const CONTROL_EVERY: usize = 16;

/// Stereo sound, ready to play.
#[derive(Clone)]
pub(crate) struct Clip(pub Arc<[[i16; 2]]>);

impl Clip {
    pub(super) fn normalised(frames: &[Vec2], peak: f32) -> Self {
        let loudest = frames.iter().map(|frame| frame.abs().max_element()).fold(1e-6, f32::max);
        let gain = peak / loudest * f32::from(i16::MAX);
        Self(frames.iter().map(|frame| [(frame.x * gain) as i16, (frame.y * gain) as i16]).collect())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The sample at a frame position, interpolated between frames.
    pub(super) fn at(&self, position: f64) -> Vec2 {
        let frame = |index: usize| self.0.get(index).copied().map_or(Vec2::ZERO, to_level);
        frame(position as usize).lerp(frame(position as usize + 1), position.fract() as f32)
    }
}

/// A frame on the scale of -1 to 1.
pub(super) fn to_level(frame: [i16; 2]) -> Vec2 {
    Vec2::from(frame.map(f32::from)) / f32::from(i16::MAX)
}

pub(super) fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Takes a pitch, which noise ignores.
fn oscillator(wave: Waveform) -> Box<dyn AudioUnit> {
    let mut unit: Box<dyn AudioUnit> = match wave {
        Waveform::Sine => Box::new(dsp::sine()),
        Waveform::Triangle => Box::new(dsp::triangle()),
        Waveform::Square => Box::new(dsp::poly_square()),
        Waveform::Saw => Box::new(dsp::poly_saw()),
        Waveform::Noise => Box::new(dsp::sink() | dsp::noise()),
    };
    unit.set_sample_rate(RATE.into());
    unit
}

fn sweep(pair: Vec2, t: f32) -> f32 {
    pair.x * ops::powf(pair.y / pair.x, t)
}

fn add_layer(layer: &Layer, out: &mut [Vec2]) {
    let (mut source, mut lowpass) = (oscillator(layer.wave), dsp::butterpass());
    let mut highpass = dsp::highpass_hz(layer.highpass.unwrap_or(20.0), 0.7);
    let (length, attack, mut hz, mut cutoff) = (frames(layer.length), frames(layer.attack).max(16), 0.0, None);
    for (index, frame) in out[frames(layer.delay)..].iter_mut().take(length).enumerate() {
        let t = index as f32 / length as f32;
        if index.is_multiple_of(CONTROL_EVERY) {
            (hz, cutoff) = (sweep(layer.hz, t), layer.lowpass.map(|pair| sweep(pair, t)));
        }
        let raw = source.filter_mono(hz);
        let filtered = cutoff.map_or(raw, |cutoff| lowpass.tick(&[raw, cutoff].into())[0]);
        *frame += highpass.filter_mono(filtered)
            * layer.gain
            * (index as f32 / attack as f32).min(1.0)
            * (1.0 - t)
            * (1.0 - t);
    }
}

pub(crate) fn render_sound(sound: &Sound) -> Clip {
    if let Some(recording) = &sound.recording {
        return Clip(recording.play_once().collect());
    }
    let length = sound.layers.iter().map(|layer| frames(layer.delay) + frames(layer.length)).max().unwrap_or(0);
    let mut out = vec![Vec2::ZERO; length];
    sound.layers.iter().for_each(|layer| add_layer(layer, &mut out));
    Clip::normalised(&out, sound.volume)
}

/// One note, held for `held` seconds and then released.
pub(super) fn render_note(voice: &Voice, key: u8, held: f32) -> Vec<f32> {
    let cents = |cents: f32| ops::exp2(cents / 1200.0);
    let pitch = 440.0 * cents((f32::from(key) - 69.0) * 100.0);
    let spread: &[f32] = if voice.detune > 0.0 { &[-0.5, 0.5] } else { &[0.0] };
    let mut sources: Vec<_> = spread.iter().map(|side| (oscillator(voice.wave), cents(side * voice.detune))).collect();
    let (mut lowpass, mut hz) = (dsp::butterpass(), pitch);
    let (attack, release) = (voice.attack.max(0.002), voice.release.max(0.005));
    let level = |t: f32| {
        (t / attack).min(1.0 - (1.0 - voice.sustain) * ((t - attack) / voice.decay.max(0.001)).clamp(0.0, 1.0))
    };
    let sample = |index: usize| {
        let t = index as f32 / RATE as f32;
        if index.is_multiple_of(CONTROL_EVERY) && voice.vibrato > 0.0 {
            hz = pitch * cents(voice.vibrato * (t * 4.0).min(1.0) * ops::sin(t * 5.5 * TAU));
        }
        let raw = sources.iter_mut().map(|(source, detune)| source.filter_mono(hz * *detune)).sum::<f32>()
            / spread.len() as f32;
        let filtered = voice.lowpass.map_or(raw, |cutoff| lowpass.tick(&[raw, cutoff].into())[0]);
        filtered * level(t.min(held)) * (1.0 - (t - held).max(0.0) / release)
    };
    (0..frames(held + release)).map(sample).collect()
}
