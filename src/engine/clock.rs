//! The master clock, the five schedules, and the order of everything in them.

use bevy::ecs::intern::Interned;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::objects::Cues;
use super::run::Run;
use crate::content::seconds;

/// The schedule in which devices, a replay or the autopilot become each player's controls.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input;

/// The schedule in which planes fly, guns fire, shots and terrain move, and new enemies enter.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Movement;

/// The schedule that finds hits, takes hit points, marks the dead and starts explosions.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Collision;

/// The schedule that frees the dead.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cleanup;

/// The schedule that turns the objects' state into what is to be drawn.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rendering;

/// Runs once, when a run has its player and before its first tick.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Begin;

/// Where a game's own systems go: early in [`Movement`], and after the deaths in [`Collision`].
/// What they queue in [`Spawns`](super::objects::Spawns) enters at the end of the same step.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameRules;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// A mode lets enemies in and moves its terrain.
    Enter,
    Fly,
    Fire,
    Leave,
    Hit,
    /// A mode may save a plane that has no hit points left, as a boss's next phase does.
    Judge,
    Aftermath,
    Spawn,
}

/// One of the five modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Module {
    Input,
    Movement,
    Collision,
    Cleanup,
    Rendering,
}

pub(crate) fn schedules() -> [Interned<dyn ScheduleLabel>; 5] {
    [Input.intern(), Movement.intern(), Collision.intern(), Cleanup.intern(), Rendering.intern()]
}

/// The master clock, which ticks 60 times a second.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub(crate) tick: u32,
    pub(crate) periods: [u32; 5],
}

impl Default for Clock {
    fn default() -> Self {
        Self { tick: 0, periods: [1; 5] }
    }
}

impl Clock {
    /// Ticks since the run began, the one in progress included.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The seconds that one step of [`Movement`] covers.
    pub fn movement_seconds(&self) -> f32 {
        seconds(self.period(Module::Movement))
    }

    pub(crate) fn period(&self, module: Module) -> u32 {
        self.periods[module as usize]
    }

    /// The ticks that the present step of Movement covers.
    pub(crate) fn moving(&self) -> std::ops::RangeInclusive<u32> {
        self.tick + 1 - self.period(Module::Movement)..=self.tick
    }

    /// From the tick in which a shot was fired, the ticks of flight that Movement has given it since `earlier`.
    /// Its first step comes after the one that fired it, and makes up the rest of that.
    pub(crate) fn flown_since(&self, earlier: u32) -> impl Fn(u32) -> u32 + Copy + use<> {
        let period = self.period(Module::Movement);
        let [then, now] = [earlier, self.tick].map(|tick| tick - tick % period);
        let flown = move |step: u32, born: u32| if step >= born + period { step - born } else { 0 };
        move |born| flown(now, born) - flown(then, born)
    }

    /// How many whole intervals ended during the module's present step.
    pub(crate) fn intervals(&self, module: Module, interval: u32) -> u32 {
        self.tick / interval - self.tick.saturating_sub(self.period(module)) / interval
    }
}

pub(super) fn plugin(app: &mut App) {
    for label in schedules().into_iter().chain([Begin.intern()]) {
        let mut schedule = Schedule::new(label);
        schedule.set_executor(SingleThreadedExecutor::new());
        app.add_schedule(schedule);
    }
    app.configure_sets(Movement, (Step::Enter, GameRules, Step::Fly, Step::Fire, Step::Leave, Step::Spawn).chain());
    app.configure_sets(Collision, (Step::Hit, Step::Judge, Step::Aftermath, GameRules, Step::Spawn).chain());
}

/// The one gate for all five schedules: open from a run's start until its last explosion is over.
pub(crate) fn gate_is_open(world: &World) -> bool {
    world.resource::<Run>().is_open(world.resource::<Clock>().tick)
}

/// Runs one tick, with no need of a frame. Returns `false`, having done nothing, if no run is in progress.
pub fn step(world: &mut World) -> bool {
    run_due(world, 5)
}

/// Runs one tick that nobody will see, so without Rendering.
pub(crate) fn step_unseen(world: &mut World) -> bool {
    run_due(world, 4)
}

fn run_due(world: &mut World, modules: usize) -> bool {
    if !gate_is_open(world) {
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
    if !rendered && !gate_is_open(world) {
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
