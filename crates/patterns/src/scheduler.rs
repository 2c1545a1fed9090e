//! Runs a script's tasks for one tick, and skips the ticks in which they all wait.

use smallvec::SmallVec;

use crate::context::ScriptContext;
use crate::fired_shot::FiredShot;
use crate::interpreter::{Stop, Turn};
use crate::limits::{MAX_TASKS, Runaway};
use crate::machine::Machine;
use crate::script::{DONE, Script};
use crate::task::Frame;

/// The most ticks that are slept in one go.
const LONGEST_SLEEP: u32 = 1 << 16;

impl Script {
    /// Runs one tick, and gives the steps it took. A runaway fires nothing and is done.
    #[inline(always)]
    pub fn advance(&mut self, around: &ScriptContext, out: &mut Vec<FiredShot>) -> Result<u32, Runaway> {
        if !self.wakes() {
            return Ok(0);
        }
        let (machine, idle) = self.parts();
        if machine.only_steers(|| around.aim()) { Ok(0) } else { machine.take_turn(around, out, idle) }
    }
}

impl Machine {
    /// Runs one tick, if all it holds is the middle of one change. Says whether it did.
    #[inline(always)]
    fn only_steers(&mut self, aim: impl Fn() -> f64) -> bool {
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
    fn take_turn(&mut self, around: &ScriptContext, out: &mut Vec<FiredShot>, idle: &mut u32) -> Result<u32, Runaway> {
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
