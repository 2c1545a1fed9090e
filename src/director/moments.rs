//! One moment of a run, shown or flown apart from it.

use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::Cause;

use super::saving;
use super::state::{Director, Pilot, Reviewed, RunPurpose};
use crate::engine::objects::SeatControls;
use crate::engine::pace::TickPacer;
use crate::engine::setup::Setup;
use crate::engine::snapshot::{Snapshot, restore, snapshot};
use crate::engine::tick::{reset_interpolation, run_now};
use crate::modes::headless;
use crate::platform::{JobProgress, end_slice};
use crate::replay::Replay;

/// Keeps the run as it stands, until [`end_review`](super::end_review).
pub(crate) fn put_aside(world: &mut World) {
    run_now(world, saving::suspend);
    let (setup, director) = (world.resource::<Setup>().clone(), std::mem::take(&mut *world.resource_mut::<Director>()));
    let reviewed = Some(Box::new(Reviewed { director, setup, state: snapshot(world) }));
    world.insert_resource(Director { purpose: RunPurpose::Watch, timeline_paused: true, reviewed, ..default() });
}

fn go_to(world: &mut World, start: &Snapshot, (purpose, pilot): (RunPurpose, Pilot), speed_x4: u32) {
    restore(world, start);
    reset_interpolation(world);
    world.resource_mut::<TickPacer>().speed_x4 = speed_x4;
    let mut director = world.resource_mut::<Director>();
    (director.purpose, director.pilot, director.recording, director.timeline_paused) =
        (purpose, pilot, default(), false);
}

/// Plays these controls from a snapshot, at a speed where 4 is normal.
pub(crate) fn show_moment(
    In((start, controls, speed_x4)): In<(Arc<Snapshot>, Vec<SeatControls>, u32)>,
    world: &mut World,
) {
    go_to(world, &start, (RunPurpose::Watch, Pilot::Idle), speed_x4);
    let before = std::iter::repeat_n(SeatControls::default(), start.tick as usize);
    world.resource_mut::<Director>().recording.controls = before.chain(controls).collect();
}

/// Gives the player the plane at a snapshot.
pub(crate) fn rehearse(In(start): In<Arc<Snapshot>>, world: &mut World) {
    go_to(world, &start, (RunPurpose::Rehearsal, Pilot::Person), 4);
}

/// A replay's setup, and its state at a tick.
pub(crate) async fn rebuild(replay: Replay, tick: u32, progress: JobProgress) -> Result<(Setup, Snapshot), Cause> {
    if tick > replay.header.ticks {
        return Err(Cause::new("cause-replay-ends-early", &[("tick", &tick.to_string())]));
    }
    let setup = replay.setup()?;
    let mut world = headless(&setup);
    for done in 0..tick {
        replay.verify_next_tick(&mut world)?;
        progress.set(done, tick);
        end_slice().await;
    }
    Ok((setup, snapshot(&mut world)))
}
