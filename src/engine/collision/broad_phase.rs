//! Gathers the living planes, and sorts the enemies into the broad phase.

use bevy::prelude::*;

use crate::engine::objects::{CollisionProbe, Life, Place, Plane, Player, Serial, Side, SweepStart};
use crate::engine::setup::Setup;
use crate::engine::space::{Bounds, Index};

/// A living plane, as this step sees it.
pub(super) struct Target {
    pub(super) entity: Entity,
    pub(super) serial: Serial,
    pub(super) seat: Option<usize>,
    pub(super) at: Vec2,
    pub(super) bounds: Bounds,
    /// How far it has flown since the last step.
    pub(super) moved: Vec2,
    pub(super) ground: bool,
}

/// The living planes in order of serial, with the enemies indexed in the mode's broad phase. It is rebuilt in each
/// step.
#[derive(Resource, Default)]
pub(super) struct BroadPhaseIndex {
    pub(super) players: Vec<Target>,
    pub(super) enemies: Vec<Target>,
    pub(super) index: Index,
}

pub(super) fn index_planes(
    setup: Res<Setup>,
    mut broad_phase: ResMut<BroadPhaseIndex>,
    mut probe: ResMut<CollisionProbe>,
    planes: Query<(Entity, &Serial, &Plane, &Place, &SweepStart, Option<&Player>, &Life)>,
) {
    let BroadPhaseIndex { players, enemies, index } = &mut *broad_phase;
    players.clear();
    enemies.clear();
    for (entity, &serial, plane, &Place { at }, swept, player, _) in planes.iter().filter(|(.., life)| !life.is_dead())
    {
        let (seat, bounds) = (player.map(|player| player.seat), plane.bounds(at));
        let target = Target { entity, serial, seat, at, bounds, moved: at - swept.0, ground: plane.ground };
        match plane.side {
            // Players aren't swept: a drag can jump across the field without flying through what lies between.
            Side::Player => players.push(Target { bounds: bounds.grown(probe.margin), moved: Vec2::ZERO, ..target }),
            Side::Enemy if setup.content.planes[plane.kind].intangible => {}
            Side::Enemy => enemies.push(target),
        }
    }
    players.sort_unstable_by_key(|target| target.serial);
    enemies.sort_unstable_by_key(|target| target.serial);
    let swept = enemies.iter().map(|enemy| enemy.bounds.union(enemy.bounds.moved(-enemy.moved)));
    index.fill(setup.mode().broad_phase, setup.field(), (0..).zip(swept));
    probe.tests = 0;
}
