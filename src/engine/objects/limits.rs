//! Drops queued spawns that would exceed the limits on living objects.

use std::collections::BTreeMap;

use bevy::prelude::*;
use cloudbreak_content::{Id, Kind, PlaneKind};
use cloudbreak_patterns::LimitExceeded;
use cloudbreak_source::Fault;

use super::{Life, Pickup, Plane, Queue, Shot, Spawn};
use crate::engine::clock::Clock;
use crate::engine::run::{LeftOut, Run};
use crate::engine::setup::Setup;

/// Parts count too.
const MAX_PLANES: usize = 2000;
const MAX_PICKUPS: usize = 2000;

pub(super) fn enforce_limits(
    (setup, clock): (Res<Setup>, Res<Clock>),
    mut queue: ResMut<Queue>,
    mut run: ResMut<Run>,
    mut shots: Query<(&Shot, &mut Life), (Without<Plane>, Without<Pickup>)>,
    planes: Query<&Life, With<Plane>>,
    pickups: Query<&Life, With<Pickup>>,
) {
    if queue.spawns.iter().any(|(_, spawn)| matches!(spawn, Spawn::Plane(_) | Spawn::Pickup(..))) {
        let living = |life: &&Life| !life.is_dead();
        let (mut planes, mut pickups) = (planes.iter().filter(living).count(), pickups.iter().filter(living).count());
        let counts_parts = !setup.rules.limits_planes_without_parts();
        queue.spawns.retain(|(_, spawn)| {
            let (count, more, most, what) = match spawn {
                // There is one boss at a time, and its stage can't go on without it.
                Spawn::Plane(new) if counts_parts => {
                    let more = PlaneKind::count_with_parts(&setup.content.planes, new.kind);
                    (&mut planes, more, if new.boss { usize::MAX } else { MAX_PLANES }, LeftOut::Plane(new.kind))
                }
                Spawn::Plane(new) => (&mut planes, 1, MAX_PLANES, LeftOut::Plane(new.kind)),
                Spawn::Pickup(kind, _) => (&mut pickups, 1, MAX_PICKUPS, LeftOut::Pickup(*kind)),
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

/// An error for each pattern that the run has stopped, and a warning of the first thing that it has left out.
pub(crate) fn limit_faults(setup: &Setup, run: &Run) -> Vec<Fault> {
    let content = &setup.content;
    let left_out = run.left_out.map(|(what, tick)| {
        let (kind, id, limit) = match what {
            LeftOut::Plane(id) => (Kind::Plane, content.planes.name(id), format!("{MAX_PLANES} planes and parts")),
            LeftOut::Pickup(id) => (Kind::Pickup, content.pickups.name(id), format!("{MAX_PICKUPS} pickups")),
            LeftOut::Shot(id) => (Kind::Shot, content.shots.name(id), format!("{} shots", setup.max_shots)),
        };
        let cause = format!("this {} was left out at tick {tick}: no more than {limit} live at once", kind.word());
        Fault::in_file(content.path_of(kind, id), cause).warning()
    });
    run.stopped.iter().map(|(id, cause)| content.pattern_fault(Id::new(*id), cause)).chain(left_out).collect()
}
