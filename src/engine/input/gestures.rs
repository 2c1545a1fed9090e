//! Touch gestures: a slow drag focuses, and a double tap is the main button.

use bevy::prelude::*;

use super::layout::Device;
use super::pointer::{PointerAction, PointerEvent};
use crate::engine::objects::Intent;

/// Units a second under which a drag focuses, and over which it stops doing so.
const FOCUS_SPEEDS: (f32, f32) = (70.0, 130.0);
/// The most time and distance within one tap, and between the two taps of a double tap.
const TAP_SECONDS: f64 = 0.22;
const TAP_UNITS: f32 = 36.0;

#[derive(Resource, Default)]
pub(super) struct TouchGesture {
    /// When and where it last went down, and when it came up if that made a tap.
    down: (f64, Vec2),
    tapped: Option<f64>,
    /// Its last position, the distance moved in this frame, and its smoothed speed.
    last: Vec2,
    moved: f32,
    speed: f32,
    slow: bool,
}

pub(super) fn track_gesture(
    event: On<PointerEvent>,
    time: Option<Res<Time<Real>>>,
    mut gesture: ResMut<TouchGesture>,
    mut intent: ResMut<Intent>,
) {
    let now = time.map_or(0.0, |time| time.elapsed_secs_f64());
    let near = event.at.distance(gesture.down.1) < TAP_UNITS;
    match event.action {
        PointerAction::Press => {
            intent.tap |= near && gesture.tapped.take().is_some_and(|then| now - then < TAP_SECONDS);
            gesture.down = (now, event.at);
        }
        PointerAction::Release => {
            gesture.tapped = (near && now - gesture.down.0 < TAP_SECONDS && !intent.ignored).then_some(now)
        }
        PointerAction::Move => gesture.moved += event.at.distance(gesture.last),
        PointerAction::Click => {}
    }
    gesture.last = event.at;
}

pub(super) fn focus_when_slow(
    time: Res<Time<Real>>,
    device: Res<Device>,
    mut gesture: ResMut<TouchGesture>,
    mut intent: ResMut<Intent>,
) {
    let (passed, moved) = (time.delta_secs().max(0.001), std::mem::take(&mut gesture.moved));
    gesture.speed += (moved / passed - gesture.speed) * (passed * 10.0).min(1.0);
    gesture.slow = gesture.speed < if gesture.slow { FOCUS_SPEEDS.1 } else { FOCUS_SPEEDS.0 };
    intent.focus |= gesture.slow && intent.drag.is_some() && *device == Device::Touch;
}
