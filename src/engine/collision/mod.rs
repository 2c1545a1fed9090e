//! Collision: finds hits, takes hit points, marks the dead and starts explosions.

mod damage;
mod deaths;
mod pickups;
mod plain;
mod ramming;
mod shots;

use bevy::prelude::*;

use super::clock::{Collision, Step};
use super::objects::{Laser, Life, Place, Plane, Player, Probe, Serial, Shot, Side, Swept};
use super::run::{Run, Setup};
use super::space::{Bounds, Index};

/// A living plane, as this step sees it.
struct Target {
    entity: Entity,
    serial: Serial,
    seat: Option<usize>,
    at: Vec2,
    bounds: Bounds,
    /// How far it has flown since the last step.
    moved: Vec2,
    ground: bool,
}

/// The living planes in order of serial, with the enemies filed in the mode's broad phase.
/// It is made afresh in each step.
#[derive(Resource, Default)]
struct BroadPhaseIndex {
    players: Vec<Target>,
    enemies: Vec<Target>,
    index: Index,
}

pub(super) fn plugin(app: &mut App) {
    let hits = (
        file_planes,
        shots::sweep_shots,
        plain::sweep_plain_shots,
        shots::land_shots,
        ramming::ram,
        ramming::hit_terrain,
        damage::show_mercy,
        pickups::collect,
    );
    app.init_resource::<BroadPhaseIndex>().init_resource::<shots::Contacts>();
    app.add_systems(Collision, hits.chain().in_set(Step::Hit).run_if(|run: Res<Run>| !run.is_over()));
    app.add_systems(Collision, (deaths::mark_the_dead, end_sweeps).chain().in_set(Step::Aftermath));
    app.add_systems(Collision, deaths::close_gate.after(Step::Spawn));
}

fn file_planes(
    setup: Res<Setup>,
    mut broad_phase: ResMut<BroadPhaseIndex>,
    mut probe: ResMut<Probe>,
    planes: Query<(Entity, &Serial, &Plane, &Place, &Swept, Option<&Player>, &Life)>,
) {
    let BroadPhaseIndex { players, enemies, index } = &mut *broad_phase;
    players.clear();
    enemies.clear();
    for (entity, &serial, plane, &Place { at }, swept, player, _) in planes.iter().filter(|(.., life)| !life.is_dead())
    {
        let (seat, bounds) = (player.map(|player| player.seat), plane.bounds(at));
        let target = Target { entity, serial, seat, at, bounds, moved: at - swept.0, ground: plane.ground };
        match plane.side {
            // A drag can jump across the field, and the plane has not flown through what lies between.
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

fn end_sweeps(setup: Res<Setup>, mut objects: Query<(&Place, &mut Swept, &mut Life, Has<Shot>, Has<Laser>)>) {
    let limits = setup.shot_limits();
    for columns in objects.contiguous_iter_mut().expect("objects are stored in tables") {
        let (places, mut swept, mut lives, is_shot, is_laser) = columns;
        for ((place, swept), life) in places.iter().zip(swept.bypass_change_detection()).zip(lives.iter_mut()) {
            swept.0 = place.at;
            // Movement spares a shot that has just leapt out of the field, until its way has been swept.
            life.end_if(is_shot & !is_laser & !limits.contains(place.at));
        }
    }
}
