//! Benchmarks. Each scene runs the game's real systems and a baseline in one process, and gives their ratio.
#![expect(clippy::disallowed_methods, reason = "only a desktop has them, and they read the clock")]

mod bare;
pub(crate) mod campaign;
pub(crate) mod collision;
pub(crate) mod draw;
pub(crate) mod edit;
pub(crate) mod language_server;
mod offscreen;
pub(crate) mod patterns;
mod report;
pub(crate) mod samples;
mod scene;
mod shot_rain;
pub(crate) mod shots;
mod sprites;
pub(crate) mod window;

pub(crate) use report::{Case, Report};
