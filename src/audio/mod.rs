//! Sound: synthesised in the background, and played when the engine's cues say so.

mod mixer;
mod synth;
mod tune;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Content, Music, Name, Sound};
use cloudbreak_patterns::{fraction, mix};

use crate::engine::objects::{Cue, Presentation};
use crate::engine::pace::Frame;
use crate::engine::setup::LoadedContent;
use crate::platform::{Job, SoundOutput};
use mixer::{Mixer, MixerCommand, MixerHandle};

pub(crate) use synth::{Clip, RATE, render_sound};
pub(crate) use tune::render_music;

/// What should be heard besides the cues. The screens set it.
#[derive(Resource)]
pub(crate) struct Soundtrack {
    /// Played in place of the run's own.
    pub music: Option<Name>,
    /// These two are percentages.
    pub music_volume: u32,
    pub sound_volume: u32,
    /// The run's own sounds are not played, as in the demo.
    pub music_only: bool,
    /// The app is in the background.
    pub silenced: bool,
    pub minimised: bool,
    /// The menus' sounds, played and emptied each frame.
    pub menu_sounds: Vec<&'static str>,
}

impl Default for Soundtrack {
    fn default() -> Self {
        Self {
            music: None,
            music_volume: 60,
            sound_volume: 80,
            music_only: false,
            silenced: false,
            minimised: false,
            menu_sounds: Vec::new(),
        }
    }
}

/// Each clip is kept with its source, to detect when a reload changes the source.
enum Rendered {
    Sound(Name, Sound, Clip),
    Music(Name, Music, Clip),
}

#[derive(Resource)]
struct SoundPlayer {
    mixer: MixerHandle,
    output: SoundOutput,
    /// The content and the tune that were last asked for.
    requested: Option<(Arc<Content>, Option<Name>)>,
    rendering: Option<Job<Rendered>>,
    sounds: BTreeMap<Name, (Sound, Clip)>,
    tunes: BTreeMap<Name, (Music, Clip)>,
    /// Counts the sounds played, which seeds the spread of their pitch.
    played: u64,
}

pub(crate) fn plugin(app: &mut App) {
    let handle = MixerHandle::default();
    let mut mixer = Mixer::new(handle.clone());
    app.insert_resource(SoundPlayer {
        mixer: handle,
        output: SoundOutput::start(move |frames, rate| mixer.mix(frames, rate)),
        requested: None,
        rendering: None,
        sounds: default(),
        tunes: default(),
        played: 0,
    });
    app.init_resource::<Soundtrack>().add_systems(Update, play.in_set(Frame::Present));
}

impl SoundPlayer {
    /// Changes the tune, and starts to render what is new or has changed.
    fn request(&mut self, content: &Arc<Content>, tune: Option<Name>) {
        self.requested = Some((content.clone(), tune.clone()));
        self.tunes.retain(|name, (music, _)| content.music.get(name) == Some(music));
        let is_new = |(name, sound): &(&Name, &Sound)| self.sounds.get(*name).is_none_or(|(old, _)| old != *sound);
        let sounds: Vec<_> =
            content.sounds.iter().filter(is_new).map(|(name, sound)| (name.clone(), sound.clone())).collect();
        let new_tune = tune.as_ref().filter(|name| !self.tunes.contains_key(*name));
        let new_tune = new_tune.map(|name| (name.clone(), content.music[name].clone()));
        if new_tune.is_none() {
            self.mixer.send(MixerCommand::Music(tune.map(|name| (name.clone(), self.tunes[&name].1.clone()))));
        }
        let sounds = sounds.into_iter().map(|(name, sound)| Rendered::Sound(name, sound.clone(), render_sound(&sound)));
        let tune = new_tune.into_iter().map(|(name, music)| Rendered::Music(name, music.clone(), render_music(&music)));
        self.rendering = Some(Job::start(sounds.chain(tune).map(Some)));
    }

    fn take_rendered(&mut self) {
        for rendered in self.rendering.as_mut().map(Job::poll).unwrap_or_default() {
            match rendered {
                Rendered::Sound(name, sound, clip) => _ = self.sounds.insert(name, (sound, clip)),
                Rendered::Music(name, music, clip) => {
                    self.mixer.send(MixerCommand::Music(Some((name.clone(), clip.clone()))));
                    self.tunes.insert(name, (music, clip));
                }
            }
        }
    }
}

fn play(
    (loaded_content, presentation): (Res<LoadedContent>, Res<Presentation>),
    mut soundtrack: ResMut<Soundtrack>,
    mut cues: MessageReader<Cue>,
    mut player: ResMut<SoundPlayer>,
) {
    player.output.set_paused(soundtrack.silenced || soundtrack.minimised);
    let menu_sounds = std::mem::take(&mut soundtrack.menu_sounds);
    if !player.output.is_playing() {
        cues.clear();
        return;
    }
    let music =
        soundtrack.music.clone().or(presentation.music.clone()).filter(|name| loaded_content.music.contains_key(name));
    if !player
        .requested
        .as_ref()
        .is_some_and(|(content, tune)| Arc::ptr_eq(content, &loaded_content.0) && *tune == music)
    {
        player.request(&loaded_content.0, music);
    }
    player.take_rendered();
    let SoundPlayer { mixer, sounds, played, .. } = &mut *player;
    let level = |percent: u32| (percent * percent) as f32 / 10_000.0;
    mixer.send(MixerCommand::Volumes { music: level(soundtrack.music_volume), sound: level(soundtrack.sound_volume) });
    let cued = cues.read().filter_map(|cue| {
        if let (Cue::Sound(name), false) = (cue, soundtrack.music_only) { Some(&**name) } else { None }
    });
    for name in cued.chain(menu_sounds.iter().copied()) {
        if let Some((sound, clip)) = sounds.get(name).filter(|_| loaded_content.sounds.contains_key(name)) {
            *played += 1;
            let pitch = 1.0 + sound.pitch_spread * (2.0 * fraction(mix(*played)) as f32 - 1.0);
            mixer.send(MixerCommand::Sound { clip: clip.clone(), pitch, at_once: sound.at_once as usize });
        }
    }
}
