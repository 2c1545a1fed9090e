//! Gamepads. Where two play, the newest is the second player's, and one that reconnects has its old seat.

use bevy::prelude::*;

use super::buttons::Action;
use super::layout::{Control, Device, Layout};
use crate::engine::objects::{Controls, Intent};
use crate::engine::setup::Setup;

/// How far a stick must be pushed to count as a press in a menu.
const MENU_STICK_THRESHOLD: f32 = 0.6;

#[derive(Default)]
pub(super) struct GamepadSlots {
    /// In order of first connection, each with whether it is connected now. Bevy gives a gamepad that reconnects the
    /// same entity.
    gamepads: Vec<(Entity, bool)>,
    /// The second player's gamepad in this run, even while it is disconnected.
    second: Option<Entity>,
    menu_direction: IVec2,
}

impl GamepadSlots {
    /// Returns whether any gamepad has disconnected. A new one takes the slot of a disconnected one.
    fn update(&mut self, connected: &[Entity]) -> bool {
        let mut gone = false;
        for (entity, is_connected) in &mut self.gamepads {
            gone |= std::mem::replace(is_connected, connected.contains(entity)) && !*is_connected;
        }
        for &entity in connected {
            if self.gamepads.iter().all(|(known, _)| *known != entity) {
                match self.gamepads.iter_mut().rfind(|(_, is_connected)| !is_connected) {
                    Some(vacant) => *vacant = (entity, true),
                    None => self.gamepads.push((entity, true)),
                }
            }
        }
        let newest = self.gamepads.iter().rfind(|(entity, is_connected)| *is_connected || self.second == Some(*entity));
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
    mut known: Local<GamepadSlots>,
) {
    known.second.take_if(|_| setup.as_ref().is_some_and(|setup| setup.is_changed()));
    if known.update(&gamepads.iter().map(|(entity, _)| entity).collect::<Vec<_>>()) {
        actions.write(Action::Interrupted);
    }
    let second = known.second.filter(|_| setup.is_some_and(|setup| setup.ships.len() > 1));
    let mut total_direction = Vec2::ZERO;
    intent.second = Controls { buttons: intent.second.buttons & Controls::TAP, ..default() };
    for (entity, gamepad) in &gamepads {
        let (direction, mut tap) = (steering(gamepad, &layout), false);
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
        total_direction += direction;
        if second == Some(entity) {
            let buttons = intent.second.buttons | (u8::from(tap) * Controls::TAP) | (u8::from(focus) * Controls::FOCUS);
            intent.second = Controls { buttons, ..Controls::steering(direction) };
        } else {
            (intent.direction, intent.tap, intent.focus) =
                (intent.direction + direction, intent.tap || tap, intent.focus || focus);
            if direction != Vec2::ZERO || gamepad.get_just_pressed().next().is_some() {
                *device = Device::Gamepad;
            }
        }
    }
    let axis = if total_direction.x.abs() > total_direction.y.abs() { IVec2::X } else { IVec2::Y };
    let menu_direction = if total_direction.length() < MENU_STICK_THRESHOLD {
        IVec2::ZERO
    } else {
        total_direction.signum().as_ivec2() * axis
    };
    if std::mem::replace(&mut known.menu_direction, menu_direction) != menu_direction && menu_direction != IVec2::ZERO {
        actions.write(Action::Move(menu_direction));
    }
}
