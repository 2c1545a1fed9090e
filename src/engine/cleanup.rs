//! Cleanup: frees the dead, and returns shots to the pool.

use bevy::ecs::observer::ObservedBy;
use bevy::prelude::*;

use super::clock::{Cleanup, Clock};
use super::objects::{Laser, Life, Pool, Scripted, Shot, Swept};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Cleanup, (pool_shots, free_the_rest));
}

fn pool_shots(
    clock: Res<Clock>,
    mut pool: ResMut<Pool>,
    mut shots: Query<(Entity, &mut Life, Has<Swept>, Has<Scripted>), (With<Shot>, Without<Laser>)>,
) {
    for (entities, mut lives, swept, scripted) in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        let free = match (swept, scripted) {
            (_, true) => &mut pool.scripted,
            (true, false) => &mut pool.straight,
            (false, false) => &mut pool.plain,
        };
        for (entity, life) in entities.iter().zip(lives.bypass_change_detection()) {
            if life.is_gone(clock.tick) && !life.pooled {
                life.pooled = true;
                free.push(*entity);
            }
        }
    }
}

/// A reused shot must not inherit a binding, so one that has any is despawned, and the pool passes over it.
fn free_the_rest(
    mut commands: Commands,
    clock: Res<Clock>,
    objects: Query<(Entity, &Life), Or<(Without<Shot>, With<Laser>, With<ObservedBy>)>>,
) {
    for (entity, _) in objects.iter().filter(|(_, life)| life.is_gone(clock.tick)) {
        commands.entity(entity).despawn();
    }
}
