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
/// Spent tasks that a new script takes over.
const SPARE_TASKS: usize = 4;
/// The ticks for which a script that is done is idle.
pub(super) const DONE: u32 = u32::MAX;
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
    callers: Vec<Frame>,
    pub slots: Vec<f64>,
    /// The script's age at which this task goes on. Fractions carry over, so short waits keep pace.
    pub clock: f64,
    /// The earliest age at which it may go on, after a yield.
    not_before: u32,
    yielded: bool,
    pub last_direction: Option<f64>,
    pub last_speed: Option<f64>,
    pub changes: Vec<Change>,
    id: u32,
    parent: Option<u32>,
    children: u32,
    joining: bool,
    done: bool,
}

/// Why a task has stopped running.
enum Stop {
    Waits,
    Ends,
    /// It has made a task that starts here.
    Forks(u32),
}

impl Task {
    /// With enough memory for most scripts, whichever of them it is later reused for.
    #[cold]
    fn with_room() -> Self {
        let (callers, slots, changes) = (Vec::with_capacity(4), Vec::with_capacity(8), Vec::with_capacity(2));
        Self { callers, slots, changes, ..Self::default() }
    }

    /// Starts afresh, in the memory that it has.
    #[inline]
    fn restart(&mut self, frame: Frame, slots: &[f64]) {
        self.callers.clear();
        self.changes.clear();
        self.slots.clear();
        slots.iter().for_each(|slot| self.slots.push(*slot));
        (self.frame, self.clock, self.not_before, self.yielded) = (frame, 0.0, 0, false);
        (self.last_direction, self.last_speed) = (None, None);
        (self.id, self.parent, self.children, self.joining, self.done) = (0, None, 0, false, false);
    }

    /// The slots that the running routine sees.
    #[inline]
    pub fn own_slots(&self) -> &[f64] {
        &self.slots[self.frame.base as usize..]
    }

    #[inline(always)]
    fn apply_changes(&mut self, motion: &mut Motion, now: f64, around: &Surroundings) {
        let mut any_over = false;
        for change in &self.changes {
            any_over |= !change.apply(motion, now, || around.aim());
        }
        if any_over {
            self.changes.retain(|change| change.goes_on(now));
        }
    }

    /// Runs until it waits, ends or forks. `acted` is whether it has done anything in this tick.
    fn run(&mut self, body: &mut Body, turn: &mut Turn, acted: &mut bool) -> Result<Stop, Runaway> {
        let (around, now) = (turn.around, f64::from(turn.age));
        let (mut ops, mut primed) = (&around.programs[self.frame.program as usize].ops[..], (None, None));
        let (mut next, mut steps) = (self.frame.next, turn.steps);
        let mut actor = Actor { body, task: self, around };
        let stop = loop {
            steps += 1;
            if steps > MAX_SCRIPT_STEPS {
                return Err(Runaway::Steps);
            }
            let op = &ops[next as usize];
            next += 1;
            let had_acted = std::mem::replace(acted, true);
            match op {
                Op::Wait(ticks) => {
                    actor.task.clock += actor.value(ticks).max(0.0);
                    if actor.task.clock > now + 1e-6 {
                        break Stop::Waits;
                    }
                }
                Op::Yield if had_acted => {
                    (actor.task.not_before, actor.task.yielded) = (turn.age + 1, true);
                    break Stop::Waits;
                }
                Op::Yield => {}
                Op::Loop { times, end } => match actor.count(times) {
                    0 => next = *end,
                    times => [0.0, f64::from(times)].into_iter().for_each(|slot| actor.task.slots.push(slot)),
                },
                Op::Next { start } => {
                    *acted = had_acted;
                    let task = &mut *actor.task;
                    if let [.., done, times] = &mut task.slots[..] {
                        *done += 1.0;
                        if done < times {
                            next = *start;
                        } else {
                            task.slots.truncate(task.slots.len() - 2);
                        }
                    }
                }
                Op::Jump(to) => next = *to,
                Op::Call { program, routine, arguments } => {
                    let mut base = actor.task.slots.len();
                    // An argument names only slots that are there, so it can't see the arguments before it.
                    for argument in arguments {
                        let value = actor.value(argument);
                        actor.task.slots.push(value);
                    }
                    let task = &mut *actor.task;
                    // BulletML loops for ever by ending an action with a call to itself.
                    if matches!(ops[next as usize], Op::Return) {
                        let (from, to) =
                            (std::mem::replace(&mut base, task.frame.base as usize), task.frame.base as usize);
                        (0..arguments.len()).for_each(|slot| task.slots.swap(from + slot, to + slot));
                        task.slots.truncate(to + arguments.len());
                    } else if task.callers.len() < MAX_CALLS && base < MAX_SLOTS {
                        task.callers.push(Frame { next, ..task.frame });
                    } else {
                        return Err(Runaway::Calls);
                    }
                    let called = &around.programs[*program as usize];
                    (task.frame.program, task.frame.base) = (*program, base as u32);
                    (ops, next) = (&called.ops, called.routines[*routine as usize]);
                }
                Op::Return => {
                    *acted = had_acted;
                    let task = &mut *actor.task;
                    task.slots.truncate(task.frame.base as usize);
                    let Some(caller) = task.callers.pop() else { break Stop::Ends };
                    (task.frame, next, ops) = (caller, caller.next, &around.programs[caller.program as usize].ops);
                }
                Op::Fork { end } => break Stop::Forks(std::mem::replace(&mut next, *end)),
                Op::Join => {
                    actor.task.joining = actor.task.children > 0;
                    if actor.task.joining {
                        break Stop::Waits;
                    }
                }
                Op::Prime(priming) => (primed, steps) = (actor.prime(priming, (None, None)), steps + priming.steps()),
                Op::Launch(launch) => {
                    actor.launch(launch, &primed, next, turn.out);
                    (next, steps) = (launch.end, steps + launch.steps);
                }
                Op::Volley(volley) => steps = actor.volley(volley, turn.out, steps)?,
                Op::Laser(laser) => actor.laser(laser, turn.out),
                Op::Change(order) => actor.change(order),
                Op::Vanish => actor.body.vanished = true,
            }
        };
        (self.frame.next, turn.steps) = (next, steps);
        Ok(stop)
    }
}

/// One tick of one script.
struct Turn<'a> {
    around: &'a Surroundings<'a>,
    out: &'a mut Vec<Emission>,
    age: u32,
    steps: u32,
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
                task.apply_changes(&mut self.body.motion, now, turn.around);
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
