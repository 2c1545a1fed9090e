//! What the settings do to the engine, the window and the gamepads.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;
use bevy::window::{PresentMode, PrimaryWindow, RawHandleWrapper, WindowMode};

use super::Screen;
use crate::display::{Cosmetics, Language, Typesetter};
use crate::engine::input::{Device, Layout};
use crate::engine::objects::Cue;
use crate::engine::pace::Frame;
use crate::engine::setup::{LoadedContent, Setup};
use crate::engine::view::Handheld;
use crate::platform::time::FrameLimiter;
use crate::platform::{DeviceRequests, IN_BROWSER};
use crate::save::{Saves, Settings};
use crate::ui::{UiInput, gather_input};

/// Under this, the clock couldn't catch up and the game would slow down.
const LOWEST_CAP: u32 = 15;
/// Seconds for which the window must keep a size before it is remembered.
const RESIZE_DEBOUNCE: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GamepadRumbleRequest>()
        .add_systems(Update, (apply, choose_language).after(gather_input).in_set(Frame::Commands));
    app.add_systems(Update, rumble.in_set(Frame::Present));
    if !IN_BROWSER {
        app.add_systems(Update, remember_size.run_if(not(resource_exists::<Handheld>)).in_set(Frame::Present));
        app.add_systems(Last, cap_frames);
    }
}

fn choose_language(
    saves: Res<Saves>,
    content: Res<LoadedContent>,
    mut language: ResMut<Language>,
    mut chosen: Local<Option<String>>,
) {
    if content.is_changed() || chosen.as_ref() != Some(&saves.settings.language) {
        // "auto" is no language, so the system's come next.
        let wanted =
            [chosen.insert(saves.settings.language.clone()).clone()].into_iter().chain(sys_locale::get_locales());
        language.set_if_neq(Language(content.texts.negotiate(wanted).into()));
    }
}

fn apply(
    (mut saves, mut input): (ResMut<Saves>, ResMut<UiInput>),
    (mut layout, mut cosmetics, mut typesetter): (ResMut<Layout>, ResMut<Cosmetics>, ResMut<Typesetter>),
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
    mut applied: Local<Option<Settings>>,
) {
    if input.key(KeyCode::F11) {
        saves.change_settings(|settings| settings.fullscreen ^= true);
    }
    if applied.as_ref() == Some(&saves.settings) {
        return;
    }
    let settings = applied.insert(saves.settings.clone());
    layout.clone_from(&settings.layout);
    (cosmetics.no_shake, cosmetics.no_flashes) = (!settings.shake, !settings.flashes);
    (cosmetics.dim, cosmetics.contrast) = (settings.dim_background, settings.high_contrast);
    typesetter.text_size = settings.text_size as f32 / 100.0;
    // A page goes full screen as a whole, and the browser paces its frames.
    for mut window in windows.iter_mut().filter(|_| !IN_BROWSER) {
        window.mode = if settings.fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
        window.present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    }
}

/// Only a change is remembered, so `--window` lasts for one start.
fn remember_size(
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut saves: ResMut<Saves>,
    mut last: Local<Option<(UVec2, f32)>>,
) {
    let size = window.size().round().as_uvec2().clamp(UVec2::splat(120), UVec2::splat(8192));
    let (known, wait) = last.get_or_insert((size, 0.0));
    if std::mem::replace(known, size) != size {
        *wait = RESIZE_DEBOUNCE;
    } else if *wait > 0.0 {
        *wait -= time.delta_secs();
        if *wait <= 0.0 && !saves.settings.fullscreen {
            saves.change_settings(|settings| settings.window = size.into());
        }
    }
}

fn rumble(
    mut cues: MessageReader<Cue>,
    (saves, screen, device, setup): (Res<Saves>, Res<State<Screen>>, Res<Device>, Option<Res<Setup>>),
    gamepads: Query<Entity, With<Gamepad>>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let uses_gamepad = *device == Device::Gamepad || setup.is_some_and(|setup| setup.ships.len() > 1);
    if cues.read().filter(|cue| matches!(cue, Cue::Hurt(_))).count() > 0
        && saves.settings.vibration
        && uses_gamepad
        && **screen == Screen::Flying
    {
        let (duration, intensity) = (Duration::from_millis(220), GamepadRumbleIntensity::MAX);
        requests.write_batch(gamepads.iter().map(|gamepad| GamepadRumbleRequest::Add { gamepad, duration, intensity }));
    }
}

fn cap_frames(
    saves: Res<Saves>,
    requests: Res<DeviceRequests>,
    _on_screen: Single<(), With<RawHandleWrapper>>,
    mut limiter: Local<FrameLimiter>,
) {
    let cap = requests.frame_rate.unwrap_or(saves.settings.frame_cap);
    if cap > 0 {
        limiter.wait(cap.max(LOWEST_CAP));
    }
}
