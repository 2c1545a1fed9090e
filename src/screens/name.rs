//! Asks for a name: the player's, for the score of the run that has just ended, or a replay's.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::menu::{back, heading};
use super::screen::{Screen, add_screen};
use crate::director::Director;
use crate::engine::view::Handheld;
use crate::platform::{DeviceEvent, IN_BROWSER};
use crate::save::{MAX_NAME, Saves};
use crate::ui::{TextEntry, Ui};

/// In graphemes.
const MAX_REPLAY_NAME: usize = 30;

#[derive(Resource, Default)]
pub(super) enum NameFor {
    #[default]
    Score,
    /// By its file.
    Replay(String),
}

impl NameFor {
    fn heading(&self) -> &'static str {
        if matches!(self, Self::Score) { "your-name" } else { "name-it" }
    }

    fn screen_before(&self) -> Screen {
        if matches!(self, Self::Score) { Screen::Results } else { Screen::Replay }
    }

    fn store(&self, name: &str, saves: &mut Saves, director: &Director) {
        match self {
            Self::Score => saves.set_score_name(&director.recording.header, name),
            Self::Replay(file) => saves.relabel(file, |label| label.name = name.into()),
        }
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
struct NameEntry(TextEntry);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NameEntry>().init_resource::<NameFor>().add_systems(OnEnter(Screen::Name), prefill_last_name);
    #[cfg(target_family = "wasm")]
    app.add_systems(OnEnter(Screen::Name), open_system_keyboard.after(prefill_last_name));
    add_screen(app, Screen::Name, (read_input_method, name).chain());
    app.add_systems(
        PostUpdate,
        allow_input_method.run_if(state_changed::<Screen>.and_then(not(resource_exists::<Handheld>))),
    );
}

/// On any other screen it would take the game's keys. A page has a field of its own.
fn allow_input_method(screen: Res<State<Screen>>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let is_wanted = **screen == Screen::Name && !IN_BROWSER;
    if window.ime_enabled != is_wanted {
        (window.ime_enabled, window.ime_position) = (is_wanted, window.size() * Vec2::new(0.45, 0.27));
    }
}

fn read_input_method(mut events: MessageReader<WindowEvent>, mut entry: ResMut<NameEntry>, mut ui: Ui) {
    for event in events.read() {
        match event {
            WindowEvent::Ime(Ime::Preedit { value, .. }) => entry.composed.clone_from(value),
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                entry.composed.clear();
                entry.push(value);
                ui.input.set_focus(0);
            }
            WindowEvent::Ime(Ime::Disabled { .. }) => entry.composed.clear(),
            _ => {}
        }
    }
}

fn prefill_last_name(saves: Res<Saves>, name_for: Res<NameFor>, mut entry: ResMut<NameEntry>) {
    entry.0 = match &*name_for {
        NameFor::Score => TextEntry { text: saves.settings.name.clone(), limit: MAX_NAME, ..default() },
        NameFor::Replay(file) => TextEntry { text: saves.label(file).name, limit: MAX_REPLAY_NAME, ..default() },
    };
}

#[cfg(target_family = "wasm")]
fn open_system_keyboard(ui: Ui, name_for: Res<NameFor>, entry: Res<NameEntry>) {
    if *ui.device != crate::engine::input::Device::Gamepad {
        let (title, done) = (ui.translate(name_for.heading()), ui.translate("done"));
        crate::platform::page::ask_for_text(&title, &entry.text, entry.limit, &done);
    }
}

fn name(
    mut ui: Ui,
    mut events: MessageReader<DeviceEvent>,
    (director, mut saves, name_for): (Res<Director>, ResMut<Saves>, Res<NameFor>),
    (mut entry, mut next): (ResMut<NameEntry>, ResMut<NextState<Screen>>),
) {
    for event in events.read() {
        if let DeviceEvent::Typed(text) = event {
            if let Some(text) = text {
                entry.text.clear();
                entry.push(text.trim());
                name_for.store(&entry.text, &mut saves, &director);
            }
            return next.set(name_for.screen_before());
        }
    }
    entry.read_keys(&mut ui);
    let mut column = heading(&mut ui, name_for.heading(), 448.0);
    let field = column.skip(26.0).row(76.0);
    let keyboard = TextEntry::keyboard_rows(column.skip(23.0));
    let [erase, done] = column.skip(18.0).cells(56.0);
    // Drawn first, so that it has the focus.
    let done = ui.button(done, "done");
    if ui.button(erase, "erase") {
        entry.erase();
    }
    entry.keyboard(&mut ui, keyboard);
    entry.show(&mut ui, field);
    if done {
        name_for.store(entry.text.trim(), &mut saves, &director);
    }
    if done | back(&mut ui) {
        next.set(name_for.screen_before());
    }
}
