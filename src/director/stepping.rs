//! One tick of a run: where its controls come from, and its recording.

use bevy::prelude::*;
use cloudbreak_content::Steering;

use super::state::{Director, Pilot, RunPurpose};
use crate::engine::clock::Clock;
use crate::engine::objects::{ControlFeed, Controls, Intent};
use crate::engine::pace::TickPacer;
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::snapshot::snapshot;
use crate::engine::tick::is_simulating;
use crate::modes::campaign::Progress;

/// Whether the player is doing something with the controls.
fn is_steering(intent: &Intent, setup: &Setup) -> bool {
    let controls = intent.controls(0, Vec2::ZERO);
    match setup.mode().steering {
        Steering::Tap => controls.tapped(),
        _ => Controls { buttons: 0, ..controls } != Controls::default(),
    }
}

/// Runs one tick with the recording's controls if it has any left. Otherwise uses the pilot's, and records them.
pub(super) fn advance(world: &mut World, step: fn(&mut World) -> bool) -> bool {
    world.resource_scope(|world, mut director: Mut<Director>| {
        let (tick, hits) = (world.resource::<Clock>().tick, world.resource::<Run>().hits_taken);
        let watching = director.purpose == RunPurpose::Watch;
        let is_recorded = (tick as usize) < director.recording.controls.len()
            && (watching || !is_steering(world.resource(), world.resource()));
        if !is_simulating(world) || (watching && !is_recorded) {
            return false;
        }
        if (director.seekable || watching) && director.keyframes.wants(tick) {
            director.keyframes.add(snapshot(world));
        }
        let forced = world.resource::<ControlFeed>().forced_buttons;
        if is_recorded {
            director.recording.feed(world);
            world.resource_mut::<ControlFeed>().forced_buttons = 0;
        } else if director.pilot != Pilot::Person {
            let pilot = director.pilot;
            let controls = director.autopilot.controls_of(pilot, world);
            world.resource_mut::<ControlFeed>().given = Some(controls);
        }
        step(world);
        world.resource_mut::<ControlFeed>().forced_buttons = forced;
        if !is_recorded && director.purpose != RunPurpose::Rehearsal {
            record(&mut director, world, forced);
        }
        note_hits(&mut director, world, hits);
        true
    })
}

/// Adds the tick that has just run, and marks the helps that it had.
fn record(director: &mut Director, world: &mut World, forced_buttons: u8) {
    let earlier = world.resource::<Clock>().tick - 1;
    director.is_saved = false;
    if forced_buttons != 0 {
        director.unrank();
    }
    let (header, percent) = (&mut director.recording.header, world.resource::<TickPacer>().percent);
    header.slowed = Some(percent.min(header.slowed.unwrap_or(100))).filter(|lowest| *lowest < 100);
    header.auto_break |= world.resource::<Setup>().mode().the_break.is_some()
        && world.resource::<ControlFeed>().used.iter().any(|controls| controls.holds(Controls::AUTO_BREAK));
    director.recording.record(world);
    director.keyframes.forget_after(earlier);
    director.hits.retain(|hit| *hit <= earlier);
}

/// Call it after each tick, with the hits that the run had before it.
pub(super) fn note_hits(director: &mut Director, world: &mut World, hits_before: u32) {
    let tick = world.resource::<Clock>().tick;
    if world.resource::<Run>().hits_taken > hits_before && director.hits.last().is_none_or(|last| *last < tick) {
        director.hits.push(tick);
    }
    if matches!(director.purpose, RunPurpose::Play | RunPurpose::Practice)
        && director.history.follow(world, hits_before)
    {
        let setup = world.resource::<Setup>();
        let mission = setup.options.mission.as_ref().map(|id| format!("mission-{id}"));
        let place = mission.or_else(|| world.resource::<Progress>().place_text(setup));
        director.hit_places.push((tick, place.unwrap_or_else(|| format!("mode-{}", setup.options.mode))));
    }
}
