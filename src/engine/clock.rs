//! The master clock, the five schedules, and the order of everything in them.

use bevy::ecs::intern::Interned;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use cloudbreak_patterns::seconds;
use serde::{Deserialize, Serialize};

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
/// What they queue in [`Spawns`](crate::Spawns) enters at the end of the same step.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameRules;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// A mode spawns enemies and moves its terrain.
    Enter,
    Fly,
    Fire,
    Leave,
    Hit,
    /// A mode may save a plane that has no hit points left, as a boss's next phase does.
    BeforeDeaths,
    Deaths,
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

    /// Returns a function from a shot's firing tick to the ticks that Movement has moved it since `earlier`. A shot
    /// first moves in the step after the one that fired it, and then catches up on the ticks that it missed.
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
    app.configure_sets(Collision, (Step::Hit, Step::BeforeDeaths, Step::Deaths, GameRules, Step::Spawn).chain());
}
