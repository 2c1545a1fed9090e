//! `patterns`: BulletML files in the interpreter, against libbulletml in a program of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use bevy::math::Vec2;

use super::Case;
use super::report::Times;
use crate::content::{Content, Kind, Stack};
use crate::patterns::{Sandbox, mix};

const DRIVER: &str = include_str!("libbulletml_driver.cpp");
const NO_DRIVER: &str =
    "the baseline needs a C++ compiler and libbulletml. On Debian and Ubuntu: `sudo apt install g++ libbulletml-dev`";
const TICKS: u32 = 240;
const PASSES: usize = 30;
/// These are exact in binary, so both sides truncate the same numbers.
const RANK: f64 = 0.59375;
const RAND: f64 = 0.34375;
const TARGET: Vec2 = Vec2::new(37.0, -300.0);

/// What a file came to: the shots fired, the living shots summed over the ticks, and the mean place of the last.
struct Flown(u64, u64, Vec2);

fn fly(content: &Content) -> Result<Flown, String> {
    let (programs, mut flown) = (&content.patterns.items, 0);
    let mut sandbox = Sandbox::new(programs, 0, 0);
    (sandbox.rank, sandbox.fixed_rand, sandbox.target) = (RANK, Some(RAND), TARGET);
    for _ in 0..TICKS {
        sandbox.step(programs, &content.shot_speeds).map_err(|cause| cause.to_string())?;
        flown += sandbox.shots().len() as u64;
    }
    let sum = sandbox.shots().map(|shot| shot.at.as_dvec2()).sum::<bevy::math::DVec2>();
    Ok(Flown(sandbox.fired, flown, (sum / sandbox.shots().len().max(1) as f64).as_vec2()))
}

fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| error.to_string())?;
    let text =
        String::from_utf8_lossy(if output.status.success() { &output.stdout } else { &output.stderr }).into_owned();
    if output.status.success() { Ok(text) } else { Err(format!("{}\n{text}", output.status)) }
}

/// One pass of the driver: its time, and what each file came to.
fn drive(driver: &Path, files: &[PathBuf]) -> Result<(Duration, Vec<Flown>), String> {
    let setting = [f64::from(TICKS), RANK, RAND, TARGET.x.into(), TARGET.y.into()].map(|number| number.to_string());
    let text = output(Command::new(driver).args(setting).args(files))
        .map_err(|cause| format!("libbulletml failed: {cause}"))?;
    let rows: Vec<[f64; 5]> = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let flown =
        rows.iter().map(|[_, fired, flown, x, y]| Flown(*fired as u64, *flown as u64, Vec2::new(*x as f32, *y as f32)));
    Ok((Duration::from_secs_f64(rows.iter().map(|row| row[0]).sum()), flown.collect()))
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

    let (mut times, mut results) = ([Times::default(), Times::default()], [Vec::new(), Vec::new()]);
    for _ in 0..PASSES {
        let named = |(content, file): (&Content, &PathBuf)| {
            fly(content).map_err(|cause| format!("{}: {cause}", file.display()))
        };
        let ours = times[0].add(|| patterns.iter().zip(&files).map(named).collect::<Result<_, _>>())?;
        let (time, theirs) = drive(&driver, &files)?;
        times[1].0.push(time);
        results = [ours, theirs];
    }
    let gap = results[0].iter().zip(&results[1]).map(|(ours, theirs)| ours.2.distance(theirs.2)).fold(0.0, f32::max);
    let side = |times: Times, name, files: &[Flown]| {
        let checksum = files.iter().fold(0, |hash, Flown(fired, flown, _)| mix(mix(hash ^ fired) ^ flown));
        times.side(name, files.iter().map(|file| file.1).sum(), checksum)
    };
    let ([ours, theirs], case) = (times, format!("{TICKS} ticks of {} files", files.len()));
    let case = Case::new(case, side(ours, "ours", &results[0]), side(theirs, "libbulletml", &results[1]));
    Ok(vec![case.with("widest_gap_in_units", f64::from(gap))])
}
