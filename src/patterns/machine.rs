//! The interpreter: a script's tasks, and one tick of them.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::change::{Change, Motion};
use super::program::Op;
use super::script::{Emission, Runaway, Surroundings};
use super::volley::Actor;

/// Steps that one script may take in one tick. A shot fired counts as a step.
pub(super) const MAX_SCRIPT_STEPS: u32 = 20_000;
pub(super) const MAX_CALLS: usize = 512;
/// Parameters and loop counters, over all the calls in progress.
const MAX_SLOTS: usize = 2048;
pub(super) const MAX_TASKS: usize = 128;
/// The most ticks that are slept in one go.
const LONGEST_SLEEP: u32 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Frame {
    pub program: u32,
    pub next: u32,
    /// Where this routine's slots start.
    pub base: u32,
}

/// One line of execution.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Task {
    pub frame: Frame,
    callers: SmallVec<[Frame; 4]>,
    pub slots: SmallVec<[f64; 8]>,
    /// The script's age at which this task goes on. Fractions carry over, so short waits keep pace.
    pub clock: f64,
    /// The earliest age at which it may go on, after a yield.
    not_before: u32,
    yielded: bool,
    pub last_direction: Option<f64>,
    pub last_speed: Option<f64>,
    pub changes: SmallVec<[Change; 2]>,
    id: u32,
    parent: Option<u32>,
    children: u32,
    joining: bool,
    done: bool,
}

impl Task {
    pub fn at_top(frame: Frame, slots: &[f64]) -> Self {
        Self { frame, slots: SmallVec::from_slice(slots), ..Self::default() }
    }

    /// A task that starts at `next` and sees this one's slots.
    pub fn branch(&self, next: u32) -> Self {
        let frame = Frame { program: self.frame.program, next, base: 0 };
        Self::at_top(frame, &self.slots[self.frame.base as usize..])
    }
}

/// What the tasks of a script share.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Body {
    pub motion: Motion,
    /// The kind fired where a step names none.
    pub shot: u32,
    /// 1, or -1 to swap left and right.
    pub hand: f64,
    pub dice: u64,
    pub vanished: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Machine {
    pub body: Body,
    tasks: SmallVec<[Task; 1]>,
    age: u32,
    forks: u32,
}

impl Machine {
    /// Starts afresh, in the memory that it has.
    pub fn reset(&mut self, body: Body, task: Task) {
        (self.body, self.age, self.forks) = (body, 0, 0);
        self.tasks.clear();
        self.tasks.push(task);
    }

    /// Runs one tick, and gives the steps it took. A runaway fires nothing and is done.
    pub fn advance(&mut self, around: &Surroundings, out: &mut Vec<Emission>) -> Result<u32, Runaway> {
        let (fired, mut steps) = (out.len(), 0);
        let result = self.run_tasks(around, out, &mut steps);
        self.age += 1;
        if result.is_err() || self.body.vanished {
            self.tasks.clear();
        }
        self.tasks.retain(|task| !task.done || !task.changes.is_empty());
        if result.is_err() {
            out.truncate(fired);
        }
        result.map(|()| steps)
    }

    /// Skips the ticks in which nothing would happen, and gives their number, unless it is done.
    pub fn skip_ahead(&mut self) -> Option<u32> {
        let next = |task: &Task| match task {
            _ if !task.changes.is_empty() => 0,
            Task { joining: true, .. } => u32::MAX,
            _ => task.not_before.max((task.clock + (1.0 - 2e-6)) as u32),
        };
        let idle = self.tasks.iter().map(next).min()?.saturating_sub(self.age).min(LONGEST_SLEEP);
        self.age += idle;
        Some(idle)
    }

    fn run_tasks(&mut self, around: &Surroundings, out: &mut Vec<Emission>, steps: &mut u32) -> Result<(), Runaway> {
        let (now, old) = (f64::from(self.age), self.tasks.len());
        let (mut index, mut changed) = (0, 0);
        while index < self.tasks.len() {
            let task = &mut self.tasks[index];
            if index == changed && index < old {
                task.changes.retain(|change| change.apply(&mut self.body.motion, now, || around.aim()));
                changed += 1;
            }
            let ready = !task.done && !task.joining && task.clock <= now + 1e-6 && task.not_before <= self.age;
            let woken = if ready { self.run_task(index, around, out, steps)? } else { None };
            index = woken.unwrap_or(index + 1);
        }
        Ok(())
    }

    /// Runs a task until it waits or ends. Gives the parent that its end woke, if any.
    fn run_task(
        &mut self,
        index: usize,
        around: &Surroundings,
        out: &mut Vec<Emission>,
        steps: &mut u32,
    ) -> Result<Option<usize>, Runaway> {
        let now = f64::from(self.age);
        let mut acted = std::mem::take(&mut self.tasks[index].yielded) || self.age == 0;
        let mut primed = (None, None);
        loop {
            *steps += 1;
            if *steps > MAX_SCRIPT_STEPS {
                return Err(Runaway::Steps);
            }
            let task = &mut self.tasks[index];
            let ops = &around.programs[task.frame.program as usize].ops;
            let op = &ops[task.frame.next as usize];
            task.frame.next += 1;
            acted |= !matches!(op, Op::Next { .. } | Op::Return | Op::Yield);
            let mut actor = Actor { body: &mut self.body, task, around };
            match op {
                Op::Wait(ticks) => {
                    task.clock += actor.value(ticks).max(0.0);
                    if task.clock > now + 1e-6 {
                        return Ok(None);
                    }
                }
                Op::Yield if acted => {
                    (task.not_before, task.yielded) = (self.age + 1, true);
                    return Ok(None);
                }
                Op::Yield => acted = true,
                Op::Loop { times, end } => match actor.count(times) {
                    0 => task.frame.next = *end,
                    times => task.slots.extend([0.0, f64::from(times)]),
                },
                Op::Next { start } => {
                    if let [.., done, times] = &mut task.slots[..] {
                        *done += 1.0;
                        if done < times {
                            task.frame.next = *start;
                        } else {
                            task.slots.truncate(task.slots.len() - 2);
                        }
                    }
                }
                Op::Jump(to) => task.frame.next = *to,
                Op::Call { program, routine, arguments } => {
                    let values: SmallVec<[f64; 8]> = arguments.iter().map(|expr| actor.value(expr)).collect();
                    // BulletML loops for ever by ending an action with a call to itself.
                    if matches!(ops[task.frame.next as usize], Op::Return) {
                        task.slots.truncate(task.frame.base as usize);
                    } else if task.callers.len() < MAX_CALLS && task.slots.len() < MAX_SLOTS {
                        task.callers.push(task.frame);
                    } else {
                        return Err(Runaway::Calls);
                    }
                    let next = around.programs[*program as usize].routines[*routine as usize];
                    task.frame = Frame { program: *program, next, base: task.slots.len() as u32 };
                    task.slots.extend(values);
                }
                Op::Return => {
                    task.slots.truncate(task.frame.base as usize);
                    match task.callers.pop() {
                        Some(caller) => task.frame = caller,
                        None => return Ok(self.finish(index)),
                    }
                }
                Op::Fork { end } => {
                    self.forks += 1;
                    let child = Task {
                        id: self.forks,
                        parent: Some(task.id),
                        clock: task.clock,
                        last_direction: task.last_direction,
                        ..task.branch(task.frame.next)
                    };
                    task.frame.next = *end;
                    task.children += 1;
                    if self.tasks.len() >= MAX_TASKS {
                        return Err(Runaway::Tasks);
                    }
                    self.tasks.push(child);
                }
                Op::Join => {
                    task.joining = task.children > 0;
                    if task.joining {
                        return Ok(None);
                    }
                }
                Op::Prime => primed = (None, None),
                Op::PrimeSpeed(amount) => primed.0 = Some(actor.next_speed(amount)),
                Op::PrimeDirection(direction) => primed.1 = Some(actor.next_direction(direction)),
                Op::Launch { then } => out.push(actor.launch(primed, *then)),
                Op::Volley(volley) => actor.volley(volley, out, steps)?,
                Op::Laser(laser) => out.push(actor.laser(laser)),
                Op::Change(order) => actor.change(order),
                Op::Vanish => self.body.vanished = true,
            }
        }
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
