//! The player's name, for the score of the run that has just ended.

use bevy::prelude::*;

use super::menu::{back, heading};
use super::screen::{Screen, add_screen};
use crate::director::Director;
use crate::save::{MAX_NAME, Saves};
use crate::ui::{TextEntry, Ui};

#[derive(Resource, Default, Deref, DerefMut)]
struct NameEntry(TextEntry);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NameEntry>().add_systems(OnEnter(Screen::Name), prefill_last_name);
    add_screen(app, Screen::Name, name);
}

fn prefill_last_name(saves: Res<Saves>, mut entry: ResMut<NameEntry>) {
    entry.0 = TextEntry { text: saves.settings.name.clone(), limit: MAX_NAME };
}

fn name(
    mut ui: Ui,
    (director, mut saves): (Res<Director>, ResMut<Saves>),
    (mut entry, mut next): (ResMut<NameEntry>, ResMut<NextState<Screen>>),
) {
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
