//! Rebinding of keys and buttons.

use bevy::prelude::*;

use super::Screen;
use super::menu::{LIST_WIDTH, back, heading};
use super::screen::add_screen;
use crate::display::Align;
use crate::engine::input::{Action, Control, Layout, button_name, key_name};
use crate::engine::space::Bounds;
use crate::save::Saves;
use crate::ui::{BODY, GOLD, LABEL, Ui};

/// Seconds for which it waits for a key, so that a player who has none isn't stuck.
const REBIND_TIMEOUT: f32 = 5.0;

/// The binding that is waiting for its key or button.
#[derive(Clone, Copy)]
struct PendingRebind {
    control: usize,
    gamepad: bool,
    since: f32,
    focus: usize,
}

/// If another control has this binding, the two swap, so no control is left unbound.
fn bind(names: &mut [String], control: usize, name: String) {
    if let Some(other) = names.iter().position(|bound| bound.eq_ignore_ascii_case(&name)) {
        names.swap(control, other);
    }
    names[control] = name;
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Keys, keys);
}

fn keys(
    mut ui: Ui,
    mut next: ResMut<NextState<Screen>>,
    mut saves: ResMut<Saves>,
    mut waiting: Local<Option<PendingRebind>>,
) {
    let mut layout = saves.settings.layout.clone();
    if let Some(PendingRebind { control, gamepad, since, focus }) = *waiting {
        let pressed = ui.input.take_all(|action| match action {
            Action::Key(KeyCode::Escape) => Some(None),
            Action::Key(key) => Some((!gamepad).then(|| key_name(key))),
            Action::Button(button) => Some(gamepad.then(|| button_name(button))),
            _ => None,
        });
        if let Some(Some(name)) = pressed.first() {
            bind(if gamepad { &mut layout.buttons } else { &mut layout.keys }, control, name.clone());
        }
        waiting.take_if(|_| !pressed.is_empty() || ui.input.just_pressed || ui.input.age > since + REBIND_TIMEOUT);
        ui.input.cancel_input();
        ui.input.set_focus(focus);
    }
    let mut column = heading(&mut ui, "keys", LIST_WIDTH);
    let [_, keyboard, gamepad] = column.skip(11.0).cells(26.0);
    ui.label("keyboard", keyboard.centre(), BODY);
    ui.label("gamepad", gamepad.centre(), BODY);
    let mut widgets = 0..;
    for (control, what) in Control::ALL.iter().enumerate() {
        let [title, key, button] = column.cells(48.0);
        let style = LABEL.aligned(Align::Left).max_width(130.0);
        ui.label(&format!("control-{what:?}").to_lowercase(), title.centre().with_x(title.min.x + 6.0), style);
        for (gamepad, place, name) in
            [(false, key, layout.keys.get(control)), (true, button, layout.buttons.get(control))]
        {
            let Some((name, focus)) = name.and_then(|name| Some((name, widgets.next()?))) else { continue };
            let is_waiting = waiting.is_some_and(|waiting| waiting.focus == focus);
            let text = if is_waiting { "…".into() } else { ui.name_of_key(name) };
            if ui.button_with_text(place, &text) {
                *waiting = Some(PendingRebind { control, gamepad, since: ui.input.age, focus });
            }
        }
    }
    let (prompt, reset) = (column.line(44.0), Bounds::around(column.skip(1.0).line(48.0), Vec2::new(280.0, 48.0)));
    if let Some(waiting) = *waiting {
        ui.label(if waiting.gamepad { "press-button" } else { "press-key" }, prompt, BODY.coloured(GOLD));
    }
    if ui.button(reset, "reset-keys") {
        layout = Layout { dead_zone: layout.dead_zone, sensitivity: layout.sensitivity, ..default() };
    }
    if layout != saves.settings.layout {
        saves.change_settings(|settings| settings.layout = layout);
    }
    if back(&mut ui) {
        next.set(Screen::Settings);
    }
}
