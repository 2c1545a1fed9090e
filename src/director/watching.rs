//! Watching a replay, and the ways out of it: taking over, or back to the run's own results.

use bevy::prelude::*;

use super::{Director, Pilot, Purpose, finish, install, leave, seek, seeking};
use crate::engine::clock::Clock;
use crate::engine::pace::Pace;
use crate::engine::run::{Setup, begin};
use crate::engine::snapshot::{Snapshot, restore, snapshot};
use crate::replay::Replay;

/// A finished run, kept as it stood while its replay is shown.
pub(super) struct Aside(Director, Setup, Snapshot);

/// Shows a replay from its start.
pub(crate) fn watch(world: &mut World, replay: Replay) -> Result<(), String> {
    let setup = replay.setup()?;
    leave(world);
    show_from_start(world, setup, replay);
    Ok(())
}

fn show_from_start(world: &mut World, setup: Setup, replay: Replay) {
    install(world, setup, replay, Purpose::Watch, Pilot::Idle);
    seeking::survey(world);
}

/// Shows the replay of the run that has just ended.
pub(crate) fn review(world: &mut World) {
    finish(world);
    let (setup, director) = (world.resource::<Setup>().clone(), std::mem::take(&mut *world.resource_mut::<Director>()));
    let (replay, state) = (director.tape.sealed(world), snapshot(world));
    show_from_start(world, setup.clone(), replay);
    world.resource_mut::<Director>().aside = Some(Box::new(Aside(director, setup, state)));
}

/// Goes back to where [`review`] began. Says whether it was one.
pub(crate) fn end_review(world: &mut World) -> bool {
    let Some(aside) = world.resource_mut::<Director>().aside.take() else { return false };
    let Aside(director, setup, state) = *aside;
    begin(world, setup);
    restore(world, &state);
    world.insert_resource(director);
    world.resource_mut::<Pace>().speed_x4 = 4;
    true
}

/// Hands the plane of the replay on screen to the viewer.
pub(crate) fn take_over(world: &mut World) {
    let (mut tape, tick) = (world.resource::<Director>().tape.clone().sealed(world), world.resource::<Clock>().tick);
    (tape.header.ranked, tape.header.began) = (false, Replay::new(world.resource()).header.began);
    let mut director = world.resource_mut::<Director>();
    (director.purpose, director.pilot, director.tape, director.held) = (Purpose::Practice, Pilot::Person, tape, false);
    director.taken_over = Some(tick);
    director.keyframes.end_at(tick);
    world.resource_mut::<Pace>().speed_x4 = 4;
}

/// Goes back to the moment at which the run was taken over. Says whether it was.
pub(crate) fn take_over_again(world: &mut World) -> bool {
    let Some(tick) = world.resource::<Director>().taken_over else { return false };
    finish(world);
    world.resource_mut::<Director>().purpose = Purpose::Watch;
    seek(world, tick);
    take_over(world);
    true
}
