//! Gathers what can be hit, and sorts the enemies into the broad phase.

use std::ops::Range;

use bevy::prelude::*;

use crate::engine::objects::{
    CollisionProbe, Laser, Life, LifeFlag, Place, Plane, Player, Scripted, Serial, Shot, Side, SweepStart,
};
use crate::engine::setup::Setup;
use crate::engine::space::{Bounds, Index};

/// Added to the radius of a shot that can be shot down, since it hurts only at its core.
const SHOT_TARGET_MARGIN: f32 = 6.0;

/// A living plane, or a shot that can be shot down, as this step sees it.
pub(super) struct Target {
    pub(super) entity: Entity,
    pub(super) serial: Serial,
    pub(super) seat: Option<usize>,
    pub(super) at: Vec2,
    pub(super) bounds: Bounds,
    /// Its own in [`BroadPhaseIndex::shapes`]. With none, its bounds are hit.
    shapes: Range<usize>,
    /// How far it has flown since the last step.
    pub(super) moved: Vec2,
    pub(super) ground: bool,
    pub(super) is_shot: bool,
}

/// The targets in order of serial, with the enemies indexed in the mode's broad phase. It is rebuilt in each step.
#[derive(Resource, Default)]
pub(super) struct BroadPhaseIndex {
    pub(super) players: Vec<Target>,
    pub(super) enemies: Vec<Target>,
    pub(super) index: Index,
    /// Boxes, each with a radius round it.
    shapes: Vec<(Bounds, f32)>,
}

impl BroadPhaseIndex {
    /// The fraction of its path at which a circle first touches a target.
    #[inline]
    pub fn circle_entry(&self, target: &Target, (from, to): (Vec2, Vec2), radius: f32) -> Option<f32> {
        if target.shapes.is_empty() {
            return target.bounds.circle_entry(from, to, radius);
        }
        let shapes = self.shapes[target.shapes.clone()].iter();
        shapes.filter_map(|(bounds, round)| bounds.circle_entry(from, to, radius + round)).reduce(f32::min)
    }

    pub fn overlap(&self, a: &Target, b: &Target) -> bool {
        let shapes = |target: &Target| {
            let own = self.shapes[target.shapes.clone()].iter().copied();
            own.chain(target.shapes.is_empty().then_some((target.bounds, 0.0)))
        };
        let touch = |(a, a_radius): (Bounds, f32), (b, b_radius): (Bounds, f32)| {
            a.overlaps(b) || (a.min - b.max).max(b.min - a.max).max(Vec2::ZERO).length() < a_radius + b_radius
        };
        a.bounds.overlaps(b.bounds) && shapes(a).any(|own| shapes(b).any(|other| touch(own, other)))
    }
}

pub(super) fn index_targets(
    setup: Res<Setup>,
    mut broad_phase: ResMut<BroadPhaseIndex>,
    mut probe: ResMut<CollisionProbe>,
    planes: Query<(Entity, &Serial, &Plane, &Place, &SweepStart, Option<&Player>, &Life)>,
    shots: Query<(Entity, &Serial, &Shot, &Place, &SweepStart, &Scripted, &Life), Without<Laser>>,
) {
    let (BroadPhaseIndex { players, enemies, index, shapes }, content) = (&mut *broad_phase, &*setup.content);
    players.clear();
    enemies.clear();
    shapes.clear();
    for (entity, &serial, plane, &Place { at }, swept, player, life) in &planes {
        let kind = &content.planes[plane.kind];
        if life.is_dead() || plane.is_wingman || (plane.side == Side::Enemy && kind.intangible) {
            continue;
        }
        // Players aren't swept: a drag can jump across the field without flying through what lies between.
        let (margin, moved) = if plane.side == Side::Player { (probe.margin, Vec2::ZERO) } else { (0.0, at - swept.0) };
        let first = shapes.len();
        if !kind.shapes.is_empty() {
            shapes.extend(plane.hit_shapes(content, at).map(|(bounds, radius)| (bounds, radius + margin)));
        }
        let enclosing = shapes[first..].iter().map(|(bounds, radius)| bounds.grown(*radius)).reduce(Bounds::union);
        let (seat, bounds) = (player.map(|player| player.seat), enclosing.unwrap_or(plane.bounds(at).grown(margin)));
        let target = Target {
            entity,
            serial,
            seat,
            at,
            bounds,
            shapes: first..shapes.len(),
            moved,
            ground: plane.ground,
            is_shot: false,
        };
        if plane.side == Side::Player { &mut *players } else { &mut *enemies }.push(target);
    }
    for (entities, serials, shots, places, swept, scripted, lives) in
        shots.contiguous_iter().expect("shots are stored in tables")
    {
        Life::living_with(LifeFlag::Shootable, lives, |row| {
            let (entity, serial, at) = (entities[row], serials[row], places[row].at);
            let radius = content.shots[shots[row].kind].radius * scripted[row].look.size + SHOT_TARGET_MARGIN;
            let centre = Bounds::between(at, at);
            shapes.push((centre, radius));
            let (bounds, shapes, moved) = (centre.grown(radius), shapes.len() - 1..shapes.len(), at - swept[row].0);
            enemies.push(Target {
                entity,
                serial,
                seat: None,
                at,
                bounds,
                shapes,
                moved,
                ground: false,
                is_shot: true,
            });
        });
    }
    players.sort_unstable_by_key(|target| target.serial);
    enemies.sort_unstable_by_key(|target| target.serial);
    let swept = enemies.iter().map(|enemy| enemy.bounds.union(enemy.bounds.moved(-enemy.moved)));
    index.fill(setup.mode().broad_phase, setup.field(), (0..).zip(swept));
    probe.tests = 0;
}
