//! Benchmarks. Each scene runs the game's real systems and a baseline in one process, and gives their ratio.

mod bare;
pub(crate) mod campaign;
pub(crate) mod collision;
pub(crate) mod draw;
mod hail;
mod offscreen;
pub(crate) mod patterns;
mod report;
pub(crate) mod samples;
pub(crate) mod shots;
mod sprites;
pub(crate) mod window;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use report::{Case, Report};

use crate::content::{Content, Files};
use crate::engine::run::{RunOptions, Setup};

/// An invulnerable run of the mode `bench`, among these files.
fn setup_of(files: &[(&str, &str)]) -> Setup {
    let files: BTreeMap<_, _> = files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect();
    let content = Content::read(Files::of_replay(&files)).expect("a scene's own content is sound");
    let options = RunOptions { invulnerable: true, ..RunOptions::new("bench", 0) };
    let mut setup = Setup::new(Arc::new(content), &options).expect("a scene has a mode");
    setup.max_shots = usize::MAX;
    setup
}

/// A line of the process's status, in bytes, where the system has one.
fn memory(line: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|text| text.strip_prefix(line)?.split_whitespace().nth(1))?;
    Some(kilobytes.parse::<f64>().ok()? * 1024.0)
}
