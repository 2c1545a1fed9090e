//! Input: devices, a replay or the autopilot become the player's controls for this tick.

mod buttons;
mod pointer;
mod steering;

use bevy::prelude::*;
use bevy::window::WindowEvent;

pub(crate) use buttons::{Action, DeadZone};
pub(crate) use pointer::MOUSE;
pub use pointer::{Bind, Binding, Field, PointerAction, PointerEvent};
pub(crate) use steering::Capture;

use super::clock::Input;
use super::objects::{Controls, Feed, Intent, Place, Plane};
use super::pace::Frame;
use super::run::{Run, Setup};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>();
    app.add_plugins((buttons::plugin, pointer::plugin, steering::plugin));
    let devices = (buttons::read_keys, buttons::read_gamepads, pointer::read_pointers, drop_ignored_intent);
    app.add_systems(Update, devices.chain().in_set(Frame::Devices));
    app.add_systems(Input, write_controls);
}

fn drop_ignored_intent(mut intent: ResMut<Intent>) {
    if intent.ignored {
        *intent = Intent { ignored: true, ..Intent::default() };
    }
}

fn write_controls(
    setup: Res<Setup>,
    mut intent: ResMut<Intent>,
    mut feed: ResMut<Feed>,
    mut run: ResMut<Run>,
    mut players: Query<(&Plane, &Place, &mut Controls)>,
) {
    // A dead player's plane may or may not have been freed, and the recording must not depend on that.
    let player = players.iter_mut().next().filter(|_| !run.is_over());
    let given = feed.given.take();
    feed.used = Controls::default();
    if let Some((plane, place, mut controls)) = player {
        let mut now = given.unwrap_or_else(|| intent.controls(controls.place(place.at, plane, &setup)));
        now.buttons |= feed.held;
        controls.add(now);
        feed.used = now;
        run.invulnerable = setup.options.invulnerable || now.buttons & Controls::SHELTER != 0;
    }
    let goal = intent.goal.filter(|_| intent.drag.is_some());
    *intent = Intent { goal, nudge: Vec2::ZERO, flick: Vec2::ZERO, tap: false, ..*intent };
}
