//! Cloudbreak: a plane shoot-'em-up, and the small deterministic engine under it.
//!
//! To make a game of your own, load [`Content`], add [`EnginePlugin`] and [`DisplayPlugin`] to a Bevy
//! app, put your systems in the five [`schedules`], and call [`start_run`]. `examples/swat` does so.
//!
//! A run needs no window:
//!
//! ```
//! use bevy::prelude::*;
//! use cloudbreak::{Clock, Content, EnginePlugin, RunOptions, checksum, restore, snapshot, start_run, step};
//!
//! let mut app = App::new();
//! app.add_plugins(EnginePlugin::new(Content::built_in()));
//! let world = app.world_mut();
//! start_run(world, &RunOptions::new("classic", 7)).unwrap();
//! let (start, before) = (snapshot(world), checksum(world));
//! while step(world) {}
//! assert!(world.resource::<Clock>().tick() > 60);
//! restore(world, &start);
//! assert_eq!(checksum(world), before);
//! ```

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "some items serve only the command line"))]

#[cfg(target_os = "android")]
mod android;
mod api;
mod app;
mod audio;
mod autopilot;
#[cfg(feature = "cli")]
mod bench;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(feature = "cli")]
mod cli;
mod director;
mod display;
#[cfg(feature = "cli")]
mod editor;
mod engine;
mod modes;
mod platform;
mod replay;
mod save;
mod screens;
#[cfg(test)]
mod tests;
mod ui;
mod window;
mod workshop;

pub use cloudbreak_source::Fault;

pub use api::{Content, DisplayPlugin, EnginePlugin};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use engine::clock::{Clock, GameRules};
pub use engine::input::{Bind, Binding, Field, PointerAction, PointerEvent};
pub use engine::objects::{Controls, Explosion, Gun, Life, Place, Plane, Player, Serial, Shot, Spawns, Velocity};
pub use engine::run::{Outcome, Run};
pub use engine::saved_state::SavedState;
pub use engine::setup::RunOptions;
pub use engine::snapshot::{Snapshot, restore, snapshot};
pub use engine::start::start_run;
pub use engine::tick::step;
pub use engine::{Dice, checksum};

/// The five schedules. Those that are due in a tick run in this order: `Input`, `Movement`,
/// `Collision`, `Cleanup`, `Rendering`.
pub mod schedules {
    pub use crate::engine::clock::{Cleanup, Collision, Input, Movement, Rendering};
}
