//! Going to any tick of a run: back to a snapshot, then forward unseen.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use bevy::prelude::*;

use super::{Director, Pilot, Purpose, advance, finish, install, show};
use crate::content::Content;
use crate::engine::clock::{Clock, step_unseen};
use crate::engine::objects::{Controls, Crew, Feed, Intent};
use crate::engine::pace::Pace;
use crate::engine::run::{Run, Setup, begin};
use crate::engine::snapshot::{Snapshot, restore, snapshot};
use crate::modes::campaign::Progress;
use crate::modes::headless;
use crate::patterns::TICKS_PER_SECOND;
use crate::replay::Replay;
use crate::save::{Notice, Saves};

/// Ticks from one keyframe to the next.
const SPACING: u32 = 10 * TICKS_PER_SECOND;
/// Past this many bytes of keyframes, every other one is dropped.
const MAX_BYTES: usize = 64 << 20;
/// How far ahead a bookmark is looked for.
const BOOKMARK_SEARCH: u32 = 15 * 60 * TICKS_PER_SECOND;

#[derive(Default)]
pub(super) struct Keyframes {
    frames: BTreeMap<u32, Snapshot>,
    bytes: usize,
    /// How often the spacing has been doubled.
    thinned: u32,
    /// From the thread that is playing ahead: keyframes, and what differs from the recording.
    incoming: Option<Mutex<Receiver<Result<Snapshot, String>>>>,
}

impl Keyframes {
    fn wants(&self, tick: u32) -> bool {
        tick > 0 && tick.is_multiple_of(SPACING << self.thinned) && !self.frames.contains_key(&tick)
    }

    fn add(&mut self, frame: Snapshot) {
        self.bytes += frame.bytes();
        self.frames.insert(frame.tick, frame);
        if self.bytes > MAX_BYTES {
            self.thinned += 1;
            self.frames.retain(|tick, _| tick.is_multiple_of(SPACING << self.thinned));
            self.bytes = self.frames.values().map(Snapshot::bytes).sum();
        }
    }

    pub fn note(&mut self, world: &mut World) {
        if self.wants(world.resource::<Clock>().tick) {
            self.add(snapshot(world));
        }
    }

    /// From this tick on, the run is another.
    pub fn end_at(&mut self, tick: u32) {
        self.incoming = None;
        self.forget_after(tick);
    }

    pub fn forget_after(&mut self, tick: u32) {
        while let Some(last) = self.frames.last_entry().filter(|last| *last.key() > tick) {
            self.bytes -= last.remove().bytes();
        }
    }
}

/// Plays the whole tape on another thread, so that keyframes are there before the viewer wants them.
pub(super) fn survey(world: &mut World) {
    let (setup, (frames, incoming)) = (world.resource::<Setup>().clone(), mpsc::sync_channel(64));
    let mut director = world.resource_mut::<Director>();
    let tape = director.tape.clone();
    director.keyframes.incoming = Some(Mutex::new(incoming));
    thread::spawn(move || {
        let checked = tape.check_in(&mut headless(&setup), |world| {
            if world.resource::<Clock>().tick.is_multiple_of(SPACING) && frames.send(Ok(snapshot(world))).is_err() {
                // Nobody is watching any more.
                world.resource_mut::<Run>().closes_at = 0;
            }
        });
        if let Err(mismatch) = checked {
            _ = frames.send(Err(mismatch));
        }
    });
}

pub(super) fn collect_keyframes(mut director: ResMut<Director>, mut saves: ResMut<Saves>) {
    let keyframes = &mut director.keyframes;
    let incoming = keyframes.incoming.as_mut().and_then(|incoming| incoming.get_mut().ok());
    for news in incoming.map(|incoming| incoming.try_iter().collect::<Vec<_>>()).unwrap_or_default() {
        match news {
            Ok(frame) if keyframes.wants(frame.tick) => keyframes.add(frame),
            Ok(_) => {}
            Err(cause) => {
                eprintln!("warning: this replay doesn't play as it was recorded: {cause}");
                saves.notices.push(Notice { text: "notice-altered", path: default(), cause });
            }
        }
    }
}

/// Runs on, unseen, while `further` says so. Past the tape's end the autopilot flies, invulnerable.
fn run_ahead(world: &mut World, further: impl Fn(&World) -> bool) {
    let pilot = std::mem::replace(&mut world.resource_mut::<Director>().pilot, Pilot::Auto);
    let held = std::mem::replace(&mut world.resource_mut::<Feed>().held, Controls::INVULNERABLE);
    let intent = std::mem::take(&mut *world.resource_mut::<Intent>());
    while further(world) && advance(world, step_unseen) {}
    world.resource_mut::<Director>().pilot = pilot;
    world.resource_mut::<Feed>().held = held;
    world.insert_resource(intent);
    show(world);
}

/// Goes to a tick, or as near as the run gets. A run that has been scrubbed sets no record.
pub(crate) fn seek(world: &mut World, tick: u32) {
    world.resource_scope(|world, mut director: Mut<Director>| {
        director.tape.header.ranked = false;
        let now = world.resource::<Clock>().tick;
        match director.keyframes.frames.range(..=tick).next_back() {
            Some((at, frame)) if tick < now || *at > now => restore(world, frame),
            None if tick < now => begin(world, world.resource::<Setup>().clone()),
            _ => {}
        }
    });
    run_ahead(world, |world| world.resource::<Clock>().tick < tick);
}

/// Goes on to the next bookmark, or to the run's end.
pub(crate) fn seek_bookmark(world: &mut World) {
    let now = world.resource::<Clock>().tick;
    seek(world, now);
    run_ahead(world, |world| {
        let arrived = world.resource::<Progress>().bookmarks.last().is_some_and(|(_, tick)| *tick > now);
        !arrived && world.resource::<Clock>().tick < now + BOOKMARK_SEARCH
    });
}

/// Flies the run again under new content, invulnerable, up to the tick on screen, as a new recording.
/// Nothing happens if no file that the run depends on has changed.
pub(crate) fn rerun(world: &mut World, content: std::sync::Arc<Content>) -> Result<(), String> {
    let old = world.resource::<Setup>();
    let setup = Setup::new(content, &old.options)?.under(old.rules);
    let mut tape = Replay::new(&setup);
    let (tick, director) = (world.resource::<Clock>().tick as usize, world.resource::<Director>());
    if tape.files == director.tape.files || director.purpose == Purpose::Watch {
        return Ok(());
    }
    let &Director { purpose, pilot, held, looping, .. } = director;
    let invulnerable_crew =
        |crew: &Crew| crew.map(|controls| Controls { buttons: controls.buttons | Controls::INVULNERABLE, ..controls });
    let controls: Vec<_> = director.tape.controls.iter().map(invulnerable_crew).collect();
    if director.tape.header.ranked {
        finish(world);
    } else {
        // An author's every save would otherwise leave a replay behind.
        tape.header.began = director.tape.header.began;
    }
    let (speed_x4, invulnerable, drag) =
        (world.resource::<Pace>().speed_x4, world.resource::<Feed>().held, world.resource::<Intent>().drag);
    let intent = std::mem::take(&mut *world.resource_mut::<Intent>());
    install(world, setup, tape, purpose, Pilot::Person);
    // What lies beyond the tick on screen is flown too, so that the timeline keeps its length and its marks.
    for controls in controls {
        world.resource_mut::<Feed>().given = Some(controls);
        if !advance(world, step_unseen) {
            break;
        }
    }
    world.insert_resource(Feed { held: invulnerable, ..default() });
    seek(world, tick as u32);
    world.insert_resource(Intent { drag: drag.filter(|_| intent.goal.is_none()), goal: None, ..intent });
    world.resource_mut::<Pace>().speed_x4 = speed_x4;
    let mut director = world.resource_mut::<Director>();
    (director.pilot, director.held, director.looping) = (pilot, held, looping);
    Ok(())
}
