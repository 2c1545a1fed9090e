//! What one thumb can say besides steering: a slow drag focuses, and a double tap is the main button.

use bevy::prelude::*;

use super::layout::Device;
use super::pointer::{PointerAction, PointerEvent};
use crate::engine::objects::Intent;

/// Units a second under which a drag focuses, and over which it stops doing so.
const SLOW: (f32, f32) = (70.0, 130.0);
/// A tap is no longer and wider than this, and nor is the way from one to the next.
const TAP_SECONDS: f64 = 0.22;
const TAP_UNITS: f32 = 36.0;

#[derive(Resource, Default)]
pub(super) struct Thumb {
    /// When and where it last went down, and when it came up if that made a tap.
    down: (f64, Vec2),
    tapped: Option<f64>,
    /// The way that it has gone in this frame, and its smoothed speed.
    last: Vec2,
    gone: f32,
    speed: f32,
    slow: bool,
}

pub(super) fn follow_thumb(
    event: On<PointerEvent>,
    time: Option<Res<Time<Real>>>,
    mut thumb: ResMut<Thumb>,
    mut intent: ResMut<Intent>,
) {
    let now = time.map_or(0.0, |time| time.elapsed_secs_f64());
    let near = event.at.distance(thumb.down.1) < TAP_UNITS;
    match event.action {
        PointerAction::Press => {
            intent.tap |= near && thumb.tapped.take().is_some_and(|then| now - then < TAP_SECONDS);
            thumb.down = (now, event.at);
        }
        PointerAction::Release => {
            thumb.tapped = (near && now - thumb.down.0 < TAP_SECONDS && !intent.ignored).then_some(now)
        }
        PointerAction::Move => thumb.gone += event.at.distance(thumb.last),
        PointerAction::Click => {}
    }
    thumb.last = event.at;
}

pub(super) fn focus_when_slow(
    time: Res<Time<Real>>,
    device: Res<Device>,
    mut thumb: ResMut<Thumb>,
    mut intent: ResMut<Intent>,
) {
    let (passed, gone) = (time.delta_secs().max(0.001), std::mem::take(&mut thumb.gone));
    thumb.speed += (gone / passed - thumb.speed) * (passed * 10.0).min(1.0);
    thumb.slow = thumb.speed < if thumb.slow { SLOW.1 } else { SLOW.0 };
    intent.focus |= thumb.slow && intent.drag.is_some() && *device == Device::Touch;
}
