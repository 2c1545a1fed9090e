//! Shots, lasers and explosions.

use bevy::prelude::*;
use cloudbreak_content::{Id, PlaneKind, ShotKind};
use cloudbreak_patterns::{BeamBody, BeamKind, Look, Script, Surroundings};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{GunSlot, Life, LifeFlag, Serial, Side, SweepStart};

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
    /// From its place, in units. Nearly all shots hit no farther.
    pub(crate) const SMALL_REACH: f32 = 16.0;

    /// Sets the flags that repeat its side, kind and look. Call it when one of those changes, unless the shot is plain.
    pub(crate) fn set_flags(&self, kind: &ShotKind, look: Look, life: &mut Life) {
        let is_large = (kind.radius + kind.lead.abs()) * look.size > Self::SMALL_REACH;
        life.put_flag(LifeFlag::NeedsCheck, self.side == Side::Player || is_large);
        life.put_flag(LifeFlag::Shootable, self.side == Side::Enemy && kind.health.is_some());
        life.put_flag(LifeFlag::Restyled, look != Look::default());
    }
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
#[require(WakeTick)]
#[repr(C)]
pub(crate) struct Scripted {
    /// The tick from which its script has been left alone, or 0. The script has yet to skip the ticks since.
    asleep_since: u32,
    pub script: Script,
    /// A copy of the script's, which is quicker to reach.
    pub look: Look,
    /// The hit points that it has lost, if it can be shot down.
    pub damage: u32,
}

/// Before this tick, a scripted shot flies straight and its script is left alone. It is apart from [`Scripted`] so that
/// Movement reads four bytes for such a shot.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct WakeTick(pub u32);

impl Scripted {
    /// Leaves the script alone after this tick, for as long as the shot flies straight on from `at`.
    #[inline]
    pub fn sleep(&mut self, tick: u32, at: Vec2, field: &Surroundings) -> WakeTick {
        self.asleep_since = tick + 1;
        WakeTick(self.asleep_since.saturating_add(self.script.straight_ticks(at, field)))
    }

    /// Brings the script up to the end of a tick that is before its [`WakeTick`].
    #[inline]
    pub fn catch_up(&mut self, tick: u32) {
        if self.asleep_since > 0 {
            self.script.skip(tick + 1 - std::mem::take(&mut self.asleep_since));
        }
    }

    pub fn new(script: Script) -> Self {
        Self { look: script.look().1, script, damage: 0, asleep_since: 0 }
    }

    pub fn look_of(scripted: Option<&Self>) -> Look {
        scripted.map_or_else(Look::default, |scripted| scripted.look)
    }
}

/// A shot that is a beam.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Laser {
    pub body: BeamBody,
    /// For a gun's steady beam, which lasts as long as that gun is in use.
    pub held_by: Option<GunSlot>,
}

impl Laser {
    /// From one hit on a plane that stays in the beam to the next.
    pub const BURN_TICKS: u32 = 6;

    /// Whether it hurts at this age.
    pub fn burns(&self, age: u32) -> bool {
        age >= self.body.beam.warning && self.body.beam.lasts > 0
    }

    /// Whether what clears shots clears this one, which goes for all but the lasers that stand on their emitters.
    pub fn can_be_cleared(laser: Option<&Self>) -> bool {
        laser.is_none_or(|laser| laser.body.beam.kind == BeamKind::Flying)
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
    pub damage: u32,
    /// Gives it its look.
    pub ship: Id<PlaneKind>,
    pub hit_planes: SmallVec<[Serial; 24]>,
}

impl Ring {
    pub fn radius(&self, age: f32) -> f32 {
        let done = (age / self.time as f32).min(1.0);
        self.reach * done * (2.0 - done)
    }
}
