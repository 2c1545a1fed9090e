//! Renders sound effects.

use std::sync::Arc;

use bevy::math::{Vec2, ops};
use cloudbreak_content::{Layer, RATE, Sound, Waveform};
use fundsp::prelude32 as dsp;
use fundsp::prelude32::AudioUnit;

use super::reverb::{add_reverb, at_room_rate};

/// Frames from one update of pitch and filter to the next.
pub(super) const CONTROL_EVERY: usize = 16;
/// Seconds in which a sound's reverberation dies away.
const SOUND_REVERB: f32 = 1.4;

/// Stereo sound, ready to play.
#[derive(Clone)]
pub(crate) struct Clip(pub Arc<[[i16; 2]]>);

impl Clip {
    pub(super) fn normalised(frames: Vec<Vec2>, peak: f32) -> Self {
        let loudest = frames.iter().map(|frame| frame.abs().max_element()).fold(1e-6, f32::max);
        let gain = peak / loudest * f32::from(i16::MAX);
        // Collected into words, they reuse the memory of `frames`, which is large for a tune.
        let pack = |frame: Vec2| bytemuck::cast([(frame.x * gain) as i16, (frame.y * gain) as i16]);
        let mut packed: Vec<u32> = frames.into_iter().map(pack).collect();
        packed.shrink_to_fit();
        Self(bytemuck::cast_slice(&packed).into())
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
pub(super) fn oscillator(wave: Waveform) -> Box<dyn AudioUnit> {
    let mut unit: Box<dyn AudioUnit> = match wave {
        Waveform::Sine => Box::new(dsp::sine()),
        Waveform::Triangle | Waveform::Pluck => Box::new(dsp::triangle()),
        Waveform::Square => Box::new(dsp::poly_square()),
        Waveform::Saw => Box::new(dsp::poly_saw()),
        Waveform::Pulse => Box::new((dsp::pass() | dsp::dc(0.2)) >> dsp::poly_pulse() >> dsp::dcblock()),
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
    if sound.room > 0.0 {
        out.resize(length + frames(SOUND_REVERB), Vec2::ZERO);
        let sent: Vec<_> = out.iter().map(|frame| frame.x * sound.room).collect();
        add_reverb(&at_room_rate(&sent), SOUND_REVERB, false, &mut out);
    }
    Clip::normalised(out, sound.volume)
}
