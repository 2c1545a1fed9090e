//! `stage` and `hitch`: the campaign at its top difficulty, as the autopilot flew it, against real time.

use std::sync::Arc;
use std::time::Instant;

use bevy::prelude::*;
use cloudbreak_content::Content;
use cpu_time::ThreadTime;

use super::Case;
use super::report::{Side, Times};
use crate::app::{self, add_game};
use crate::autopilot::Autopilot;
use crate::engine::checksum;
use crate::engine::clock::Clock;
use crate::engine::objects::Controls;
use crate::engine::pace::TickPacer;
use crate::engine::run::Run;
use crate::engine::setup::{RunOptions, Setup};
use crate::engine::tick::step_without_rendering;
use crate::modes::headless;
use crate::replay::{self, Replay};
use crate::save::Saves;

/// Ticks from one Break to the next, if the meter allows. The autopilot alone would seldom need one.
const BREAK_INTERVAL: u32 = 900;
/// No flight goes on for longer: a mod's stage might never end.
const MAX_FLIGHT_TICKS: u32 = 60 * 60 * 60;

struct Flight {
    replay: Replay,
    shots: u64,
}

fn fly(content: &Arc<Content>, stage: Option<&str>) -> Result<Flight, String> {
    let hardest =
        content.difficulties.iter().max_by(|a, b| a.2.rank.total_cmp(&b.2.rank)).map(|(_, name, _)| name.to_string());
    let options = RunOptions { stage: stage.map(Into::into), difficulty: hardest, ..RunOptions::new("campaign", 0) };
    let setup = Setup::new(content.clone(), &options)?;
    let (mut world, mut recording, mut pilot) = (headless(&setup), Replay::new(&setup), Autopilot::default());
    replay::fly(&mut world, step_without_rendering, Some(&mut recording), |world, tick| {
        let mut seats = pilot.controls(world);
        seats[0].buttons |=
            Controls::INVULNERABLE | (u8::from(tick % BREAK_INTERVAL == BREAK_INTERVAL - 1) * Controls::TAP);
        (tick < MAX_FLIGHT_TICKS).then_some(seats)
    });
    Ok(Flight { shots: world.resource::<Run>().fired.iter().sum(), replay: recording.finished(&mut world) })
}

/// The flight of the stage in which most shots are fired, and its name.
pub(super) fn busiest(content: &Arc<Content>) -> Result<(Replay, String), String> {
    let flights: Result<Vec<_>, _> =
        content.campaign().into_iter().map(|stage| fly(content, Some(content.stages.name(stage)))).collect();
    let replay = flights?.into_iter().max_by_key(|flight| flight.shots).ok_or("there is no campaign")?.replay;
    let [stage, level] =
        [&replay.header.options.stage, &replay.header.options.difficulty].map(|id| id.clone().unwrap_or_default());
    Ok((replay, format!("{stage} at {level}")))
}

pub(super) fn against_real_time(case: String, mut times: Times, world: &mut World, replay: &Replay) -> Case {
    let (p999, worst) = (times.quantile_ms(999), times.quantile_ms(1000));
    let ours = times.side("ours", world.resource::<Clock>().tick.into(), checksum(world));
    let baseline = Side::real_time(replay.header.ticks.into(), replay.header.checksum);
    Case::new(case, ours, baseline).with("p999_ms", p999).with("worst_ms", worst)
}

/// What `replay verify` does, checkpoints included.
pub(crate) fn stage(content: &Arc<Content>) -> Result<Vec<Case>, String> {
    let ((replay, name), mut times) = (busiest(content)?, Times::default());
    let (mut world, mut last) = (headless(&replay.setup()?), Instant::now());
    replay.verify_in(&mut world, |_| times.0.push(std::mem::replace(&mut last, Instant::now()).elapsed()))?;
    Ok(vec![against_real_time(format!("a tick of {name}"), times, &mut world, &replay)])
}

pub(super) fn step_replay(world: &mut World, replay: &Replay) -> bool {
    replay.feed(world) && (world.resource::<TickPacer>().driver)(world)
}

/// The thread's CPU time for each tick of the whole campaign.
pub(crate) fn hitch(content: &Arc<Content>) -> Result<Vec<Case>, String> {
    let (replay, mut app) = (fly(content, None)?.replay, App::new());
    add_game(&mut app, content.clone(), Saves::open(None));
    app::play(app.world_mut(), &replay.header.options)?;
    let tick = || {
        let start = ThreadTime::now();
        step_replay(app.world_mut(), &replay).then(|| start.elapsed())
    };
    let times = Times(std::iter::from_fn(tick).collect());
    Ok(vec![against_real_time("a tick of the whole campaign".into(), times, app.world_mut(), &replay)])
}
