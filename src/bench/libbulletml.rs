//! Builds and runs the baseline of `patterns`, which is a program of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use bevy::math::Vec2;

const SOURCE: &str = include_str!("libbulletml_driver.cpp");
const NO_DRIVER: &str =
    "the baseline needs a C++ compiler and libbulletml. On Debian and Ubuntu: `sudo apt install g++ libbulletml-dev`";

/// What became of one file's shots.
#[derive(Clone, Copy, Default)]
pub(super) struct FileResult {
    pub fired: u64,
    pub living: u64,
    /// Of the living.
    pub mean_place: Vec2,
}

pub(super) struct Driver {
    program: PathBuf,
    /// A copy of each file, since the library reads only plain UTF-8.
    pub files: Vec<PathBuf>,
}

fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| error.to_string())?;
    let text =
        String::from_utf8_lossy(if output.status.success() { &output.stdout } else { &output.stderr }).into_owned();
    if output.status.success() { Ok(text) } else { Err(format!("{}\n{text}", output.status)) }
}

impl Driver {
    pub fn build(work: &Path, texts: &[String]) -> Result<Self, String> {
        let write = |name: &str, text: &str| {
            let path = work.join(name);
            std::fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display())).map(|()| path)
        };
        let files = texts.iter().enumerate().map(|(number, text)| write(&format!("{number}.xml"), text));
        let (files, program) = (files.collect::<Result<_, _>>()?, work.join("driver"));
        let (mut compiler, source) = (Command::new("c++"), write("driver.cpp", SOURCE)?);
        output(compiler.args(["-O2", "-ffp-contract=off"]).arg(source).args(["-lbulletml", "-o"]).arg(&program))
            .map_err(|cause| format!("{NO_DRIVER}\n{cause}"))?;
        Ok(Self { program, files })
    }

    /// The driver's source tells its arguments. Returns the time of each tick, and each file's result.
    pub fn run(&self, arguments: &[String]) -> Result<(Vec<Duration>, Vec<FileResult>), String> {
        let text = output(Command::new(&self.program).args(arguments))?;
        let times = text.lines().filter_map(|line| line.parse().ok()).map(Duration::from_secs_f64);
        let rows = text.lines().filter_map(|line| serde_json::from_str(line).ok());
        let result = |(fired, living, x, y)| FileResult { fired, living, mean_place: Vec2::new(x, y) };
        Ok((times.collect(), rows.map(result).collect()))
    }
}
