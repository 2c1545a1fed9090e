//! Cleanup: frees the dead, and returns shots to the pool.

use bevy::ecs::observer::ObservedBy;
use bevy::prelude::*;

use super::clock::{Cleanup, Clock};
use super::objects::{Expiry, Laser, Life, LifeFlag, PlainShotFilter, Pool, Scripted, Shot, SweepStart};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Cleanup, (pool_shots, despawn_unpooled));
}

fn pool_shots(
    mut pool: ResMut<Pool>,
    mut plain: Query<&mut Life, PlainShotFilter>,
    mut others: Query<(Entity, &mut Life, Has<Scripted>), (With<Shot>, With<SweepStart>, Without<Laser>)>,
) {
    let (pool, mut first) = (&mut *pool, 0);
    pool.plain.clear();
    for mut lives in plain.contiguous_iter_mut().expect("shots are stored in tables") {
        LifeFlag::Dead.for_each_row(lives.bypass_change_detection(), |row, life| {
            life.set_flag(LifeFlag::Pooled);
            pool.plain.push((first + row) as u32);
        });
        first += lives.len();
    }
    for (entities, mut lives, scripted) in others.contiguous_iter_mut().expect("shots are stored in tables") {
        let free = if scripted { &mut pool.scripted } else { &mut pool.straight };
        LifeFlag::Dead.for_each_row(lives.bypass_change_detection(), |row, life| {
            free.extend((!life.has(LifeFlag::Pooled)).then_some(entities[row]));
            life.set_flag(LifeFlag::Pooled);
        });
    }
}

/// A reused shot must not inherit an observer, so one that has any is despawned, and the pool skips it.
fn despawn_unpooled(
    mut commands: Commands,
    clock: Res<Clock>,
    objects: Query<(Entity, &Life, Option<&Expiry>), Or<(Without<Shot>, With<Laser>, With<ObservedBy>)>>,
) {
    for (entity, ..) in objects.iter().filter(|(_, life, expiry)| life.is_gone(*expiry, clock.tick)) {
        commands.entity(entity).despawn();
    }
}
