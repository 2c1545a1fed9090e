//! Planes and pickups fly, and carry what is mounted on them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use cloudbreak_content::Steering;

use super::shots::PlayerPlaces;
use crate::engine::clock::{Clock, Movement, Step};
use crate::engine::objects::{
    Controls, Gun, Life, Mount, Pickup, Place, Plane, Player, Route, Serial, Shot, Side, Velocity,
};
use crate::engine::setup::Setup;

/// Units a second at which a pickup flies to a player.
const MAGNET_SPEED: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, (steer_players, fly_enemies, fly_pickups, carry_mounts).chain().in_set(Step::Fly));
}

fn steer_players(
    setup: Res<Setup>,
    clock: Res<Clock>,
    mut players: Query<(&mut Plane, &Life, &mut Controls, &mut Place, &mut Velocity, Option<&mut Gun>)>,
) {
    let has_all_fields = !setup.rules.ships_lack_some_fields();
    for (mut plane, life, mut controls, mut place, mut velocity, gun) in &mut players {
        let (controls, kind) = (std::mem::take(&mut *controls), &setup.content.planes[plane.kind]);
        if let Some(mut gun) = gun {
            let wanted = kind.gun_at(plane.power, controls.holds(Controls::FOCUS));
            if let Some(wanted) = wanted.filter(|wanted| gun.kind != *wanted) {
                // The reload timer carries over, so that toggling focus doesn't fire faster.
                let Gun { enabled, wait, firings, .. } = *gun;
                *gun = Gun { enabled, wait, firings, ..Gun::new(wanted, &setup.content) };
            }
            gun.idle = wanted.is_none() && has_all_fields;
        }
        // With one button, the mode's own physics fly the plane.
        if !life.is_dead() && setup.mode().steering != Steering::Tap {
            let to = controls.place(place.at, &plane, &setup);
            velocity.0 = (to - place.at) / clock.movement_seconds();
            place.at = to;
            if kind.turns && has_all_fields {
                point_along(&mut plane, velocity.0);
            }
        }
    }
}

fn point_along(plane: &mut Plane, velocity: Vec2) {
    if let Some(direction) = velocity.try_normalize() {
        // Enemies' art points down.
        plane.tilt = if plane.side == Side::Enemy { direction.perp() } else { -direction.perp() };
    }
}

fn fly_enemies(
    setup: Res<Setup>,
    clock: Res<Clock>,
    mut planes: Query<
        (&mut Plane, &Life, Option<&Route>, &mut Place, &mut Velocity),
        (Without<Player>, Without<Mount>),
    >,
) {
    for (mut plane, _, route, mut place, mut velocity) in planes.iter_mut().filter(|(_, life, ..)| !life.is_dead()) {
        if let Some(route) = route {
            let to = route.origin + setup.content.paths[route.path].at(clock.tick - route.since) * plane.mirror_sign();
            velocity.0 = (to - place.at) / clock.movement_seconds();
            place.at = to;
        } else {
            place.at += velocity.0 * clock.movement_seconds();
        }
        if setup.content.planes[plane.kind].turns {
            point_along(&mut plane, velocity.0);
        }
    }
}

fn fly_pickups(
    setup: Res<Setup>,
    clock: Res<Clock>,
    players: Query<(&Player, &Place, &Life)>,
    mut pickups: Query<(&Pickup, &Life, &mut Place, &Velocity), (Without<Player>, Without<Mount>)>,
) {
    let players = PlayerPlaces::of(players);
    for (pickup, _, mut place, velocity) in pickups.iter_mut().filter(|(_, life, ..)| !life.is_dead()) {
        let magnet = setup.content.pickups[pickup.kind].magnet;
        place.at = match players.nearest(place.at).filter(|player| player.distance(place.at) < magnet) {
            Some(player) => place.at.move_towards(player, MAGNET_SPEED * clock.movement_seconds()),
            None => place.at + velocity.0 * clock.movement_seconds(),
        };
    }
}

/// An object's position, rotation (cosine and sine) and scale.
type Pose = (Vec2, Vec2, f32);

fn pose(place: &Place, plane: Option<&Plane>) -> Pose {
    plane.map_or((place.at, Vec2::X, 1.0), |plane| (place.at, plane.tilt, plane.scale))
}

/// Brings mounted objects into field coordinates.
fn carry_mounts(
    clock: Res<Clock>,
    roots: Query<(&Serial, &Life, &Place, Option<&Plane>), (Without<Mount>, Without<Shot>)>,
    mut mounted: Query<(&Serial, &Mount, &mut Life, &mut Place, &mut Velocity, Option<&mut Plane>)>,
) {
    let mut children: Vec<_> = mounted.iter_mut().filter(|(_, _, life, ..)| !life.is_dead()).collect();
    if children.is_empty() {
        return;
    }
    let living = roots.iter().filter(|(_, life, ..)| !life.is_dead());
    let mut poses: BTreeMap<Serial, Pose> =
        living.map(|(serial, _, place, plane)| (*serial, pose(place, plane))).collect();
    // A parent is always older than what rides on it.
    children.sort_unstable_by_key(|(serial, ..)| **serial);
    for (serial, mount, mut life, mut place, mut velocity, mut plane) in children {
        let Some(&(centre, tilt, scale)) = poses.get(&mount.parent) else {
            life.end();
            continue;
        };
        let to = centre + tilt.rotate(mount.offset * scale);
        velocity.0 = (to - place.at) / clock.movement_seconds();
        place.at = to;
        if let Some(plane) = &mut plane {
            (plane.tilt, plane.scale) = (tilt, (scale * mount.scale).min(16.0));
        }
        poses.insert(*serial, pose(&place, plane.as_deref()));
    }
}
