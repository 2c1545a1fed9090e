//! The player's name, for the score of the run that has just ended.

use bevy::prelude::*;

use super::menu::{back, heading};
use super::screen::{Screen, add_screen};
use crate::director::Director;
use crate::platform::DeviceEvent;
use crate::save::{MAX_NAME, Saves};
use crate::ui::{TextEntry, Ui};

#[derive(Resource, Default, Deref, DerefMut)]
struct NameEntry(TextEntry);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NameEntry>().add_systems(OnEnter(Screen::Name), prefill_last_name);
    #[cfg(target_family = "wasm")]
    app.add_systems(OnEnter(Screen::Name), open_system_keyboard);
    add_screen(app, Screen::Name, name);
}

fn prefill_last_name(saves: Res<Saves>, mut entry: ResMut<NameEntry>) {
    entry.0 = TextEntry { text: saves.settings.name.clone(), limit: MAX_NAME };
}

#[cfg(target_family = "wasm")]
fn open_system_keyboard(ui: Ui, saves: Res<Saves>) {
    if *ui.device == crate::engine::input::Device::Touch {
        let (title, done) = (ui.translate("your-name"), ui.translate("done"));
        crate::platform::page::ask_for_text(&title, &saves.settings.name, MAX_NAME, &done);
    }
}

fn name(
    mut ui: Ui,
    mut events: MessageReader<DeviceEvent>,
    (director, mut saves): (Res<Director>, ResMut<Saves>),
    (mut entry, mut next): (ResMut<NameEntry>, ResMut<NextState<Screen>>),
) {
    for event in events.read() {
        if let DeviceEvent::Typed(text) = event {
            let name: Option<String> = text.as_ref().map(|text| text.trim().chars().take(MAX_NAME).collect());
            name.iter().for_each(|name| saves.set_score_name(director.recording.header.began, name));
            return next.set(Screen::Results);
        }
    }
    entry.read_keys(&mut ui);
    let mut column = heading(&mut ui, "your-name", 448.0);
    let field = column.skip(26.0).row(76.0);
    let keyboard = TextEntry::keyboard_rows(column.skip(23.0));
    let [erase, done] = column.skip(18.0).cells(56.0);
    // Drawn first, so that it has the focus.
    let done = ui.button(done, "done");
    if ui.button(erase, "erase") {
        entry.text.pop();
    }
    entry.keyboard(&mut ui, keyboard);
    entry.show(&mut ui, field);
    if done {
        saves.set_score_name(director.recording.header.began, entry.text.trim());
    }
    if done | back(&mut ui) {
        next.set(Screen::Results);
    }
}
