//! Drops queued spawns that would exceed the limits on living objects.

use std::collections::BTreeMap;

use bevy::prelude::*;
use cloudbreak_patterns::LimitExceeded;

use super::{Life, Pickup, Plane, Queue, Shot, Spawn};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

/// Parts count too.
const MAX_PLANES: usize = 2000;
const MAX_PICKUPS: usize = 2000;

pub(super) fn enforce_limits(
    setup: Res<Setup>,
    mut queue: ResMut<Queue>,
    mut run: ResMut<Run>,
    mut shots: Query<(&Shot, &mut Life), (Without<Plane>, Without<Pickup>)>,
    planes: Query<&Life, With<Plane>>,
    pickups: Query<&Life, With<Pickup>>,
) {
    if queue.spawns.iter().any(|(_, spawn)| matches!(spawn, Spawn::Plane(_) | Spawn::Pickup(..))) {
        let living = |life: &&Life| !life.is_dead();
        let (mut planes, mut pickups) = (planes.iter().filter(living).count(), pickups.iter().filter(living).count());
        queue.spawns.retain(|(_, spawn)| {
            let (count, most) = match spawn {
                Spawn::Plane(_) => (&mut planes, MAX_PLANES),
                Spawn::Pickup(..) => (&mut pickups, MAX_PICKUPS),
                _ => return true,
            };
            *count += 1;
            *count <= most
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
    }
    queue.spawns.retain(|(_, spawn)| !matches!(spawn, Spawn::Shots(..)));
}
