//! A stretch of a replay as a GIF, drawn with no display.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use cloudbreak_content::{Cause, Content, Rgba};
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::recording::Replay;
use crate::display::{Align, Atlas, Canvas, Cosmetics, CpuRenderer, DrawParams, Face, Style, paint_plugin};
use crate::engine::clock::Clock;
use crate::engine::pace::{Frame, TickPacer};
use crate::engine::run::Run;
use crate::engine::start::begin;
use crate::engine::tick::{reset_interpolation, step};
use crate::engine::view::View;
use crate::modes::add_simulation;
use crate::platform::{Insets, JobProgress, end_slice};

pub(crate) const MAX_CLIP_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// Twenty frames a second, since a GIF counts in hundredths.
const TICKS_A_FRAME: u32 = 3;
const HUNDREDTHS_A_FRAME: u16 = 5;
/// In pixels.
const LONGER_SIDE: f32 = 480.0;
/// These ticks are painted but not kept, so that the first frame has their smoke and wrecks.
const LEAD_IN_TICKS: u32 = 90;
/// A frame's colours are chosen from one pixel in so many.
const PALETTE_SAMPLING: i32 = 20;

#[derive(Resource)]
struct Played(Replay);

fn play_tick(world: &mut World) -> bool {
    world.resource_scope(|world, played: Mut<Played>| played.0.feed(world) && step(world))
}

fn paint_score(mut canvas: Canvas, run: Res<Run>) {
    let field = canvas.view.field;
    let style = Style::new(28.0, Face::Display, Rgba::WHITE).aligned(Align::Right).shadowed();
    canvas.text(&run.score.to_string(), field.max - Vec2::new(14.0, 24.0), style);
    let logo = DrawParams::at(field.min + Vec2::new(70.0, 28.0)).scaled(120.0 / canvas.atlas.size_of("logo").x);
    canvas.draw_sprite("logo", logo.tinted(Rgba::WHITE.faded(0.8)));
}

/// A world that paints the replay's field in each frame. `content` has the art.
fn painter(content: Arc<Content>, replay: &Replay) -> Result<World, Cause> {
    let (setup, mut app) = (replay.setup()?, App::new());
    add_simulation(&mut app, content);
    app.add_plugins(paint_plugin).add_systems(Update, paint_score.in_set(Frame::PaintScreens));
    let (field, mut time) = (setup.mode().field, Time::<Real>::default());
    time.update_with_duration(Duration::ZERO);
    let view = View::new((field * LONGER_SIDE / field.max_element()).round(), 1.0, field, Insets::NONE);
    app.insert_resource(view).insert_resource(time).insert_resource(Played(replay.clone()));
    let mut world = std::mem::take(app.world_mut());
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    (world.resource_mut::<TickPacer>().driver, world.resource_mut::<Cosmetics>().no_shake) = (play_tick, true);
    begin(&mut world, setup);
    Ok(world)
}

async fn paint(world: &mut World, ticks: u32) {
    let mut passed = Duration::from_nanos(16_666_667) * ticks;
    loop {
        world.resource_mut::<Time<Real>>().update_with_duration(std::mem::take(&mut passed));
        world.run_schedule(Main);
        world.clear_trackers();
        end_slice().await;
        if world.resource::<Atlas>().is_current() {
            return;
        }
    }
}

/// `progress` counts frames.
pub(crate) async fn make_clip(
    content: Arc<Content>,
    replay: Replay,
    ticks: Range<u32>,
    progress: JobProgress,
) -> Result<Vec<u8>, Cause> {
    let (mut world, mut renderer) = (painter(content, &replay)?, CpuRenderer::default());
    let frames = (ticks.len() as u32).div_ceil(TICKS_A_FRAME);
    progress.set(0, frames);
    for _ in LEAD_IN_TICKS..ticks.start {
        replay.verify_next_tick(&mut world)?;
        end_slice().await;
    }
    reset_interpolation(&mut world);
    for _ in world.resource::<Clock>().tick..ticks.start {
        paint(&mut world, 1).await;
    }
    let [width, height] = world.resource::<View>().pixels.to_array().map(|side| side as u16);
    let in_words = |error: gif::EncodingError| error.to_string();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(in_words)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(in_words)?;
    for number in 0..frames {
        paint(&mut world, if number == 0 { 0 } else { TICKS_A_FRAME }).await;
        let mut picture = renderer.render(&mut world);
        end_slice().await;
        let frame = gif::Frame::from_rgba_speed(width, height, picture.data_mut(), PALETTE_SAMPLING);
        encoder.write_frame(&gif::Frame { delay: HUNDREDTHS_A_FRAME, ..frame }).map_err(in_words)?;
        progress.set(number + 1, frames);
    }
    Ok(encoder.into_inner().map_err(in_words)?)
}
