//! `sheet`: moments of a run side by side, drawn with no display.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use clap::Args;
use cloudbreak_patterns::TICKS_PER_SECOND;
use cloudbreak_source::unknown;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::flags::{Folders, RunFlags, window_size};
use super::output::{CommandResult, Failure, load, print, progress, write_picture};
use crate::app;
use crate::autopilot::Part;
use crate::director::fast_forward;
use crate::display::{Atlas, CpuRenderer};
use crate::engine::clock::Clock;
use crate::engine::objects::Side;
use crate::engine::rendering::Scene;
use crate::engine::setup::Setup;
use crate::engine::tick::is_simulating;
use crate::engine::view::Handheld;
use crate::replay::MAX_TICKS;
use crate::save::Saves;
use crate::screens::RunOverrides;
use crate::ui::clock_time;

const TICK: Duration = Duration::from_nanos(16_666_667);
/// The ticks before each frame run as in play, so that it has their smoke and wrecks.
const LEAD_IN_TICKS: u32 = 150;
const MAX_PIXELS: u64 = 100_000_000;
const GAP: u32 = 4;

#[derive(Args)]
pub(super) struct Sheet {
    #[command(flatten)]
    run: RunFlags,
    /// The seconds to draw, as in 5,20.5,41
    #[arg(long, value_name = "SECONDS", value_delimiter = ',', value_parser = time, conflicts_with_all = ["from", "every", "count"])]
    at: Vec<u32>,
    /// The first second to draw
    #[arg(long, value_name = "SECONDS", value_parser = time, default_value = "5")]
    from: u32,
    /// From one frame to the next
    #[arg(long, value_name = "SECONDS", value_parser = time, default_value = "10")]
    every: u32,
    /// How many frames, unless the run ends sooner
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=1000))]
    count: u32,
    /// Count the seconds from the start of this section or attack
    #[arg(long, value_name = "NAME")]
    part: Option<String>,
    /// Frames in a row
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=1000))]
    columns: u32,
    /// A frame's size [default: 480x720]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<UVec2>,
    /// Use the phone's layout
    #[arg(long)]
    phone: bool,
    /// Draw it in grey, to see what can be read with no colour
    #[arg(long)]
    grey: bool,
    /// The PNG to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// In ticks.
fn time(text: &str) -> Result<u32, String> {
    let ticks = text.trim().parse::<f64>().ok().map(|seconds| (seconds * f64::from(TICKS_PER_SECOND)).round());
    let ticks = ticks.filter(|ticks| (0.0..=f64::from(MAX_TICKS)).contains(ticks));
    ticks.map(|ticks| ticks as u32).ok_or(format!("expected seconds from 0 to {}", MAX_TICKS / TICKS_PER_SECOND))
}

fn tick(app: &App) -> u32 {
    app.world().resource::<Clock>().tick()
}

fn frame(app: &mut App, passed: Duration) {
    app.world_mut().resource_mut::<Time<Real>>().update_with_duration(passed);
    app.update();
}

/// The whole game, at the start of the run.
fn start(folders: &Folders, Sheet { run, phone, .. }: &Sheet, size: UVec2) -> Result<App, Failure> {
    let options = run
        .options(run.seed.unwrap_or(0))
        .ok_or(Failure::Usage("sheet needs --mode or --mission, as in --mode campaign".into()))?;
    let (mut app, mut saves) = (App::new(), Saves::open(None));
    saves.settings.language = "en".into();
    app::add_game(&mut app, load(&folders.stack())?, saves);
    app.init_resource::<Time<Real>>().insert_resource(RunOverrides {
        seed: Some(options.seed),
        pilot: run.pilot(),
        invulnerable: run.invulnerable,
    });
    if *phone {
        app.insert_resource(Handheld);
    }
    app.world_mut().spawn((Window { resolution: size.into(), ..default() }, PrimaryWindow));
    app::play(app.world_mut(), &options).map_err(Failure::Usage)?;
    app::run_on_one_thread(&mut app);
    frame(&mut app, Duration::ZERO);
    Ok(app)
}

fn fly_to_part(world: &mut World, wanted: &str) -> CommandResult {
    let mut seen = Vec::new();
    for tick in 1..MAX_TICKS {
        let names = Part::current(world).map(|part| part.names(world.resource::<Setup>())).unwrap_or_default();
        if names.iter().any(|name| name.eq_ignore_ascii_case(wanted)) {
            return Ok(());
        } else if !is_simulating(world) || world.resource::<Setup>().stages.len() != 1 {
            break;
        }
        seen.extend(names.into_iter().take(1).filter(|name| seen.last() != Some(name)).collect::<Vec<_>>());
        fast_forward(world, tick);
    }
    let cause = unknown("part", wanted, seen.iter().map(String::as_str));
    Err(Failure::Usage(format!("{cause}; --part needs --stage, and a flight that gets there")))
}

fn make_grey(picture: &mut Pixmap) {
    for [r, g, b, _] in picture.data_mut().as_chunks_mut().0 {
        let grey = (0.299 * f32::from(*r) + 0.587 * f32::from(*g) + 0.114 * f32::from(*b)) as u8;
        (*r, *g, *b) = (grey, grey, grey);
    }
}

pub(super) fn run(folders: &Folders, arguments: &Sheet) -> CommandResult {
    let Sheet { at, from, every, count, columns, .. } = arguments;
    let mut times = if at.is_empty() { (0..*count).map(|number| from + every * number).collect() } else { at.clone() };
    times.sort_unstable();
    let size = arguments.window.unwrap_or(if arguments.phone { app::PHONE } else { UVec2::new(480, 720) });
    if times.len() as u64 * size.as_u64vec2().element_product() > MAX_PIXELS {
        return Err(Failure::Usage(format!("a sheet may have {MAX_PIXELS} pixels at most")));
    }
    let (mut app, mut renderer) = (start(folders, arguments, size)?, CpuRenderer::default());
    arguments.part.iter().try_for_each(|part| fly_to_part(app.world_mut(), part))?;
    let (origin, bar, mut frames) = (tick(&app), progress(times.len() as u64, "frames"), Vec::new());
    for goal in times.into_iter().map(|time| origin + time) {
        fast_forward(app.world_mut(), goal.saturating_sub(LEAD_IN_TICKS));
        (tick(&app)..goal).take(LEAD_IN_TICKS as usize).for_each(|_| frame(&mut app, TICK));
        frame(&mut app, Duration::ZERO);
        while !app.world().resource::<Atlas>().is_current() {
            std::thread::sleep(TICK);
            frame(&mut app, Duration::ZERO);
        }
        frames.push(renderer.render(app.world_mut()));
        let scene = app.world().resource::<Scene>();
        let shots = scene.shots.iter().chain(scene.restyled_shots.iter().map(|(shot, _)| shot));
        let shots = shots.filter(|shot| shot.side == Side::Enemy).count();
        bar.suspend(|| print(format!("{} (tick {}): {shots} enemy shots", clock_time(tick(&app)), tick(&app))))?;
        bar.inc(1);
        if !is_simulating(app.world()) {
            break;
        }
    }
    bar.finish_and_clear();
    let grid = UVec2::new((*columns).min(frames.len() as u32), (frames.len() as u32).div_ceil(*columns));
    let whole = grid * (size + GAP) - GAP;
    let mut sheet = Pixmap::new(whole.x, whole.y).ok_or(Failure::Usage("the sheet is too large".into()))?;
    sheet.fill(tiny_skia::Color::BLACK);
    for (number, frame) in (0..).zip(&frames) {
        let corner = (UVec2::new(number % grid.x, number / grid.x) * (size + GAP)).as_ivec2();
        sheet.draw_pixmap(corner.x, corner.y, frame.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }
    if arguments.grey {
        make_grey(&mut sheet);
    }
    write_picture(&arguments.out, &sheet)
}
