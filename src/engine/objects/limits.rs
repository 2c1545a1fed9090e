//! Drops queued spawns that would exceed the limits on living objects.

use std::collections::BTreeMap;

use bevy::prelude::*;
use cloudbreak_content::{Id, Kind, PlaneKind};
use cloudbreak_patterns::{FiredShot, LimitExceeded, MAX_LASERS};
use cloudbreak_source::Fault;

use super::{Laser, Life, Pickup, Plane, Queue, Remains, Scripted, Shot, Spawn};
use crate::engine::clock::Clock;
use crate::engine::run::{LeftOut, Run};
use crate::engine::setup::Setup;

/// Parts count too.
const MAX_PLANES: usize = 2000;
const MAX_PICKUPS: usize = 2000;
const MAX_REMAINS: usize = 2000;
/// Beside a stage's own.
pub(crate) const MAX_TIMELINES: usize = 64;

pub(super) fn enforce_limits(
    (setup, clock): (Res<Setup>, Res<Clock>),
    mut queue: ResMut<Queue>,
    mut run: ResMut<Run>,
    mut shots: Query<(&Shot, &mut Life), (Without<Plane>, Without<Pickup>, Without<Remains>)>,
    planes: Query<&Life, With<Plane>>,
    pickups: Query<&Life, With<Pickup>>,
    remains: Query<&Life, With<Remains>>,
) {
    if queue.spawns.iter().any(|(_, spawn)| matches!(spawn, Spawn::Plane(_) | Spawn::Pickup(..) | Spawn::Remains(..))) {
        let living = |life: &&Life| !life.is_dead();
        let (mut planes, mut pickups) = (planes.iter().filter(living).count(), pickups.iter().filter(living).count());
        let mut remains = remains.iter().filter(living).count();
        let counts_parts = !setup.rules.limits_planes_without_parts();
        let Queue { spawns, remains: new_remains, .. } = &mut *queue;
        spawns.retain(|(_, spawn)| {
            let (count, more, most, what) = match spawn {
                // There is one boss at a time, and its stage can't go on without it.
                Spawn::Plane(new) if counts_parts => {
                    let more = PlaneKind::count_with_parts(&setup.content.planes, new.kind);
                    (&mut planes, more, if new.boss { usize::MAX } else { MAX_PLANES }, LeftOut::Plane(new.kind))
                }
                Spawn::Plane(new) => (&mut planes, 1, MAX_PLANES, LeftOut::Plane(new.kind)),
                Spawn::Pickup(kind, _) => (&mut pickups, 1, MAX_PICKUPS, LeftOut::Pickup(*kind)),
                Spawn::Remains(.., new) => (&mut remains, 1, MAX_REMAINS, LeftOut::Plane(new_remains[*new].plane.kind)),
                _ => return true,
            };
            let fits = *count + more <= most;
            if fits {
                *count += more;
            } else {
                run.left_out.get_or_insert((what, clock.tick));
            }
            fits
        });
    }
    if shots.iter().len() + queue.fired.len() <= setup.max_shots {
        return;
    }
    let tables = shots.contiguous_iter().expect("shots are stored in tables");
    if tables.map(|(_, lives)| Life::count_living(lives)).sum::<usize>() + queue.fired.len() <= setup.max_shots {
        return;
    }
    let mut counts = BTreeMap::<u32, usize>::new();
    for (shot, _) in shots.iter().filter(|(_, life)| !life.is_dead()) {
        *counts.entry(shot.pattern).or_default() += 1;
    }
    for (_, spawn) in &queue.spawns {
        if let Spawn::Shots(fired, source) = spawn {
            *counts.entry(source.pattern).or_default() += fired.len();
        }
    }
    if counts.values().sum::<usize>() <= setup.max_shots {
        return;
    }
    // The pattern with the most shots is taken to be the cause.
    if let Some((&culprit, _)) = counts.iter().max_by_key(|(_, count)| **count)
        && culprit != Shot::NO_PATTERN
    {
        run.stopped.entry(culprit).or_insert(LimitExceeded::Shots);
        shots.iter_mut().filter(|(shot, _)| shot.pattern == culprit).for_each(|(_, mut life)| life.end());
    } else if let Some(fired) = queue.fired.first() {
        run.left_out.get_or_insert((LeftOut::Shot(Id::new(fired.shot)), clock.tick));
    }
    queue.spawns.retain(|(_, spawn)| !matches!(spawn, Spawn::Shots(..)));
}

/// Each such laser is many pieces, so there may be fewer of them than of shots.
pub(super) fn limit_lasers(
    mut queue: ResMut<Queue>,
    mut run: ResMut<Run>,
    mut lasers: Query<(&Shot, &mut Life), (With<Laser>, With<Scripted>)>,
) {
    let Queue { spawns, fired, .. } = &mut *queue;
    let is_costly = |shot: &&FiredShot| shot.beam.is_some() && shot.script.is_some();
    let new = fired.iter().filter(is_costly).count();
    if new == 0 || lasers.iter().len() + new <= MAX_LASERS {
        return;
    }
    let mut counts = BTreeMap::<u32, usize>::new();
    lasers
        .iter()
        .filter(|(_, life)| !life.is_dead())
        .for_each(|(shot, _)| *counts.entry(shot.pattern).or_default() += 1);
    for (_, spawn) in &*spawns {
        if let Spawn::Shots(range, source) = spawn {
            *counts.entry(source.pattern).or_default() += fired[range.clone()].iter().filter(is_costly).count();
        }
    }
    while counts.values().sum::<usize>() > MAX_LASERS
        && let Some((&culprit, _)) = counts.iter().max_by_key(|(_, count)| **count)
    {
        counts.remove(&culprit);
        run.stopped.entry(culprit).or_insert(LimitExceeded::Lasers);
        lasers.iter_mut().filter(|(shot, _)| shot.pattern == culprit).for_each(|(_, mut life)| life.end());
        spawns.retain(|(_, spawn)| !matches!(spawn, Spawn::Shots(_, source) if source.pattern == culprit));
    }
}

/// An error for each pattern that the run has stopped, and a warning of the first thing that it has left out.
pub(crate) fn limit_faults(setup: &Setup, run: &Run) -> Vec<Fault> {
    let content = &setup.content;
    let left_out = run.left_out.map(|(what, tick)| {
        let (kind, id, limit) = match what {
            LeftOut::Plane(id) => (Kind::Plane, content.planes.name(id), format!("{MAX_PLANES} planes and parts")),
            LeftOut::Pickup(id) => (Kind::Pickup, content.pickups.name(id), format!("{MAX_PICKUPS} pickups")),
            LeftOut::Timeline(id) => (Kind::Stage, content.stages.name(id), format!("{MAX_TIMELINES} timelines")),
            LeftOut::Shot(id) => (Kind::Shot, content.shots.name(id), format!("{} shots", setup.max_shots)),
        };
        let word = if kind == Kind::Stage { "stage's timeline" } else { kind.word() };
        let cause = format!("this {word} was left out at tick {tick}: no more than {limit} live at once");
        Fault::in_file(content.path_of(kind, id), cause).warning()
    });
    run.stopped
        .iter()
        .map(|(id, cause)| content.pattern_fault(Id::new(*id), cause.under(setup.rules)))
        .chain(left_out)
        .collect()
}
