//! Moves the players' shots and the lasers that have no script.

use bevy::prelude::*;
use cloudbreak_patterns::fly_straight;

use crate::engine::clock::{Clock, Module, Movement, Step};
use crate::engine::objects::{Mount, Place, Scripted, Shot, SweepStart, Velocity};
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, fly_straight_shots.in_set(Step::Fire));
}

/// Returns a function from a shot's firing tick to the ticks that this step moves it.
pub(super) fn ticks_to_fly(clock: &Clock) -> impl Fn(u32) -> u32 + use<> {
    clock.flown_since(clock.tick - clock.period(Module::Movement))
}

pub(super) fn fly_straight_shots(
    (setup, clock): (Res<Setup>, Res<Clock>),
    mut shots: Query<(&Shot, &Velocity, &mut Place, Has<Mount>), (With<SweepStart>, Without<Scripted>)>,
) {
    for (shots, velocities, mut places, mounted) in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        // A laser that is mounted on a plane has been carried already.
        if !mounted || setup.rules.lasers_move_twice() {
            fly_table(&clock, shots, velocities, places.bypass_change_detection());
        }
    }
}

/// Moves each shot by its ticks of flight in this step.
pub(super) fn fly_table(clock: &Clock, shots: &[Shot], velocities: &[Velocity], places: &mut [Place]) {
    let ticks_to_fly = ticks_to_fly(clock);
    for ((shot, velocity), place) in shots.iter().zip(velocities).zip(places) {
        place.at = fly_straight(place.at, velocity.0, ticks_to_fly(shot.born));
    }
}
