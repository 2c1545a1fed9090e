//! Switches the mods in the player's data folder on and off.

use bevy::prelude::*;

use super::menu::{LIST_WIDTH, back, heading};
use super::screen::{Screen, add_screen};
use crate::platform::storage;
use crate::save::Saves;
use crate::ui::{BODY, SMALL, ScrollList, Ui};
use crate::workshop::{ContentWatcher, Faults};

const MAX_MODS: usize = 500;

/// The mods' folders, as they were when the screen opened.
#[derive(Resource, Default)]
struct ModList {
    names: Vec<String>,
    scroll: ScrollList,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ModList>().add_systems(OnEnter(Screen::Mods), list_mods);
    add_screen(app, Screen::Mods, mods);
}

fn list_mods(saves: Res<Saves>, mut list: ResMut<ModList>) {
    let folder = saves.mods_folder().unwrap_or_default();
    let is_mod = |name: &String| !name.starts_with('.') && storage::is_folder(&folder.join(name));
    list.names = storage::list(&folder).into_iter().filter(is_mod).take(MAX_MODS).collect();
    list.names.sort();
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
        let name = &names[number];
        let state = ui.translate(if active.contains(name) { "on" } else { "off" });
        if ui.stepper(place, name, &state) != 0 && active.extract_if(.., |on| on == name).count() == 0 {
            active.push(name.clone());
        }
    });
    if active != saves.settings.mods {
        saves.change_settings(|settings| settings.mods = active);
        watcher.into_iter().for_each(|mut watcher| watcher.switch(saves.active_mods()));
    }
    let help = ui.translate("mods-help");
    let y = ui.paragraph(&help, column.line(40.0), BODY.shadowed().max_width(420.0));
    ui.paragraph(
        &saves.mods_folder().unwrap_or_default().to_string_lossy(),
        Vec2::Y * y,
        SMALL.shadowed().max_width(420.0),
    );
    if back(&mut ui) {
        next.set(Screen::Title);
    }
}
