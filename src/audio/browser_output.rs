//! Plays sounds and music through Web Audio.

use std::collections::BTreeMap;
use std::sync::Arc;

use cloudbreak_content::{Name, RATE};

use super::playable::Playable;
use super::synth::Clip;
use crate::platform::sound;

#[derive(Default)]
pub(super) struct Output {
    /// The sounds of which the page has a copy.
    kept: BTreeMap<Name, Clip>,
    volumes: [f32; 2],
}

impl Output {
    pub fn start() -> Self {
        Self::default()
    }

    pub fn is_playing(&self) -> bool {
        sound::is_playing()
    }

    pub fn set_paused(&mut self, paused: bool) {
        sound::set_paused(paused);
    }

    pub fn set_volumes(&mut self, music: f32, sound: f32) {
        if std::mem::replace(&mut self.volumes, [music, sound]) != [music, sound] {
            sound::set_volumes(music, sound);
        }
    }

    pub fn play_sound(&mut self, name: &Name, playable: &Playable, pitch: f32, at_once: usize) {
        let Playable::Held(clip) = playable else { return };
        if self.kept.insert(name.clone(), clip.clone()).is_none_or(|old| !Arc::ptr_eq(&old.0, &clip.0)) {
            sound::keep_sound(name, clip.0.as_flattened(), RATE);
        }
        sound::play_sound(name, pitch, at_once);
    }

    pub fn play_music(&mut self, tune: Option<(&Name, &Playable)>) {
        sound::play_music(if let Some((_, Playable::Held(clip))) = tune { clip.0.as_flattened() } else { &[] }, RATE);
    }
}
