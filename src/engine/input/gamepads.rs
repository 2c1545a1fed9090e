//! Gamepads. Where two play, the newest is the second player's, and one that reconnects has its old seat.

use bevy::prelude::*;

use super::buttons::Action;
use super::layout::{Control, Device, Layout};
use crate::engine::objects::{Controls, Intent};
use crate::engine::setup::Setup;

/// How far a stick leans before it counts as a press in a menu.
const LEAN: f32 = 0.6;

#[derive(Default)]
pub(super) struct Known {
    /// In the order in which they were first connected, each with whether it is now. Bevy gives one that
    /// reconnects the entity that it had.
    gamepads: Vec<(Entity, bool)>,
    /// The second player's in this run, even while it is away.
    second: Option<Entity>,
    lean: IVec2,
}

impl Known {
    /// Notes which are connected, and says whether any has gone. A new one takes the place of one that is away.
    fn update(&mut self, connected: &[Entity]) -> bool {
        let mut gone = false;
        for (entity, here) in &mut self.gamepads {
            gone |= std::mem::replace(here, connected.contains(entity)) && !*here;
        }
        for &entity in connected {
            if self.gamepads.iter().all(|(known, _)| *known != entity) {
                match self.gamepads.iter_mut().rfind(|(_, here)| !here) {
                    Some(vacant) => *vacant = (entity, true),
                    None => self.gamepads.push((entity, true)),
                }
            }
        }
        let newest = self.gamepads.iter().rfind(|(entity, here)| *here || self.second == Some(*entity));
        self.second = newest.map(|(entity, _)| *entity);
        gone
    }
}

fn steering(gamepad: &Gamepad, layout: &Layout) -> Vec2 {
    let (stick, dead) = (gamepad.left_stick(), layout.dead_zone as f32 / 100.0);
    // Speed rises from nothing at the dead zone's edge, with no jump.
    stick.normalize_or_zero() * ((stick.length() - dead) / (1.0 - dead)).clamp(0.0, 1.0) + gamepad.dpad()
}

pub(super) fn read_gamepads(
    gamepads: Query<(Entity, &Gamepad)>,
    (layout, setup): (Res<Layout>, Option<Res<Setup>>),
    mut actions: MessageWriter<Action>,
    (mut intent, mut device): (ResMut<Intent>, ResMut<Device>),
    mut known: Local<Known>,
) {
    known.second.take_if(|_| setup.as_ref().is_some_and(|setup| setup.is_changed()));
    if known.update(&gamepads.iter().map(|(entity, _)| entity).collect::<Vec<_>>()) {
        actions.write(Action::Interrupted);
    }
    let second = known.second.filter(|_| setup.is_some_and(|setup| setup.ships.len() > 1));
    let mut leaning = Vec2::ZERO;
    intent.second = Controls { buttons: intent.second.buttons & Controls::TAP, ..default() };
    for (entity, gamepad) in &gamepads {
        let (way, mut tap) = (steering(gamepad, &layout), false);
        let focus = gamepad.get_pressed().any(|button| layout.button(*button) == Some(Control::Focus));
        for &button in gamepad.get_just_pressed() {
            let action = match (button, layout.button(button)) {
                (_, Some(Control::Pause)) if !intent.ignored => Some(Action::Pause),
                (GamepadButton::South, _) => Some(Action::Confirm),
                (GamepadButton::East, _) if intent.ignored => Some(Action::Back),
                (_, control) => (control == Some(Control::Pause)).then_some(Action::Pause),
            };
            tap |= layout.button(button) == Some(Control::Break);
            actions.write_batch([Action::Button(button)].into_iter().chain(action));
        }
        leaning += way;
        if second == Some(entity) {
            let buttons = intent.second.buttons | (u8::from(tap) * Controls::TAP) | (u8::from(focus) * Controls::FOCUS);
            intent.second = Controls { buttons, ..Controls::steering(way) };
        } else {
            (intent.direction, intent.tap, intent.focus) =
                (intent.direction + way, intent.tap || tap, intent.focus || focus);
            if way != Vec2::ZERO || gamepad.get_just_pressed().next().is_some() {
                *device = Device::Gamepad;
            }
        }
    }
    let axis = if leaning.x.abs() > leaning.y.abs() { IVec2::X } else { IVec2::Y };
    let lean = if leaning.length() < LEAN { IVec2::ZERO } else { leaning.signum().as_ivec2() * axis };
    if std::mem::replace(&mut known.lean, lean) != lean && lean != IVec2::ZERO {
        actions.write(Action::Move(lean));
    }
}
