//! Planes with no hit points die, once each, and the run ends with its last player.

use bevy::prelude::*;

use crate::engine::clock::Clock;
use crate::engine::objects::{
    Cue, Cues, Expiry, Explosion, Life, Mount, Place, Plane, Player, Queue, Serial, Side, Spawn,
};
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::{SEATS, Setup};

pub(super) fn kill_planes(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut cues, mut queue): (ResMut<Run>, ResMut<Cues>, ResMut<Queue>),
    mut planes: Query<(&Serial, &mut Plane, &Place, &mut Life, &mut Expiry, Option<&Mount>, Option<&Player>)>,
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
    let mut planes: Vec<_> = planes.iter_mut().filter(|(_, _, _, life, ..)| !life.is_dead()).collect();
    planes.sort_unstable_by_key(|(serial, ..)| **serial);
    let mut killed = Vec::new();
    for (serial, mut plane, place, mut life, mut expiry, mount, player) in planes {
        if plane.hp > 0 && mount.is_none_or(|mount| killed.binary_search(&mount.parent).is_err()) {
            continue;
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
        cues.0.push(Cue::Blast(size));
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
