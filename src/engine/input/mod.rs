//! Input: devices, a replay or the autopilot become the player's controls for this tick.

mod buttons;
mod capture;
mod gamepads;
mod gestures;
mod grab;
mod labels;
mod layout;
mod mouse;
mod pointer;
mod steering;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use cloudbreak_content::Steering;

use super::clock::Input;
use super::objects::{ControlFeed, Controls, Intent, Life, Place, Plane, Player};
use super::pace::Frame;
use super::run::Run;
use super::setup::Setup;

pub(crate) use buttons::Action;
pub(crate) use capture::Capture;
pub(crate) use labels::KeyLabels;
pub(crate) use layout::{Control, Device, Layout, button_name, is_button_name, is_key_name, key_name};
pub(crate) use pointer::MOUSE;
pub use pointer::{Bind, Binding, Field, PointerAction, PointerEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>().init_resource::<gestures::TouchGesture>().init_resource::<KeyLabels>();
    app.add_plugins((
        layout::plugin,
        buttons::plugin,
        pointer::plugin,
        capture::plugin,
        grab::plugin,
        steering::plugin,
    ));
    let devices = (
        buttons::read_keys,
        gamepads::read_gamepads,
        mouse::read_mouse,
        pointer::read_pointers,
        gestures::focus_when_slow.run_if(resource_exists::<Time<Real>>),
        finish_intent,
    );
    app.add_systems(Update, devices.chain().in_set(Frame::Devices));
    app.add_systems(Input, write_controls);
}

fn finish_intent(mut intent: ResMut<Intent>, setup: Option<Res<Setup>>) {
    // In a one-button mode, up also counts as that button.
    intent.tap |= intent.pressed_direction.y > 0.0 && setup.is_some_and(|setup| setup.mode().steering == Steering::Tap);
    if intent.ignored {
        *intent = Intent { ignored: true, ..Intent::default() };
    }
}

fn write_controls(
    setup: Res<Setup>,
    mut intent: ResMut<Intent>,
    mut feed: ResMut<ControlFeed>,
    mut run: ResMut<Run>,
    mut players: Query<(&Player, &Plane, &Place, &Life, &mut Controls)>,
) {
    let (given, over) = (feed.given.take(), run.is_over());
    feed.used = default();
    // A dead player's plane may or may not have been freed, and the recording must not depend on that.
    for (&Player { seat, .. }, plane, place, _, mut controls) in
        players.iter_mut().filter(|(.., life, _)| !life.is_dead() && !over)
    {
        let mut now =
            given.map_or_else(|| intent.controls(seat, controls.place(place.at, plane, &setup)), |given| given[seat]);
        now.buttons |= feed.forced_buttons;
        controls.add(now);
        feed.used[seat] = now;
    }
    run.invulnerable = setup.options.invulnerable || feed.used.iter().any(|used| used.holds(Controls::INVULNERABLE));
    intent.second.buttons &= !Controls::TAP;
    let goal = intent.goal.filter(|_| intent.drag.is_some());
    *intent = Intent { goal, relative_move: Vec2::ZERO, pressed_direction: Vec2::ZERO, tap: false, ..*intent };
}
