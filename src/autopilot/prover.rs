//! Proves that a stage can be beaten without a hit, by flying it and rewinding after each hit.

use bevy::prelude::*;
use cloudbreak_patterns::{TICKS_PER_SECOND, fraction, mix};

use super::Autopilot;
use super::forecast::SEGMENT_TICKS;
use crate::engine::clock::Clock;
use crate::engine::objects::{CollisionProbe, ControlFeed, Place, Player, SeatControls};
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::Setup;
use crate::engine::snapshot::{Snapshot, restore, snapshot};
use crate::engine::tick::step_without_rendering;
use crate::modes::campaign::Progress;
use crate::modes::headless;

/// Units kept clear all round the hitbox.
const MARGIN: f32 = 2.0;
/// The budget: how often it may rewind from one spot, and in all, and the longest flight.
const MAX_TRIES_PER_SPOT: u32 = 24;
const MAX_REWINDS: u32 = 400;
const MAX_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;
const SNAPSHOT_EVERY: u32 = 5 * SEGMENT_TICKS;
/// Limits how far it can rewind: twelve seconds.
const MAX_SNAPSHOTS: usize = 24;

pub(crate) struct ProofResult {
    /// The flight that got farthest, up to where it ended.
    pub controls: Vec<SeatControls>,
    /// Why the proof failed, if it did.
    pub failure: Option<String>,
    pub backups: u32,
}

/// `progress` is called with the current tick at each snapshot.
pub(crate) fn prove(setup: &Setup, progress: impl Fn(u32)) -> ProofResult {
    let mut world = headless(setup);
    world.resource_mut::<CollisionProbe>().margin = MARGIN;
    let (mut pilot, mut controls, mut farthest) = (Autopilot::default(), Vec::new(), Vec::new());
    let (mut snapshots, mut backups, mut tries) = (Vec::<Snapshot>::new(), 0, 0);
    pilot.0[0].planner.break_disabled = true;
    let failure = loop {
        let tick = world.resource::<Clock>().tick;
        if tick.is_multiple_of(SNAPSHOT_EVERY) && snapshots.last().is_none_or(|last| last.tick < tick) {
            snapshots.push(snapshot(&mut world));
            snapshots.drain(..snapshots.len().saturating_sub(MAX_SNAPSHOTS));
            progress(tick);
        }
        let now = pilot.controls(&mut world);
        world.resource_mut::<ControlFeed>().given = Some(now);
        if !step_without_rendering(&mut world) {
            break (world.resource::<Run>().outcome != Outcome::Won).then_some("the run was lost");
        }
        controls.push(now);
        let run = world.resource::<Run>();
        if !run.stopped.is_empty() {
            break Some("a pattern passed a limit and was stopped");
        } else if world.resource::<Progress>().escaped {
            break Some("the boss ran out of time and left alive");
        } else if tick >= MAX_TICKS {
            break Some("the stage had not ended after 20 minutes");
        } else if run.hits_taken == 0 {
            continue;
        }
        tries = if controls.len() > farthest.len() + SNAPSHOT_EVERY as usize { 1 } else { tries + 1 };
        if controls.len() > farthest.len() {
            farthest.clone_from(&controls);
        }
        if tries > MAX_TRIES_PER_SPOT || backups == MAX_REWINDS {
            controls = farthest;
            break Some("no way was found past this moment without a hit");
        }
        backups += 1;
        let mut players = world.query_filtered::<&Place, With<Player>>();
        pilot.0[0].planner.past_hits.extend(players.iter(&world).map(|place| (tick, place.at)));
        // Each retry rewinds farther and rests somewhere else, and every second one uses the deep search.
        let home_offset = |salt: u64| fraction(mix(u64::from(backups) << 1 | salt)) as f32 - 0.5;
        pilot.0[0].planner.home_offset =
            Vec2::new(home_offset(0) * 300.0, home_offset(1) * 160.0) * (tries as f32 / 4.0).min(1.0);
        pilot.0[0].planner.deep_search_until = if tries % 2 == 0 { tick + SNAPSHOT_EVERY } else { 0 };
        let from = snapshots.len().saturating_sub(2 + (tries as usize - 1) / 2 % 10);
        snapshots.truncate(from + 1);
        restore(&mut world, &snapshots[from]);
        controls.truncate(snapshots[from].tick as usize);
    };
    ProofResult { controls, failure: failure.map(String::from), backups }
}
