//! `window`: the real window's start, frame times and memory, with the autopilot in each listed mode.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Case;
use super::report::{Side, Times, memory};
use crate::app;
use crate::director::{self, Director};
use crate::engine::checksum;
use crate::engine::clock::Clock;
use crate::engine::setup::{LoadedContent, RunOptions};

/// Each mode is fast-forwarded to the first tick, where it is busy, and measured until the second.
const TICKS: (u32, u32) = (7000, 7600);
/// By this frame, the first one has reached the screen.
const FIRST_VISIBLE_FRAME: u32 = 3;

#[derive(Resource)]
struct Measurement {
    launched: Instant,
    frames: u32,
    time_to_title: Duration,
    /// The modes still to measure. The first is the one on screen.
    modes: Vec<String>,
    last: Instant,
    times: Times,
    cases: Sender<Case>,
}

/// Sends a case for each mode, and then closes the game.
pub(crate) fn measure(world: &mut World, launched: Instant, cases: Sender<Case>) {
    let listed = world.resource::<LoadedContent>().modes.iter().filter(|(.., mode)| mode.order.is_some());
    let modes = listed.map(|(_, name, _)| name.to_string()).collect();
    world.insert_resource(Measurement {
        launched,
        frames: 0,
        time_to_title: Duration::ZERO,
        modes,
        last: launched,
        times: default(),
        cases,
    });
    world.resource_mut::<Schedules>().add_systems(Last, |world: &mut World| world.resource_scope(record_frame));
}

fn record_frame(world: &mut World, mut measurement: Mut<Measurement>) {
    measurement.frames += 1;
    let (frame_time, running) = (measurement.last.elapsed(), crate::engine::tick::is_simulating(world));
    if measurement.frames == FIRST_VISIBLE_FRAME {
        measurement.time_to_title = measurement.launched.elapsed();
        next_mode(world, &measurement);
    } else if measurement.frames > FIRST_VISIBLE_FRAME && !measurement.modes.is_empty() {
        measurement.times.0.push(frame_time);
        if world.resource::<Clock>().tick >= TICKS.1 || !running {
            finish_mode(world, &mut measurement).into_iter().for_each(|case| _ = measurement.cases.send(case));
            next_mode(world, &measurement);
        }
    }
    measurement.last = Instant::now();
}

fn next_mode(world: &mut World, measurement: &Measurement) {
    match measurement.modes.first().map(|mode| app::play(world, &RunOptions::new(mode, 0))) {
        Some(Ok(())) => director::fast_forward(world, TICKS.0),
        _ => _ = world.write_message(AppExit::Success),
    }
}

/// The baseline's checksum is that of the same controls with no window.
fn finish_mode(world: &mut World, measurement: &mut Measurement) -> Option<Case> {
    let (tick, times, mode) =
        (world.resource::<Clock>().tick, std::mem::take(&mut measurement.times), measurement.modes.remove(0));
    if tick <= TICKS.0 {
        eprintln!("warning: {mode} is left out, as its run ended before tick {}", TICKS.0);
        return None;
    }
    let pace = f64::from(tick - TICKS.0) / times.0.iter().sum::<Duration>().as_secs_f64();
    let ours = times.side("ours", tick.into(), checksum(world));
    let (replay, rate) = (world.resource::<Director>().recording.clone().finished(world), 1e3 / ours.time_ms);
    let mut headless_world = crate::modes::headless(world.resource());
    _ = replay.verify_in(&mut headless_world, |_| {});
    let baseline = Side::real_time(headless_world.resource::<Clock>().tick.into(), checksum(&mut headless_world));
    let case = Case::new(format!("a frame of {mode}"), ours, baseline)
        .with("frames_a_second", rate)
        .with("ticks_a_second", pace)
        .with("seconds_to_title", measurement.time_to_title.as_secs_f64())
        .with("peak_megabytes", memory("VmHWM").map(|bytes| bytes / 1e6));
    Some(case)
}
