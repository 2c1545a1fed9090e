//! Moves plain shots (enemy shots with no script) with SIMD, and flags those that Collision must check.

use bevy::prelude::*;
use cloudbreak_patterns::{fly_straight, seconds};
use prefetch_index::prefetch_index;

use super::culler::{BLOCK, ShotCuller};
use super::shots::{fly_straight_shots, fly_table};
use crate::engine::clock::{Clock, Movement, Step};
use crate::engine::objects::{
    CollisionProbe, Life, Place, PlainShotFilter, Plane, Player, ProximityFilter, Shot, Velocity, set_bits,
};
use crate::engine::setup::Setup;

/// A large table is read as this many interleaved parts, since main memory is faster with several streams.
const STREAMS: usize = 4;
const LARGE_TABLE_ROWS: usize = 1 << 18;
/// Prefetching is explicit, since not every processor's prefetcher can follow so many streams.
const PREFETCH_BLOCKS: usize = 4;
/// For positions and for velocities.
const ROWS_PER_CACHE_LINE: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, fly_plain_shots.before(fly_straight_shots).in_set(Step::Fire));
}

/// Moves the shots by a tick, and flags those that Collision must check. Returns the longest move along one axis. If
/// that exceeds `max_step`, some flags may be missing.
#[inline(never)]
fn fly_one_tick(
    places: &mut [Place],
    velocities: &[Velocity],
    lives: &mut [Life],
    proximity: &ProximityFilter,
    max_step: f32,
) -> f32 {
    let mut culler = ShotCuller::new(proximity.circle(max_step), proximity.limit);
    let streams = if places.len() < LARGE_TABLE_ROWS { 1 } else { STREAMS };
    let length = places.len() / (streams * BLOCK);
    let blocks = (places.as_chunks_mut().0, velocities.as_chunks().0, lives.as_chunks_mut::<BLOCK>().0);
    for step in 0..length {
        for stream in 0..streams {
            let block = stream * length + step;
            for line in 0..BLOCK / ROWS_PER_CACHE_LINE {
                prefetch_index(blocks.0.as_flattened(), (block + PREFETCH_BLOCKS) * BLOCK + line * ROWS_PER_CACHE_LINE);
                prefetch_index(blocks.1.as_flattened(), (block + PREFETCH_BLOCKS) * BLOCK + line * ROWS_PER_CACHE_LINE);
            }
            let (places, velocities, lives) = (&mut blocks.0[block], &blocks.1[block], &mut blocks.2[block]);
            for row in set_bits(culler.fly(places, velocities)) {
                lives[row] = proximity.flag_if_needed(places[row].at, velocities[row].0 * seconds(1), lives[row]);
            }
        }
    }
    for ((place, velocity), life) in places.iter_mut().zip(velocities).zip(lives).skip(length * streams * BLOCK) {
        place.at = fly_straight(place.at, velocity.0, 1);
        *life = proximity.flag_if_needed(place.at, velocity.0 * seconds(1), *life);
    }
    culler.longest()
}

/// Dead shots move too, since skipping them would cost more.
fn fly_plain_shots(
    (setup, clock, probe): (Res<Setup>, Res<Clock>, Res<CollisionProbe>),
    mut proximity: ResMut<ProximityFilter>,
    players: Query<(&Plane, &Place, &Life), (With<Player>, Without<Shot>)>,
    mut shots: Query<(&Shot, &Velocity, &mut Place, &mut Life), PlainShotFilter>,
    // A guess, which changes how long a step takes and never its result.
    mut expected_max_step: Local<f32>,
) {
    let players = players.iter().filter(|(.., life)| !life.is_dead());
    let players = players.map(|(plane, place, _)| (place.at, plane.bounds(place.at).grown(probe.margin)));
    *proximity = ProximityFilter::new(&setup, &clock, players);
    let (proximity, mut longest) = (&*proximity, 0f32);
    for (shots, velocities, mut places, mut lives) in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        let (places, lives) = (places.bypass_change_detection(), lives.bypass_change_detection());
        if !proximity.is_enabled {
            fly_table(&clock, shots, velocities, places);
            continue;
        }
        let max_step = fly_one_tick(places, velocities, lives, proximity, *expected_max_step);
        if max_step > *expected_max_step {
            for ((place, velocity), life) in places.iter().zip(velocities).zip(lives) {
                *life = proximity.flag_if_needed(place.at, velocity.0 * seconds(1), *life);
            }
        }
        longest = longest.max(max_step);
    }
    *expected_max_step = 1.5 * longest;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::objects::LifeFlag;
    use cloudbreak_patterns::{fraction, mix};

    #[test]
    fn each_row_of_a_table_of_any_size_flies_once_and_is_flagged_once_outside() {
        let mut proximity = ProximityFilter::default();
        proximity.limit = Vec2::new(250.0, 370.0);
        let point = |seed: usize| Vec2::from([0, 1].map(|axis| fraction(mix(2 * seed as u64 + axis)) as f32 - 0.5));
        for rows in [0, 63, 333, LARGE_TABLE_ROWS - 1, LARGE_TABLE_ROWS + 3 * BLOCK + 5] {
            let before: Vec<_> = (0..rows).map(|row| Place { at: point(row) * 800.0 }).collect();
            let velocities: Vec<_> = (0..rows).map(|row| Velocity(point(rows + row) * 600.0)).collect();
            let (mut places, mut lives) = (before.clone(), vec![Life::DEAD; rows]);
            fly_one_tick(&mut places, &velocities, &mut lives, &proximity, 0.0);
            for row in 0..rows {
                let at = fly_straight(before[row].at, velocities[row].0, 1);
                assert_eq!(
                    (places[row].at, lives[row].has(LifeFlag::NeedsCheck)),
                    (at, at.abs().cmpgt(proximity.limit).any())
                );
            }
        }
    }
}
