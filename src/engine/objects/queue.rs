//! The queue of objects to spawn at the end of a step.

use std::ops::Range;

use bevy::prelude::*;
use cloudbreak_content::{BossKind, Content, FlightPath, GunKind, Id, PickupKind, PlaneKind};
use cloudbreak_patterns::{FiredShot, Request, Script, heading_vector};
use serde::{Deserialize, Serialize};

use super::{GunSlot, Maker, Mount, PlayerPlaces, Remains, Ring, Serial, Shot, Side};
use crate::engine::setup::Setup;

/// The objects to spawn at the end of this step.
#[derive(Resource, Default)]
pub(crate) struct Queue {
    /// Each with its parent.
    pub spawns: Vec<(Serial, Spawn)>,
    /// Scripts fire straight into this, and each [`Spawn::Shots`] holds a range of it.
    pub fired: Vec<FiredShot>,
    /// They would make every [`Spawn`] large.
    pub remains: Vec<Remains>,
}

impl Queue {
    /// Queues the shots of [`Self::fired`] from `first` on.
    pub fn add_shots(&mut self, parent: Serial, first: usize, source: ShotSource) {
        self.spawns.push((parent, Spawn::Shots(first..self.fired.len(), source)));
    }

    /// Queues a shot that nobody fired.
    pub fn add_stray_shot(&mut self, fired_shot: FiredShot, side: Side, born: u32) {
        self.fired.push(fired_shot);
        let (owner, pattern) = (default(), Shot::NO_PATTERN);
        self.add_shots(
            owner,
            self.fired.len() - 1,
            ShotSource { owner, side, born, pattern, owner_pose: None, held_by: None },
        );
    }

    /// Queues what a shot has fired from `first` on, unless it is so close to a player that they couldn't react.
    pub fn add_child_shots(
        &mut self,
        (serial, shot, at): (Serial, &Shot, Vec2),
        (first, born): (usize, u32),
        (setup, players): (&Setup, PlayerPlaces),
    ) {
        let too_close = || setup.mode().hold_fire.map_or(0.0, |near| near / 2.0);
        let is_unfair = || shot.side == Side::Enemy && players.all().any(|player| player.distance(at) < too_close());
        if self.fired.len() == first || is_unfair() {
            return self.fired.truncate(first);
        }
        let Shot { owner, side, pattern, .. } = *shot;
        self.add_shots(serial, first, ShotSource { owner, side, born, pattern, owner_pose: None, held_by: None });
    }

    /// Takes what a script has asked for in the tick that it has just run.
    #[inline]
    pub fn add_requests(&mut self, sender: Serial, script: &mut Script, side: Side, content: &Content) {
        if !script.has_requests() {
            return;
        }
        let group = Serial::new(script.group());
        let spawn = |request| {
            let Request::Launch(launch) = request else { return Spawn::Request { request, group } };
            let kind = Id::new(launch.plane);
            Spawn::Plane(NewPlane {
                side,
                velocity: Some(launch.direction * launch.speed.unwrap_or(content.planes[kind].speed)),
                path: launch.path.map(Id::new),
                mirrored: launch.mirrored,
                gun: launch.gun.map(Id::new),
                called_by: Some(group),
                maker: Some(Maker::Step(launch.step)),
                grace: NewPlane::BIRTH_GRACE,
                ..NewPlane::new(kind, launch.at)
            })
        };
        self.spawns.extend(script.take_requests().map(|request| (sender, spawn(request))));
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
    /// Its place, its velocity, and its index in [`Queue::remains`].
    Remains(Vec2, Vec2, usize),
    /// New parts for a boss: those of its phase and, if it has a new body, those of that. They wait `grace` ticks.
    Parts {
        boss: Entity,
        phase: (Id<BossKind>, usize),
        has_new_body: bool,
        grace: u32,
    },
    /// From a script of this group.
    Request {
        request: Request,
        group: Serial,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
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
    pub called_by: Option<Serial>,
    pub maker: Option<Maker>,
}

impl NewPlane {
    /// For one that appears on the field, often in the player's stream of fire.
    pub const BIRTH_GRACE: u32 = 24;

    pub fn new(kind: Id<PlaneKind>, at: Vec2) -> Self {
        let (side, velocity, path, gun, drop, mount) = (Side::Enemy, None, None, None, None, None);
        Self {
            kind,
            at,
            side,
            velocity,
            path,
            mirrored: false,
            gun,
            drop,
            boss: false,
            grace: 0,
            mount,
            called_by: None,
            maker: None,
        }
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
    pub held_by: Option<GunSlot>,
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
