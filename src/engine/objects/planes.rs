//! Planes and what they carry.

use bevy::prelude::*;
use cloudbreak_content::{Content, FlightPath, GunKind, Id, Name, PickupKind, PlaneKind};
use cloudbreak_patterns::{Script, seconds, ticks};
use serde::{Deserialize, Serialize};

use super::Serial;
use crate::engine::space::Bounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    Player,
    Enemy,
}

/// Marks a plane that a player flies.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    pub(crate) seat: usize,
    /// The Break's meter.
    pub(crate) charge: u32,
}

/// The state of the automatic Break, which is spent in place of a player's next hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum AutoBreak {
    Off,
    Armed,
    Triggered,
}

/// A player's plane, an enemy, or a part of one.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Plane {
    /// Hit points left. The next step of Collision kills a plane that has none.
    pub hp: u32,
    /// Hit points when whole.
    pub full_hp: u32,
    /// The size of its art, and of the place to grab it, in units.
    pub size: Vec2,
    /// The size of its box. The box is always upright, however the plane is turned.
    pub hitbox: Vec2,
    /// Multiplies its size, its box and its parts.
    pub scale: f32,
    pub(crate) kind: Id<PlaneKind>,
    pub(crate) name: Name,
    pub(crate) side: Side,
    /// The cosine and sine of its turn from the way its art is drawn.
    pub(crate) tilt: Vec2,
    pub(crate) mirrored: bool,
    /// A boss or a part of one: it ignores the mode's `hold_fire`, and isn't removed for leaving the field.
    pub(crate) boss: bool,
    /// On the ground or the sea, or a part of what is.
    pub(crate) ground: bool,
    pub(crate) auto_break: AutoBreak,
    pub(crate) killed_at: Option<u32>,
    pub(crate) born: u32,
    pub(crate) entered: bool,
    pub(crate) safe_until: u32,
    pub(crate) shield_until: u32,
    pub(crate) last_hit: Option<LastHit>,
    pub(crate) power: u32,
    pub(crate) drop: Option<Id<PickupKind>>,
}

/// The last hit that a plane took.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct LastHit {
    pub tick: u32,
    pub at: Vec2,
    pub rammed: bool,
}

impl Plane {
    /// The id of its kind in the content.
    pub fn kind(&self) -> &str {
        &self.name
    }

    /// Its box in field coordinates, the one space in which all boxes are compared.
    pub(crate) fn bounds(&self, at: Vec2) -> Bounds {
        Bounds::around(at, self.hitbox * self.scale)
    }

    pub(crate) fn is_safe(&self, tick: u32) -> bool {
        tick < self.safe_until.max(self.shield_until)
    }

    pub(crate) fn take_hit(&mut self, damage: u32, tick: u32, at: Vec2, rammed: bool) {
        self.hp = self.hp.saturating_sub(damage);
        self.last_hit = Some(LastHit { tick, at, rammed });
    }

    /// 1, or -1 across for a mirrored plane.
    pub(crate) fn mirror_sign(&self) -> Vec2 {
        Vec2::new(if self.mirrored { -1.0 } else { 1.0 }, 1.0)
    }
}

/// A plane's gun.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Gun {
    /// A gun that is switched off neither fires nor reloads.
    pub enabled: bool,
    /// Set while a ship has no gun for its level of power and its focus.
    pub(crate) idle: bool,
    pub(crate) kind: Id<GunKind>,
    pub(crate) reload: u32,
    /// Ticks until it next fires.
    pub(crate) wait: u32,
    pub(crate) script: Option<Script>,
    pub(crate) firings: u64,
}

impl Gun {
    pub(crate) fn new(kind: Id<GunKind>, content: &Content) -> Self {
        let GunKind { reload, delay, .. } = content.guns[kind];
        Self { enabled: true, idle: false, kind, reload, wait: delay, script: None, firings: 0 }
    }

    /// Its reload time in seconds.
    pub fn reload(&self) -> f32 {
        seconds(self.reload)
    }

    /// Sets its reload time, to the nearest tick.
    pub fn set_reload(&mut self, seconds: f32) {
        self.reload = ticks(seconds).max(1);
    }
}

/// A plane that follows a flight path.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Route {
    pub path: Id<FlightPath>,
    pub origin: Vec2,
    pub since: u32,
}

/// An object that is attached to a parent. It turns, scales and dies with the parent.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Mount {
    pub parent: Serial,
    /// In the parent's own space.
    pub offset: Vec2,
    pub scale: f32,
    pub under: bool,
}

impl Mount {
    pub fn new(parent: Serial, offset: Vec2) -> Self {
        Self { parent, offset, scale: 1.0, under: false }
    }
}

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pickup {
    pub kind: Id<PickupKind>,
}
