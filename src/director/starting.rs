//! Begins a run, or continues a suspended one.

use bevy::prelude::*;
use cloudbreak_content::{Cause, Files, Kind};
use cloudbreak_source::RulesVersion;

use super::state::{Director, Pilot, RunPurpose};
use super::stepping::note_hits;
use super::{ghost, resume_point, saving};
use crate::engine::objects::ControlFeed;
use crate::engine::pace::TickPacer;
use crate::engine::run::Run;
use crate::engine::setup::{LoadedContent, Setup};
use crate::engine::start::begin;
use crate::engine::tick::{reset_interpolation, run_now};
use crate::platform::{Deadline, time};
use crate::replay::{Header, Replay};
use crate::save::{Saves, Table};

pub(crate) struct NewRun {
    pub setup: Setup,
    pub purpose: RunPurpose,
    pub pilot: Pilot,
}

/// Puts a run at its first tick in place of the present one, which isn't saved.
pub(super) fn install(world: &mut World, NewRun { setup, purpose, pilot }: NewRun, recording: Replay) {
    let (seekable, saves, table) =
        (world.resource::<Director>().seekable, world.resource::<Saves>(), Table::of(&setup));
    let bests = [false, true].map(|is_clean| saves.scores.best(&table, is_clean).map(|entry| entry.score));
    let medals_before = saves.medal_count(world.resource::<LoadedContent>());
    let speed = setup.options.start.as_ref().and_then(|start| start.speed);
    world.insert_resource(Director { purpose, pilot, recording, seekable, bests, medals_before, speed, ..default() });
    world.insert_resource(ControlFeed::default());
    world.resource_mut::<TickPacer>().speed_x4 = 4;
    begin(world, setup);
    run_now(world, ghost::load_best_run);
}

/// Begins a run. One in progress is suspended first, so it can still be continued.
pub(crate) fn start(In(run): In<NewRun>, world: &mut World) {
    run_now(world, saving::suspend_or_finish);
    let mut recording = Replay::new(&run.setup);
    let (header, setup, options) = (&mut recording.header, &run.setup, &run.setup.options);
    let is_flown = matches!(run.purpose, RunPurpose::Play | RunPurpose::Practice) && run.pilot == Pilot::Person;
    let is_early = setup.mode().daily && options.seed > time::utc_date();
    if is_flown
        && !is_early
        && !options.invulnerable
        && options.periods.is_empty()
        && setup.rules == RulesVersion::LATEST
    {
        let is_built_in = Files::of_replay(&recording.files, setup.rules).are_built_in();
        header.ranked = is_built_in && run.purpose == RunPurpose::Play;
        header.logged = !header.ranked && (is_built_in || is_a_mods_own(setup));
    }
    header.is_later_try = setup.mode().daily && world.resource::<Saves>().logbook.days.contains_key(&options.seed);
    if options.start.as_ref().is_some_and(|start| start.continues > 0) {
        carry_on(header, &world.resource::<Director>().recording.header);
    }
    install(world, run, recording);
}

/// Whether it is of a mission or a stage that a mod brings.
fn is_a_mods_own(Setup { content, options, .. }: &Setup) -> bool {
    match (&options.mission, &options.stage) {
        (Some(mission), _) => content.is_from_mod(Kind::Mission, mission),
        (_, stage) => stage.as_ref().is_some_and(|stage| content.is_from_mod(Kind::Stage, stage)),
    }
}

/// A continue keeps the marks of the run that was lost.
fn carry_on(header: &mut Header, lost: &Header) {
    (header.playthrough, header.slowed) = (lost.playthrough.or(Some(lost.began)), lost.slowed);
    (header.auto_break, header.ranked) = (lost.auto_break, header.ranked && lost.ranked);
}

/// Begins the same run as a replay's, with its own content, and its ghost.
pub(crate) fn race(In(rival): In<Replay>, world: &mut World) -> Result<(), Cause> {
    let mut setup = rival.setup()?;
    setup.options.invulnerable = false;
    let purpose = if setup.options.start.is_some() { RunPurpose::Practice } else { RunPurpose::Play };
    start(In(NewRun { setup, purpose, pilot: Pilot::Person }), world);
    ghost::follow(world, rival.clone());
    world.resource_mut::<Director>().rival = Some(rival);
    Ok(())
}

/// Plays a suspended run up to the tick at which it was saved. [`resume_further`] goes on with what this frame leaves.
pub(crate) fn resume(In(mut run): In<Replay>, world: &mut World) -> Result<(), Cause> {
    // A run began with the game's whole content, and its snapshots fit only that.
    let is_the_same = |setup: &Setup| setup.rules == run.header.rules && setup.files() == *run.files;
    let loaded = Setup::new(world.resource::<LoadedContent>().0.clone(), &run.header.options).ok().filter(is_the_same);
    let setup = loaded.map_or_else(|| run.setup(), Ok)?;
    run.header.auto_break |= setup.mode().the_break.is_some() && run.used_auto_break();
    run_now(world, saving::suspend_or_finish);
    install(world, NewRun { setup, purpose: RunPurpose::Play, pilot: Pilot::Person }, run);
    world.resource_scope(|world, mut director: Mut<Director>| resume_point::skip_ahead(world, &mut director));
    resume_further(world)
}

pub(crate) fn resume_further(world: &mut World) -> Result<(), Cause> {
    let deadline = Deadline::of_a_frame();
    let has_more = world.resource_scope(|world, mut director: Mut<Director>| {
        loop {
            let hits = world.resource::<Run>().hits_taken;
            let has_more = director.recording.verify_next_tick(world);
            if has_more.is_err() && director.resumed_from.is_some() {
                resume_point::start_over(world, &mut director);
                continue;
            }
            if has_more == Ok(true) {
                note_hits(&mut director, world, hits);
            }
            if has_more != Ok(true) || deadline.has_passed() {
                return has_more;
            }
        }
    });
    reset_interpolation(world);
    let mut director = world.resource_mut::<Director>();
    director.is_resuming = has_more == Ok(true);
    has_more.map(drop).inspect_err(|_| director.purpose = RunPurpose::Demo)
}
