//! Shots, lasers and explosions.

use bevy::prelude::*;
use cloudbreak_content::{Id, ShotKind};
use cloudbreak_patterns::{Beam, Script};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Serial, Side, SweepStart};

/// A shot in flight. Shots are pooled: a reused entity is a new shot, with a new serial.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// The plane whose gun it came from.
    pub owner: Serial,
    /// The hit points that it takes from a plane.
    pub attack: u32,
    /// How many more planes it can hit. It hits each only once, unless it is a laser.
    pub hp: u32,
    pub(crate) kind: Id<ShotKind>,
    pub(crate) side: Side,
    /// The way it points: a unit vector.
    pub(crate) direction: Vec2,
    pub(crate) born: u32,
    /// The pattern that fired it, or [`Self::NO_PATTERN`]. An `Option` would make a shot larger.
    pub(crate) pattern: u32,
    /// A bit for each seat whose plane it has hit.
    pub(crate) hit_seats: u8,
}

impl Shot {
    pub(crate) const NO_PATTERN: u32 = u32::MAX;
}

/// Filters for plain shots: enemy shots that fly straight, which are nearly all shots. They have as few components as
/// possible, and Movement processes their columns with SIMD.
pub(crate) type PlainShotFilter = (With<Shot>, Without<SweepStart>);

/// The planes, other than players', that a shot has gone through. Plain shots lack it. On a ship's part, it is the
/// plain shots that have gone through the part.
#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pierced(pub SmallVec<[Serial; 4]>);

/// The enemies' shots that this step of Collision found near enough to a player to be grazed, with their places.
#[derive(Resource, Default)]
pub(crate) struct GrazeCandidates(pub Vec<(Entity, Vec2)>);

/// A shot that runs a script. Plain shots lack it, so the interpreter never sees them.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Scripted(pub Script);

/// A shot that is a straight beam from its place to beyond the field.
#[derive(Component, Clone, Copy, Debug, Deref, Serialize, Deserialize)]
pub(crate) struct Laser(pub Beam);

impl Laser {
    pub const LENGTH: f32 = 3000.0;
    /// From one hit on a plane that stays in the beam to the next.
    pub const BURN_TICKS: u32 = 6;

    /// How near to a hitbox the beam's middle must come: less than it looks, in the player's favour.
    pub fn reach(&self) -> f32 {
        self.width * 0.3
    }
}

/// Freed shots, ready for reuse, by the components that they have.
#[derive(Resource, Default)]
pub(crate) struct Pool {
    /// Row numbers, counted across the tables of plain shots. Rows can move, so one is valid only if it is flagged as
    /// pooled.
    pub plain: Vec<u32>,
    /// The players' shots that fly straight.
    pub straight: Vec<Entity>,
    pub scripted: Vec<Entity>,
}

/// What a kill leaves behind. It harms nothing, and is dead from the start.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Explosion {
    /// The width of what blew up, in units.
    pub size: f32,
    pub(crate) born: u32,
}

/// The Break's ring, which spreads from its place.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ring {
    pub born: u32,
    /// Ticks that it takes to get as far as `reach`.
    pub time: u32,
    pub reach: f32,
    pub hit_planes: Vec<Serial>,
}

impl Ring {
    pub fn radius(&self, age: f32) -> f32 {
        let done = (age / self.time as f32).min(1.0);
        self.reach * done * (2.0 - done)
    }
}
