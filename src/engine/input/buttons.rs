//! The keyboard and gamepads.

use bevy::input::gamepad::{Gamepad, GamepadButton};
use bevy::input::keyboard::{Key, KeyCode};
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};

use crate::engine::objects::Intent;

/// How far a stick leans before it counts as a press in a menu.
const LEAN: f32 = 0.6;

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
    /// Any key, for shortcuts.
    Key(KeyCode),
}

/// The part of a stick's travel that is ignored.
#[derive(Resource)]
pub(crate) struct DeadZone(pub f32);

#[derive(Resource, Default)]
pub(super) struct Held {
    keys: Vec<KeyCode>,
    lean: IVec2,
    gamepads: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Held>().insert_resource(DeadZone(0.2));
}

fn direction(key: KeyCode) -> IVec2 {
    match key {
        KeyCode::ArrowLeft | KeyCode::KeyA => IVec2::NEG_X,
        KeyCode::ArrowRight | KeyCode::KeyD => IVec2::X,
        KeyCode::ArrowUp | KeyCode::KeyW => IVec2::Y,
        KeyCode::ArrowDown | KeyCode::KeyS => IVec2::NEG_Y,
        _ => IVec2::ZERO,
    }
}

pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    mut held: ResMut<Held>,
    mut intent: ResMut<Intent>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(input) if input.state.is_pressed() => {
                let (key, way) = (input.key_code, direction(input.key_code));
                let action = match key {
                    _ if way != IVec2::ZERO => Some(Action::Move(way)),
                    _ if input.repeat => None,
                    _ if input.logical_key == Key::BrowserBack => Some(Action::Back),
                    KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space | KeyCode::KeyZ => Some(Action::Confirm),
                    KeyCode::Escape => Some(Action::Back),
                    KeyCode::KeyP | KeyCode::Pause => Some(Action::Pause),
                    _ => None,
                };
                actions.write_batch(action);
                if !input.repeat || matches!(key, KeyCode::Comma | KeyCode::Period) {
                    actions.write(Action::Key(key));
                }
                if !held.keys.contains(&key) {
                    held.keys.push(key);
                    intent.flick += way.as_vec2();
                    intent.tap |= !input.repeat && (action == Some(Action::Confirm) || way == IVec2::Y);
                }
            }
            WindowEvent::KeyboardInput(input) => held.keys.retain(|key| *key != input.key_code),
            WindowEvent::WindowFocused(bevy::window::WindowFocused { focused: false, .. })
            | WindowEvent::AppLifecycle(AppLifecycle::Suspended) => {
                // The releases will go to another window.
                held.keys.clear();
                actions.write(Action::Interrupted);
            }
            _ => {}
        }
    }
    intent.direction = held.keys.iter().map(|key| direction(*key)).sum::<IVec2>().signum().as_vec2();
    intent.focus = held.keys.iter().any(|key| matches!(key, KeyCode::ShiftLeft | KeyCode::ShiftRight));
}

pub(super) fn read_gamepads(
    gamepads: Query<&Gamepad>,
    dead_zone: Res<DeadZone>,
    mut actions: MessageWriter<Action>,
    mut held: ResMut<Held>,
    mut intent: ResMut<Intent>,
) {
    let mut steering = Vec2::ZERO;
    for gamepad in &gamepads {
        let stick = gamepad.left_stick();
        // Speed rises from nothing at the dead zone's edge, with no jump.
        let lean = ((stick.length() - dead_zone.0) / (1.0 - dead_zone.0)).clamp(0.0, 1.0);
        steering += stick.normalize_or_zero() * lean + gamepad.dpad();
        let pressed = [
            (GamepadButton::South, Action::Confirm),
            (GamepadButton::East, Action::Back),
            (GamepadButton::Start, Action::Pause),
        ];
        actions.write_batch(
            pressed.into_iter().filter(|(button, _)| gamepad.just_pressed(*button)).map(|(_, action)| action),
        );
        intent.tap |= gamepad.just_pressed(GamepadButton::South);
        intent.focus |= gamepad.any_pressed([GamepadButton::LeftTrigger, GamepadButton::RightTrigger]);
    }
    intent.direction += steering;
    let along_x = steering.x.abs() > steering.y.abs();
    let lean = if steering.length() < LEAN {
        IVec2::ZERO
    } else {
        steering.signum().as_ivec2() * if along_x { IVec2::X } else { IVec2::Y }
    };
    if std::mem::replace(&mut held.lean, lean) != lean && lean != IVec2::ZERO {
        actions.write(Action::Move(lean));
    }
    if std::mem::replace(&mut held.gamepads, gamepads.iter().len()) > held.gamepads {
        actions.write(Action::Interrupted);
    }
}
