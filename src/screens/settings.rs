//! The settings screen.

use bevy::prelude::*;

use super::{ReturnScreen, Screen, back, go, heading};
use crate::engine::space::Bounds;
use crate::engine::view::Handheld;
use crate::save::{Saves, Slot};
use crate::ui::Ui;

/// What a phone has no use for.
const DESKTOP_ONLY: [&str; 2] = ["fullscreen", "vsync"];
const PAGES: [(&str, &[&str]); 3] = [
    ("general", &["language", "music_volume", "sound_volume", "fullscreen", "vsync", "frame_cap"]),
    ("controls", &["sensitivity", "dead_zone", "left_handed", "vibration"]),
    ("accessibility", &["speed", "auto_break", "dim_background", "high_contrast", "shake", "flashes"]),
];

fn edit(ui: &mut Ui, place: Bounds, name: &str, slot: Slot) {
    let label = ui.say(&format!("setting-{name}"));
    match slot {
        Slot::Number(number, range, step) => {
            let shown = match (name, *number) {
                ("frame_cap", 0) => ui.say("off"),
                ("frame_cap", cap) => cap.to_string(),
                (_, percent) => ui.say_with("percent", &[("value", &percent.to_string())]),
            };
            *number = number
                .saturating_add_signed(step * ui.stepper(place, &label, &shown))
                .clamp(*range.start(), *range.end());
        }
        Slot::Flag(flag) => {
            let shown = ui.say(if *flag { "on" } else { "off" });
            *flag ^= ui.stepper(place, &label, &shown) != 0;
        }
        Slot::Text(language, ..) => {
            let content = ui.library.0.clone();
            let tags: Vec<_> = ["auto"].into_iter().chain(content.texts.languages()).collect();
            let before = tags.iter().position(|tag| tag.eq_ignore_ascii_case(language)).unwrap_or(0);
            let own_name = content.texts.get(tags[before], "language-name", &[]).filter(|_| before > 0);
            let (shown, mut chosen) = (own_name.unwrap_or_else(|| ui.say("language-auto")), before);
            ui.chooser(place, &label, &shown, &mut chosen, tags.len());
            if chosen != before {
                *language = tags[chosen].into();
            }
        }
        Slot::List(_) => {}
    }
}

pub(super) fn settings(
    mut ui: Ui,
    mut commands: Commands,
    mut saves: ResMut<Saves>,
    (return_to, handheld): (Res<ReturnScreen>, Option<Res<Handheld>>),
    mut page: Local<usize>,
) {
    heading(&mut ui, "settings");
    let place = |row: usize| Bounds::around(Vec2::Y * (155.0 - 62.0 * row as f32), Vec2::new(440.0, 54.0));
    let (title, names) = (ui.say(PAGES[*page].0), PAGES[*page].1.iter().copied());
    let names: Vec<_> = names.filter(|name| handheld.is_none() || !DESKTOP_ONLY.contains(name)).collect();
    ui.chooser(place(0).moved(Vec2::Y * 80.0), "", &title, &mut page, PAGES.len());
    let mut new = saves.settings.clone();
    let mut slots: Vec<_> = new
        .slots()
        .into_iter()
        .filter_map(|(name, slot)| Some((names.iter().position(|shown| *shown == name)?, slot)))
        .collect();
    slots.sort_by_key(|(row, _)| *row);
    slots.into_iter().for_each(|(row, slot)| edit(&mut ui, place(row), names[row], slot));
    if names.contains(&"dead_zone") && ui.button(place(names.len()), "keys") {
        go(&mut commands, Screen::Keys);
    }
    if new != saves.settings {
        saves.change_settings(|settings| *settings = new);
    }
    if back(&mut ui) {
        go(&mut commands, return_to.0);
    }
}
