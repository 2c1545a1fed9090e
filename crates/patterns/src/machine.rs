//! A script's tasks.

use serde::{Deserialize, Serialize};

use crate::pool::{Boxed, List, pooled};
use crate::program::Frame;
use crate::task::{SharedState, Task};

/// Most have one task and need no other memory, so that waking one is one trip to main memory.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Machine {
    pub age: u32,
    /// No task resumes before this age.
    pub wake_age: u32,
    pub forks: u32,
    pub shared: SharedState,
    pub tasks: List<[Task; 1]>,
}

pooled!(Box<Boxed<Machine>>);

impl Machine {
    #[inline(always)]
    pub fn new(shared: SharedState, frame: Frame, slots: &[f64]) -> Self {
        let tasks = List::full([Task::new(frame, slots)]);
        Self { age: 0, wake_age: 0, forks: 0, shared, tasks }
    }
}
