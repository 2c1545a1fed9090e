//! The settings screen, and what the settings do.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::{Whence, back, go, heading};
use crate::engine::input::Layout;
use crate::engine::pace::Frame;
use crate::engine::rendering::Cosmetics;
use crate::engine::space::Bounds;
use crate::save::{Saves, Settings};
use crate::ui::{Hands, Language, Ui, gather};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply.after(gather).in_set(Frame::Commands));
}

fn apply(
    (mut saves, mut hands): (ResMut<Saves>, ResMut<Hands>),
    (mut dead_zone, mut cosmetics, mut language): (ResMut<Layout>, ResMut<Cosmetics>, ResMut<Language>),
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
    mut applied: Local<Option<Settings>>,
) {
    if hands.key(KeyCode::F11) {
        saves.change_settings(|settings| settings.fullscreen ^= true);
    }
    if applied.as_ref() == Some(&saves.settings) {
        return;
    }
    let settings = applied.insert(saves.settings.clone());
    (dead_zone.dead_zone, cosmetics.steady) = (settings.dead_zone, !settings.shake);
    let system = || sys_locale::get_locale().unwrap_or_default();
    language.0 =
        if settings.language == "auto" { system() } else { settings.language.clone() }.to_lowercase().replace('_', "-");
    for mut window in &mut windows {
        window.mode = if settings.fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

pub(super) fn settings(mut ui: Ui, mut commands: Commands, mut saves: ResMut<Saves>, whence: Res<Whence>) {
    let (title, mut new) = (ui.say("settings"), saves.settings.clone());
    heading(&mut ui, &title);
    let mut places =
        (0u8..).map(|row| Bounds::around(Vec2::Y * (200.0 - 66.0 * f32::from(row)), Vec2::new(420.0, 54.0)));
    let levels = [
        ("music-volume", &mut new.music_volume, 10, 100),
        ("sound-volume", &mut new.sound_volume, 10, 100),
        ("dead-zone", &mut new.dead_zone, 5, 90),
    ];
    for ((label, value, step, most), place) in levels.into_iter().zip(&mut places) {
        let (name, shown) = (ui.say(label), ui.say_with("percent", &[("value", &value.to_string())]));
        *value = value.saturating_add_signed(step * ui.stepper(place, &name, &shown)).min(most);
    }
    for ((label, value), place) in
        [("fullscreen", &mut new.fullscreen), ("shake", &mut new.shake)].into_iter().zip(places)
    {
        let (name, shown) = (ui.say(label), ui.say(if *value { "on" } else { "off" }));
        *value ^= ui.stepper(place, &name, &shown) != 0;
    }
    if new != saves.settings {
        saves.change_settings(|settings| *settings = new);
    }
    if back(&mut ui) {
        go(&mut commands, whence.0);
    }
}
