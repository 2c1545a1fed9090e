//! Switches the mods in the player's data folder on and off.

use bevy::prelude::*;
use cloudbreak_content::content_folder;

use super::menu::{LIST_WIDTH, back, heading};
use super::screen::{Screen, add_screen};
use crate::platform::storage::{self, SystemDisk};
use crate::save::Saves;
use crate::ui::{BODY, GOLD, SMALL, ScrollList, Ui};
use crate::workshop::{ContentWatcher, Faults};

const MAX_MODS: usize = 500;

/// The mods' folders, as they were when the screen opened.
#[derive(Resource, Default)]
struct ModList {
    /// Each with whether it holds a mod.
    names: Vec<(String, bool)>,
    scroll: ScrollList,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ModList>().add_systems(OnEnter(Screen::Mods), list_mods);
    add_screen(app, Screen::Mods, mods);
}

fn list_mods(saves: Res<Saves>, mut list: ResMut<ModList>) {
    let folder = saves.mods_folder().unwrap_or_default();
    let is_mod = |name: &String| !name.starts_with('.') && storage::is_folder(&folder.join(name));
    let mut names: Vec<_> = storage::list(&folder).into_iter().filter(is_mod).collect();
    names.sort();
    let has_content = |name: &String| content_folder(&SystemDisk, &folder.join(name)).is_ok();
    list.names = names.iter().take(MAX_MODS).map(|name| (name.clone(), has_content(name))).collect();
}

fn mods(
    mut ui: Ui,
    (mut saves, watcher, mut faults): (ResMut<Saves>, Option<ResMut<ContentWatcher>>, ResMut<Faults>),
    (mut list, mut next): (ResMut<ModList>, ResMut<NextState<Screen>>),
) {
    faults.keep_top_clear = true;
    let (ModList { names, scroll }, mut active) = (&mut *list, saves.settings.mods.clone());
    let mut column = heading(&mut ui, "mods", LIST_WIDTH);
    let viewport = column.skip(18.0).row(if names.is_empty() { 143.0 } else { 413.0 });
    scroll.show(&mut ui, viewport, (names.len(), 52.0, 8.0), |ui, number, place| {
        let (name, has_content) = &names[number];
        let state = ui.translate(match (has_content, active.contains(name)) {
            (false, _) => "mod-empty",
            (true, true) => "on",
            (true, false) => "off",
        });
        if ui.stepper(place, name, &state) != 0 && active.extract_if(.., |on| on == name).count() == 0 && *has_content {
            active.push(name.clone());
        }
    });
    if active != saves.settings.mods {
        saves.change_settings(|settings| settings.mods = active);
        watcher.into_iter().for_each(|mut watcher| watcher.switch(saves.active_mods()));
    }
    let (help, style) = match ui.loaded_content.replacing_mods.first() {
        Some((later, earlier)) => {
            (ui.translate_with("mod-replaces", &[("later", later), ("earlier", earlier)]), BODY.coloured(GOLD))
        }
        None => (ui.translate("mods-help"), BODY),
    };
    let y = ui.paragraph(&help, column.line(40.0), style.shadowed().max_width(420.0));
    ui.paragraph(
        &saves.mods_folder().unwrap_or_default().to_string_lossy(),
        Vec2::Y * y,
        SMALL.shadowed().max_width(420.0),
    );
    if back(&mut ui) {
        next.set(Screen::Title);
    }
}
