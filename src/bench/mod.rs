//! Benchmarks. Each scene runs the game's real systems and a baseline in one process, and gives their ratio.
#![expect(clippy::disallowed_methods, reason = "only a desktop has them, and they read the clock")]

mod bare;
mod bare_scripts;
pub(crate) mod campaign;
pub(crate) mod collision;
pub(crate) mod draw;
pub(crate) mod edit;
pub(crate) mod frame;
pub(crate) mod language_server;
mod libbulletml;
mod offscreen;
pub(crate) mod patterns;
mod report;
pub(crate) mod resume;
pub(crate) mod samples;
mod scene;
pub(crate) mod scripted;
mod shot_rain;
pub(crate) mod shots;
mod sprites;
pub(crate) mod window;

pub(crate) use report::{Case, Report};
