//! Keeps input in its order when a frame is slow. egui acts on how the pointer and the modifiers stand at a frame's end.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{Event, Modifiers};
use bevy_egui::helpers::bevy_to_egui_key;

/// Gives each key the modifiers that were down when it was pressed.
pub(super) fn correct_modifiers(
    mut keys: MessageReader<KeyboardInput>,
    mut lost_focus: MessageReader<KeyboardFocusLost>,
    mut input: Single<&mut EguiInput>,
    mut held: Local<Modifiers>,
) {
    let mut next = 0;
    for KeyboardInput { logical_key, state, .. } in keys.read() {
        match logical_key {
            Key::Control => held.ctrl = state.is_pressed(),
            Key::Super | Key::Meta if cfg!(target_os = "macos") => held.mac_cmd = state.is_pressed(),
            Key::Alt => held.alt = state.is_pressed(),
            Key::Shift => held.shift = state.is_pressed(),
            _ => {}
        }
        held.command = if cfg!(target_os = "macos") { held.mac_cmd } else { held.ctrl };
        let Some(pressed) = bevy_to_egui_key(logical_key).filter(|_| state.is_pressed()) else { continue };
        let is_it = |event: &Event| matches!(event, Event::Key { key, pressed: true, .. } if *key == pressed);
        let Some(at) = input.events[next..].iter().position(is_it).map(|at| next + at) else { continue };
        if let Event::Key { modifiers, .. } = &mut input.events[at] {
            *modifiers = *held;
        }
        // Windows gives AltGr as Ctrl and Alt.
        let is_stray_text = held.command && !held.alt && at > next && matches!(input.events[at - 1], Event::Text(_));
        if is_stray_text {
            input.events.remove(at - 1);
        }
        next = at + usize::from(!is_stray_text);
    }
    if lost_focus.read().count() > 0 {
        *held = default();
    }
}

/// A button's change gets a frame to itself, after the moves that led to it.
pub(super) fn pace_buttons(mut input: Single<&mut EguiInput>, mut waiting: Local<VecDeque<Event>>) {
    waiting.extend(input.events.drain(..));
    let button = waiting.iter().position(|event| matches!(event, Event::PointerButton { .. }));
    let count = button.map_or(waiting.len(), |before| before.max(1));
    input.events.extend(waiting.drain(..count));
}
