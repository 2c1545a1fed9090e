//! Mixes music and sounds on the audio thread, with no click and no clipping.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use cloudbreak_content::Name;

use super::{Clip, RATE};

const MAX_COMMANDS: usize = 256;
const MAX_VOICES: usize = 48;
/// A sound isn't started again within this many frames: it would only be louder.
const RETRIGGER_FRAMES: f64 = RATE as f64 * 0.045;
/// The fraction of the gap to its target that a level closes each frame: fast for sounds, slow for music.
const FAST_SMOOTHING: f32 = 0.005;
const SLOW_SMOOTHING: f32 = 0.0002;
const LIMITER_CEILING: f32 = 0.95;

pub(super) enum MixerCommand {
    Sound { clip: Clip, pitch: f32, at_once: usize },
    Music(Option<(Name, Clip)>),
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
    clip: Clip,
    /// Music has a name, and loops.
    tune: Option<Name>,
    at: f64,
    pitch: f64,
    level: f32,
    stopping: bool,
}

pub(super) struct Mixer {
    handle: MixerHandle,
    voices: Vec<Voice>,
    /// Of sounds, and of music.
    volumes: [f32; 2],
    limiter: f32,
}

impl Mixer {
    pub fn new(handle: MixerHandle) -> Self {
        Self { handle, voices: Vec::new(), volumes: [0.0; 2], limiter: 1.0 }
    }

    fn apply(&mut self, command: MixerCommand) {
        match command {
            MixerCommand::Volumes { music, sound } => self.volumes = [sound, music],
            MixerCommand::Sound { clip, pitch, at_once } => {
                let is_full = self.voices.len() >= MAX_VOICES;
                let mut same: Vec<_> =
                    self.voices.iter_mut().filter(|voice| voice.clip.is(&clip) && !voice.stopping).collect();
                if is_full || same.iter().any(|voice| voice.at < RETRIGGER_FRAMES) {
                    return;
                }
                if same.len() >= at_once {
                    same[0].stopping = true;
                }
                self.voices.push(Voice {
                    clip,
                    tune: None,
                    at: 0.0,
                    pitch: pitch.into(),
                    level: self.volumes[0],
                    stopping: false,
                });
            }
            MixerCommand::Music(wanted) => {
                let mut at = 0.0;
                if let Some(old) = self.voices.iter_mut().find(|voice| voice.tune.is_some() && !voice.stopping) {
                    match &wanted {
                        Some((_, clip)) if clip.is(&old.clip) => return,
                        // A tune that was edited goes on from the same place.
                        Some((name, _)) if Some(name) == old.tune.as_ref() => at = old.at,
                        _ => {}
                    }
                    old.stopping = true;
                }
                self.voices.extend(wanted.map(|(name, clip)| Voice {
                    clip,
                    tune: Some(name),
                    at,
                    pitch: 1.0,
                    level: 0.0,
                    stopping: false,
                }));
            }
        }
    }

    /// Fills a buffer for a device that plays `rate` frames a second.
    pub fn mix(&mut self, block: &mut [Vec2], rate: u32) {
        let step = f64::from(RATE) / f64::from(rate);
        let commands =
            self.handle.commands.try_lock().map(|mut commands| std::mem::take(&mut *commands)).unwrap_or_default();
        commands.into_iter().for_each(|command| self.apply(command));
        block.fill(Vec2::ZERO);
        self.voices.retain_mut(|voice| {
            let (looped, length) = (voice.tune.is_some(), voice.clip.len() as f64);
            let target_level = if voice.stopping { 0.0 } else { self.volumes[usize::from(looped)] };
            for frame in &mut *block {
                if looped && voice.at >= length {
                    voice.at -= length;
                }
                voice.level += (target_level - voice.level) * if looped { SLOW_SMOOTHING } else { FAST_SMOOTHING };
                *frame += voice.clip.at(voice.at) * voice.level;
                voice.at += voice.pitch * step;
            }
            (looped || voice.at < length) && !(voice.stopping && voice.level < 0.001)
        });
        for frame in &mut *block {
            self.limiter = (self.limiter + (1.0 - self.limiter) * SLOW_SMOOTHING)
                .min(LIMITER_CEILING / frame.abs().max_element().max(LIMITER_CEILING));
            *frame *= self.limiter;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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

    fn sound(clip: &Clip) -> MixerCommand {
        MixerCommand::Sound { clip: clip.clone(), pitch: 1.0, at_once: 3 }
    }

    #[test]
    fn a_sound_lasts_as_long_at_any_rate_of_the_device() {
        let clip = Clip::normalised(&[Vec2::ONE; 882], 0.5);
        let heard = |rate| mixed([sound(&clip)], rate).iter().filter(|frame| frame.x > 0.01).count();
        assert_eq!([22_050, 48_000, 96_000].map(heard), [441, 960, 1920]);
    }

    #[test]
    fn many_loud_sounds_never_clip() {
        let loud = (0..20).map(|_| sound(&Clip::normalised(&[Vec2::ONE; 1000], 0.9)));
        assert!((0.9..=LIMITER_CEILING + 1e-6).contains(&peak(loud)));
    }

    #[test]
    fn one_sound_started_many_times_at_once_is_no_louder() {
        let clip = Clip::normalised(&[Vec2::ONE; 1000], 0.2);
        assert!((peak((0..10).map(|_| sound(&clip))) - 0.2).abs() < 0.001);
    }
}
