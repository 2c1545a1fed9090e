//! A source of controls that plays every mode, as fast and as often as a person could.

mod forecast;
mod pilot;
mod planner;
mod prover;

pub(crate) use forecast::danger;
pub(crate) use pilot::Autopilot;
pub(crate) use prover::{ProofResult, prove};
