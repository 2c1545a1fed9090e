//! Shot patterns: two readers, RON and BulletML, and the one interpreter that they compile to.
//!
//! Inside, time is in ticks, speed in units a tick, and a heading in degrees clockwise from up.

mod beam;
pub mod bulletml;
mod change;
mod coast;
mod condition;
mod context;
mod executor;
mod expr;
mod facts;
mod fired_shot;
mod flight;
mod formula;
mod functions;
mod glide;
mod heading;
mod interpreter;
mod limits;
mod machine;
mod motion;
mod owner;
mod pool;
mod program;
mod random;
mod request;
pub mod ron;
mod sandbox;
mod scheduler;
mod script;
mod steer;
mod steering;
mod step_id;
pub mod steps;
mod surroundings;
mod task;
#[cfg(test)]
mod tests;
mod time;

pub use beam::{Beam, BeamBody, BeamKind, BeamSegment};
pub use change::Ease;
pub use condition::Condition;
pub use context::ScriptContext;
pub use facts::fact_names;
pub use fired_shot::FiredShot;
pub use flight::{ShotFlight, fly_straight};
pub use functions::function_names;
pub use glide::Glide;
pub use heading::{heading_of, heading_vector, shortest_turn};
pub use limits::{LimitExceeded, MAX_LASERS, MAX_SHOTS, max_shots, max_steps};
pub use motion::Look;
pub use program::Program;
pub use random::{fraction, mix};
pub use request::{Launch, Request, Sign, SignShape};
pub use sandbox::Sandbox;
pub use script::Script;
pub use step_id::StepId;
pub use surroundings::{PlaneFacts, Signal, Surroundings};
pub use time::{TICKS_PER_SECOND, seconds, ticks};
