//! Sources of controls that play every mode: the autopilot, which never errs, and pilots that fly like people.

pub(crate) mod coach;
mod forecast;
mod goal;
mod human;
mod part;
mod pilot;
mod planner;
mod prover;
#[cfg(feature = "cli")]
pub(crate) mod rated_flight;

pub(crate) use forecast::danger;
pub(crate) use human::Skill;
pub(crate) use part::Part;
pub(crate) use pilot::{Autopilot, Pilot};
pub(crate) use prover::{ProofResult, prove};
