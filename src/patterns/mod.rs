//! Shot patterns: two readers, RON and BulletML, and the one interpreter that they compile to.
//!
//! Inside, time is in ticks, speed in units a tick, and a heading in degrees clockwise from up.

pub(crate) mod bulletml;
mod change;
mod expr;
mod flock;
mod formula;
mod heading;
mod machine;
mod program;
pub(crate) mod ron;
mod sandbox;
mod script;
mod task;
mod volley;

pub(crate) use change::Ease;
pub(crate) use heading::{along, heading_of};
pub(crate) use program::Program;
pub(crate) use sandbox::Sandbox;
pub(crate) use script::{Beam, Emission, Runaway, Script, Surroundings};

/// The rate of the master clock.
pub(crate) const TICKS_PER_SECOND: u32 = 60;
/// Interpreter steps that all scripts together may take in one tick.
pub(crate) const MAX_STEPS: u32 = 400_000;
/// Shots alive at once.
pub(crate) const MAX_SHOTS: usize = 20_000;

/// SplitMix64's finaliser: spreads the bits of a seed, the same on every platform.
pub(crate) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// A number from 0 up to 1, made of well-mixed bits.
pub(crate) fn fraction(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}
