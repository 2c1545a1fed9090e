//! The limits that stop a pattern which would otherwise hang the game.

use std::fmt;

use cloudbreak_source::RulesVersion;
use serde::{Deserialize, Serialize};

/// Interpreter steps that all scripts together may take in one tick.
pub(crate) const MAX_STEPS: u32 = 1_000_000;
/// Shots alive at once.
pub const MAX_SHOTS: usize = 100_000;

pub fn max_steps(rules: RulesVersion) -> u32 {
    if rules.allows_fewer_shots() { 400_000 } else { MAX_STEPS }
}

pub fn max_shots(rules: RulesVersion) -> usize {
    if rules.allows_fewer_shots() { 20_000 } else { MAX_SHOTS }
}

/// Steps that one script may take in one tick. A shot fired counts as a step.
pub(crate) const MAX_SCRIPT_STEPS: u32 = 20_000;

/// A script that runs out of steps with this many shots fired in the tick is told that it fires too many.
pub(crate) const MANY_SHOTS: u32 = 1000;

pub(crate) const MAX_CALLS: usize = 512;

/// Parameters and loop counters, over all the calls in progress.
pub(crate) const MAX_SLOTS: usize = 2048;

pub(crate) const MAX_TASKS: usize = 128;

/// Of one script, over all the files that it calls.
pub(crate) const MAX_VARIABLES: usize = 32;

/// What a request counts for, in steps.
pub(crate) const REQUEST_STEPS: u32 = 100;

/// Of a shot, where 1 is that of its kind.
pub(crate) const MAX_SIZE: f64 = 16.0;

/// Lasers with scripts or tails that are alive at once.
pub const MAX_LASERS: usize = 1000;

/// Why a script was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
// As wide as a count of steps, so that either is returned in a register.
#[repr(u32)]
pub enum LimitExceeded {
    Steps,
    Calls,
    Tasks,
    AllSteps,
    Shots,
    ShotsAtOnce,
    Variables,
    Lasers,
}

impl fmt::Display for LimitExceeded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.describe(RulesVersion::LATEST, f)
    }
}

impl LimitExceeded {
    /// Its message, with the limits of these rules.
    pub fn under(self, rules: RulesVersion) -> impl fmt::Display {
        fmt::from_fn(move |f| self.describe(rules, f))
    }

    fn describe(self, rules: RulesVersion, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "this pattern was stopped: ")?;
        match self {
            Self::Steps => write!(
                f,
                "it took over {MAX_SCRIPT_STEPS} steps in one tick; does it loop or call itself without waiting?"
            ),
            Self::Calls => write!(f, "its calls nest too deep ({MAX_CALLS} at most); does it call itself for ever?"),
            Self::Tasks => write!(f, "it runs over {MAX_TASKS} things side by side"),
            Self::Variables => write!(f, "with the patterns that it calls, it sets over {MAX_VARIABLES} variables"),
            Self::Lasers => write!(f, "it made over {MAX_LASERS} living lasers that turn, bend or fly"),
            Self::AllSteps => write!(f, "its shots together took over {} steps in one tick", max_steps(rules)),
            Self::Shots => write!(f, "it made over {} living shots; does it multiply without end?", max_shots(rules)),
            Self::ShotsAtOnce => write!(
                f,
                "it fires too many shots in one tick; fire fewer, or wait between them. A tick allows \
                 {MAX_SCRIPT_STEPS}, less one for each step and two for each pass of a loop"
            ),
        }
    }
}
