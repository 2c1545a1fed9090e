//! The queue of objects to spawn at the end of a step.

use std::ops::Range;

use bevy::prelude::*;
use cloudbreak_content::{FlightPath, GunKind, Id, PickupKind, PlaneKind};
use cloudbreak_patterns::{FiredShot, heading_vector};

use super::{Mount, Ring, Serial, Shot, Side};

/// The objects to spawn at the end of this step.
#[derive(Resource, Default)]
pub(crate) struct Queue {
    /// Each with its parent.
    pub spawns: Vec<(Serial, Spawn)>,
    /// Scripts fire straight into this, and each [`Spawn::Shots`] holds a range of it.
    pub fired: Vec<FiredShot>,
}

impl Queue {
    /// Queues the shots of [`Self::fired`] from `first` on.
    pub fn add_shots(&mut self, parent: Serial, first: usize, source: ShotSource) {
        self.spawns.push((parent, Spawn::Shots(first..self.fired.len(), source)));
    }

    /// Queues a shot that nobody fired.
    pub fn add_stray_shot(&mut self, fired_shot: FiredShot, side: Side, born: u32) {
        self.fired.push(fired_shot);
        let source = ShotSource { owner: default(), side, born, pattern: Shot::NO_PATTERN, owner_pose: None };
        self.add_shots(default(), self.fired.len() - 1, source);
    }

    /// Scatters pickups in a spiral, so that none hides another.
    pub fn drop_pickups(&mut self, parent: Serial, at: Vec2, pickups: impl IntoIterator<Item = Id<PickupKind>>) {
        for (n, pickup) in (0u8..).zip(pickups) {
            let offset = heading_vector(f64::from(n) * 137.5) * 18.0 * f32::from(n).sqrt();
            self.spawns.push((parent, Spawn::Pickup(pickup, at + offset)));
        }
    }
}

pub(crate) enum Spawn {
    Plane(NewPlane),
    Shots(Range<usize>, ShotSource),
    Pickup(Id<PickupKind>, Vec2),
    /// Its place and size.
    Explosion(Vec2, f32),
    Ring(Vec2, Ring),
    /// The plane of this seat, with this level of power.
    Player(usize, u32),
}

#[derive(Clone, Copy)]
pub(crate) struct NewPlane {
    pub kind: Id<PlaneKind>,
    pub at: Vec2,
    pub side: Side,
    /// Straight down at its own speed by default.
    pub velocity: Option<Vec2>,
    pub path: Option<Id<FlightPath>>,
    pub mirrored: bool,
    /// In place of its own.
    pub gun: Option<Id<GunKind>>,
    pub drop: Option<Id<PickupKind>>,
    pub boss: bool,
    /// Ticks for which it and its parts neither fire nor can be hurt.
    pub grace: u32,
    pub mount: Option<Mount>,
}

impl NewPlane {
    pub fn new(kind: Id<PlaneKind>, at: Vec2) -> Self {
        let (side, velocity, path, gun, drop, mount) = (Side::Enemy, None, None, None, None, None);
        Self { kind, at, side, velocity, path, mirrored: false, gun, drop, boss: false, grace: 0, mount }
    }
}

/// What the shots that one script fires in one tick share.
#[derive(Clone, Copy)]
pub(crate) struct ShotSource {
    pub owner: Serial,
    pub side: Side,
    pub born: u32,
    pub pattern: u32,
    pub owner_pose: Option<OwnerPose>,
}

/// The pose of a plane that fired, for attaching its lasers to it.
#[derive(Clone, Copy)]
pub(crate) struct OwnerPose {
    pub at: Vec2,
    pub tilt: Vec2,
    pub scale: f32,
}

impl ShotSource {
    /// Attaches a laser that starts at `at` to its owner.
    pub(super) fn mount(&self, at: Vec2) -> Option<Mount> {
        let offset = |owner_pose: OwnerPose| {
            Vec2::new(owner_pose.tilt.x, -owner_pose.tilt.y).rotate(at - owner_pose.at) / owner_pose.scale
        };
        self.owner_pose.map(|owner_pose| Mount::new(self.owner, offset(owner_pose)))
    }
}
