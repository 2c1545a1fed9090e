//! Sound: synthesised on another thread, and played when the engine's cues say so.

mod mixer;
mod output;
mod synth;
mod tune;

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;

use crate::content::{Content, Music, Name, Sound};
use crate::engine::Library;
use crate::engine::objects::{Backdrop, Cue};
use crate::engine::pace::Frame;
use crate::patterns::{fraction, mix};
use mixer::{MixerHandle, Order};
use output::Output;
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
    pub clicks: Vec<&'static str>,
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
            clicks: Vec::new(),
        }
    }
}

enum Rendered {
    Sound(Name, Clip),
    Music(Name, Clip),
}

#[derive(Resource)]
struct SoundPlayer {
    mixer: MixerHandle,
    output: Output,
    requests: Sender<(Arc<Content>, Option<Name>)>,
    rendered: Mutex<Receiver<Rendered>>,
    /// The content and the tune that were last asked for.
    asked: Option<(Arc<Content>, Option<Name>)>,
    sounds: BTreeMap<Name, Clip>,
    played: u64,
}

pub(crate) fn plugin(app: &mut App) {
    let ((requests, inbox), (outbox, rendered)) = (mpsc::channel(), mpsc::channel());
    thread::spawn(move || synthesise(&inbox, &outbox));
    let mixer = MixerHandle::default();
    app.insert_resource(SoundPlayer {
        output: Output::start(mixer.clone()),
        mixer,
        requests,
        rendered: Mutex::new(rendered),
        asked: None,
        sounds: default(),
        played: 0,
    });
    app.init_resource::<Soundtrack>().add_systems(Update, play.in_set(Frame::Present));
}

/// Renders what has changed since the last request.
fn synthesise(requests: &Receiver<(Arc<Content>, Option<Name>)>, out: &Sender<Rendered>) -> Option<()> {
    let (mut sounds, mut tunes) = (BTreeMap::<Name, Sound>::new(), BTreeMap::<Name, (Music, Clip)>::new());
    loop {
        let first = requests.recv().ok()?;
        let (content, wanted) = requests.try_iter().last().unwrap_or(first);
        for (name, sound) in &content.sounds {
            if sounds.insert(name.clone(), sound.clone()).as_ref() != Some(sound) {
                out.send(Rendered::Sound(name.clone(), render_sound(sound))).ok()?;
            }
        }
        tunes.retain(|name, (music, _)| content.music.get(name) == Some(music));
        if let Some((name, music)) = wanted.and_then(|name| content.music.get_key_value(&name)) {
            let (_, clip) = tunes.entry(name.clone()).or_insert_with(|| (music.clone(), render_music(music)));
            out.send(Rendered::Music(name.clone(), clip.clone())).ok()?;
        }
    }
}

fn play(
    (library, backdrop): (Res<Library>, Res<Backdrop>),
    mut soundtrack: ResMut<Soundtrack>,
    mut cues: MessageReader<Cue>,
    mut player: ResMut<SoundPlayer>,
) {
    let SoundPlayer { mixer, output, requests, rendered, asked, sounds, played } = &mut *player;
    output.set_paused(soundtrack.silenced || soundtrack.minimised);
    let clicks = std::mem::take(&mut soundtrack.clicks);
    if !mixer.is_heard() {
        cues.clear();
        return;
    }
    let music = soundtrack.music.clone().or(backdrop.music.clone()).filter(|name| library.music.contains_key(name));
    if !asked.as_ref().is_some_and(|(content, tune)| Arc::ptr_eq(content, &library.0) && *tune == music) {
        _ = requests.send(asked.insert((library.0.clone(), music.clone())).clone());
        if music.is_none() {
            mixer.order(Order::Music(None));
        }
    }
    for item in rendered.get_mut().into_iter().flat_map(|rendered| rendered.try_iter()) {
        match item {
            Rendered::Sound(name, clip) => _ = sounds.insert(name, clip),
            Rendered::Music(name, clip) if Some(&name) == music.as_ref() => {
                mixer.order(Order::Music(Some((name, clip))))
            }
            Rendered::Music(..) => {}
        }
    }
    let level = |percent: u32| (percent * percent) as f32 / 10_000.0;
    mixer.order(Order::Volumes { music: level(soundtrack.music_volume), sound: level(soundtrack.sound_volume) });
    let heard = cues.read().filter_map(|cue| {
        if let (Cue::Sound(name), false) = (cue, soundtrack.music_only) { Some(&**name) } else { None }
    });
    for name in heard.chain(clicks.iter().copied()) {
        if let (Some(sound), Some(clip)) = (library.sounds.get(name), sounds.get(name)) {
            *played += 1;
            let pitch = 1.0 + sound.pitch_spread * (2.0 * fraction(mix(*played)) as f32 - 1.0);
            mixer.order(Order::Sound { clip: clip.clone(), pitch, at_once: sound.at_once as usize });
        }
    }
}
