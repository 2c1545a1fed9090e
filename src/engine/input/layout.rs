//! Which key or button does what, and which device is in use.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::reflect::{TypeInfo, Typed};
use bevy::window::WindowEvent;

use super::capture::Capture;
use crate::engine::pace::Frame;
use crate::engine::view::Handheld;

/// What can be bound, in the order of [`Layout::keys`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    Break,
    Focus,
    Pause,
    Up,
    Down,
    Left,
    Right,
}

impl Control {
    pub const ALL: [Self; 7] = [Self::Break, Self::Focus, Self::Pause, Self::Up, Self::Down, Self::Left, Self::Right];
}

/// The player's bindings. Keys and buttons use Bevy's names for them, in any letter case.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub keys: [String; 7],
    /// For the first three controls. A stick or the pad steers.
    pub buttons: [String; 3],
    /// Percentages: the part of a stick's travel that is ignored, and how far the mouse or a drag moves the plane.
    pub dead_zone: u32,
    pub sensitivity: u32,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            keys: ["Space", "ShiftLeft", "KeyP", "KeyW", "KeyS", "KeyA", "KeyD"].map(String::from),
            buttons: ["South", "RightTrigger", "Start"].map(String::from),
            dead_zone: 20,
            sensitivity: 100,
        }
    }
}

pub(crate) fn key_name(key: KeyCode) -> String {
    format!("{key:?}")
}

pub(crate) fn button_name(button: GamepadButton) -> String {
    format!("{button:?}")
}

fn is_variant(of: &TypeInfo, name: &str) -> bool {
    of.as_enum().is_ok_and(|all| all.variant_names().iter().any(|known| known.eq_ignore_ascii_case(name)))
}

pub(crate) fn is_key_name(name: &str) -> bool {
    is_variant(KeyCode::type_info(), name)
}

pub(crate) fn is_button_name(name: &str) -> bool {
    is_variant(GamepadButton::type_info(), name)
}

fn bound(names: &[String], name: &str) -> Option<Control> {
    names.iter().position(|bound| bound.eq_ignore_ascii_case(name)).map(|index| Control::ALL[index])
}

impl Layout {
    /// The arrows and a few other keys keep their meaning, unless they are bound to something else.
    pub(super) fn key(&self, key: KeyCode) -> Option<Control> {
        bound(&self.keys, &key_name(key)).or(match key {
            KeyCode::ArrowUp => Some(Control::Up),
            KeyCode::ArrowDown => Some(Control::Down),
            KeyCode::ArrowLeft => Some(Control::Left),
            KeyCode::ArrowRight => Some(Control::Right),
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::KeyZ => Some(Control::Break),
            KeyCode::ShiftRight => Some(Control::Focus),
            KeyCode::Pause => Some(Control::Pause),
            _ => None,
        })
    }

    pub(super) fn button(&self, button: GamepadButton) -> Option<Control> {
        bound(&self.buttons, &button_name(button)).or((button == GamepadButton::LeftTrigger).then_some(Control::Focus))
    }
}

/// The device that was used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Mouse,
    Keyboard,
    Touch,
    Gamepad,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<Device>();
    app.add_systems(Update, track_last_device.in_set(Frame::Measure));
}

fn track_last_device(
    mut events: MessageReader<WindowEvent>,
    mut device: ResMut<Device>,
    (handheld, capture): (Option<Res<Handheld>>, Res<Capture>),
) {
    if handheld.is_some() && *device == Device::Mouse {
        *device = Device::Touch;
    }
    for event in events.read() {
        *device = match event {
            WindowEvent::KeyboardInput(input) if input.logical_key != Key::BrowserBack => Device::Keyboard,
            WindowEvent::TouchInput(_) | WindowEvent::MouseButtonInput(_) if handheld.is_some() => Device::Touch,
            _ if handheld.is_some() => continue,
            WindowEvent::TouchInput(_) => Device::Touch,
            WindowEvent::MouseButtonInput(_) => Device::Mouse,
            // Capturing the cursor moves it, whatever device the player is using.
            WindowEvent::CursorMoved(_) if capture.confined => continue,
            WindowEvent::CursorMoved(moved) if moved.delta.is_some_and(|delta| delta.length() > 3.0) => Device::Mouse,
            _ => continue,
        };
    }
}
