//! `bench`: the game's speed, against baselines that are measured in the same run.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Instant;

use bevy::math::UVec2;
use clap::{Args, ValueEnum};

use super::flags::{Folders, WindowFlags};
use super::output::{CommandResult, Failure, load, must_exist, print, print_json, progress};
use super::play;
use crate::app::{self, Launch};
use crate::bench::samples::Sample;
use crate::bench::{self, Case, Report};
use crate::director::Pilot;
use crate::save::Saves;
use crate::screens::RunOverrides;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Scene {
    /// A tick of up to a million shots, against a bare vectorised loop
    Shots,
    /// A tick of 100,000 shots that turn, home, bounce and split, against a bare loop
    Scripted,
    /// A frame of 100,000 shots, against Bevy's sprites; it needs a graphics driver
    Draw,
    /// Lanes, against all pairs
    Collision,
    /// The BulletML files in --dir in many guns, against libbulletml; it needs that and a C++ compiler
    Patterns,
    /// The busiest stage from a replay, against real time
    Stage,
    /// The slowest ticks of the whole campaign
    Hitch,
    /// Whole frames of the busiest stage, and of 100,000 shots; it needs a graphics driver
    Frame,
    /// Continue, an hour into Endless, against playing the run from its start
    Resume,
    /// The editor's moment after a change, against a rerun from the start
    Edit,
    /// The language server's answers in a large mod, against a whole load
    Lsp,
    /// The start, frame rate and memory of the real window; it needs a display
    Window,
}

impl Scene {
    fn target(self) -> &'static str {
        match self {
            Self::Shots => {
                "from 100,000 up, at most 2 times slower; a shot's cost grows at most 1.5 times; under 192 bytes a shot"
            }
            Self::Draw => "8 times faster",
            Self::Collision => "under 10 box tests in the small case, and 30 times faster in the large",
            Self::Scripted => "at most 3 times slower",
            Self::Patterns => "3 times faster",
            Self::Resume => "10 times faster with its snapshot, and no long frame",
            Self::Stage => "300 times faster",
            Self::Hitch => "999 in 1,000 within 1.7 ms",
            Self::Frame => "the worst under 2.8 ms, and under 8.3 ms in the flood",
            Self::Edit | Self::Lsp => "the worst under 100 ms",
            Self::Window => "24 frames a second; 1 second to the title, plus the driver's start; under 350 megabytes",
        }
    }
}

#[derive(Args)]
pub(super) struct Bench {
    /// What to measure [default: all but window, and patterns only with --dir]
    #[arg(ignore_case = true)]
    scene: Option<Scene>,
    /// A folder of BulletML files
    #[arg(long, value_name = "DIR", required_if_eq("scene", "patterns"))]
    dir: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn in_window(folders: &Folders) -> Result<Vec<Case>, Failure> {
    let (launched, (cases, measured)) = (Instant::now(), mpsc::channel());
    let flags = WindowFlags { window: Some(UVec2::new(480, 720)), ..Default::default() };
    let start = Launch::new(folders.stack(), Saves::open(None));
    // The window would show a mod's faults and go on without it.
    if !start.faults.errors.is_empty() {
        return Err(Failure::Reported);
    }
    if start.content.modes.items.is_empty() {
        return Err(Failure::Usage("there is no mode to measure".into()));
    }
    play::open(&flags, start, |world| {
        world.insert_resource(RunOverrides { seed: Some(0), pilot: Pilot::Auto, invulnerable: true });
        app::show_title(world);
        bench::window::measure(world, launched, cases);
        Ok(())
    })?;
    Ok(measured.try_iter().collect())
}

fn measure(scene: Scene, folders: &Folders, samples: &[Sample]) -> Result<Vec<Case>, Failure> {
    let cases = match scene {
        Scene::Shots => Ok(bench::shots::run()),
        Scene::Draw => bench::draw::run(),
        Scene::Collision => Ok(bench::collision::run()),
        Scene::Patterns => bench::patterns::run(samples),
        Scene::Stage => bench::campaign::stage(&load(&folders.stack())?),
        Scene::Hitch => bench::campaign::hitch(&load(&folders.stack())?),
        Scene::Frame => bench::frame::run(&load(&folders.stack())?),
        Scene::Resume => bench::resume::run(&load(&folders.stack())?),
        Scene::Scripted => Ok(bench::scripted::run()),
        Scene::Edit => bench::edit::run(&load(&folders.stack())?, &folders.stack()),
        Scene::Lsp => bench::language_server::run(super::check::try_mod),
        Scene::Window => Ok(in_window(folders)?),
    };
    cases.map_err(Failure::Wrong)
}

pub(super) fn run(folders: &Folders, Bench { scene, dir, json }: &Bench) -> CommandResult {
    dir.iter().try_for_each(|dir| must_exist(dir))?;
    if cfg!(debug_assertions) {
        eprintln!("warning: this build has debug checks; for true figures, use `cargo run --release`");
    }
    let by_default = |scene: Scene| scene != Scene::Window && (scene != Scene::Patterns || dir.is_some());
    let scenes: Vec<_> = Scene::value_variants()
        .iter()
        .filter(|each| scene.map_or(by_default(**each), |scene| scene == **each))
        .collect();
    let samples = match dir {
        Some(dir) if scenes.contains(&&Scene::Patterns) => bench::samples::read(dir)?,
        Some(_) => {
            eprintln!("warning: only the scene `patterns` reads --dir");
            Vec::new()
        }
        None => Vec::new(),
    };
    let (bar, mut reports) = (progress(scenes.len() as u64, "scenes"), Vec::new());
    for scene in scenes {
        let name = scene.to_possible_value().unwrap_or_else(|| "".into());
        bar.set_message(name.get_name().to_string());
        let report = Report::new(name.get_name(), measure(*scene, folders, &samples)?);
        if !json {
            bar.suspend(|| print(format_args!("{report}target: {}\n", scene.target())))?;
        }
        reports.push(report);
        bar.inc(1);
    }
    bar.finish_and_clear();
    match (json, scene) {
        (false, _) => {}
        (true, Some(_)) => print_json(&reports[0])?,
        (true, None) => print_json(&serde_json::json!({ "scenes": reports }))?,
    }
    if reports.iter().all(Report::agrees) {
        Ok(())
    } else {
        Err(Failure::Wrong("a baseline came to another result, so its ratio means little".into()))
    }
}
