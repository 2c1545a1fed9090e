//! The keyboard, and the mouse's other buttons.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent, WindowFocused};

use super::layout::{Control, Layout};
use crate::engine::objects::Intent;

/// A press that menus care about, from any device.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// One step in a direction, y up.
    Move(IVec2),
    Confirm,
    Back,
    Pause,
    /// The window lost the focus, the app was suspended, or a gamepad went away.
    Interrupted,
    /// Any key or button, for shortcuts and rebinding. It is sent before the action that the key maps to.
    Key(KeyCode),
    Button(GamepadButton),
    /// What a key types.
    Typed(char),
}

#[derive(Resource, Default)]
pub(super) struct HeldButtons {
    keys: Vec<(KeyCode, Control)>,
    right_button: bool,
    /// The last key pressed, if that was during play. A menu that opens next ignores its auto-repeats.
    from_play: Option<KeyCode>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<HeldButtons>();
}

fn direction(control: Control) -> IVec2 {
    match control {
        Control::Left => IVec2::NEG_X,
        Control::Right => IVec2::X,
        Control::Up => IVec2::Y,
        Control::Down => IVec2::NEG_Y,
        _ => IVec2::ZERO,
    }
}

fn menu_action(input: &KeyboardInput, control: Option<Control>, in_play: bool) -> Option<Action> {
    let step = control.map_or(IVec2::ZERO, direction);
    match input.key_code {
        _ if in_play && control == Some(Control::Pause) => (!input.repeat).then_some(Action::Pause),
        // The menus' own keys can't be bound away, or a player could be shut out of the settings.
        KeyCode::ArrowUp => Some(Action::Move(IVec2::Y)),
        KeyCode::ArrowDown => Some(Action::Move(IVec2::NEG_Y)),
        KeyCode::Enter | KeyCode::NumpadEnter => (!input.repeat).then_some(Action::Confirm),
        _ if step != IVec2::ZERO => Some(Action::Move(step)),
        _ if input.repeat => None,
        key if key == KeyCode::Escape || input.logical_key == Key::BrowserBack => Some(Action::Back),
        _ if control == Some(Control::Pause) => Some(Action::Pause),
        key => (key == KeyCode::Space || control == Some(Control::Break)).then_some(Action::Confirm),
    }
}

pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    (layout, mut held, mut intent): (Res<Layout>, ResMut<HeldButtons>, ResMut<Intent>),
    mut had_focus: Local<bool>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(input) if input.state.is_pressed() => {
                let (key, control) = (input.key_code, layout.key(input.key_code));
                if !input.repeat {
                    held.from_play = (!intent.ignored).then_some(key);
                } else if intent.ignored
                    && held.from_play == Some(key)
                    && held.keys.iter().any(|(down, _)| *down == key)
                {
                    continue;
                }
                if !input.repeat || matches!(key, KeyCode::Comma | KeyCode::Period | KeyCode::Backspace) {
                    actions.write(Action::Key(key));
                }
                actions.write_batch(
                    input.text.iter().flat_map(|text| text.chars()).filter(|c| !c.is_control()).map(Action::Typed),
                );
                actions.write_batch(menu_action(input, control, !intent.ignored));
                if let Some(control) = control.filter(|_| held.keys.iter().all(|(down, _)| *down != key)) {
                    held.keys.push((key, control));
                    intent.pressed_direction += direction(control).as_vec2();
                    intent.tap |= !input.repeat && control == Control::Break;
                }
            }
            WindowEvent::KeyboardInput(input) => held.keys.retain(|(key, _)| *key != input.key_code),
            WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Right, state, .. }) => {
                held.right_button = state.is_pressed()
            }
            WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Middle, state, .. })
                if state.is_pressed() =>
            {
                actions.write(Action::Pause);
            }
            // X11 says that a new window has lost the focus before it gives it any.
            WindowEvent::WindowFocused(WindowFocused { focused, .. }) if *focused || !*had_focus => {
                *had_focus |= focused
            }
            WindowEvent::WindowFocused(_) | WindowEvent::AppLifecycle(AppLifecycle::Suspended) => {
                // The releases will go to another window.
                *held = HeldButtons::default();
                actions.write(Action::Interrupted);
            }
            _ => {}
        }
    }
    intent.direction = held.keys.iter().map(|(_, control)| direction(*control)).sum::<IVec2>().signum().as_vec2();
    intent.focus = held.right_button || held.keys.iter().any(|(_, control)| *control == Control::Focus);
}
