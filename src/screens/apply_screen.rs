//! Tells the engine and the sound what the present screen means for them.

use bevy::prelude::*;
use bevy::state::state::{StateTransitionEvent, StateTransitionSystems};

use super::hud;
use super::music_room::ChosenTune;
use super::screen::{Screen, ScreenSet};
use crate::audio::Soundtrack;
use crate::director::{Director, Pilot, RunPurpose};
use crate::engine::input::Device;
use crate::engine::objects::{Controls, Intent};
use crate::engine::pace::TickPacer;
use crate::engine::view::View;
use crate::platform::WindowState;
use crate::save::Saves;
use crate::ui::UiInput;
use crate::workshop::MenuIsOpen;

/// Seconds after which a pause that is left alone falls silent. An open sound device alone takes some 3% of a core.
const SOUND_SLEEPS_AFTER: f32 = 4.0;
const FADE_SECONDS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    let apply = || (set_pace, set_controls, set_sound);
    app.add_systems(Update, (apply(), press_break_button).chain().in_set(ScreenSet::Apply));
    let on_change = apply().run_if(on_message::<StateTransitionEvent<Screen>>);
    app.add_systems(StateTransition, on_change.after(StateTransitionSystems::EnterSchedules));
}

fn set_pace(
    (screen, director, saves): (Res<State<Screen>>, Res<Director>, Res<Saves>),
    (mut pace, mut menu_open): (ResMut<TickPacer>, ResMut<MenuIsOpen>),
    window: Res<WindowState>,
) {
    let in_play = screen.shows_play() || **screen == Screen::Coach;
    menu_open.0 = !in_play && **screen != Screen::Ready;
    pace.paused =
        window.is_hidden() || (director.purpose != RunPurpose::Demo && (director.timeline_paused || !in_play));
    pace.percent = if matches!(director.purpose, RunPurpose::Demo | RunPurpose::Watch) {
        100
    } else {
        saves.settings.speed.min(director.speed.unwrap_or(100)).max(10)
    };
}

fn set_controls(
    (screen, director, saves): (Res<State<Screen>>, Res<Director>, Res<Saves>),
    (input, device): (Res<UiInput>, Res<Device>),
    mut intent: ResMut<Intent>,
) {
    // The touch that starts a try goes on as its drag.
    let is_waiting = **screen == Screen::Ready || (screen.offers_moment() && *device == Device::Touch);
    let flying = is_waiting || (**screen == Screen::Flying && !director.timeline_paused);
    if flying && director.pilot == Pilot::Person && !input.is_on_overlay() {
        (intent.ignored, intent.assists) = (false, u8::from(saves.settings.auto_break) * Controls::AUTO_BREAK);
    } else {
        *intent = Intent { ignored: true, ..default() };
    }
}

fn press_break_button(
    (input, device, view, saves): (Res<UiInput>, Res<Device>, Res<View>, Res<Saves>),
    mut intent: ResMut<Intent>,
) {
    let on_button = input.press.is_some_and(|(_, at)| hud::break_area(&view, &saves.settings).contains(at));
    intent.tap |= !intent.ignored && *device == Device::Touch && input.just_pressed && on_button;
}

fn set_sound(
    (screen, director, saves): (Res<State<Screen>>, Res<Director>, Res<Saves>),
    (mut soundtrack, chosen): (ResMut<Soundtrack>, Res<ChosenTune>),
    window: Res<WindowState>,
) {
    let (quiet, demo) = (
        matches!(**screen, Screen::Paused | Screen::Results),
        director.purpose == RunPurpose::Demo || director.is_resuming,
    );
    // A window that has only lost the focus plays on, since an author's editor has that while a tune is changed.
    let is_left = **screen == Screen::Paused || window.is_hidden();
    let seconds_left = SOUND_SLEEPS_AFTER - if is_left { window.still_for.as_secs_f32() } else { 0.0 };
    let volume = saves.settings.music_volume / if quiet { 2 } else { 1 };
    soundtrack.music_volume = (volume as f32 * (seconds_left / FADE_SECONDS).clamp(0.0, 1.0)) as u32;
    soundtrack.is_asleep = window.is_minimised || seconds_left < -FADE_SECONDS / 4.0;
    (soundtrack.sound_volume, soundtrack.music_only) = (saves.settings.sound_volume, demo);
    soundtrack.music = if **screen == Screen::Ending {
        Some("ending".into())
    } else {
        chosen.0.clone().or(demo.then(|| "title".into()))
    };
}
