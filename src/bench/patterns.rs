//! `patterns`: BulletML files in the interpreter, against libbulletml in a program of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use bevy::math::Vec2;

use super::Case;
use super::report::Times;
use crate::content::{Content, Kind, Stack};
use crate::patterns::{Runaway, Sandbox, mix};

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

/// What a file came to: the shots fired, the living shots summed over the ticks, and the mean place of the last.
#[derive(PartialEq)]
struct Flown(u64, u64, Vec2);

/// The sandbox is asked for `stride` ticks at a time. With more than one, it can coast through those in which little happens.
fn fly(sandbox: &mut Sandbox, content: &Content, stride: u32) -> Result<Flown, Runaway> {
    sandbox.start(&content.patterns.items, 0, 0);
    (0..TICKS / stride).try_for_each(|_| sandbox.run(stride, &content.patterns.items, &content.shot_speeds))?;
    let sum = sandbox.shots().map(|shot| shot.at.as_dvec2()).sum::<bevy::math::DVec2>();
    Ok(Flown(sandbox.fired, sandbox.flown, (sum / sandbox.living().max(1) as f64).as_vec2()))
}

fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| error.to_string())?;
    let text =
        String::from_utf8_lossy(if output.status.success() { &output.stdout } else { &output.stderr }).into_owned();
    if output.status.success() { Ok(text) } else { Err(format!("{}\n{text}", output.status)) }
}

/// One turn of the driver: the time of each pass, and what each file came to.
fn drive(driver: &Path, passes: usize, files: &[PathBuf]) -> Result<(Vec<Duration>, Vec<Flown>), String> {
    let setting =
        [passes as f64, TICKS.into(), RANK, RAND, TARGET.x.into(), TARGET.y.into()].map(|number| number.to_string());
    let text = output(Command::new(driver).args(setting).args(files))
        .map_err(|cause| format!("libbulletml failed: {cause}"))?;
    let times = text.lines().filter_map(|line| line.parse().ok()).map(Duration::from_secs_f64);
    let rows = text.lines().filter_map(|line| serde_json::from_str(line).ok());
    Ok((times.collect(), rows.map(|(fired, flown, x, y)| Flown(fired, flown, Vec2::new(x, y))).collect()))
}

fn find_files(folder: &Path, files: &mut Vec<PathBuf>) -> Result<(), String> {
    for entry in folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?.flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            find_files(&entry.path(), files)?;
        } else if entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xml")) {
            files.push(entry.path());
        }
    }
    Ok(())
}

/// Content with one pattern and nothing else, since files in two folders may share a name.
fn read(file: &Path, empty: &Path) -> Result<Content, String> {
    let stack = Stack { assets: Some(empty.into()), mods: Vec::new(), loose: vec![(Kind::Pattern, file.into())] };
    Content::read(stack.files()).map_err(|faults| faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
}

pub(crate) fn run(folder: &Path) -> Result<Vec<Case>, String> {
    let mut files = Vec::new();
    find_files(folder, &mut files)?;
    if files.is_empty() {
        return Err(format!("{}: there is no .xml file here", folder.display()));
    }
    files.sort();
    let work = tempfile::tempdir().map_err(|error| error.to_string())?;
    let patterns = files.iter().map(|file| read(file, work.path())).collect::<Result<Vec<_>, _>>()?;
    let (source, driver) = (work.path().join("driver.cpp"), work.path().join("driver"));
    std::fs::write(&source, DRIVER).map_err(|error| error.to_string())?;
    output(Command::new("c++").arg("-O2").arg(source).args(["-lbulletml", "-o"]).arg(&driver))
        .map_err(|cause| format!("{NO_DRIVER}\n{cause}"))?;

    let mut sandbox = Sandbox::empty();
    (sandbox.rank, sandbox.fixed_rand, sandbox.target) = (RANK, Some(RAND), TARGET);
    let mut fly_all = |flown: &mut Vec<Flown>, stride| {
        flown.clear();
        patterns.iter().zip(&files).try_for_each(|(content, file)| {
            fly(&mut sandbox, content, stride)
                .map(|file| flown.push(file))
                .map_err(|cause| format!("{}: {cause}", file.display()))
        })
    };
    // Ours, the library, and ours tick by tick.
    let (mut times, mut results): ([Times; 3], [Vec<Flown>; 3]) = Default::default();
    // Ours goes first, since it stops a pattern that would hang the library.
    fly_all(&mut results[0], TICKS)?;
    let once = drive(&driver, 1, &files)?.0.into_iter().sum::<Duration>();
    let passes = (TURN.div_duration_f64(once) as usize).clamp(1, 10_000);
    for _ in 0..TURNS {
        for (side, stride) in [(0, TICKS), (2, 1)] {
            fly_all(&mut results[side], stride)?;
            let start = Instant::now();
            while start.elapsed() < TURN {
                times[side].add(|| fly_all(&mut results[side], stride))?;
            }
        }
        let (their_times, theirs) = drive(&driver, 1 + passes, &files)?;
        times[1].0.extend(their_times.iter().skip(1));
        results[1] = theirs;
    }
    let gap = results[0].iter().zip(&results[1]).map(|(ours, theirs)| ours.2.distance(theirs.2)).fold(0.0, f32::max);
    let side = |times: Times, name, files: &[Flown]| {
        let checksum = files.iter().fold(0, |hash, Flown(fired, flown, _)| mix(mix(hash ^ fired) ^ flown));
        times.side(name, files.iter().map(|file| file.1).sum(), checksum)
    };
    let ([ours, theirs, stepped], case) = (times, format!("{TICKS} ticks of {} files", files.len()));
    let theirs = side(theirs, "libbulletml", &results[1]);
    let stepped_ratio = theirs.time_ms / side(stepped, "ours", &results[2]).time_ms;
    let case = Case::new(case, side(ours, "ours", &results[0]), theirs)
        .agreeing_if(gap <= MAX_GAP && results[0] == results[2])
        .with("ratio_tick_by_tick", stepped_ratio)
        .with("widest_gap_in_units", f64::from(gap));
    Ok(vec![case])
}
