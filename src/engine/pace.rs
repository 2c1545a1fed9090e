//! Turns the display's frames into ticks of the master clock.

use std::time::Duration;

use bevy::prelude::*;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::objects::{Cue, Cues};
use super::tick::{is_simulating, step};

/// The most ticks that one frame catches up, at normal speed. Time beyond that is dropped.
pub(crate) const MAX_CATCH_UP: u32 = 5;
/// One tick, in nanoseconds times the tick rate times both speeds, which keeps sums exact.
const TICK: u128 = 4 * 100 * 1_000_000_000;

/// The order of a frame's work.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    Measure,
    Devices,
    Commands,
    Ticks,
    PaintField,
    PaintScreens,
    PaintOverlays,
    Present,
}

#[derive(Resource)]
pub(crate) struct TickPacer {
    pub paused: bool,
    /// Speed, where 4 is normal.
    pub speed_x4: u32,
    /// The player's game speed.
    pub percent: u32,
    /// Runs one tick. The director puts its own here, to feed and record it.
    pub driver: fn(&mut World) -> bool,
    accumulator: u128,
}

impl TickPacer {
    fn ticks_due(&mut self, passed: Duration) -> u32 {
        self.accumulator += passed.as_nanos() * u128::from(TICKS_PER_SECOND * self.speed_x4 * self.percent);
        let ticks_due = self.accumulator / TICK;
        self.accumulator %= TICK;
        ticks_due.min(u128::from(MAX_CATCH_UP * self.speed_x4.div_ceil(4))) as u32
    }

    /// How much of the next tick has passed.
    pub fn fraction(&self) -> f32 {
        self.accumulator as f32 / TICK as f32
    }
}

pub(super) fn plugin(app: &mut App) {
    use Frame::{Commands, Devices, Measure, PaintField, PaintOverlays, PaintScreens, Present, Ticks};
    app.insert_resource(TickPacer { paused: false, speed_x4: 4, percent: 100, driver: step, accumulator: 0 });
    app.configure_sets(
        Update,
        (Measure, Devices, Commands, Ticks, PaintField, PaintScreens, PaintOverlays, Present).chain(),
    );
    app.add_systems(Update, run_ticks.in_set(Ticks));
}

fn run_ticks(world: &mut World) {
    let passed = world.get_resource::<Time<Real>>().map(Time::delta).unwrap_or_default();
    if world.resource::<TickPacer>().paused || !is_simulating(world) {
        return;
    }
    for _ in 0..world.resource_mut::<TickPacer>().ticks_due(passed) {
        let &TickPacer { paused, driver, .. } = world.resource::<TickPacer>();
        if paused || !driver(world) {
            break;
        }
        // Only ticks that run in real time play sounds and effects.
        let cues: Vec<Cue> = world.resource_mut::<Cues>().0.drain(..).collect();
        world.write_message_batch(cues);
    }
}
