//! The broad phase for plain shots: one pass over their places picks those near a player or outside the field.

use bevy::prelude::*;

use super::shots::{Sweeping, Way};
use crate::content::seconds;
use crate::engine::clock::Module;
use crate::engine::objects::{Life, Place, Plain, Serial, Shot, Stride, Velocity};
use crate::engine::space::Bounds;

/// Covers rounding.
const SLACK: f32 = 0.5;

/// No shot that ends this step outside it has hit a player, or can be grazed.
fn danger_zone(sweeping: &Sweeping, stride: f32) -> Bounds {
    if [Module::Movement, Module::Collision].map(|module| sweeping.clock.period(module)) != [1, 1] {
        return Bounds::around(Vec2::ZERO, Vec2::splat(1e30));
    }
    let reach = sweeping.setup.content.shots.items.iter().map(|kind| kind.radius + kind.lead).fold(0.0, f32::max);
    let grazing = Vec2::splat(2.0 * sweeping.graze());
    let zones = sweeping
        .filed
        .players
        .iter()
        .map(|player| player.bounds.grown(reach + stride).union(Bounds::around(player.at, grazing)));
    zones.reduce(Bounds::union).unwrap_or_default().grown(SLACK)
}

/// A bit for each of the first 64 places that is in `zone`, or beyond `limit` from the field's centre.
fn pick(places: &[Place], zone: Bounds, limit: Vec2) -> u64 {
    let Some(places) = places.first_chunk::<64>() else { return (1 << places.len()) - 1 };
    let (centre, half, mut picked) = (zone.centre(), zone.size() / 2.0, 0);
    for (number, [a, b, c, d]) in places.as_chunks().0.iter().enumerate() {
        // Subtracting first keeps these whole vectors, where the compiler would load each number alone.
        let [low, high] =
            [Vec4::from((a.at, b.at)), Vec4::from((c.at, d.at))].map(|two| two - Vec4::from((centre, centre)));
        let (xs, ys) = (Vec4::new(low.x, low.z, high.x, high.z), Vec4::new(low.y, low.w, high.y, high.w));
        let near = xs.abs().cmple(Vec4::splat(half.x)) & ys.abs().cmple(Vec4::splat(half.y));
        let out = (xs + centre.x).abs().cmpgt(Vec4::splat(limit.x)) | (ys + centre.y).abs().cmpgt(Vec4::splat(limit.y));
        picked |= u64::from((near | out).bitmask()) << (4 * number);
    }
    picked
}

pub(super) fn sweep_plain_shots(
    mut sweeping: Sweeping,
    stride: Res<Stride>,
    mut shots: Query<(Entity, &Serial, &Shot, &mut Place, &mut Velocity, &mut Life), Plain>,
) {
    let (zone, limits) = (danger_zone(&sweeping, stride.0), sweeping.setup.shot_limits());
    let flown = sweeping.clock.flown_since(sweeping.clock.tick - sweeping.clock.period(Module::Collision));
    for columns in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        let (entities, serials, shots, mut places, mut velocities, mut lives) = columns;
        let (places, velocities) = (places.bypass_change_detection(), velocities.bypass_change_detection());
        let lives = lives.bypass_change_detection();
        for first in (0..places.len()).step_by(64) {
            let mut picked = pick(&places[first..], zone, limits.max - SLACK);
            while picked != 0 {
                let row = first + picked.trailing_zeros() as usize;
                picked &= picked - 1;
                let (at, shot) = (places[row].at, &shots[row]);
                let met = zone.contains(at) && !lives[row].dead && {
                    let ends = [at - velocities[row].0 * seconds(flown(shot.born)), at];
                    sweeping.sweep(Way {
                        entity: entities[row],
                        serial: &serials[row],
                        shot,
                        ends,
                        laser: None,
                        pierced: &[],
                    })
                };
                if !met && !limits.contains(at) {
                    // It waits for the pool in a corner, where it isn't picked again.
                    (lives[row].dead, places[row].at, velocities[row].0) = (true, limits.max - 2.0 * SLACK, Vec2::ZERO);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picked_are_those_near_or_outside() {
        let (zone, limits) = (Bounds::new(-20.0, -90.0, 50.0, 10.0), Bounds::new(-100.0, -150.0, 100.0, 150.0));
        let spiral: Vec<_> = (0..640u16)
            .map(|n| Place { at: crate::patterns::along(f64::from(n) * 137.5) * f32::from(n) / 3.0 })
            .collect();
        for places in spiral.chunks(64) {
            let picked = pick(places, zone, limits.max);
            for (bit, Place { at }) in places.iter().enumerate() {
                assert_eq!(picked >> bit & 1 == 1, zone.contains(*at) || !limits.contains(*at), "{at}");
            }
        }
    }
}
