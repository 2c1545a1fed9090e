//! A moment shortly before a suspended run's end, from which Continue plays on. The replay stays the truth: what is
//! restored must have the replay's checksums, then and to the end.

use std::hash::Hash;

use bevy::prelude::*;
use cloudbreak_patterns::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use super::state::Director;
use crate::autopilot::coach::History;
use crate::engine::checksum;
use crate::engine::setup::Setup;
use crate::engine::snapshot::restore;
use crate::engine::start::begin;
use crate::replay::Replay;
use crate::save::Saves;

/// Ticks from one to the next, at least. Playing so many takes a few frames.
const SPACING: u32 = 20 * TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
struct ResumePoint {
    began: u64,
    /// A snapshot holds indexes into the content, and into its compiled patterns.
    content: u32,
    /// Its latest snapshot is the moment.
    history: History,
    hits: Vec<u32>,
    hit_places: Vec<(u32, String)>,
}

fn content_fingerprint(setup: &Setup, run: &Replay) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    setup.content.gameplay_keys().for_each(|key| key.hash(&mut hasher));
    run.files.hash(&mut hasher);
    hasher.finalize()
}

/// Keeps one for the run that has just been suspended, if one is due. It takes no snapshot of its own.
pub(super) fn keep(director: &mut Director, setup: &Setup, saves: &Saves) {
    let history = director.history.at_its_oldest();
    let Some(tick) = history.latest().map(|snapshot| snapshot.tick) else { return };
    if tick.abs_diff(director.resume_point) < SPACING {
        return;
    }
    let Director { recording, hits, hit_places, .. } = &*director;
    let hits = hits.iter().copied().filter(|hit| *hit <= tick).collect();
    let hit_places = hit_places.iter().filter(|(hit, _)| *hit <= tick).cloned().collect();
    let (began, content) = (recording.header.began, content_fingerprint(setup, recording));
    saves.cache(&recording.header, ResumePoint { began, content, history, hits, hit_places });
    director.resume_point = tick;
}

/// Takes a run from its first tick to its resume point, if it has one.
pub(super) fn skip_ahead(world: &mut World, director: &mut Director) {
    let run = &director.recording;
    let point = world.resource::<Saves>().cached::<ResumePoint>(&run.header);
    let own = (run.header.began, content_fingerprint(world.resource(), run));
    let Some(point) = point.filter(|point| (point.began, point.content) == own) else { return };
    let Some(snapshot) = point.history.latest().filter(|snapshot| run.checkpoint(snapshot.tick).is_some()) else {
        return;
    };
    restore(world, snapshot);
    if run.checkpoint(snapshot.tick) == Some(checksum(world)) {
        (director.resume_point, director.resumed_from) = (snapshot.tick, Some(snapshot.tick));
        (director.history, director.hits, director.hit_places) = (point.history, point.hits, point.hit_places);
    } else {
        start_over(world, director);
    }
}

/// Goes back to the first tick, where a resume point has led to another run than the replay's.
pub(super) fn start_over(world: &mut World, director: &mut Director) {
    begin(world, world.resource::<Setup>().clone());
    (director.resume_point, director.resumed_from, director.history, director.hits, director.hit_places) = default();
}
