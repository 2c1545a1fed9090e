//! The snapshots that make seeking quick.

use std::collections::BTreeMap;

use bevy::prelude::*;
use cloudbreak_content::Cause;
use cloudbreak_patterns::TICKS_PER_SECOND;

use crate::engine::clock::Clock;
use crate::engine::setup::Setup;
use crate::engine::snapshot::{Snapshot, snapshot};
use crate::modes::headless;
use crate::platform::Job;
use crate::replay::Replay;

/// Ticks from one keyframe to the next.
const SPACING: u32 = 10 * TICKS_PER_SECOND;

/// Past this many bytes of keyframes, every other one is dropped.
const MAX_BYTES: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Keyframes {
    frames: BTreeMap<u32, Snapshot>,
    bytes: usize,
    /// Goes up by one each time the keyframes outgrow `MAX_BYTES`.
    spacing_doublings: u32,
    /// Plays the recording in the background, and yields keyframes or the first mismatch.
    job: Option<Job<Result<Snapshot, Cause>>>,
}

impl Keyframes {
    pub fn wants(&self, tick: u32) -> bool {
        tick > 0 && tick.is_multiple_of(SPACING << self.spacing_doublings) && !self.frames.contains_key(&tick)
    }

    pub fn add(&mut self, frame: Snapshot) {
        self.bytes += frame.bytes();
        self.frames.insert(frame.tick, frame);
        if self.bytes > MAX_BYTES {
            self.spacing_doublings += 1;
            self.frames.retain(|tick, _| tick.is_multiple_of(SPACING << self.spacing_doublings));
            self.bytes = self.frames.values().map(Snapshot::bytes).sum();
        }
    }

    /// The last one that is no later than a tick.
    pub fn before(&self, tick: u32) -> Option<&Snapshot> {
        self.frames.range(..=tick).next_back().map(|(_, frame)| frame)
    }

    /// Plays a whole recording in the background, so that keyframes are there before the viewer wants them.
    pub fn precompute(&mut self, setup: Setup, recording: Replay) {
        let (mut world, mut ended) = (None, false);
        let one_tick = move || {
            let world = world.get_or_insert_with(|| headless(&setup));
            let played = (!ended).then(|| recording.verify_next_tick(world))?;
            ended = played != Ok(true);
            let is_due = !ended && world.resource::<Clock>().tick.is_multiple_of(SPACING);
            Some(played.err().map(Err).or(is_due.then(|| Ok(snapshot(world)))))
        };
        self.job = Some(Job::start(std::iter::from_fn(one_tick)));
    }

    /// Adds the precomputed keyframes. An error says how playback differs from the recording.
    pub fn collect(&mut self) -> Result<(), Cause> {
        for frame in self.job.as_mut().map(Job::poll).unwrap_or_default() {
            let frame = frame?;
            if self.wants(frame.tick) {
                self.add(frame);
            }
        }
        Ok(())
    }

    /// Stops precomputing and drops later keyframes, since the run leaves the recording at this tick.
    pub fn end_at(&mut self, tick: u32) {
        self.job = None;
        self.forget_after(tick);
    }

    pub fn forget_after(&mut self, tick: u32) {
        while let Some(last) = self.frames.last_entry().filter(|last| *last.key() > tick) {
            self.bytes -= last.remove().bytes();
        }
    }
}
