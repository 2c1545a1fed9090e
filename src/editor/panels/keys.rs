//! The keyboard's short cuts.

use bevy::prelude::World;
use bevy_egui::egui::{Key, Modifiers, Popup, Ui};
use cloudbreak_patterns::TICKS_PER_SECOND;

use crate::editor::actions::ItemAction;
use crate::editor::flight::Playback;
use crate::editor::state::Editor;
use crate::engine::clock::Clock;

pub(super) fn read(ui: &Ui, editor: &mut Editor, world: &World) {
    let is_pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    if editor.flight.is_flown_by_author() {
        if is_pressed(Modifiers::NONE, Key::Escape)
            || is_pressed(Modifiers::NONE, Key::F5)
            || !ui.input(|input| input.focused)
        {
            editor.flight.set_playback(Playback::Paused, world);
        }
        return;
    }
    if ui.ctx().egui_wants_keyboard_input()
        || Popup::is_any_open(ui.ctx())
        || ui.memory(|memory| memory.top_modal_layer().is_some())
        || editor.is_held
    {
        return;
    }
    if is_pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || is_pressed(Modifiers::COMMAND, Key::Y) {
        editor.undo(true);
    } else if is_pressed(Modifiers::COMMAND, Key::Z) {
        editor.undo(false);
    }
    let keys = [
        (Modifiers::ALT, Key::ArrowUp),
        (Modifiers::ALT, Key::ArrowDown),
        (Modifiers::COMMAND, Key::D),
        (Modifiers::NONE, Key::M),
        (Modifiers::NONE, Key::Delete),
    ];
    for ((action, ..), _) in
        ItemAction::ALL.into_iter().zip(keys).filter(|(_, (modifiers, key))| is_pressed(*modifiers, *key))
    {
        editor.act(action);
    }
    if is_pressed(Modifiers::NONE, Key::F5) {
        editor.flight.set_playback(Playback::Testing, world);
    } else if is_pressed(Modifiers::NONE, Key::Space) {
        editor.flight.set_playback(
            if editor.flight.playback == Playback::Paused { Playback::Playing } else { Playback::Paused },
            world,
        );
    }
    let second = TICKS_PER_SECOND as i32;
    for (_, ticks) in [(Key::Comma, -1), (Key::Period, 1), (Key::ArrowLeft, -second), (Key::ArrowRight, second)]
        .into_iter()
        .filter(|(key, _)| is_pressed(Modifiers::NONE, *key))
    {
        editor.seek(world.resource::<Clock>().tick.saturating_add_signed(ticks));
    }
    if is_pressed(Modifiers::NONE, Key::Home) {
        editor.seek(0);
    }
}
