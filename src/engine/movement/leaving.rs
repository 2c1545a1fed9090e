//! Marks objects that have left the field as dead.

use bevy::prelude::*;
use cloudbreak_patterns::TICKS_PER_SECOND;

use crate::engine::clock::{Clock, Module, Movement, Step};
use crate::engine::objects::{Cues, Laser, Life, Mount, Pickup, Place, Plane, Player, Shot, SweepStart};
use crate::engine::setup::Setup;

/// How long a plane that spawns far outside the field has to enter it.
const MAX_APPROACH_TICKS: u32 = 20 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, (drop_shots, update_lasers, drop_planes, drop_pickups).chain().in_set(Step::Leave));
}

/// Skips plain shots: Collision drops those, since it reads their positions anyway.
fn drop_shots(
    setup: Res<Setup>,
    mut shots: Query<(&Place, &SweepStart, &mut Life), (With<Shot>, Without<Laser>)>,
    mut gone: Local<Vec<usize>>,
) {
    let (limits, field) = (setup.shot_limits(), setup.field());
    for (places, swept, mut lives) in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        Life::living(&lives, |row| {
            // Collision must first sweep the end of its path, or a fast shot would skip what it crossed.
            if !limits.contains(places[row].at) && !field.contains(swept[row].0) {
                gone.push(row);
            }
        });
        gone.drain(..).for_each(|row| lives.bypass_change_detection()[row].end());
    }
}

fn update_lasers(
    setup: Res<Setup>,
    clock: Res<Clock>,
    mut cues: ResMut<Cues>,
    mut lasers: Query<(&Shot, &Laser, &mut Life)>,
) {
    for (shot, laser, mut life) in lasers.iter_mut().filter(|(.., life)| !life.is_dead()) {
        let age = clock.tick - shot.born;
        if (laser.warning..laser.warning + clock.period(Module::Movement)).contains(&age) {
            cues.sound(setup.mode().sounds.laser.as_ref());
        }
        life.end_if(age >= laser.warning + laser.lasts);
    }
}

fn drop_planes(
    setup: Res<Setup>,
    clock: Res<Clock>,
    mut planes: Query<(&mut Plane, &Place, &mut Life), (Without<Player>, Without<Mount>)>,
) {
    let limits = setup.field().grown(setup.mode().enemy_margin);
    for (mut plane, place, mut life) in planes.iter_mut().filter(|(plane, _, life)| !life.is_dead() && !plane.boss) {
        if limits.contains(place.at) {
            plane.entered = true;
        } else if plane.entered || clock.tick - plane.born > MAX_APPROACH_TICKS {
            life.end();
        }
    }
}

fn drop_pickups(setup: Res<Setup>, mut pickups: Query<(&Place, &mut Life), (With<Pickup>, Without<Mount>)>) {
    let limits = setup.field().grown(setup.mode().enemy_margin);
    pickups.iter_mut().filter(|(place, _)| !limits.contains(place.at)).for_each(|(_, mut life)| life.end());
}
