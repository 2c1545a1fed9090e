//! Seeks to any tick of a run: restores a snapshot, then runs forward without rendering.

use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::Content;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::saving;
use super::starting::{NewRun, install};
use super::state::{Director, Pilot, RunPurpose};
use super::stepping::advance;
use crate::engine::clock::Clock;
use crate::engine::objects::{ControlFeed, Controls, Intent, SeatControls};
use crate::engine::pace::TickPacer;
use crate::engine::setup::Setup;
use crate::engine::snapshot::restore;
use crate::engine::start::begin;
use crate::engine::tick::{reset_interpolation, run_now, step_without_rendering};
use crate::modes::campaign::Progress;
use crate::platform::Deadline;
use crate::replay::Replay;

/// How far ahead a bookmark is looked for.
const BOOKMARK_SEARCH: u32 = 15 * 60 * TICKS_PER_SECOND;

/// Runs without rendering while `keep_going` is true. Past the recording's end the autopilot flies, invulnerable.
fn run_ahead(world: &mut World, keep_going: impl Fn(u32, &Progress) -> bool) {
    let pilot = std::mem::replace(&mut world.resource_mut::<Director>().pilot, Pilot::Auto);
    let forced = std::mem::replace(&mut world.resource_mut::<ControlFeed>().forced_buttons, Controls::INVULNERABLE);
    let intent = std::mem::take(&mut *world.resource_mut::<Intent>());
    while keep_going(world.resource::<Clock>().tick, world.resource()) && advance(world, step_without_rendering) {}
    world.resource_mut::<Director>().pilot = pilot;
    world.resource_mut::<ControlFeed>().forced_buttons = forced;
    world.insert_resource(intent);
    reset_interpolation(world);
}

/// Goes to a tick, or as near as the run gets. A run that has been scrubbed sets no record.
pub(crate) fn seek(In(tick): In<u32>, world: &mut World) {
    seek_until(world, tick, &Deadline::NEVER);
}

/// Seeks for as long as this frame allows, and goes on in the next.
pub(super) fn seek_further(world: &mut World) {
    if let Some(tick) = world.resource::<Director>().seeking_to {
        seek_until(world, tick, &Deadline::of_a_frame_in_slices());
    }
}

fn seek_until(world: &mut World, tick: u32, deadline: &Deadline) {
    world.resource_scope(|world, mut director: Mut<Director>| {
        director.unrank();
        let now = world.resource::<Clock>().tick;
        match director.keyframes.before(tick) {
            Some(frame) if tick < now || frame.tick > now => restore(world, frame),
            None if tick < now => begin(world, world.resource::<Setup>().clone()),
            _ => {}
        }
    });
    let from = world.resource::<Clock>().tick;
    run_ahead(world, |now, _| now < tick && (now == from || !deadline.has_passed()));
    let now = world.resource::<Clock>().tick;
    world.resource_mut::<Director>().seeking_to = (from < now && now < tick && deadline.has_passed()).then_some(tick);
}

/// Goes on to the next bookmark, or to the run's end.
pub(crate) fn seek_bookmark(world: &mut World) {
    let from = world.resource::<Clock>().tick;
    seek(In(from), world);
    run_ahead(world, |now, progress| {
        progress.bookmarks.last().is_none_or(|(_, tick)| *tick <= from) && now < from + BOOKMARK_SEARCH
    });
}

/// Flies the run again under new content, invulnerable, up to the tick on screen, as a new recording.
/// Nothing happens if no file that the run depends on has changed.
pub(crate) fn rerun(world: &mut World, content: Arc<Content>) -> Result<(), String> {
    let old = world.resource::<Setup>();
    let setup = Setup::new(content, &old.options)?.under(old.rules);
    let mut recording = Replay::new(&setup);
    let (tick, director) = (world.resource::<Clock>().tick as usize, world.resource::<Director>());
    if recording.files == director.recording.files
        || matches!(director.purpose, RunPurpose::Watch | RunPurpose::Rehearsal)
    {
        return Ok(());
    }
    let &Director { purpose, pilot, timeline_paused, looping, .. } = director;
    let make_invulnerable = |seats: &SeatControls| {
        seats.map(|controls| Controls { buttons: controls.buttons | Controls::INVULNERABLE, ..controls })
    };
    let controls: Vec<_> = director.recording.controls.iter().map(make_invulnerable).collect();
    if director.recording.header.ranked {
        run_now(world, saving::finish);
    } else {
        // Otherwise each file that an author saves would leave a replay behind.
        recording.header.began = director.recording.header.began;
    }
    let (speed_x4, invulnerable, drag) = (
        world.resource::<TickPacer>().speed_x4,
        world.resource::<ControlFeed>().forced_buttons,
        world.resource::<Intent>().drag,
    );
    let intent = std::mem::take(&mut *world.resource_mut::<Intent>());
    install(world, NewRun { setup, purpose, pilot: Pilot::Person }, recording);
    // Ticks after the one on screen are run too, so that the timeline keeps its length and its marks.
    for controls in controls {
        world.resource_mut::<ControlFeed>().given = Some(controls);
        if !advance(world, step_without_rendering) {
            break;
        }
    }
    world.insert_resource(ControlFeed { forced_buttons: invulnerable, ..default() });
    seek(In(tick as u32), world);
    world.insert_resource(Intent { drag: drag.filter(|_| intent.goal.is_none()), goal: None, ..intent });
    world.resource_mut::<TickPacer>().speed_x4 = speed_x4;
    let mut director = world.resource_mut::<Director>();
    (director.pilot, director.timeline_paused, director.looping) = (pilot, timeline_paused, looping);
    Ok(())
}
