//! Mixes music and sounds on the audio thread, with no click and no clipping.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use cloudbreak_content::{Name, RATE, Resampler};

use super::stream::Stream;
use super::synth::{Clip, to_level};

const MAX_COMMANDS: usize = 256;
const MAX_VOICES: usize = 48;
/// A sound isn't started again within this many frames: it would only be louder.
const RETRIGGER_FRAMES: f64 = RATE as f64 * 0.045;
/// The fraction of the gap to its target that a level closes each frame: fast for sounds, slow for music.
const FAST_SMOOTHING: f32 = 0.005;
const SLOW_SMOOTHING: f32 = 0.0002;
const LIMITER_CEILING: f32 = 0.95;

pub(super) enum Source {
    Clip(Clip),
    /// It has one pitch, and loops by itself if it should.
    Stream(Stream),
}

pub(super) enum MixerCommand {
    Sound { name: Name, source: Source, pitch: f32, at_once: usize },
    Music(Option<(Name, Source)>),
    Volumes { music: f32, sound: f32 },
}

/// Sends commands from the game to the audio thread.
#[derive(Clone, Default)]
pub(super) struct MixerHandle {
    commands: Arc<Mutex<Vec<MixerCommand>>>,
}

impl MixerHandle {
    pub fn send(&self, command: MixerCommand) {
        if let Some(mut commands) = self.commands.lock().ok().filter(|commands| commands.len() < MAX_COMMANDS) {
            commands.push(command);
        }
    }
}

struct Voice {
    name: Name,
    source: Source,
    /// Music loops.
    is_music: bool,
    at: f64,
    pitch: f64,
    level: f32,
    stopping: bool,
}

impl Voice {
    fn next_frame(&mut self) -> Vec2 {
        let frame = match &mut self.source {
            Source::Stream(stream) => stream.next_frame().map_or(Vec2::ZERO, to_level),
            Source::Clip(clip) => {
                if self.is_music && self.at >= clip.len() as f64 {
                    self.at %= clip.len().max(1) as f64;
                }
                clip.at(self.at)
            }
        };
        self.at += self.pitch;
        frame
    }

    fn has_ended(&self) -> bool {
        let has_run_out = match &self.source {
            Source::Stream(stream) => stream.has_ended,
            Source::Clip(clip) => !self.is_music && self.at >= clip.len() as f64,
        };
        has_run_out || (self.stopping && self.level < 0.001)
    }
}

/// All that is sounding, at the game's rate.
#[derive(Default)]
struct Voices {
    playing: Vec<Voice>,
    /// Of sounds, and of music.
    volumes: [f32; 2],
}

impl Voices {
    fn apply(&mut self, command: MixerCommand) {
        match command {
            MixerCommand::Volumes { music, sound } => self.volumes = [sound, music],
            MixerCommand::Sound { name, source, pitch, at_once } => {
                let is_same = |voice: &Voice| voice.name == name && !voice.is_music && !voice.stopping;
                let same = || self.playing.iter().filter(|voice| is_same(voice));
                if self.playing.len() >= MAX_VOICES || same().any(|voice| voice.at < RETRIGGER_FRAMES) {
                    return;
                }
                if same().count() >= at_once
                    && let Some(oldest) = self.playing.iter_mut().find(|voice| is_same(voice))
                {
                    oldest.stopping = true;
                }
                let (pitch, level) = (pitch.into(), self.volumes[0]);
                self.playing.push(Voice { name, source, is_music: false, at: 0.0, pitch, level, stopping: false });
            }
            MixerCommand::Music(wanted) => {
                let mut at = 0.0;
                if let Some(old) = self.playing.iter_mut().find(|voice| voice.is_music && !voice.stopping) {
                    // A tune that was edited goes on from the same place.
                    if wanted.as_ref().is_some_and(|(name, _)| *name == old.name) {
                        at = old.at;
                    }
                    old.stopping = true;
                }
                self.playing.extend(wanted.map(|(name, source)| Voice {
                    name,
                    source,
                    is_music: true,
                    at,
                    pitch: 1.0,
                    level: 0.0,
                    stopping: false,
                }));
            }
        }
    }

    fn mix(&mut self, block: &mut [Vec2]) {
        block.fill(Vec2::ZERO);
        self.playing.retain_mut(|voice| {
            let target_level = if voice.stopping { 0.0 } else { self.volumes[usize::from(voice.is_music)] };
            let smoothing = if voice.is_music { SLOW_SMOOTHING } else { FAST_SMOOTHING };
            for frame in &mut *block {
                voice.level += (target_level - voice.level) * smoothing;
                *frame += voice.next_frame() * voice.level;
            }
            !voice.has_ended()
        });
    }
}

pub(super) struct Mixer {
    handle: MixerHandle,
    voices: Voices,
    device_rate: u32,
    resampler: Resampler,
    limiter: f32,
}

impl Mixer {
    pub fn new(handle: MixerHandle) -> Self {
        Self { handle, voices: Voices::default(), device_rate: RATE, resampler: Resampler::new(1.0), limiter: 1.0 }
    }

    /// Fills a buffer for a device that plays `rate` frames a second.
    pub fn mix(&mut self, block: &mut [Vec2], rate: u32) {
        if std::mem::replace(&mut self.device_rate, rate) != rate {
            self.resampler = Resampler::new(f64::from(rate) / f64::from(RATE));
        }
        if let Ok(mut commands) = self.handle.commands.try_lock() {
            commands.drain(..).for_each(|command| self.voices.apply(command));
        }
        for frame in block {
            *frame = self.resampler.next_frame(|input| self.voices.mix(input));
            self.limiter = (self.limiter + (1.0 - self.limiter) * SLOW_SMOOTHING)
                .min(LIMITER_CEILING / frame.abs().max_element().max(LIMITER_CEILING));
            *frame *= self.limiter;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::super::stream::stream;
    use super::*;
    use crate::platform::run_jobs_in_slices;

    fn mixed(commands: impl IntoIterator<Item = MixerCommand>, rate: u32) -> Vec<Vec2> {
        let (handle, mut frames) = (MixerHandle::default(), vec![Vec2::ZERO; 4000]);
        handle.send(MixerCommand::Volumes { music: 1.0, sound: 1.0 });
        commands.into_iter().for_each(|command| handle.send(command));
        Mixer::new(handle).mix(&mut frames, rate);
        frames
    }

    fn peak(commands: impl IntoIterator<Item = MixerCommand>) -> f32 {
        mixed(commands, RATE).iter().map(|frame| frame.abs().max_element()).fold(0.0, f32::max)
    }

    fn sound(name: &str, clip: &Clip) -> MixerCommand {
        MixerCommand::Sound { name: name.into(), source: Source::Clip(clip.clone()), pitch: 1.0, at_once: 3 }
    }

    #[test]
    fn a_looped_tone_reaches_the_device_pure_and_with_no_allocation() {
        let tone = |frame: usize| Vec2::splat(ops::sin((frame * 100 % 441) as f32 / 441.0 * TAU));
        let clip = Clip::normalised((0..441).map(tone).collect(), 0.5);
        let frames: Vec<_> = clip.0.iter().copied().cycle().take(100_000).collect();
        run_jobs_in_slices();
        let (mut feeder, stream) = stream(frames.into_iter());
        while feeder.feed() {}
        for source in [Source::Clip(clip), Source::Stream(stream)] {
            let (handle, mut out) = (MixerHandle::default(), vec![Vec2::ZERO; 48_000]);
            handle.send(MixerCommand::Volumes { music: 1.0, sound: 1.0 });
            handle.send(MixerCommand::Music(Some(("tone".into(), source))));
            let mut mixer = Mixer::new(handle);
            mixer.mix(&mut out, 48_000);
            assert_eq!(allocation_counter::measure(|| mixer.mix(&mut out, 48_000)).count_total, 0);
            // In a pure tone, here of 10 kHz, each frame follows from the two before it.
            let factor = 2.0 * ops::cos(TAU * 10_000.0 / 48_000.0);
            assert!(out.windows(3).all(|three| (three[0].x + three[2].x - factor * three[1].x).abs() < 0.0005));
            assert!(out.iter().any(|frame| frame.x > 0.48));
        }
    }

    #[test]
    fn a_sound_lasts_as_long_at_any_rate_of_the_device() {
        let clip = Clip::normalised(vec![Vec2::ONE; 882], 0.5);
        let heard = |rate| mixed([sound("a", &clip)], rate).iter().filter(|frame| frame.x > 0.25).count();
        for (rate, frames) in [(22_050, 441), (48_000, 960), (96_000, 1920)] {
            assert!(heard(rate).abs_diff(frames) <= 1, "{rate}: {}", heard(rate));
        }
    }

    #[test]
    fn many_loud_sounds_never_clip() {
        let loud = (0..20).map(|number| sound(&number.to_string(), &Clip::normalised(vec![Vec2::ONE; 1000], 0.9)));
        assert!((0.9..=LIMITER_CEILING + 1e-6).contains(&peak(loud)));
    }

    #[test]
    fn one_sound_started_many_times_at_once_is_no_louder() {
        let clip = Clip::normalised(vec![Vec2::ONE; 1000], 0.2);
        assert!((peak((0..10).map(|_| sound("a", &clip))) - 0.2).abs() < 0.001);
    }
}
