//! The interpreter's loop over a task's ops.

use crate::actor::Actor;
use crate::change::Motion;
use crate::context::ScriptContext;
use crate::fired_shot::FiredShot;
use crate::limits::{MAX_CALLS, MAX_SCRIPT_STEPS, MAX_SLOTS, Runaway};
use crate::program::Op;
use crate::task::{Body, Frame, Task};

/// Why a task has stopped running.
pub(crate) enum Stop {
    Waits,
    Ends,
    /// It has made a task that starts here.
    Forks(u32),
}

/// One tick of one script.
pub(crate) struct Turn<'a> {
    pub around: &'a ScriptContext<'a>,
    pub out: &'a mut Vec<FiredShot>,
    pub age: u32,
    pub steps: u32,
}

impl Task {
    #[inline(never)]
    pub fn apply_changes(&mut self, motion: &mut Motion, now: f64, around: &ScriptContext) {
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
