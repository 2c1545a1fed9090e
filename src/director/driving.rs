//! Runs the ticks of a run: in real time, or without rendering to reach a tick.

use bevy::prelude::*;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::saving;
use super::seeking::seek;
use super::state::Director;
use super::stepping::advance;
use crate::engine::clock::Clock;
use crate::engine::tick::{is_simulating, reset_interpolation, run_now, step, step_without_rendering};

/// Ticks from one saving of a run in progress to the next.
const AUTOSAVE_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// Runs one tick in real time.
pub(super) fn drive(world: &mut World) -> bool {
    let (tick, director) = (world.resource::<Clock>().tick, world.resource::<Director>());
    if director.seeking_to.is_some() {
        return false;
    }
    if let Some((from, _)) = director.looping.filter(|(_, to)| tick >= *to) {
        seek(In(from), world);
    }
    let stepped = advance(world, step);
    if !is_simulating(world) {
        run_now(world, saving::finish);
    } else if stepped && (tick + 1).is_multiple_of(AUTOSAVE_TICKS) {
        run_now(world, saving::suspend);
    }
    stepped
}

/// Runs to a tick as fast as it can, with the run's own pilot.
pub(crate) fn fast_forward(world: &mut World, tick: u32) {
    while world.resource::<Clock>().tick < tick && advance(world, step_without_rendering) {}
    reset_interpolation(world);
}
