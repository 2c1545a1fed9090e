//! Plays sounds and music through our own mixer, on the system's sound device.

use cloudbreak_content::{Name, Playback, Recording};

use super::mixer::{Mixer, MixerCommand, MixerHandle, Source};
use super::playable::Playable;
use super::stream::{StreamFeeder, stream};
use crate::platform::SoundOutput;

pub(super) struct Output {
    mixer: MixerHandle,
    device: SoundOutput,
    feeders: Vec<StreamFeeder>,
}

impl Output {
    pub fn start() -> Self {
        let handle = MixerHandle::default();
        let mut mixer = Mixer::new(handle.clone());
        let device = SoundOutput::start(move |frames, rate| mixer.mix(frames, rate));
        Self { mixer: handle, device, feeders: Vec::new() }
    }

    pub fn is_playing(&self) -> bool {
        self.device.is_playing()
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.device.set_paused(paused);
    }

    pub fn set_volumes(&self, music: f32, sound: f32) {
        self.mixer.send(MixerCommand::Volumes { music, sound });
    }

    pub fn play_sound(&mut self, name: &Name, playable: &Playable, pitch: f32, at_once: usize) {
        let source = self.source(playable, Recording::play_once);
        self.mixer.send(MixerCommand::Sound { name: name.clone(), source, pitch, at_once });
    }

    pub fn play_music(&mut self, tune: Option<(&Name, &Playable)>) {
        let tune = tune.map(|(name, playable)| (name.clone(), self.source(playable, Recording::play_looped)));
        self.mixer.send(MixerCommand::Music(tune));
    }

    /// Call it once a frame.
    pub fn feed_streams(&mut self) {
        self.feeders.retain_mut(StreamFeeder::feed);
    }

    fn source(&mut self, playable: &Playable, play: fn(&Recording) -> Playback) -> Source {
        match playable {
            Playable::Held(clip) => Source::Clip(clip.clone()),
            Playable::Streamed(recording) => {
                let (feeder, stream) = stream(play(recording));
                self.feeders.push(feeder);
                Source::Stream(stream)
            }
        }
    }
}
