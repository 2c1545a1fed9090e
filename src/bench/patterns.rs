//! `patterns`: BulletML files in the interpreter, against libbulletml in a program of its own.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use bevy::math::Vec2;
use cloudbreak_content::{Content, Id};
use cloudbreak_patterns::{LimitExceeded, Sandbox, mix};

use super::Case;
use super::report::Times;
use super::samples::Sample;

const DRIVER: &str = include_str!("libbulletml_driver.cpp");
const NO_DRIVER: &str =
    "the baseline needs a C++ compiler and libbulletml. On Debian and Ubuntu: `sudo apt install g++ libbulletml-dev`";
const TICKS: u32 = 240;
/// The two sides take turns. Each is a pass over the files to warm up, and then timed ones for about this long.
const TURN: Duration = Duration::from_millis(50);
const TURNS: usize = 20;
/// The farthest apart that the mean places of a file's last shots may be. The library works in double precision.
const MAX_GAP: f32 = 0.5;
/// These are exact in binary, so both sides truncate the same numbers.
const RANK: f64 = 0.59375;
const RAND: f64 = 0.34375;
const TARGET: Vec2 = Vec2::new(37.0, -300.0);

/// A file's result: shots fired, living shots summed over the ticks, and the mean position of the final shots.
struct FileResult(u64, u64, Vec2);

#[inline(never)]
fn run_pattern(sandbox: &mut Sandbox, content: &Content) -> Result<FileResult, LimitExceeded> {
    sandbox.start(&content.patterns.items, 0, 0);
    let mut flown = 0;
    for _ in 0..TICKS {
        sandbox.step(&content.patterns.items, &content.shot_speeds)?;
        // The game needs every tick's places, so the compiler mustn't merge ticks.
        black_box(&*sandbox);
        flown += sandbox.shots.len() as u64;
    }
    let sum = sandbox.shots.iter().map(|shot| shot.flight.at.as_dvec2()).sum::<bevy::math::DVec2>();
    Ok(FileResult(sandbox.fired, flown, (sum / sandbox.shots.len().max(1) as f64).as_vec2()))
}

fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| error.to_string())?;
    let text =
        String::from_utf8_lossy(if output.status.success() { &output.stdout } else { &output.stderr }).into_owned();
    if output.status.success() { Ok(text) } else { Err(format!("{}\n{text}", output.status)) }
}

/// Runs the driver once. Returns the time of each pass, and each file's result.
fn run_driver(driver: &Path, passes: usize, files: &[PathBuf]) -> Result<(Vec<Duration>, Vec<FileResult>), String> {
    let setting =
        [passes as f64, TICKS.into(), RANK, RAND, TARGET.x.into(), TARGET.y.into()].map(|number| number.to_string());
    let text = output(Command::new(driver).args(setting).args(files))?;
    let times = text.lines().filter_map(|line| line.parse().ok()).map(Duration::from_secs_f64);
    let rows = text.lines().filter_map(|line| serde_json::from_str(line).ok());
    Ok((times.collect(), rows.map(|(fired, flown, x, y)| FileResult(fired, flown, Vec2::new(x, y))).collect()))
}

/// Builds the driver, and gives it with a copy of each file, since the library reads only plain UTF-8.
fn prepare(work: &Path, files: &[Sample]) -> Result<(PathBuf, Vec<PathBuf>), String> {
    let write = |name: &str, text: &str| {
        let path = work.join(name);
        std::fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display())).map(|()| path)
    };
    let copies = files
        .iter()
        .enumerate()
        .map(|(number, file)| write(&format!("{number}.xml"), file.content.pattern_text(Id::new(0))));
    let (copies, driver) = (copies.collect::<Result<_, _>>()?, work.join("driver"));
    output(Command::new("c++").arg("-O2").arg(write("driver.cpp", DRIVER)?).args(["-lbulletml", "-o"]).arg(&driver))
        .map_err(|cause| format!("{NO_DRIVER}\n{cause}"))?;
    Ok((driver, copies))
}

pub(crate) fn run(files: &[Sample]) -> Result<Vec<Case>, String> {
    let work = tempfile::tempdir().map_err(|error| error.to_string())?;
    let (driver, copies) = prepare(work.path(), files)?;
    let run_driver_on_all = |passes| {
        run_driver(&driver, passes, &copies).map_err(|cause| {
            let fails = |(_, copy): &(_, &PathBuf)| run_driver(&driver, 1, std::slice::from_ref(copy)).is_err();
            let named = files.iter().zip(&copies).filter(fails).map(|(file, _)| format!("\n  {}", file.path.display()));
            let cause = cause.lines().next().unwrap_or_default();
            format!("libbulletml can't run these files ({cause}), so leave them out:{}", named.collect::<String>())
        })
    };

    let mut sandbox = Sandbox::empty();
    (sandbox.rank, sandbox.fixed_rand, sandbox.target) = (RANK, Some(RAND), TARGET);
    let mut run_all = |flown: &mut Vec<FileResult>| {
        flown.clear();
        files.iter().try_for_each(|Sample { path, content }| {
            run_pattern(&mut sandbox, content)
                .map(|file| flown.push(file))
                .map_err(|cause| format!("{}: {cause}", path.display()))
        })
    };
    let (mut times, mut results) = ([Times::default(), Times::default()], [Vec::new(), Vec::new()]);
    // Ours goes first, since it stops a pattern that would hang the library.
    run_all(&mut results[0])?;
    if results[0].iter().all(|FileResult(fired, ..)| *fired == 0) {
        eprintln!("warning: no file fires a shot in {TICKS} ticks, so the ratio means little");
    }
    let once = run_driver_on_all(1)?.0.into_iter().sum::<Duration>();
    let passes = (TURN.div_duration_f64(once) as usize).clamp(1, 10_000);
    for _ in 0..TURNS {
        run_all(&mut results[0])?;
        let start = Instant::now();
        while start.elapsed() < TURN {
            times[0].add(|| run_all(&mut results[0]))?;
        }
        let (their_times, theirs) = run_driver_on_all(1 + passes)?;
        times[1].0.extend(their_times.iter().skip(1));
        results[1] = theirs;
    }
    let gap = results[0].iter().zip(&results[1]).map(|(ours, theirs)| ours.2.distance(theirs.2)).fold(0.0, f32::max);
    let side = |times: Times, name, files: &[FileResult]| {
        let checksum = files.iter().fold(0, |hash, FileResult(fired, flown, _)| mix(mix(hash ^ fired) ^ flown));
        times.side(name, files.iter().map(|file| file.1).sum(), checksum)
    };
    let ([ours, theirs], case) =
        (times, format!("{TICKS} ticks of {} file{}", files.len(), if files.len() == 1 { "" } else { "s" }));
    let case = Case::new(case, side(ours, "ours", &results[0]), side(theirs, "libbulletml", &results[1]));
    Ok(vec![case.agreeing_if(gap <= MAX_GAP).with("widest_gap_in_units", f64::from(gap))])
}
