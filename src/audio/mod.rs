//! Sound: synthesised or decoded in the background, and played when the engine's cues say so.

mod ducking;
#[cfg(not(target_family = "wasm"))]
mod mixer;
mod note;
#[cfg_attr(target_family = "wasm", path = "browser_output.rs")]
mod output;
mod playable;
mod reverb;
#[cfg(not(target_family = "wasm"))]
mod stream;
mod synth;
mod tune;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Content, Kind, Music, Name, RATE, Sound};
use cloudbreak_patterns::{fraction, mix};

use crate::engine::objects::{Cue, Presentation};
use crate::engine::pace::Frame;
use crate::engine::setup::LoadedContent;
use crate::platform::{Job, Task};
use ducking::Ducking;
use output::Output;
use playable::{Playable, Recipe};

pub(crate) use synth::{Clip, render_sound};
pub(crate) use tune::render_music;

pub(crate) const MENU_SELECT: &str = "menu-select";
pub(crate) const MENU_MOVE: &str = "menu-move";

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
    /// The window is minimised, or has long been paused or covered.
    pub is_asleep: bool,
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
            is_asleep: false,
            menu_sounds: Vec::new(),
        }
    }
}

#[derive(Resource)]
struct SoundPlayer {
    output: Output,
    /// The content and the tune that were last asked for, and whether that was in the menus.
    requested: Option<(Arc<Content>, Option<Name>, bool)>,
    rendering: Option<Job<(Recipe, Playable)>>,
    sounds: BTreeMap<Name, (Sound, Playable)>,
    tunes: BTreeMap<Name, (Music, Playable)>,
    /// The tune that the mixer has, unless a reload has changed it.
    playing: Option<Name>,
    /// Counts the sounds played, which seeds the spread of their pitch.
    played: u64,
    ducking: Ducking,
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(SoundPlayer {
        output: Output::start(),
        requested: None,
        rendering: None,
        sounds: default(),
        tunes: default(),
        playing: None,
        played: 0,
        ducking: default(),
    });
    app.init_resource::<Soundtrack>().add_systems(Update, play.in_set(Frame::Present));
}

/// What is heard soonest comes first. In the menus, the sounds of later stages are left out.
fn by_urgency(recipes: impl Iterator<Item = Recipe>, content: &Content, in_menus: bool) -> Vec<Recipe> {
    let of_first_stage = content.used_by(Kind::Sound, content.menu_roots());
    let turn = |recipe: &Recipe| match recipe {
        Recipe::Sound(name, _) if [MENU_SELECT, MENU_MOVE].contains(&&**name) => Some(0),
        Recipe::Sound(name, _) if of_first_stage.contains(&**name) => Some(if in_menus { 3 } else { 1 }),
        Recipe::Music(..) => Some(2),
        Recipe::Sound(..) => (!in_menus).then_some(3),
    };
    let mut due: Vec<_> = recipes.filter_map(|recipe| Some((turn(&recipe)?, recipe))).collect();
    due.sort_by_key(|(turn, _)| *turn);
    due.into_iter().map(|(_, recipe)| recipe).collect()
}

impl SoundPlayer {
    /// Changes the tune, and starts to render what is new or has changed.
    fn request(&mut self, content: &Arc<Content>, tune: Option<Name>, in_menus: bool) {
        self.requested = Some((content.clone(), tune.clone(), in_menus));
        self.tunes.retain(|name, (music, _)| content.music.get(name) == Some(music));
        // A tune takes 10 MB a minute, so only the one before is kept, for a retry.
        self.tunes.retain(|name, _| [&tune, &self.playing].iter().any(|kept| kept.as_ref() == Some(name)));
        self.playing.take_if(|name| !self.tunes.contains_key(name));
        let is_new = |(name, sound): &(&Name, &Sound)| self.sounds.get(*name).is_none_or(|(old, _)| old != *sound);
        let sounds =
            content.sounds.iter().filter(is_new).map(|(name, sound)| Recipe::Sound(name.clone(), sound.clone()));
        let new_tune = tune.as_ref().filter(|name| !self.tunes.contains_key(*name));
        let tune_recipe = new_tune.map(|name| Recipe::Music(name.clone(), content.music[name].clone()));
        self.rendering = Some(Task::start_all(by_urgency(sounds.chain(tune_recipe), content, in_menus)));
        if new_tune.is_none() {
            self.play_tune(tune);
        }
    }

    /// Starts a tune that has been rendered, unless it is playing.
    fn play_tune(&mut self, tune: Option<Name>) {
        if tune.is_none() || tune != self.playing {
            self.playing.clone_from(&tune);
            self.output.play_music(tune.as_ref().map(|name| (name, &self.tunes[name].1)));
        }
    }

    fn take_rendered(&mut self) {
        for (recipe, playable) in self.rendering.as_mut().map(Job::poll).unwrap_or_default() {
            match recipe {
                Recipe::Sound(name, sound) => _ = self.sounds.insert(name, (sound, playable)),
                Recipe::Music(name, music) => {
                    self.tunes.insert(name.clone(), (music, playable));
                    self.play_tune(Some(name));
                }
            }
        }
    }
}

fn play(
    (loaded_content, presentation): (Res<LoadedContent>, Res<Presentation>),
    (mut soundtrack, time): (ResMut<Soundtrack>, Res<Time<Real>>),
    mut cues: MessageReader<Cue>,
    mut player: ResMut<SoundPlayer>,
) {
    player.output.set_paused(soundtrack.silenced || soundtrack.is_asleep);
    let menu_sounds = std::mem::take(&mut soundtrack.menu_sounds);
    if !player.output.is_playing() {
        cues.clear();
        return;
    }
    let music =
        soundtrack.music.clone().or(presentation.music.clone()).filter(|name| loaded_content.music.contains_key(name));
    if !player.requested.as_ref().is_some_and(|(content, tune, in_menus)| {
        Arc::ptr_eq(content, &loaded_content.0) && *tune == music && *in_menus == soundtrack.music_only
    }) {
        player.request(&loaded_content.0, music, soundtrack.music_only);
    }
    player.take_rendered();
    let SoundPlayer { output, sounds, played, ducking, .. } = &mut *player;
    let level = |percent: u32| (percent * percent) as f32 / 10_000.0;
    output.set_volumes(
        level(soundtrack.music_volume) * ducking.level_after(time.delta_secs()),
        level(soundtrack.sound_volume),
    );
    let cued = cues.read().filter_map(|cue| {
        if let (Cue::Sound(name), false) = (cue, soundtrack.music_only) { Some(&**name) } else { None }
    });
    // The mixer would drop a frame's other copies of a sound, and each could have started a stream.
    let names: BTreeSet<_> = cued.chain(menu_sounds.iter().copied()).collect();
    for name in names.into_iter().filter(|name| loaded_content.sounds.contains_key(*name)) {
        if let Some((name, (sound, playable))) = sounds.get_key_value(name) {
            *played += 1;
            if let Playable::Held(clip) = playable {
                ducking.start(sound.duck, clip.len() as f32 / RATE as f32);
            }
            let pitch = 1.0 + sound.pitch_spread * (2.0 * fraction(mix(*played)) as f32 - 1.0);
            output.play_sound(name, playable, pitch, sound.at_once as usize);
        }
    }
    #[cfg(not(target_family = "wasm"))]
    output.feed_streams();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clicks_come_first_and_a_later_stages_sound_last_or_in_the_menus_never() {
        let content = Content::built_in();
        let order = |in_menus| {
            let sound = |name: &str| Recipe::Sound(name.into(), content.sounds[name].clone());
            let tune = Recipe::Music("title".into(), content.music["title"].clone());
            let recipes = [sound("ridge-gust"), tune, sound("explosion"), sound(MENU_MOVE)];
            let name = |(Recipe::Sound(name, _) | Recipe::Music(name, _))| name.to_string();
            by_urgency(recipes.into_iter(), &content, in_menus).into_iter().map(name).collect::<Vec<_>>()
        };
        assert_eq!(order(true), [MENU_MOVE, "title", "explosion"]);
        assert_eq!(order(false), [MENU_MOVE, "explosion", "title", "ridge-gust"]);
    }
}
