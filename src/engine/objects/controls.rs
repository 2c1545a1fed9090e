//! A player's controls, and the device input that they are made from.

use bevy::prelude::*;
use cloudbreak_patterns::seconds;
use serde::{Deserialize, Serialize};

use super::Plane;
use crate::engine::setup::{SEATS, Setup};

/// One tick's controls, by seat.
pub(crate) type SeatControls = [Controls; SEATS];

/// A player's controls. Input adds each tick's to them, and Movement uses them up.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    /// A position to move to, in quarter units.
    pub(crate) goal: Option<[i16; 2]>,
    /// A direction, where [`Self::FULL`] is full speed for one tick.
    pub(crate) stick: [i32; 2],
    pub(crate) buttons: u8,
}

impl Controls {
    pub(crate) const FULL: i32 = 100;
    pub(crate) const TAP: u8 = 1;
    pub(crate) const FOCUS: u8 = 2;
    /// The workshop's invulnerability, which is recorded like any other control.
    pub(crate) const INVULNERABLE: u8 = 4;
    /// The setting that spends the Break in place of taking a hit.
    pub(crate) const AUTO_BREAK: u8 = 8;

    /// Whether the main button has been pressed since Movement last ran.
    pub fn tapped(&self) -> bool {
        self.buttons & Self::TAP != 0
    }

    pub(crate) fn holds(&self, button: u8) -> bool {
        self.buttons & button != 0
    }

    /// Diagonals are no faster than straight lines.
    pub(crate) fn steering(direction: Vec2) -> Self {
        let stick = (direction.clamp_length_max(1.0) * Self::FULL as f32).as_ivec2();
        Self { stick: stick.into(), ..Self::default() }
    }

    pub(crate) fn going_to(self, goal: Option<Vec2>) -> Self {
        Self { goal: goal.map(|goal| [goal.x, goal.y].map(|axis| (axis * 4.0).round() as i16)), ..self }
    }

    pub(crate) fn add(&mut self, tick: Self) {
        self.goal = tick.goal.or(self.goal);
        self.stick = [0, 1].map(|axis| self.stick[axis] + tick.stick[axis].clamp(-Self::FULL, Self::FULL));
        self.buttons |= tick.buttons;
    }

    /// The position to which these controls move a plane that is at `at`.
    pub(crate) fn place(&self, at: Vec2, plane: &Plane, setup: &Setup) -> Vec2 {
        let kind = &setup.content.planes[plane.kind];
        let speed = if self.buttons & Self::FOCUS == 0 { kind.speed } else { kind.focus_speed };
        let wanted = match self.goal {
            Some([x, y]) => Vec2::new(f32::from(x), f32::from(y)) / 4.0,
            None => at + IVec2::from(self.stick).as_vec2() * (speed * seconds(1) / Self::FULL as f32),
        };
        setup.player_bounds(plane.size * plane.scale).nearest(wanted)
    }
}

/// What the devices ask for now. Bindings write it, and only Input turns it into [`Controls`].
#[derive(Resource, Default)]
pub(crate) struct Intent {
    /// Set while the devices belong to a menu, a replay or the autopilot.
    pub ignored: bool,
    /// The pointer that is dragging, and where it was last.
    pub drag: Option<(u64, Vec2)>,
    pub goal: Option<Vec2>,
    /// A relative move, not yet made.
    pub relative_move: Vec2,
    pub direction: Vec2,
    /// A direction that was pressed since the last tick, though it may be released already.
    pub pressed_direction: Vec2,
    pub tap: bool,
    pub focus: bool,
    /// The second player's controls, which come from a gamepad.
    pub second: Controls,
    /// Buttons that the settings hold down for every player.
    pub assists: u8,
}

impl Intent {
    /// The controls of one tick, for a plane that is at `at`.
    pub fn controls(&self, seat: usize, at: Vec2) -> Controls {
        if seat > 0 {
            return Controls { buttons: self.second.buttons | self.assists, ..self.second };
        }
        let direction = if self.direction == Vec2::ZERO { self.pressed_direction } else { self.direction };
        let goal = self.goal.or((self.relative_move != Vec2::ZERO).then_some(at + self.relative_move));
        let buttons = (u8::from(self.tap) * Controls::TAP) | (u8::from(self.focus) * Controls::FOCUS) | self.assists;
        Controls { buttons, ..Controls::steering(direction).going_to(goal) }
    }
}

/// Passes in controls from a replay or the autopilot, and passes out the controls used, for recording.
#[derive(Resource, Default)]
pub(crate) struct ControlFeed {
    /// Used in place of the devices' for the next tick.
    pub given: Option<SeatControls>,
    /// Buttons added to every tick's controls.
    pub forced_buttons: u8,
    /// What Input last used.
    pub used: SeatControls,
}
