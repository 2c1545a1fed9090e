//! Watching a replay, and the ways out of it: taking over, or back to the run's own results.

use bevy::prelude::*;
use cloudbreak_content::Cause;

use super::saving;
use super::seeking::seek;
use super::starting::{NewRun, install};
use super::state::{Director, Pilot, Reviewed, RunPurpose};
use crate::engine::Checksum;
use crate::engine::clock::Clock;
use crate::engine::pace::TickPacer;
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::snapshot::{restore, snapshot};
use crate::engine::start::begin;
use crate::engine::tick::run_now;
use crate::platform;
use crate::replay::Replay;
use crate::save::{Notice, Saves};

/// Shows a replay from its start.
pub(crate) fn watch(In(replay): In<Replay>, world: &mut World) -> Result<(), Cause> {
    let setup = replay.setup()?;
    run_now(world, saving::suspend_or_finish);
    install(world, to_watch(setup.clone()), replay.clone());
    world.resource_mut::<Director>().keyframes.precompute(setup, replay);
    Ok(())
}

fn to_watch(setup: Setup) -> NewRun {
    NewRun { setup, purpose: RunPurpose::Watch, pilot: Pilot::Idle }
}

pub(super) fn collect_keyframes(mut director: ResMut<Director>, mut saves: ResMut<Saves>) {
    if let Err(cause) = director.keyframes.collect() {
        eprintln!("warning: this replay doesn't play as it was recorded: {cause}");
        saves.notices.push(Notice { text: "notice-altered", path: default(), cause });
    }
}

/// Shows the replay of the run that has just ended.
pub(crate) fn review(world: &mut World) {
    run_now(world, saving::finish);
    let (setup, director) = (world.resource::<Setup>().clone(), std::mem::take(&mut *world.resource_mut::<Director>()));
    let (replay, state) = (director.recording.finished(world), snapshot(world));
    install(world, to_watch(setup.clone()), replay.clone());
    let mut watching = world.resource_mut::<Director>();
    watching.keyframes.precompute(setup.clone(), replay);
    watching.reviewed = Some(Box::new(Reviewed { director, setup, state }));
}

/// Goes back to the run that was put aside.
pub(crate) fn end_review(world: &mut World) {
    let Some(reviewed) = world.resource_mut::<Director>().reviewed.take() else { return };
    begin(world, reviewed.setup);
    restore(world, &reviewed.state);
    world.insert_resource(reviewed.director);
    world.resource_mut::<TickPacer>().speed_x4 = 4;
}

/// Gives the player control of the replay on screen.
pub(crate) fn take_over(
    (mut director, mut pace): (ResMut<Director>, ResMut<TickPacer>),
    (clock, run): (Res<Clock>, Res<Run>),
    checksum: Checksum,
) {
    let mut recording = director.recording.ending_at(clock.tick, &run, checksum.value());
    (recording.header.ranked, recording.header.logged, recording.header.began) = (false, false, platform::time::now());
    (director.purpose, director.pilot, director.recording, director.timeline_paused) =
        (RunPurpose::Practice, Pilot::Person, recording, false);
    (director.taken_over, director.seeking_to) = (Some(clock.tick), None);
    director.keyframes.end_at(clock.tick);
    pace.speed_x4 = 4;
}

/// Goes back to the moment at which the run was taken over.
pub(crate) fn take_over_again(director: Res<Director>, mut commands: Commands) {
    let Some(tick) = director.taken_over else { return };
    commands.run_system_cached(saving::finish);
    commands.run_system_cached(|mut director: ResMut<Director>| director.purpose = RunPurpose::Watch);
    commands.run_system_cached_with(seek, tick);
    commands.run_system_cached(take_over);
}
