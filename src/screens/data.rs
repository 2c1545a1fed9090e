//! The page of the settings that exports the player's data, and imports another device's.

use bevy::prelude::*;

use super::incoming::file_event;
use super::menu::LIST_WIDTH;
use crate::platform::{DeviceEvent, IN_BROWSER};
use crate::save::Saves;
use crate::ui::{BODY, Column, SMALL, Ui};

pub(super) fn show(ui: &mut Ui, column: &mut Column, saves: &mut Saves, events: &mut MessageWriter<DeviceEvent>) {
    if ui.button(column.row(54.0), "export") {
        saves.export();
    }
    if ui.button(column.row(54.0), "import") {
        #[cfg(target_family = "wasm")]
        crate::platform::page::pick_file();
        let archives = saves.archives_in_transfer();
        if archives.is_empty() && !IN_BROWSER {
            saves.notify_first("notice-nothing-to-import", default(), default());
        }
        events.write_batch(archives.iter().map(|path| file_event(path)));
    }
    let (about, style) = (ui.translate("data-about"), BODY.shadowed().max_width(LIST_WIDTH - 20.0));
    let y = ui.paragraph(&about, column.skip(8.0).line(24.0), style);
    let place = ui.translate(if IN_BROWSER { "data-in-browser" } else { "data-folder" });
    let y = ui.paragraph(&place, Vec2::Y * (y - 10.0), style);
    if let Some(folder) = saves.transfer_folder().filter(|_| !IN_BROWSER) {
        ui.paragraph(&folder.to_string_lossy(), Vec2::Y * y, SMALL.shadowed().max_width(style.max_width));
    }
}
