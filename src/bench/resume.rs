//! `resume`: Continue, an hour into Endless, against playing the run from its start.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use bevy::prelude::*;
use cloudbreak_content::Content;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::Case;
use super::report::Times;
use crate::app::{self, add_game, run_on_one_thread};
use crate::director;
use crate::engine::checksum;
use crate::engine::clock::Clock;
use crate::engine::objects::Controls;
use crate::engine::setup::{RunOptions, Setup};
use crate::engine::tick::{run_now, step_without_rendering};
use crate::modes::headless;
use crate::platform::DeviceEvent;
use crate::replay::{self, Replay};
use crate::save::Saves;
use crate::screens::Screen;

const TICKS: u32 = 3600 * TICKS_PER_SECOND;

/// An invulnerable plane that sweeps from side to side. The autopilot would take minutes over it.
fn fly_an_hour(content: &Arc<Content>) -> Result<Replay, String> {
    let setup = Setup::new(content.clone(), &RunOptions::new("endless", 0))?;
    let (mut world, mut recording) = (headless(&setup), Replay::new(&setup));
    replay::fly(&mut world, step_without_rendering, Some(&mut recording), |_, tick| {
        let goal = Vec2::new(200.0 * ops::sin(tick as f32 / 40.0), -240.0);
        (tick < TICKS).then_some([Controls { buttons: Controls::INVULNERABLE, ..default() }.going_to(Some(goal)); 2])
    });
    Ok(recording.finished(&mut world))
}

/// Opens the game, presses Continue, and saves the run again. Returns each frame's time, the tick and the checksum.
fn continue_in(content: &Arc<Content>, data: &Path) -> Result<(Times, u32, u64), String> {
    let (mut app, mut frames) = (App::new(), Times::default());
    add_game(app.init_resource::<Time<Real>>(), content.clone(), Saves::open(Some(data.into())));
    run_on_one_thread(&mut app);
    app::show_title(app.world_mut());
    app.update();
    app.world_mut().write_message(DeviceEvent::Continue);
    loop {
        frames.add(|| app.update());
        match **app.world().resource::<State<Screen>>() {
            Screen::Resuming => {}
            Screen::Paused => break,
            _ => return Err("the run could not be continued".into()),
        }
    }
    run_now(app.world_mut(), director::suspend_and_wait);
    Ok((frames, app.world().resource::<Clock>().tick, checksum(app.world_mut())))
}

pub(crate) fn run(content: &Arc<Content>) -> Result<Vec<Case>, String> {
    let (replay, data) = (fly_an_hour(content)?, tempfile::tempdir().map_err(|error| error.to_string())?);
    let start = Instant::now();
    let mut world = headless(&replay.setup()?);
    replay.verify_in(&mut world, |_| {})?;
    let baseline = Times(vec![start.elapsed()]).side("replay", replay.header.ticks.into(), checksum(&mut world));
    Saves::open(Some(data.path().into())).suspend(replay);
    let case = |name: &str| {
        let (mut frames, ticks, checksum) = continue_in(content, data.path())?;
        let ours = Times(vec![frames.0.iter().sum()]).side("ours", ticks.into(), checksum);
        let case = Case::new(format!("Continue after an hour, {name}"), ours, baseline.clone());
        Ok(case.with("ms_of_the_longest_frame", frames.quantile_ms(1000)))
    };
    // The first leaves a snapshot for the second.
    ["with no snapshot", "with its snapshot"].map(case).into_iter().collect()
}
