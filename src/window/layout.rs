//! Keeps the keys' names those of the keyboard's layout.

use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::engine::input::KeyLabels;
use crate::engine::objects::Intent;
use crate::engine::pace::Frame;
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_layout.in_set(Frame::Measure));
}

/// At the start, when the player comes back from elsewhere, and when a key in a menu types another letter than
/// expected.
fn read_layout(
    (mut focus, mut keys): (MessageReader<WindowFocused>, MessageReader<KeyboardInput>),
    intent: Res<Intent>,
    mut labels: ResMut<KeyLabels>,
    mut read: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let layout_changed = keys.read().filter(|key| labels.contradicts(key)).count() > 0 && intent.ignored;
    if layout_changed | focus.read().last().is_some_and(|event| event.focused) | !std::mem::replace(&mut *read, true) {
        *labels = KeyLabels::new(platform::key_characters());
    }
}
