//! Runs a script's tasks for one tick, and skips the ticks in which they all wait.

use crate::change::Channel;
use crate::context::ScriptContext;
use crate::fired_shot::FiredShot;
use crate::interpreter::{Stop, TickState};
use crate::limits::{LimitExceeded, MANY_SHOTS, MAX_TASKS};
use crate::machine::Machine;
use crate::program::Frame;
use crate::script::{DONE, Script};
use crate::task::Task;

/// The most ticks that a script skips at once.
const MAX_IDLE_TICKS: u32 = 1 << 16;

impl Script {
    /// Runs one tick, and returns the steps taken. A script that exceeds a limit fires nothing and ends.
    #[inline(always)]
    pub fn advance(&mut self, context: &ScriptContext, out: &mut Vec<FiredShot>) -> Result<u32, LimitExceeded> {
        if !self.poll_awake() {
            return Ok(0);
        }
        self.coast.stop(&mut self.machine);
        self.machine.run_tick(context, out, &mut self.idle)
    }

    /// Runs its `AtDeath` steps, for a shot that is spent or shot down, and ends it. Returns the steps taken.
    pub fn die(&mut self, context: &ScriptContext, out: &mut Vec<FiredShot>) -> Result<u32, LimitExceeded> {
        let Self { idle, coast, machine } = self;
        coast.stop(machine);
        // Its age has skipped ahead to when it would have woken.
        machine.age -= if *idle == DONE { 0 } else { *idle };
        machine.tasks.clear();
        machine.shared.vanished = true;
        machine.run_tick(context, out, idle)
    }
}

impl Machine {
    /// Runs one tick, and returns the steps taken. A script that exceeds a limit fires nothing and ends. It then skips
    /// the ticks in which nothing would happen, and sets `idle` to their number or to [`DONE`].
    #[inline(never)]
    fn run_tick(
        &mut self,
        context: &ScriptContext,
        out: &mut Vec<FiredShot>,
        idle: &mut u32,
    ) -> Result<u32, LimitExceeded> {
        let fired = out.len();
        let mut tick = TickState { context, out, age: self.age, steps: 0, begun: [None; Channel::SETS] };
        self.shared.age = self.age;
        self.shared.requests.clear();
        if self.shared.steering.is_some() {
            self.shared.begin_steering(context);
        }
        let mut steered = self.run_tasks(&mut tick).map(|()| false);
        if self.shared.steering.is_some() {
            steered = steered.and_then(|_| self.steer(&mut tick));
        }
        let mut result = steered.map(|_| tick.steps);
        self.age += 1;
        if result.is_err() || self.shared.vanished {
            self.tasks.clear();
        }
        if let Err(cause) = &mut result {
            if *cause == LimitExceeded::Steps && out.len() - fired >= MANY_SHOTS as usize {
                *cause = LimitExceeded::ShotsAtOnce;
            }
            out.truncate(fired);
            self.shared.requests.clear();
        }
        *idle = self.skip_ahead(steered == Ok(true) && !self.shared.vanished).unwrap_or(DONE);
        result
    }

    /// Drops finished tasks and skips idle ticks. Returns how many it skipped, or `None` if nothing is left to do.
    #[inline]
    fn skip_ahead(&mut self, is_steered: bool) -> Option<u32> {
        if self.tasks.iter().any(|task| task.done) {
            self.tasks.retain(|task| !task.done || !task.changes.is_empty());
        }
        let waiting = self.tasks.iter().filter(|task| !task.done && !task.joining);
        let wake_ages = waiting.map(|task| task.not_before.max((task.clock + (1.0 - 2e-6)) as u32));
        self.wake_age = wake_ages.min().unwrap_or(u32::MAX);
        let is_busy = is_steered || self.tasks.iter().any(|task| !task.changes.is_empty());
        let idle = if is_busy { 0 } else { self.wake_age.saturating_sub(self.age).min(MAX_IDLE_TICKS) };
        self.age += idle;
        (!self.tasks.is_empty() || is_steered).then_some(idle)
    }

    #[inline]
    fn run_tasks(&mut self, tick: &mut TickState) -> Result<(), LimitExceeded> {
        let (now, old) = (f64::from(self.age), self.tasks.len());
        let (mut index, mut changed) = (0, 0);
        if self.has_linked_branches(tick.context) {
            for task in &mut self.tasks[..old] {
                task.apply_changes(&mut self.shared.motion, now, tick.context);
            }
            changed = old;
        }
        while index < self.tasks.len() {
            let task = &mut self.tasks[index];
            if index == changed && index < old {
                if !task.changes.is_empty() {
                    task.apply_changes(&mut self.shared.motion, now, tick.context);
                }
                changed += 1;
            }
            let woken = if task.is_ready(self.age) { self.run_task(index, tick)? } else { None };
            index = woken.unwrap_or(index + 1);
        }
        Ok(())
    }

    /// Runs a task until it waits or ends. Returns the parent's index, if ending woke the parent.
    #[inline]
    pub fn run_task(&mut self, index: usize, tick: &mut TickState) -> Result<Option<usize>, LimitExceeded> {
        let mut acted = std::mem::take(&mut self.tasks[index].yielded) || self.age == 0;
        loop {
            let fired = tick.out.len();
            tick.begun = [None; Channel::SETS];
            let stop = self.tasks[index].run(&mut self.shared, tick, &mut acted)?;
            if self.has_linked_branches(tick.context) {
                self.tell_other_branches(index, tick, fired);
            }
            match stop {
                Stop::Waits => return Ok(None),
                Stop::Ends => return Ok(self.finish(index)),
                Stop::Forks(next) => self.fork(index, next, tick.context)?,
            }
        }
    }

    #[inline(always)]
    fn has_linked_branches(&self, context: &ScriptContext) -> bool {
        self.tasks.len() > 1 && context.programs[self.tasks[0].frame.program as usize].links_branches
    }

    /// Ends the changes that a task has replaced. If it has fired since there were `fired` shots, the tasks that wait
    /// for it take its direction.
    #[inline(never)]
    fn tell_other_branches(&mut self, index: usize, tick: &TickState, fired: usize) {
        let tasks = &mut self.tasks[..];
        for channel in tick.begun.into_iter().flatten() {
            for (_, other) in tasks.iter_mut().enumerate().filter(|(other, _)| *other != index) {
                other.changes.retain(|change| !change.channel.conflicts_with(channel));
            }
        }
        let (mut parent, direction) =
            (tasks[index].parent.filter(|_| tick.out.len() > fired), tasks[index].last_direction);
        while let Some(task) = parent.and_then(|id| tasks.iter_mut().find(|task| task.id == id)) {
            (task.last_direction, parent) = (direction, task.parent);
        }
    }

    fn fork(&mut self, index: usize, next: u32, context: &ScriptContext) -> Result<(), LimitExceeded> {
        // A task runs in this tick only if it comes after its parent.
        let is_free = |at: &usize| self.tasks[*at].done && self.tasks[*at].changes.is_empty();
        let reused = match self.tasks.len() {
            ..MAX_TASKS => None,
            _ if !self.has_linked_branches(context) => return Err(LimitExceeded::Tasks),
            all if all - (0..all).filter(is_free).count() >= MAX_TASKS => return Err(LimitExceeded::Tasks),
            all => (index + 1..all).find(is_free),
        };
        let parent = &mut self.tasks[index];
        (parent.children, self.forks) = (parent.children + 1, self.forks + 1);
        let child = Task {
            id: self.forks,
            parent: Some(parent.id),
            clock: parent.clock,
            last_direction: parent.last_direction,
            ..Task::new(Frame { next, base: 0, ..parent.frame }, parent.own_slots())
        };
        match reused {
            Some(at) => self.tasks[at] = child,
            None => self.tasks.push(child),
        }
        Ok(())
    }

    fn finish(&mut self, index: usize) -> Option<usize> {
        let task = &mut self.tasks[index];
        task.done = true;
        let (parent, clock) = (task.parent?, task.clock);
        let at = self.tasks.iter().position(|task| task.id == parent)?;
        let parent = &mut self.tasks[at];
        parent.children -= 1;
        parent.clock = parent.clock.max(clock);
        parent.joining &= parent.children > 0;
        (!parent.joining).then_some(at)
    }
}
