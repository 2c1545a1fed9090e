//! `replay coach`: what the coach says of each hit in a replay.

use std::fmt;
use std::time::Instant;

use serde::Serialize;

use super::output::{CommandResult, Failure, print, print_json, progress};
use crate::autopilot::coach::{History, Review, find_way_out};
use crate::engine::run::Run;
use crate::modes::headless;
use crate::platform::Job;
use crate::replay::Replay;
use crate::ui::clock_time;

#[derive(Serialize)]
struct Advice {
    tick: u32,
    /// The id of the sentence that says why.
    reason: &'static str,
    /// `route`, `break` or `none`.
    way_out: &'static str,
    /// Of a route.
    turns: Option<usize>,
    margin: Option<f32>,
    /// How long the coach took.
    seconds: f32,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { tick, reason, way_out, seconds, .. } = self;
        write!(f, "{} (tick {tick}): {reason}; way out: {way_out}", clock_time(*tick))?;
        if let Some((turns, margin)) = self.turns.zip(self.margin) {
            write!(f, ", with {turns} turns and {margin} units to spare")?;
        }
        write!(f, "; found in {seconds:.2} s")
    }
}

/// `failure` words a fault of the replay.
pub(super) fn run(replay: &Replay, json: bool, failure: impl Fn(&str) -> Failure) -> CommandResult {
    let setup = replay.setup().map_err(|cause| failure(&cause))?;
    let (mut history, mut cases, mut hits_seen) = (History::default(), Vec::new(), 0);
    let played = replay.verify_in(&mut headless(&setup), |world| {
        if history.follow(world, std::mem::replace(&mut hits_seen, world.resource::<Run>().hits_taken)) {
            cases.extend(history.last.clone());
        }
    });
    played.map_err(|cause| failure(&cause))?;
    let (bar, mut all) = (progress(cases.len() as u64, "hits"), Vec::new());
    for case in cases {
        let (setup, controls, began) = (setup.clone(), replay.controls.clone(), Instant::now());
        let advise = async move {
            let review = Review::of(setup, case, move |tick| controls.get(tick as usize)).await;
            let way = find_way_out(&review).await;
            let route = way.as_ref().filter(|way| !way.needs_break);
            Advice {
                tick: review.case.tick,
                reason: review.reason.text().0,
                way_out: way.as_ref().map_or("none", |way| if way.needs_break { "break" } else { "route" }),
                turns: route.map(|way| way.turns),
                margin: route.map(|way| way.margin),
                seconds: began.elapsed().as_secs_f32(),
            }
        };
        all.extend(Job::of(advise).wait());
        bar.inc(1);
    }
    bar.finish_and_clear();
    if json { print_json(&serde_json::json!({ "hits": all })) } else { all.iter().try_for_each(print) }
}
