//! Decides which plain shots Collision must check. A shot is flagged when it is moved or spawned, since a second pass
//! over all the positions would take as long as moving them.

use bevy::prelude::*;

use super::{Life, LifeFlag};
use crate::engine::clock::{Clock, Module};
use crate::engine::setup::{SEATS, Setup};
use crate::engine::space::Bounds;

/// In units.
pub(crate) const ROUNDING_MARGIN: f32 = 0.5;

/// The test by which this tick's plain shots were flagged.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct ProximityFilter {
    /// Whether shots are flagged at all. They are only if Movement and Collision both run in every tick.
    pub is_enabled: bool,
    /// The living players' positions. Empty seats repeat the first player's.
    players: [Vec2; SEATS],
    /// The union of the players' hitboxes.
    hitboxes: Bounds,
    /// `hitboxes`, grown by the longest reach of any kind of shot.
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
        let (zone, graze, limit) = (hitboxes.grown(reach + ROUNDING_MARGIN), setup.graze(), setup.shot_limits().max);
        let is_enabled = [Module::Movement, Module::Collision].map(|module| clock.period(module)) == [1, 1];
        Self { is_enabled, players: places, hitboxes, zone, graze, limit }
    }

    /// Whether the flags are valid for a player with this position and hitbox.
    pub fn covers(&self, at: Vec2, hitbox: Bounds) -> bool {
        self.players.contains(&at) && self.hitboxes.union(hitbox) == self.hitboxes
    }

    /// False only if a shot that moved by `delta` to `at` can't have hit a player.
    #[inline]
    pub fn may_hit(&self, at: Vec2, delta: Vec2) -> bool {
        (Vec4::from((self.zone.min, at)) - Vec4::from((at, self.zone.max)))
            .cmple(Vec4::from((delta, delta)).abs())
            .all()
    }

    /// False only if a shot at `at` can't be grazed.
    #[inline]
    pub fn in_graze_range(&self, at: Vec2) -> bool {
        self.players.iter().map(|player| at.distance_squared(*player)).fold(f32::MAX, |a, b| if b < a { b } else { a })
            < self.graze * self.graze
    }

    /// Returns `life`, flagged if the shot may have hit a player, can be grazed, or has left the field.
    #[inline]
    pub fn flag_if_needed(&self, at: Vec2, delta: Vec2, mut life: Life) -> Life {
        let is_near = self.may_hit(at, delta) | (self.in_graze_range(at) & !life.has(LifeFlag::Grazed));
        life.set_flag_if(LifeFlag::NeedsCheck, (is_near & !life.is_dead()) | at.abs().cmpgt(self.limit).any());
        life
    }

    /// The centre and radius of a circle outside which no shot is near a player, unless it moved farther than
    /// `max_step` along an axis.
    pub fn circle(&self, max_step: f32) -> (Vec2, f32) {
        let (centre, corner) = (self.zone.centre(), self.zone.size() / 2.0 + max_step);
        let radius = self.players.iter().map(|at| centre.distance(*at) + self.graze).fold(corner.length(), f32::max);
        (centre, radius + ROUNDING_MARGIN)
    }
}
