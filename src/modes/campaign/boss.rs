//! A boss's entry, its phases, and its end.

use bevy::prelude::*;
use cloudbreak_content::{BossKind, Id};
use cloudbreak_patterns::Ease;

use super::Progress;
use super::progress::BossFight;
use crate::engine::clock::Clock;
use crate::engine::objects::{
    Cue, Cues, Gun, Life, Mount, NewPlane, Place, Plane, Presentation, Queue, Route, Serial, Shot, Side, Spawn,
    Velocity,
};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

/// Ticks between two phases, in which the boss returns to its starting position.
const PHASE_GAP_TICKS: u32 = 60;

fn off_screen_position(boss: &BossKind, setup: &Setup) -> Vec2 {
    Vec2::Y * (setup.field().max.y + setup.content.planes[boss.plane].size.y)
}

impl BossFight {
    pub fn begin(kind: Id<BossKind>, phase: usize, setup: &Setup, tick: u32, queue: &mut Queue) -> Self {
        let boss = &setup.content.bosses[kind];
        let at = off_screen_position(boss, setup);
        let plane =
            NewPlane { boss: true, grace: boss.entry, velocity: Some(Vec2::ZERO), ..NewPlane::new(boss.plane, at) };
        queue.spawns.push((Serial::default(), Spawn::Plane(plane)));
        Self { kind, phase: phase.min(boss.phases.len() - 1), since: tick, transit: Some((at, boss.entry)) }
    }
}

type Bodies<'w, 's> = Query<
    'w,
    's,
    (Entity, &'static Serial, &'static mut Plane, &'static Place, &'static mut Velocity, &'static mut Life),
    (Without<Mount>, Without<Shot>),
>;

pub(super) fn update_boss(
    mut commands: Commands,
    (setup, clock, run): (Res<Setup>, Res<Clock>, Res<Run>),
    (mut progress, mut presentation): (ResMut<Progress>, ResMut<Presentation>),
    mut bodies: Bodies,
) {
    let progress = &mut *progress;
    let body = bodies.iter_mut().find(|(_, _, plane, .., life)| plane.boss && !life.is_dead());
    let (Some(fight), Some((entity, _, mut plane, place, mut velocity, mut life))) = (&mut progress.fight, body) else {
        (progress.fight, presentation.boss) = (None, None);
        return;
    };
    let (boss, age) = (&setup.content.bosses[fight.kind], clock.tick - fight.since);
    let phase = boss.phases.get(fight.phase);
    let left = match (fight.transit, phase) {
        (Some((from, ticks)), _) if age <= ticks => {
            let (to, done) = (
                phase.map_or(off_screen_position(boss, &setup), |_| Vec2::Y * boss.y),
                f64::from(age) / f64::from(ticks),
            );
            let ease = if fight.phase == 0 { Ease::Out } else { Ease::InOut };
            velocity.0 = (from.lerp(to, ease.at(done) as f32) - place.at) / clock.movement_seconds();
            plane.safe_until = u32::MAX;
            done as f32
        }
        (Some(_), Some(phase)) => {
            (fight.transit, fight.since, velocity.0) = (None, clock.tick, Vec2::ZERO);
            plane.full_hp = run.scaled_hp(phase.hp.unwrap_or(1));
            plane.hp = plane.full_hp;
            let stage = setup.content.stages.name(setup.stages[progress.stage]).to_string();
            progress
                .reached
                .entry(stage)
                .or_default()
                .insert(setup.content.bosses.name(fight.kind).to_string(), fight.phase + 1);
            plane.safe_until = if phase.hp.is_some() { 0 } else { u32::MAX };
            if let Some(gun) = phase.gun.or(setup.content.planes[boss.plane].gun) {
                commands.entity(entity).insert(Gun::new(gun, &setup.content));
            }
            if let Some(path) = phase.path {
                commands.entity(entity).insert(Route { path, origin: place.at, since: clock.tick });
            }
            1.0
        }
        (None, Some(phase)) => match phase.time.filter(|_| phase.hp.is_none()) {
            Some(time) => 1.0 - age as f32 / time as f32,
            None => plane.hp as f32 / plane.full_hp as f32,
        },
        (_, None) => {
            life.end();
            0.0
        }
    };
    presentation.boss = phase.map(|_| (left, (boss.phases.len() - fight.phase - 1) as u32));
}

pub(super) fn end_phases(
    mut commands: Commands,
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut queue, mut cues, mut progress): (ResMut<Run>, ResMut<Queue>, ResMut<Cues>, ResMut<Progress>),
    mut bodies: Bodies,
    mut shots: Query<(&Shot, &mut Life)>,
) {
    let Progress { fight: Some(fight @ BossFight { transit: None, .. }), escaped, .. } = &mut *progress else { return };
    let Some((entity, serial, mut plane, place, ..)) =
        bodies.iter_mut().find(|(_, _, plane, .., life)| plane.boss && !life.is_dead())
    else {
        return;
    };
    let boss = &setup.content.bosses[fight.kind];
    let (phase, last) = (&boss.phases[fight.phase], fight.phase + 1 == boss.phases.len());
    let timed_out = phase.time.is_some_and(|time| clock.tick - fight.since >= time);
    // A phase with no hit points is won by outlasting it.
    let beaten = plane.hp == 0 || (timed_out && phase.hp.is_none());
    if run.is_over() || !(beaten || timed_out) {
        return;
    }
    shots.iter_mut().filter(|(shot, _)| shot.side == Side::Enemy).for_each(|(_, mut life)| life.end());
    if beaten {
        run.award(phase.score);
        queue.drop_pickups(*serial, place.at, phase.drops.iter().copied());
    }
    if beaten && last {
        plane.hp = 0;
        return;
    }
    if beaten {
        let size = plane.size.min_element();
        queue.spawns.push((*serial, Spawn::Explosion(place.at, size)));
        cues.0.push(Cue::Blast(size));
        cues.sound(setup.content.planes[boss.plane].sound.as_ref());
    }
    *escaped |= last;
    (plane.hp, plane.safe_until) = (1, u32::MAX);
    *fight = BossFight {
        phase: fight.phase + 1,
        since: clock.tick,
        transit: Some((place.at, if last { boss.entry } else { PHASE_GAP_TICKS })),
        ..*fight
    };
    commands.entity(entity).remove::<(Gun, Route)>();
}
