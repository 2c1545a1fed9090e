//! Names the step that fired a shot, so that the editor can lead from one to the other.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StepId {
    pub program: u32,
    /// An index of that program's `firing_steps`.
    pub step: u32,
}

impl StepId {
    /// Of a shot that no pattern fired.
    pub const NONE: Self = Self { program: u32::MAX, step: 0 };
}
