//! One line of a script's execution, and the interpreter's loop over its ops.

use serde::{Deserialize, Serialize};

use super::change::{Change, Motion};
use super::program::Op;
use super::script::{Emission, Runaway, Surroundings};
use super::volley::Actor;

/// Steps that one script may take in one tick. A shot fired counts as a step.
pub(super) const MAX_SCRIPT_STEPS: u32 = 20_000;
pub(super) const MAX_CALLS: usize = 512;
/// Parameters and loop counters, over all the calls in progress.
const MAX_SLOTS: usize = 2048;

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
    pub not_before: u32,
    pub yielded: bool,
    pub last_direction: Option<f64>,
    pub last_speed: Option<f64>,
    pub changes: Vec<Change>,
    pub id: u32,
    pub parent: Option<u32>,
    pub children: u32,
    pub joining: bool,
    pub done: bool,
}

/// Why a task has stopped running.
pub(super) enum Stop {
    Waits,
    Ends,
    /// It has made a task that starts here.
    Forks(u32),
}

impl Task {
    /// With enough memory for most scripts, whichever of them it is later reused for.
    #[cold]
    pub fn with_room() -> Self {
        let (callers, slots, changes) = (Vec::with_capacity(4), Vec::with_capacity(8), Vec::with_capacity(2));
        Self { callers, slots, changes, ..Self::default() }
    }

    /// Starts afresh, in the memory that it has.
    #[inline]
    pub fn restart(&mut self, frame: Frame, slots: &[f64]) {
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

    #[inline(never)]
    pub fn apply_changes(&mut self, motion: &mut Motion, now: f64, around: &Surroundings) {
        let mut any_over = false;
        for change in &self.changes {
            any_over |= !change.apply(motion, now, || around.aim());
        }
        if any_over {
            self.changes.retain(|change| change.goes_on(now));
        }
    }

    /// Runs until it waits, ends or forks. `acted` is whether it has done anything in this tick.
    #[inline(always)]
    pub fn run(&mut self, body: &mut Body, turn: &mut Turn, acted: &mut bool) -> Result<Stop, Runaway> {
        let (around, now) = (turn.around, f64::from(turn.age));
        let mut program = &around.programs[self.frame.program as usize];
        let (mut next, mut steps) = (self.frame.next, turn.steps);
        let mut actor = Actor { body, task: self, around };
        let stop = loop {
            steps += 1;
            if steps > MAX_SCRIPT_STEPS {
                return Err(Runaway::Steps);
            }
            let op = &program.ops[next as usize];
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
                Op::Call { program: called, routine, arguments } => {
                    let mut base = actor.pass(arguments);
                    let task = &mut *actor.task;
                    // BulletML loops for ever by ending an action with a call to itself.
                    if matches!(program.ops[next as usize], Op::Return) {
                        let from = std::mem::replace(&mut base, task.frame.base as usize);
                        (0..arguments.len()).for_each(|slot| task.slots.swap(from + slot, base + slot));
                        task.slots.truncate(base + arguments.len());
                    } else if task.callers.len() < MAX_CALLS && base < MAX_SLOTS {
                        task.callers.push(Frame { next, ..task.frame });
                    } else {
                        return Err(Runaway::Calls);
                    }
                    program = &around.programs[*called as usize];
                    (task.frame.program, task.frame.base) = (*called, base as u32);
                    next = program.routines[*routine as usize];
                }
                Op::Return => {
                    *acted = had_acted;
                    let task = &mut *actor.task;
                    task.slots.truncate(task.frame.base as usize);
                    let Some(caller) = task.callers.pop() else { break Stop::Ends };
                    (task.frame, next, program) = (caller, caller.next, &around.programs[caller.program as usize]);
                }
                Op::Fork { end } => break Stop::Forks(std::mem::replace(&mut next, *end)),
                Op::Join => {
                    actor.task.joining = actor.task.children > 0;
                    if actor.task.joining {
                        break Stop::Waits;
                    }
                }
                Op::Fire(fire) => {
                    let bullet = &program.bullets[fire.bullet as usize];
                    actor.launch(fire, bullet, turn.out);
                    (next, steps) = (fire.end, steps + fire.steps + bullet.steps);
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
pub(super) struct Turn<'a> {
    pub around: &'a Surroundings<'a>,
    pub out: &'a mut Vec<Emission>,
    pub age: u32,
    pub steps: u32,
}

/// What the tasks of a script share.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Body {
    pub motion: Motion,
    /// The kind fired where a step names none.
    pub shot: u32,
    /// 1, or -1 to swap left and right.
    pub mirror_sign: f64,
    pub dice: u64,
    pub vanished: bool,
}
