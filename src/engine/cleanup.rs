//! Cleanup: frees the dead, and returns shots to the pool.

use bevy::ecs::observer::ObservedBy;
use bevy::prelude::*;

use super::clock::{Cleanup, Clock};
use super::objects::{Laser, Life, Pool, Scripted, Shot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Cleanup, free_the_dead);
}

fn free_the_dead(
    mut commands: Commands,
    clock: Res<Clock>,
    mut pool: ResMut<Pool>,
    mut objects: Query<(Entity, &Life, Option<&mut Shot>, Has<Scripted>, Has<Laser>, Has<ObservedBy>)>,
) {
    for (entity, _, shot, scripted, laser, bound) in objects.iter_mut().filter(|(_, life, ..)| life.is_gone(clock.tick))
    {
        match shot {
            Some(shot) if shot.pooled => {}
            // A reused shot must not inherit a binding.
            Some(mut shot) if !laser && !bound => {
                shot.pooled = true;
                pool.0[usize::from(scripted)].push(entity);
            }
            _ => commands.entity(entity).despawn(),
        }
    }
}
