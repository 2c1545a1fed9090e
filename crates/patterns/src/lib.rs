//! Shot patterns: two readers, RON and BulletML, and the one interpreter that they compile to.
//!
//! Inside, time is in ticks, speed in units a tick, and a heading in degrees clockwise from up.

mod actor;
pub mod bulletml;
mod change;
mod context;
mod expr;
mod fired_shot;
mod flight;
mod formula;
mod heading;
mod interpreter;
mod limits;
mod machine;
mod program;
mod random;
pub mod ron;
mod sandbox;
mod scheduler;
mod script;
pub mod steps;
mod task;
#[cfg(test)]
mod tests;
mod time;

pub use change::Ease;
pub use context::ScriptContext;
pub use fired_shot::{Beam, FiredShot};
pub use flight::{ShotFlight, fly_straight};
pub use heading::{heading_of, heading_vector};
pub use limits::{LimitExceeded, MAX_SHOTS, MAX_STEPS};
pub use program::Program;
pub use random::{fraction, mix};
pub use sandbox::Sandbox;
pub use script::Script;
pub use time::{TICKS_PER_SECOND, seconds, ticks};
