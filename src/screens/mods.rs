//! Switches the mods in the player's data folder on and off.

use bevy::prelude::*;

use super::{Screen, back, go, heading};
use crate::engine::space::Bounds;
use crate::save::Saves;
use crate::ui::{BODY, SMALL, Ui};
use crate::workshop::{Faults, Watcher};

const ROWS: usize = 6;
const MAX_MODS: usize = 500;

pub(super) fn mods(
    mut ui: Ui,
    mut commands: Commands,
    (screen, mut saves, watcher): (Res<Screen>, ResMut<Saves>, Option<ResMut<Watcher>>),
    mut faults: ResMut<Faults>,
    (mut names, mut page): (Local<Vec<String>>, Local<usize>),
) {
    faults.make_way = true;
    heading(&mut ui, "mods");
    let folder = saves.mods_folder().unwrap_or_default();
    if screen.is_changed() {
        let folders = folder.read_dir().into_iter().flatten().flatten().filter(|entry| entry.path().is_dir());
        *names = folders
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !name.starts_with('.'))
            .take(MAX_MODS)
            .collect();
        names.sort();
    }
    let (wide, mut active) =
        (|y: f32| Bounds::around(Vec2::Y * y, Vec2::new(440.0, 52.0)), saves.settings.mods.clone());
    let shown = &names[Ui::page(names.len(), ROWS, &mut page)];
    ui.pager(wide(-135.0), names.len().div_ceil(ROWS), &mut page);
    for (row, name) in (0u8..).zip(shown) {
        let state = ui.say(if active.contains(name) { "on" } else { "off" });
        if ui.stepper(wide(225.0 - 60.0 * f32::from(row)), name, &state) != 0
            && active.extract_if(.., |on| on == name).count() == 0
        {
            active.push(name.clone());
        }
    }
    if active != saves.settings.mods {
        saves.change_settings(|settings| settings.mods = active);
        watcher.into_iter().for_each(|mut watcher| watcher.switch(saves.active_mods()));
    }
    let help = ui.say("mods-help");
    let y = ui.paragraph(&help, Vec2::Y * if names.is_empty() { 80.0 } else { -190.0 }, BODY.shadowed().within(420.0));
    ui.paragraph(&folder.to_string_lossy(), Vec2::Y * y, SMALL.shadowed().within(420.0));
    if back(&mut ui) {
        go(&mut commands, Screen::Title);
    }
}
