//! Begins a run, or continues a suspended one.

use bevy::prelude::*;
use cloudbreak_content::Files;

use super::state::{Director, Pilot, RunPurpose};
use super::{ghost, saving};
use crate::engine::objects::ControlFeed;
use crate::engine::pace::TickPacer;
use crate::engine::setup::Setup;
use crate::engine::start::begin;
use crate::engine::tick::{reset_interpolation, run_now};
use crate::platform::Deadline;
use crate::replay::Replay;
use crate::save::{Saves, Table};

pub(crate) struct NewRun {
    pub setup: Setup,
    pub purpose: RunPurpose,
    pub pilot: Pilot,
}

/// Puts a run at its first tick in place of the present one, which isn't saved.
pub(super) fn install(world: &mut World, NewRun { setup, purpose, pilot }: NewRun, recording: Replay) {
    let (seekable, best) =
        (world.resource::<Director>().seekable, world.resource::<Saves>().scores.best(&Table::of(&setup)));
    world.insert_resource(Director { purpose, pilot, recording, seekable, best, ..Director::default() });
    world.insert_resource(ControlFeed::default());
    world.resource_mut::<TickPacer>().speed_x4 = 4;
    begin(world, setup);
    run_now(world, ghost::load_best_run);
}

/// Begins a run. One in progress is suspended first, so it can still be continued.
pub(crate) fn start(In(run): In<NewRun>, world: &mut World) {
    run_now(world, saving::suspend_or_finish);
    let (mut recording, options) = (Replay::new(&run.setup), &run.setup.options);
    let unaided = run.pilot == Pilot::Person && !options.invulnerable && options.periods.is_empty();
    recording.header.ranked = run.purpose == RunPurpose::Play
        && unaided
        && Files::of_replay(&recording.files, run.setup.rules).are_built_in();
    install(world, run, recording);
}

/// Plays a suspended run up to the tick at which it was saved. [`resume_further`] goes on with what this frame leaves.
pub(crate) fn resume(In(run): In<Replay>, world: &mut World) -> Result<(), String> {
    let setup = run.setup()?;
    run_now(world, saving::suspend_or_finish);
    install(world, NewRun { setup, purpose: RunPurpose::Play, pilot: Pilot::Person }, run);
    resume_further(world)
}

pub(crate) fn resume_further(world: &mut World) -> Result<(), String> {
    let (run, deadline) = (world.resource::<Director>().recording.clone(), Deadline::of_this_frame());
    let mut has_more = run.verify_next_tick(world);
    while has_more == Ok(true) && !deadline.has_passed() {
        has_more = run.verify_next_tick(world);
    }
    reset_interpolation(world);
    let mut director = world.resource_mut::<Director>();
    director.is_resuming = has_more == Ok(true);
    has_more.map(drop).inspect_err(|_| director.purpose = RunPurpose::Demo)
}
