//! Runs the schedules that are due in one tick.

use bevy::ecs::intern::Interned;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::clock::{Clock, Rendering, schedules};
use super::objects::Cues;
use super::run::Run;

/// Runs a system at once, from code that has the whole world.
pub(crate) fn run_now<M: 'static>(world: &mut World, system: impl IntoSystem<(), (), M> + Send + 'static) {
    world.commands().run_system_cached(system);
    world.flush();
}

/// Whether the five schedules run: from a run's start until its last explosion is over.
pub(crate) fn is_simulating(world: &World) -> bool {
    world.resource::<Run>().is_simulating(world.resource::<Clock>().tick)
}

/// Runs one tick, with no need of a frame. Returns `false`, having done nothing, if no run is in progress.
pub fn step(world: &mut World) -> bool {
    run_due(world, 5)
}

/// Runs one tick that nobody will see, so without Rendering.
pub(crate) fn step_without_rendering(world: &mut World) -> bool {
    run_due(world, 4)
}

/// Runs Rendering twice, to reset interpolation after ticks that weren't seen.
pub(crate) fn reset_interpolation(world: &mut World) {
    world.run_schedule(Rendering);
    world.run_schedule(Rendering);
}

fn run_due(world: &mut World, modules: usize) -> bool {
    if !is_simulating(world) {
        return false;
    }
    world.resource_mut::<Cues>().0.clear();
    let mut clock = world.resource_mut::<Clock>();
    clock.tick += 1;
    let Clock { tick, periods } = *clock;
    let mut ran = false;
    for (label, period) in LABELS.iter().zip(periods).take(modules) {
        ran = tick.is_multiple_of(period);
        if ran {
            world.run_schedule(*label);
        }
    }
    let rendered = ran && modules == 5;
    if !rendered && !is_simulating(world) {
        world.run_schedule(Rendering);
    }
    if tick.is_multiple_of(64) && !world.contains_resource::<Time<Real>>() {
        // With no frames, nothing else empties Bevy's lists of removed components.
        world.clear_trackers();
    }
    true
}

/// Interning takes a lock, so it is done once.
static LABELS: std::sync::LazyLock<[Interned<dyn ScheduleLabel>; 5]> = std::sync::LazyLock::new(schedules);
