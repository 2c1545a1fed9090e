//! Plain shots: only those that Movement has noted are swept, grazed or dropped.

use bevy::prelude::*;
use cloudbreak_patterns::seconds;
use prefetch_index::prefetch_index;

use super::shots::{Sweeping, Way};
use crate::engine::clock::Module;
use crate::engine::objects::{Life, LifeFlag, Place, Plain, ProximityFilter, Serial, Shot, Velocity};

pub(super) fn sweep_plain_shots(
    mut sweeping: Sweeping,
    proximity: Res<ProximityFilter>,
    mut shots: Query<(Entity, &Serial, &Shot, &mut Place, &mut Velocity, &mut Life), Plain>,
    (mut rows, mut noted): (Local<Vec<usize>>, Local<Vec<(usize, Vec2, Vec2)>>),
) {
    // A player who has entered since the shots flew is in no note.
    let are_noted = proximity.is_kept
        && sweeping.broad_phase.players.iter().all(|player| proximity.covers(player.at, player.bounds));
    let flown = sweeping.clock.flown_since(sweeping.clock.tick - sweeping.clock.period(Module::Collision));
    let (proximity, limits) = (*proximity, sweeping.setup.shot_limits());
    for columns in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        let (entities, serials, shots, mut places, mut velocities, mut lives) = columns;
        let (places, velocities) = (places.bypass_change_detection(), velocities.bypass_change_detection());
        let lives = lives.bypass_change_detection();
        if are_noted {
            LifeFlag::Noted.search(lives, |row, _| rows.push(row));
        } else {
            rows.extend(0..lives.len());
        }
        // In a loop with no branch, many of these are on their way from memory at once.
        noted.extend(rows.drain(..).map(|row| (row, places[row].at, velocities[row].0)));
        for &(row, at, _) in &noted {
            // Most have left the field, and need no more.
            let row = if limits.contains(at) { row } else { 0 };
            prefetch_index(entities, row);
            prefetch_index(serials, row);
            prefetch_index(shots, row);
        }
        for (row, at, velocity) in noted.drain(..) {
            let life = &mut lives[row];
            life.unmark(LifeFlag::Noted);
            let met = if life.is_dead() {
                false
            } else if !are_noted || proximity.may_hit(at, velocity * seconds(1)) {
                let (entity, serial, shot) = (entities[row], &serials[row], &shots[row]);
                let ends = [at - velocity * seconds(flown(shot.born)), at];
                sweeping.sweep(Way { entity, serial, shot, life: *life, ends, laser: None, pierced: None })
            } else {
                if proximity.passes(at) {
                    sweeping.pass(entities[row], at, *life);
                }
                false
            };
            if !met && !limits.contains(at) {
                // It waits for the pool in a corner, where it isn't noted again.
                life.end();
                (places[row].at, velocities[row].0) = (limits.max - 2.0, Vec2::ZERO);
            }
        }
    }
}
