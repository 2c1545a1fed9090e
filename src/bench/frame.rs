//! `frame`: the thread's CPU time for all of a frame: the tick, the painting, Bevy, and the calls to the driver.

use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Content, ContentStack};
use cloudbreak_patterns::MAX_SHOTS;
use cpu_time::ThreadTime;

use super::campaign::{against_real_time, busiest, step_replay};
use super::report::Times;
use super::scripted::TICKS_OF_A_FAMILY;
use super::{Case, bare_scripts, offscreen};
use crate::app::{self, add_game, run_on_one_thread};
use crate::display::gpu_plugin;
use crate::engine::objects::{Controls, Life, Scripted, Shot};
use crate::engine::setup::{RunOptions, Setup};
use crate::engine::tick::step_without_rendering;
use crate::modes::headless;
use crate::platform::storage::{self, SystemDisk};
use crate::replay::{self, Replay};
use crate::save::Saves;
use crate::window::lean_plugins;

/// Frames that aren't timed: of the title screen, while the renderer starts up, and after ticks that were skipped.
const SETTLING_FRAMES: u32 = 30;
/// The ticks in which the flood is full, the Break is spent, and the flight ends.
const FLOOD_TICKS: [u32; 3] = [900, 1140, 1200];
/// The flood is a little over what play allows. The limit is still counted in every tick, as it is near play's own.
const FLOOD_LIMIT: usize = MAX_SHOTS + MAX_SHOTS / 20;

/// Flies a replay in the whole game, and times the frames from `first` on.
fn time_frames(case: &str, setup: &Setup, replay: &Replay, first: u32) -> Result<Case, String> {
    let (mut app, mut times) = (offscreen::new(lean_plugins())?, Times::default());
    add_game(&mut app, setup.content.clone(), Saves::open(None));
    app::show_title(app.world_mut());
    run_on_one_thread(app.add_plugins(gpu_plugin));
    offscreen::start(&mut app);
    offscreen::await_art(&mut app);
    for _ in 0..SETTLING_FRAMES {
        app.update();
        offscreen::await_driver(&app);
    }
    app::play(app.world_mut(), &replay.header.options)?;
    app.world_mut().resource_mut::<Setup>().max_shots = setup.max_shots;
    let shown_from = first.saturating_sub(SETTLING_FRAMES);
    (0..shown_from).for_each(|_| _ = step_replay(app.world_mut(), replay));
    for tick in shown_from..replay.header.ticks {
        replay.feed(app.world_mut());
        let start = ThreadTime::now();
        app.update();
        times.0.extend((tick >= first).then(|| start.elapsed()));
        offscreen::await_driver(&app);
    }
    // A run's first frame rasterises whatever art of its stage wasn't loaded.
    let later = Times(times.0.iter().skip(1).copied().collect()).quantile_ms(1000);
    let case = against_real_time(format!("a frame of {case}"), times, app.world_mut(), replay);
    Ok(case.with("worst_after_the_first_ms", later))
}

/// The built-in content under a mod with one stage, `flood`.
fn flood_content() -> Result<Arc<Content>, String> {
    let (plain, scripted) = (2 * MAX_SHOTS / 3, MAX_SHOTS / 3);
    let rain = format!("[Fan(count: {}, spread: 30, speed: 180)]", plain.div_ceil(232));
    let files = [
        ("stages/flood.ron", r#"(scenery: "aurora", timeline: [Wave(plane: "flood", y: 300), Wait(60)])"#),
        (
            "planes/flood.ron",
            r#"(art: "globe", size: (40, 40), speed: 0, hp: 1000000, guns: [(gun: "flood-rain"), (gun: "flood-swarm")])"#,
        ),
        ("guns/flood-rain.ron", r#"(shot: "pellet", pattern: "flood-rain", reload: 0, delay: 0)"#),
        ("guns/flood-swarm.ron", r#"(shot: "needle", pattern: "flood-swarm", reload: 0, delay: 0)"#),
        ("patterns/flood-rain.ron", &rain),
        ("patterns/flood-swarm.ron", &bare_scripts::pattern(scripted.div_ceil(TICKS_OF_A_FAMILY))),
        // A hit clears no shots, so that the count stays up.
        ("modes/flood.ron", r#"(extends: "base-rules", mercy: 0, hold_fire: 1)"#),
    ];
    let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
    for (name, text) in files {
        storage::replace(&folder.path().join(name), text.as_bytes()).map_err(|error| error.to_string())?;
    }
    let files = ContentStack { mods: vec![folder.path().into()], ..default() }.files(&SystemDisk);
    Content::read(files).map(Arc::new).map_err(|faults| faults[0].to_string())
}

fn flooded() -> Result<Case, String> {
    let ([full, spent, end], stage) = (FLOOD_TICKS, Some("flood".into()));
    let mut setup = Setup::new(flood_content()?, &RunOptions { stage, ..RunOptions::new("flood", 0) })?;
    setup.max_shots = FLOOD_LIMIT;
    let (mut world, mut recording, mut counts) = (headless(&setup), Replay::new(&setup), Vec::new());
    let mut shots = world.query_filtered::<(&Life, Has<Scripted>), With<Shot>>();
    replay::fly(&mut world, step_without_rendering, Some(&mut recording), |world, tick| {
        if (full..spent).contains(&tick) {
            let living = shots.iter(world).filter(|(life, _)| !life.is_dead());
            counts.push(living.fold([0, 0], |[all, scripted], (_, is)| [all + 1, scripted + usize::from(is)]));
        }
        let buttons = Controls::INVULNERABLE | (u8::from(tick == spent) * Controls::TAP);
        (tick < end).then_some([Controls { buttons, ..default() }; 2])
    });
    let mean = |which: usize| counts.iter().map(|count| count[which]).sum::<usize>() as f64 / counts.len() as f64;
    let case = time_frames("a flood of shots", &setup, &recording.finished(&mut world), full)?;
    Ok(case.with("living_shots", mean(0)).with("scripted_shots", mean(1)))
}

pub(crate) fn run(content: &Arc<Content>) -> Result<Vec<Case>, String> {
    let (replay, name) = busiest(content)?;
    let stage = time_frames(&name, &Setup::new(content.clone(), &replay.header.options)?, &replay, 0)?;
    Ok(vec![stage, flooded()?])
}
