//! A script's tasks, and one tick of them.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::change::Change;
use super::script::{Emission, Runaway, Surroundings};
use super::task::{Body, Frame, Stop, Task, Turn};

pub(super) const MAX_TASKS: usize = 128;
/// Spent tasks that a new script takes over.
const SPARE_TASKS: usize = 4;
/// The ticks for which a script that is done is idle.
pub(super) const DONE: u32 = u32::MAX;
/// The most ticks that are slept in one go.
const LONGEST_SLEEP: u32 = 1 << 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Machine {
    pub body: Body,
    /// Those past `running` are spent, and kept for their memory.
    tasks: Vec<Task>,
    running: usize,
    age: u32,
    /// No task goes on before this age.
    next_turn: u32,
    /// A copy of the one change that is running, if just one is. Until the next turn, a tick is only that.
    only_change: Option<Change>,
    forks: u32,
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
    fn add_task(&mut self, frame: Frame, slots: &[f64]) -> &mut Task {
        if self.running == self.tasks.len() {
            self.tasks.reserve_exact(1);
            self.tasks.push(Task::with_room());
        }
        let task = &mut self.tasks[self.running];
        self.running += 1;
        task.restart(frame, slots);
        task
    }

    /// The ticks from its age until a task may go on. Before that it only steers.
    pub fn until_next_turn(&self) -> u32 {
        self.next_turn.saturating_sub(self.age)
    }

    /// Runs one tick, if all it holds is the middle of one change. Says whether it did.
    #[inline(always)]
    pub fn only_steers(&mut self, aim: impl Fn() -> f64) -> bool {
        let Some(change) = &self.only_change else { return false };
        let steers = self.age < self.next_turn && change.goes_on(self.age.into());
        if steers {
            change.apply(&mut self.body.motion, self.age.into(), aim);
            self.age += 1;
        }
        steers
    }

    /// Runs one tick, and gives the steps it took. A runaway fires nothing and is done.
    /// It then skips the ticks in which nothing would happen, and sets `idle` to their number or to [`DONE`].
    #[inline(never)]
    pub fn take_turn(
        &mut self,
        around: &Surroundings,
        out: &mut Vec<Emission>,
        idle: &mut u32,
    ) -> Result<u32, Runaway> {
        let fired = out.len();
        let mut turn = Turn { around, out, age: self.age, steps: 0 };
        let result = self.run_tasks(&mut turn).map(|()| turn.steps);
        self.age += 1;
        if result.is_err() || self.body.vanished {
            self.running = 0;
        }
        if result.is_err() {
            out.truncate(fired);
        }
        *idle = self.skip_ahead().unwrap_or(DONE);
        result
    }

    /// Drops the spent tasks too.
    #[inline]
    fn skip_ahead(&mut self) -> Option<u32> {
        let (tasks, mut kept) = (&mut self.tasks[..self.running], 0);
        let (mut next_turn, mut changes) = (u32::MAX, 0);
        for index in 0..tasks.len() {
            let task = &tasks[index];
            if let [change, ..] = &task.changes[..] {
                (self.only_change, changes) = (Some(*change), changes + task.changes.len());
            }
            if task.done && task.changes.is_empty() {
                continue;
            } else if !task.done && !task.joining {
                next_turn = next_turn.min(task.not_before.max((task.clock + (1.0 - 2e-6)) as u32));
            }
            if kept < index {
                tasks.swap(kept, index);
            }
            kept += 1;
        }
        self.only_change.take_if(|_| changes != 1);
        let idle = if changes > 0 { 0 } else { next_turn.saturating_sub(self.age).min(LONGEST_SLEEP) };
        (self.running, self.age, self.next_turn) = (kept, self.age + idle, next_turn);
        (kept > 0).then_some(idle)
    }

    #[inline]
    fn run_tasks(&mut self, turn: &mut Turn) -> Result<(), Runaway> {
        let (now, old) = (f64::from(self.age), self.running);
        let (mut index, mut changed) = (0, 0);
        while index < self.running {
            let task = &mut self.tasks[index];
            if index == changed && index < old {
                if !task.changes.is_empty() {
                    task.apply_changes(&mut self.body.motion, now, turn.around);
                }
                changed += 1;
            }
            let ready = task.clock <= now + 1e-6 && !task.done && !task.joining && task.not_before <= self.age;
            let woken = if ready { self.run_task(index, turn)? } else { None };
            index = woken.unwrap_or(index + 1);
        }
        Ok(())
    }

    /// Runs a task until it waits or ends. Gives the parent that its end woke, if any.
    #[inline]
    fn run_task(&mut self, index: usize, turn: &mut Turn) -> Result<Option<usize>, Runaway> {
        let mut acted = std::mem::take(&mut self.tasks[index].yielded) || self.age == 0;
        loop {
            match self.tasks[index].run(&mut self.body, turn, &mut acted)? {
                Stop::Waits => return Ok(None),
                Stop::Ends => return Ok(self.finish(index)),
                Stop::Forks(_) if self.running >= MAX_TASKS => return Err(Runaway::Tasks),
                Stop::Forks(next) => self.fork(index, next),
            }
        }
    }

    fn fork(&mut self, index: usize, next: u32) {
        let parent = &mut self.tasks[index];
        (parent.children, self.forks) = (parent.children + 1, self.forks + 1);
        let (frame, slots) =
            (Frame { next, base: 0, ..parent.frame }, SmallVec::<[_; 8]>::from_slice(parent.own_slots()));
        let inherited = (self.forks, Some(parent.id), parent.clock, parent.last_direction);
        let child = self.add_task(frame, &slots);
        (child.id, child.parent, child.clock, child.last_direction) = inherited;
    }

    fn finish(&mut self, index: usize) -> Option<usize> {
        let task = &mut self.tasks[index];
        task.done = true;
        let (parent, clock) = (task.parent?, task.clock);
        let at = self.tasks[..self.running].iter().position(|task| task.id == parent)?;
        let parent = &mut self.tasks[at];
        parent.children -= 1;
        parent.clock = parent.clock.max(clock);
        parent.joining &= parent.children > 0;
        (!parent.joining).then_some(at)
    }
}
