//! Sound: synthesised or decoded in the background, and played when the engine's cues say so.

mod mixer;
mod stream;
mod synth;
mod tune;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Content, Music, Name, Playback, RATE, Recording, Sound};
use cloudbreak_patterns::{fraction, mix};

use crate::engine::objects::{Cue, Presentation};
use crate::engine::pace::Frame;
use crate::engine::setup::LoadedContent;
use crate::platform::{Job, SoundOutput};
use mixer::{Mixer, MixerCommand, MixerHandle, Source};
use stream::{StreamFeeder, stream};

pub(crate) use synth::{Clip, render_sound};
pub(crate) use tune::render_music;

/// Longer recordings are decoded as they play. Sounds are held for longer, as they must start at once.
const MAX_HELD_MUSIC_FRAMES: usize = 5 * RATE as usize;
const MAX_HELD_SOUND_FRAMES: usize = 20 * RATE as usize;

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

/// A sound or a tune that is ready to play.
#[derive(Clone)]
enum Playable {
    Held(Clip),
    Streamed(Recording),
}

impl Playable {
    fn of_sound(sound: &Sound) -> Self {
        match &sound.recording {
            Some(recording) if recording.frames() > MAX_HELD_SOUND_FRAMES => Self::Streamed(recording.clone()),
            _ => Self::Held(render_sound(sound)),
        }
    }

    fn of_music(music: &Music) -> Self {
        match music {
            Music::Recorded(recording) if recording.frames() > MAX_HELD_MUSIC_FRAMES => {
                Self::Streamed(recording.clone())
            }
            _ => Self::Held(render_music(music)),
        }
    }

    fn start(&self, play: fn(&Recording) -> Playback, feeders: &mut Vec<StreamFeeder>) -> Source {
        match self {
            Self::Held(clip) => Source::Clip(clip.clone()),
            Self::Streamed(recording) => {
                let (feeder, stream) = stream(play(recording));
                feeders.push(feeder);
                Source::Stream(stream)
            }
        }
    }
}

/// Each is kept with its source, to detect when a reload changes the source.
enum Rendered {
    Sound(Name, Sound, Playable),
    Music(Name, Music, Playable),
}

#[derive(Resource)]
struct SoundPlayer {
    mixer: MixerHandle,
    output: SoundOutput,
    /// The content and the tune that were last asked for.
    requested: Option<(Arc<Content>, Option<Name>)>,
    rendering: Option<Job<Rendered>>,
    sounds: BTreeMap<Name, (Sound, Playable)>,
    tunes: BTreeMap<Name, (Music, Playable)>,
    /// The tune that the mixer has, unless a reload has changed it.
    playing: Option<Name>,
    feeders: Vec<StreamFeeder>,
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
        playing: None,
        feeders: Vec::new(),
        played: 0,
    });
    app.init_resource::<Soundtrack>().add_systems(Update, play.in_set(Frame::Present));
}

impl SoundPlayer {
    /// Changes the tune, and starts to render what is new or has changed.
    fn request(&mut self, content: &Arc<Content>, tune: Option<Name>) {
        self.requested = Some((content.clone(), tune.clone()));
        self.tunes.retain(|name, (music, _)| content.music.get(name) == Some(music));
        self.playing.take_if(|name| !self.tunes.contains_key(name));
        let is_new = |(name, sound): &(&Name, &Sound)| self.sounds.get(*name).is_none_or(|(old, _)| old != *sound);
        let sounds: Vec<_> =
            content.sounds.iter().filter(is_new).map(|(name, sound)| (name.clone(), sound.clone())).collect();
        let new_tune = tune.as_ref().filter(|name| !self.tunes.contains_key(*name));
        let new_tune = new_tune.map(|name| (name.clone(), content.music[name].clone()));
        if new_tune.is_none() {
            self.play_tune(tune);
        }
        let sounds =
            sounds.into_iter().map(|(name, sound)| Rendered::Sound(name, sound.clone(), Playable::of_sound(&sound)));
        let tune =
            new_tune.into_iter().map(|(name, music)| Rendered::Music(name, music.clone(), Playable::of_music(&music)));
        self.rendering = Some(Job::start(sounds.chain(tune).map(Some)));
    }

    /// Starts a tune that has been rendered, unless it is playing.
    fn play_tune(&mut self, tune: Option<Name>) {
        if tune.is_none() || tune != self.playing {
            self.playing.clone_from(&tune);
            let source = tune.as_ref().map(|name| self.tunes[name].1.start(Recording::play_looped, &mut self.feeders));
            self.mixer.send(MixerCommand::Music(tune.zip(source)));
        }
    }

    fn take_rendered(&mut self) {
        for rendered in self.rendering.as_mut().map(Job::poll).unwrap_or_default() {
            match rendered {
                Rendered::Sound(name, sound, playable) => _ = self.sounds.insert(name, (sound, playable)),
                Rendered::Music(name, music, playable) => {
                    self.tunes.insert(name.clone(), (music, playable));
                    self.play_tune(Some(name));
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
    let SoundPlayer { mixer, sounds, played, feeders, .. } = &mut *player;
    let level = |percent: u32| (percent * percent) as f32 / 10_000.0;
    mixer.send(MixerCommand::Volumes { music: level(soundtrack.music_volume), sound: level(soundtrack.sound_volume) });
    let cued = cues.read().filter_map(|cue| {
        if let (Cue::Sound(name), false) = (cue, soundtrack.music_only) { Some(&**name) } else { None }
    });
    // The mixer would drop a frame's other copies of a sound, and each could have started a stream.
    let names: BTreeSet<_> = cued.chain(menu_sounds.iter().copied()).collect();
    for name in names.into_iter().filter(|name| loaded_content.sounds.contains_key(*name)) {
        if let Some((name, (sound, playable))) = sounds.get_key_value(name) {
            *played += 1;
            let pitch = 1.0 + sound.pitch_spread * (2.0 * fraction(mix(*played)) as f32 - 1.0);
            let (name, source) = (name.clone(), playable.start(Recording::play_once, feeders));
            mixer.send(MixerCommand::Sound { name, source, pitch, at_once: sound.at_once as usize });
        }
    }
    feeders.retain_mut(StreamFeeder::feed);
}
