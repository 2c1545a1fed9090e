//! `draw`: the process's CPU time for a frame of the shot rain, from its tick to its upload.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{Render, RenderApp, RenderSystems};
use cloudbreak_content::Content;
use cpu_time::ProcessTime;

use super::report::Times;
use super::shot_rain::{self, ShotRain, WARM_UP};
use super::{Case, offscreen, sprites};
use crate::app::run_on_one_thread;
use crate::display::{gpu_plugin, paint_plugin};
use crate::engine::start::begin;
use crate::engine::tick::step_without_rendering;
use crate::modes::add_simulation;
use crate::window::lean_plugins;

const SHOTS: usize = 100_000;
/// The frames before those that are timed fill buffers and compile shaders.
const FRAMES: (usize, usize) = (5, 60);

/// When the frame's buffers had been written.
#[derive(Resource)]
struct Uploaded(ProcessTime);

fn time_frames(app: &mut App) -> Times {
    let mark = |mut uploaded: ResMut<Uploaded>| uploaded.0 = ProcessTime::now();
    let render = app.sub_app_mut(RenderApp).insert_resource(Uploaded(ProcessTime::now()));
    render.add_systems(Render, mark.after(RenderSystems::Prepare).before(RenderSystems::Render));
    let frame = |_| {
        let start = ProcessTime::now();
        app.update();
        offscreen::await_driver(app);
        app.sub_app(RenderApp).world().resource::<Uploaded>().0.duration_since(start)
    };
    Times((0..FRAMES.0 + FRAMES.1).map(frame).collect::<Vec<_>>().split_off(FRAMES.0))
}

pub(crate) fn run() -> Result<Vec<Case>, String> {
    let rain = ShotRain::new(SHOTS);
    let mut app = offscreen::new(lean_plugins())?;
    add_simulation(&mut app, Arc::new(Content::built_in()));
    app.add_plugins((paint_plugin, gpu_plugin));
    run_on_one_thread(&mut app);
    begin(app.world_mut(), rain.setup());
    rain.spawn_guns(app.world_mut());
    offscreen::start(&mut app);
    offscreen::await_art(&mut app);
    (0..WARM_UP).for_each(|_| _ = step_without_rendering(app.world_mut()));
    let (times, (living, checksum)) = (time_frames(&mut app), shot_rain::result(app.world_mut()));
    let ours = times.side("ours", living, checksum);
    drop(app);

    // Pipelining would move work to another thread, not save any.
    let mut app = offscreen::new(DefaultPlugins.build().disable::<PipelinedRenderingPlugin>())?;
    sprites::add(&mut app, rain);
    offscreen::start(&mut app);
    (1..WARM_UP).for_each(|_| app.world_mut().run_schedule(Update));
    let (times, (living, checksum)) = (time_frames(&mut app), sprites::result(app.world_mut()));
    Ok(vec![Case::new(format!("a frame of {SHOTS} shots"), ours, times.side("sprites", living, checksum))])
}
