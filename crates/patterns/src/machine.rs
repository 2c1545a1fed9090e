//! A script's tasks.

use serde::{Deserialize, Serialize};

use crate::change::Change;
use crate::task::{Body, Frame, Task};

/// Spent tasks that a new script takes over.
const SPARE_TASKS: usize = 4;
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Machine {
    pub body: Body,
    /// Those past `running` are spent, and kept for their memory.
    pub tasks: Vec<Task>,
    pub running: usize,
    pub age: u32,
    /// No task goes on before this age.
    pub next_turn: u32,
    /// A copy of the one change that is running, if just one is. Until the next turn, a tick is only that.
    pub only_change: Option<Change>,
    pub forks: u32,
}

impl Machine {
    /// Starts afresh, in the memory that it has.
    #[inline]
    pub fn restart(&mut self, body: Body, frame: Frame, slots: &[f64]) {
        (self.body, self.age, self.next_turn, self.forks, self.running) = (body, 0, 0, 0, 0);
        self.tasks.truncate(SPARE_TASKS);
        self.add_task(frame, slots);
    }

    #[inline]
    pub fn add_task(&mut self, frame: Frame, slots: &[f64]) -> &mut Task {
        if self.running == self.tasks.len() {
            self.tasks.reserve_exact(1);
            self.tasks.push(Task::with_room());
        }
        let task = &mut self.tasks[self.running];
        self.running += 1;
        task.restart(frame, slots);
        task
    }
}
