//! Planes with no hit points die, once each, and the run ends with its last player.

use bevy::prelude::*;
use cloudbreak_patterns::{Signal, heading_vector};

use crate::engine::clock::Clock;
use crate::engine::objects::{
    Casualty, Cue, Cues, Expiry, Explosion, Gun, Life, Mount, NewPlane, Place, Plane, Player, Queue, Remains,
    ScriptInputs, Serial, Side, Spawn, Velocity,
};
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::{SEATS, Setup};

pub(super) fn kill_planes(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut cues, mut queue): (ResMut<Run>, ResMut<Cues>, ResMut<Queue>),
    (mut inputs, mut commands): (ResMut<ScriptInputs>, Commands),
    mut planes: Query<(
        &Serial,
        &mut Plane,
        (Entity, &Place, &Velocity),
        &mut Life,
        &mut Expiry,
        Option<&Mount>,
        Option<&Player>,
    )>,
    (mut order, mut survivors): (Local<Vec<(Serial, Entity)>>, Local<Vec<(Serial, Entity)>>),
    mut killed: Local<Vec<Serial>>,
) {
    let mut any = false;
    for (_, plane, .., player) in planes.iter().filter(|(_, _, _, life, ..)| !life.is_dead()) {
        any |= plane.hp == 0;
        if let Some(player) = player {
            run.hp[player.seat] = plane.hp;
        }
    }
    if !any {
        return;
    }
    let living = planes.iter().filter(|(_, _, _, life, ..)| !life.is_dead());
    order.extend(living.map(|(serial, _, (entity, ..), ..)| (*serial, entity)));
    order.sort_unstable();
    killed.clear();
    survivors.clear();
    for (_, entity) in order.drain(..) {
        let Ok((serial, mut plane, (_, place, velocity), mut life, mut expiry, mount, player)) = planes.get_mut(entity)
        else {
            continue;
        };
        if plane.hp > 0 && mount.is_none_or(|mount| killed.binary_search(&mount.parent).is_err()) {
            survivors.extend((!plane.in_transit).then_some((*serial, entity)));
            continue;
        }
        leave_remains((*serial, &plane), (place.at, velocity.0), (&setup, clock.tick), &mut queue);
        if let Some(name) = setup.content.planes[plane.kind].death.signal.clone() {
            inputs.sent.push(Signal { name, group: Some(plane.group.number()) });
        }
        if let Some(&Mount { parent, parent_gun: Some(gun), .. }) = mount
            && let Ok(index) = survivors.binary_search_by_key(&parent, |(serial, _)| *serial)
        {
            commands.entity(survivors[index].1).insert(Gun::new(gun, &setup.content));
        }
        killed.push(*serial);
        let kind = &setup.content.planes[plane.kind];
        let hit = plane.last_hit.filter(|hit| hit.tick == clock.tick && plane.hp == 0);
        let lingers = plane.side == Side::Enemy && hit.is_some_and(|hit| hit.rammed);
        (plane.hp, plane.killed_at) = (0, Some(clock.tick));
        life.end();
        expiry.0 = clock.tick + if lingers { setup.mode().ram.linger } else { 0 };
        // A boss explodes at its centre, since an explosion at the edge of something so large looks odd.
        let at = hit.filter(|_| !plane.boss).map_or(place.at, |hit| hit.at);
        let size = (plane.size * plane.scale).max_element();
        queue.spawns.push((*serial, Spawn::Explosion(at, size)));
        cues.0.push(Cue::Death(Casualty {
            kind: plane.kind,
            serial: *serial,
            at: place.at,
            velocity: velocity.0,
            tilt: plane.tilt,
            scale: plane.mirror_sign() * plane.scale,
            on_ground: plane.ground,
            is_boss: plane.boss && mount.is_none(),
        }));
        cues.sound(kind.sound.as_ref());
        if player.is_some() && run.hp == [0; SEATS] {
            run.end(Outcome::Lost, &clock);
        } else if plane.side == Side::Enemy && !setup.is_scenery(plane.kind) {
            run.killed[plane.kind.0 as usize] += 1;
            run.award(kind.score);
        }
        if plane.side == Side::Enemy || !setup.rules.ships_lack_some_fields() {
            queue.drop_pickups(*serial, place.at, kind.drops.iter().copied().chain(plane.drop));
        }
    }
}

/// Queues a plane's wreck, its last volley and what it splits into. A part that dies with its parent leaves only a wreck.
fn leave_remains(
    (serial, plane): (Serial, &Plane),
    (at, velocity): (Vec2, Vec2),
    (setup, born): (&Setup, u32),
    queue: &mut Queue,
) {
    let content = &*setup.content;
    let (death, is_shot_down) = (&content.planes[plane.kind].death, plane.hp == 0);
    let revenge = setup.twist().and_then(|twist| twist.revenge).filter(|_| plane.side == Side::Enemy);
    let gun = death.gun.or(revenge).filter(|_| is_shot_down).map(|gun| Gun::once(gun, content));
    if gun.is_some() || death.wreck.is_some() {
        queue.spawns.push((serial, Spawn::Remains(at, velocity, queue.remains.len())));
        queue.remains.push(Remains { plane: plane.clone(), born, gun });
    }
    for child in death.planes.iter().filter(|_| is_shot_down) {
        let new = NewPlane {
            side: plane.side,
            velocity: Some(
                heading_vector(child.heading.into()) * plane.mirror_sign() * content.planes[child.plane].speed,
            ),
            path: child.path,
            grace: NewPlane::BIRTH_GRACE,
            mirrored: plane.mirrored != child.mirror,
            called_by: plane.called_by.or(Some(plane.group)),
            ..NewPlane::new(child.plane, at + plane.to_field(child.at))
        };
        queue.spawns.push((serial, Spawn::Plane(new)));
    }
}

pub(super) fn set_last_tick(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut cues): (ResMut<Run>, ResMut<Cues>),
    explosions: Query<&Expiry, With<Explosion>>,
) {
    if run.is_over() && run.stops_at == u32::MAX {
        run.stops_at = explosions.iter().map(|expiry| expiry.0).fold(clock.tick, u32::max);
        let sounds = &setup.mode().sounds;
        cues.sound(if run.outcome == Outcome::Won { sounds.won.as_ref() } else { sounds.lost.as_ref() });
    }
}
