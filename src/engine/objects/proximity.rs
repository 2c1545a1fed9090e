//! Which plain shots Collision must look at. Whoever puts a shot in a new place notes it, since reading
//! all the places again would take as long as moving them.

use bevy::prelude::*;

use super::{Life, LifeFlag};
use crate::engine::clock::{Clock, Module};
use crate::engine::setup::{SEATS, Setup};
use crate::engine::space::Bounds;

/// Covers rounding.
const SLACK: f32 = 0.5;

/// What this tick's plain shots were noted by.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct ProximityFilter {
    /// Whether shots are noted at all. They are where Movement and Collision both run in each tick.
    pub is_kept: bool,
    /// The living players' places. One who is alone stands in for the missing.
    players: [Vec2; SEATS],
    /// Holds all the players' hitboxes.
    hitboxes: Bounds,
    /// The same, and as far as any shot reaches from its place.
    zone: Bounds,
    graze: f32,
    /// A shot farther than this from the field's centre has left.
    pub limit: Vec2,
}

impl ProximityFilter {
    /// From each living player's place and hitbox.
    pub fn new(setup: &Setup, clock: &Clock, mut players: impl Iterator<Item = (Vec2, Bounds)>) -> Self {
        let (first, mut hitboxes) = players.next().unwrap_or_default();
        let mut places = [first; SEATS];
        for (place, (at, hitbox)) in places[1..].iter_mut().zip(players) {
            (*place, hitboxes) = (at, hitboxes.union(hitbox));
        }
        let reach = setup.content.shots.items.iter().map(|kind| kind.radius + kind.lead).fold(0.0, f32::max);
        let (zone, graze, limit) = (hitboxes.grown(reach + SLACK), setup.graze(), setup.shot_limits().max);
        let is_kept = [Module::Movement, Module::Collision].map(|module| clock.period(module)) == [1, 1];
        Self { is_kept, players: places, hitboxes, zone, graze, limit }
    }

    /// Whether the notes hold for a player with this place and hitbox.
    pub fn covers(&self, at: Vec2, hitbox: Bounds) -> bool {
        self.players.contains(&at) && self.hitboxes.union(hitbox) == self.hitboxes
    }

    /// If not, a shot that has come this way to `at` has hit nobody.
    #[inline]
    pub fn may_hit(&self, at: Vec2, way: Vec2) -> bool {
        (Vec4::from((self.zone.min, at)) - Vec4::from((at, self.zone.max))).cmple(Vec4::from((way, way)).abs()).all()
    }

    /// If not, a shot here can't be grazed.
    #[inline]
    pub fn passes(&self, at: Vec2) -> bool {
        self.players.iter().map(|player| at.distance_squared(*player)).fold(f32::MAX, |a, b| if b < a { b } else { a })
            < self.graze * self.graze
    }

    /// The shot's life, noted if it may have hit a player, can be grazed, or has left.
    #[inline]
    pub fn noted(&self, at: Vec2, way: Vec2, mut life: Life) -> Life {
        let is_near = self.may_hit(at, way) | (self.passes(at) & !life.has(LifeFlag::Grazed));
        life.mark_if(LifeFlag::Noted, (is_near & !life.is_dead()) | at.abs().cmpgt(self.limit).any());
        life
    }

    /// The centre and radius of a circle outside which no shot is near a player, unless its way along
    /// an axis was longer than `stride`.
    pub fn circle(&self, stride: f32) -> (Vec2, f32) {
        let (centre, corner) = (self.zone.centre(), self.zone.size() / 2.0 + stride);
        let radius = self.players.iter().map(|at| centre.distance(*at) + self.graze).fold(corner.length(), f32::max);
        (centre, radius + SLACK)
    }
}
