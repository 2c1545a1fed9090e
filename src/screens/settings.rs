//! The settings screen.

use bevy::prelude::*;

use super::menu::{LIST_WIDTH, back, heading};
use super::screen::{ReturnScreen, add_screen};
use super::{Screen, data};
use crate::engine::space::Bounds;
use crate::engine::view::Handheld;
use crate::platform::{DeviceEvent, IN_BROWSER};
use crate::save::{Saves, SettingField, Unit};
use crate::ui::{Labelled, Ui};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    General,
    Controls,
    Accessibility,
    Data,
}

impl Page {
    const ALL: [Self; 4] = [Self::General, Self::Controls, Self::Accessibility, Self::Data];

    /// By their names in `settings.toml`.
    fn settings(self) -> &'static [&'static str] {
        match self {
            Self::General => {
                &["language", "music_volume", "sound_volume", "fullscreen", "vsync", "frame_cap", "lower_effects"]
            }
            Self::Controls => &["sensitivity", "dead_zone", "left_handed", "vibration"],
            Self::Accessibility => {
                &["text_size", "speed", "auto_break", "dim_background", "high_contrast", "shake", "flashes"]
            }
            Self::Data => &[],
        }
    }
}

impl Labelled for Page {
    fn text_id(self) -> &'static str {
        match self {
            Self::General => "general",
            Self::Controls => "controls",
            Self::Accessibility => "accessibility",
            Self::Data => "data",
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Settings, settings);
}

/// Whether a setting does anything on this device.
fn applies(name: &str, handheld: bool) -> bool {
    match name {
        #[cfg(target_family = "wasm")]
        "fullscreen" => crate::platform::page::has_fullscreen(),
        "vsync" | "frame_cap" if IN_BROWSER => false,
        name => !(handheld && matches!(name, "fullscreen" | "vsync")),
    }
}

fn edit(ui: &mut Ui, place: Bounds, name: &str, field: SettingField) {
    let label = ui.translate(&format!("setting-{name}"));
    match field {
        SettingField::Number(number, range, step, unit) => {
            let shown = match (unit, *number) {
                (Unit::FramesASecond, 0) => ui.translate("off"),
                (Unit::FramesASecond | Unit::Pixels, number) => number.to_string(),
                (Unit::Percent, percent) => ui.translate_with("percent", &[("value", &percent)]),
            };
            *number = number
                .saturating_add_signed(step * ui.stepper(place, &label, &shown))
                .clamp(*range.start(), *range.end());
        }
        SettingField::Flag(flag) => {
            let shown = ui.translate(if *flag { "on" } else { "off" });
            *flag ^= ui.stepper(place, &label, &shown) != 0;
        }
        SettingField::Text(language, ..) => {
            let content = ui.loaded_content.0.clone();
            let tags: Vec<_> = ["auto"].into_iter().chain(content.texts.languages()).collect();
            let before = tags
                .iter()
                .position(|tag| *tag == ui.language() && !language.eq_ignore_ascii_case("auto"))
                .unwrap_or(0);
            let own_name = content.texts.get(tags[before], "language-name", &[]).filter(|_| before > 0);
            let (shown, mut chosen) = (own_name.unwrap_or_else(|| ui.translate("language-auto")), before);
            ui.chooser(place, &label, &shown, &mut chosen, tags.len());
            if chosen != before {
                *language = tags[chosen].into();
            }
        }
        SettingField::List(_) => {}
    }
}

fn settings(
    mut ui: Ui,
    mut next: ResMut<NextState<Screen>>,
    mut saves: ResMut<Saves>,
    (return_to, handheld): (Res<ReturnScreen>, Option<Res<Handheld>>),
    mut events: MessageWriter<DeviceEvent>,
    mut page_number: Local<usize>,
) {
    let (mut column, page) = (heading(&mut ui, "settings", LIST_WIDTH), Page::ALL[*page_number]);
    let names = page.settings().iter().copied();
    let names: Vec<_> = names.filter(|name| applies(name, handheld.is_some())).collect();
    let title = ui.translate(page.text_id());
    ui.chooser(column.skip(7.0).row(54.0), "", &title, &mut page_number, Page::ALL.len());
    column.skip(18.0);
    let mut new = saves.settings.clone();
    let mut fields: Vec<_> = new
        .fields()
        .into_iter()
        .filter_map(|(name, field)| Some((names.iter().position(|shown| *shown == name)?, field)))
        .collect();
    fields.sort_by_key(|(row, _)| *row);
    fields.into_iter().for_each(|(row, field)| edit(&mut ui, column.row(54.0), names[row], field));
    if page == Page::Controls && ui.button(column.row(54.0), "keys") {
        next.set(Screen::Keys);
    }
    if new != saves.settings {
        saves.change_settings(|settings| *settings = new);
    }
    if page == Page::Data {
        data::show(&mut ui, &mut column, &mut saves, &mut events);
    }
    if back(&mut ui) {
        next.set(return_to.0);
    }
}
