//! The interpreter's loop over a task's ops.

use crate::change::Channel;
use crate::context::ScriptContext;
use crate::executor::TaskExecutor;
use crate::fired_shot::FiredShot;
use crate::limits::{LimitExceeded, MAX_CALLS, MAX_SCRIPT_STEPS, MAX_SLOTS, REQUEST_STEPS};
use crate::motion::Motion;
use crate::program::{Frame, Op};
use crate::task::{SharedState, Task};

/// Why a task has stopped running.
pub(crate) enum Stop {
    Waits,
    Ends,
    /// It has forked a task that starts at this address.
    Forks(u32),
}

/// One tick of one script.
pub(crate) struct TickState<'a> {
    pub context: &'a ScriptContext<'a>,
    pub out: &'a mut Vec<FiredShot>,
    pub age: u32,
    pub steps: u32,
    /// The last change of each set of channels that the running task has begun.
    pub begun: [Option<Channel>; Channel::SETS],
}

impl Task {
    #[inline(never)]
    pub fn apply_changes(&mut self, motion: &mut Motion, now: f64, context: &ScriptContext) {
        let mut any_over = false;
        for change in self.changes.iter() {
            any_over |= !change.apply(motion, now, || context.aim());
        }
        if any_over {
            self.changes.retain(|change| change.is_running(now));
        }
    }

    /// Runs until it waits, ends or forks. `acted` is whether it has done anything in this tick.
    #[inline(always)]
    pub fn run(
        &mut self,
        shared: &mut SharedState,
        tick: &mut TickState,
        acted: &mut bool,
    ) -> Result<Stop, LimitExceeded> {
        let (context, now) = (tick.context, f64::from(tick.age));
        let mut program = &context.programs[self.frame.program as usize];
        let (mut next, mut steps) = (self.frame.next, tick.steps);
        let mut executor = TaskExecutor { shared, task: self, context };
        let stop = loop {
            steps += 1;
            if steps > MAX_SCRIPT_STEPS {
                return Err(LimitExceeded::Steps);
            }
            let op = &program.ops[next as usize];
            next += 1;
            let had_acted = std::mem::replace(acted, true);
            match op {
                Op::Wait(ticks) => {
                    executor.task.clock += executor.value(ticks).max(0.0);
                    if executor.task.clock > now + 1e-6 {
                        break Stop::Waits;
                    }
                }
                Op::Yield if had_acted => {
                    (executor.task.not_before, executor.task.yielded) = (tick.age + 1, true);
                    break Stop::Waits;
                }
                Op::Yield => {}
                Op::Loop { times, end } => match executor.count(times) {
                    0 => next = *end,
                    times => [0.0, f64::from(times)].into_iter().for_each(|slot| executor.task.slots.push(slot)),
                },
                Op::Next { start } => {
                    *acted = had_acted;
                    let task = &mut *executor.task;
                    if let [.., done, times] = &mut task.slots[..] {
                        *done += 1.0;
                        if done < times {
                            next = *start;
                        } else {
                            task.slots.drop_last(2);
                        }
                    }
                }
                Op::Jump(to) => (next, *acted) = (*to, had_acted),
                Op::Call { program: called, routine, arguments, resume } => {
                    next = *resume;
                    let mut base = executor.push_arguments(arguments);
                    let task = &mut *executor.task;
                    // BulletML loops for ever by ending an action with a call to itself.
                    if matches!(program.ops[next as usize], Op::Return) {
                        let from = std::mem::replace(&mut base, task.frame.base as usize);
                        (0..arguments.len()).for_each(|slot| task.slots.swap(from + slot, base + slot));
                        task.slots.truncate(base + arguments.len());
                    } else if task.callers.len() < MAX_CALLS && base < MAX_SLOTS {
                        task.callers.push(Frame { next, ..task.frame });
                    } else {
                        return Err(LimitExceeded::Calls);
                    }
                    program = &context.programs[*called as usize];
                    (task.frame.program, task.frame.base) = (*called, base as u32);
                    next = program.routines[*routine as usize];
                }
                Op::Return => {
                    *acted = had_acted;
                    let task = &mut *executor.task;
                    task.slots.truncate(task.frame.base as usize);
                    let Some(caller) = task.callers.pop() else { break Stop::Ends };
                    (task.frame, next, program) = (caller, caller.next, &context.programs[caller.program as usize]);
                }
                Op::Fork { end } => break Stop::Forks(std::mem::replace(&mut next, *end)),
                Op::Join => {
                    executor.task.joining = executor.task.children > 0;
                    if executor.task.joining {
                        break Stop::Waits;
                    }
                }
                Op::Prepare(overrides) => executor.prepare(overrides),
                Op::Fire(fire) => {
                    let bullet = &program.bullets[fire.bullet as usize];
                    executor.fire_bullet(fire, bullet, tick.out);
                    (next, steps) = (fire.end, steps + fire.steps + bullet.steps);
                }
                Op::Volley(volley) => steps = executor.volley(volley, tick.out, steps)?,
                Op::Laser(laser) => executor.laser(laser, tick.out),
                Op::Change(spec) => {
                    if let Some(channel) = executor.change(spec) {
                        tick.begun[channel.set()] = Some(channel);
                    }
                }
                Op::Vanish => executor.shared.vanished = true,
                Op::Set(name, value) => executor.set(name, value)?,
                Op::Unless { condition, end } => {
                    if executor.value(condition) == 0.0 {
                        next = *end;
                    }
                }
                Op::Choose { by, count } => {
                    next += ((executor.value(by) + 1e-9).floor() as i64).rem_euclid(i64::from(*count)) as u32;
                }
                Op::Leave { test, end } => {
                    if executor.passes(test) {
                        executor.task.slots.drop_last(2);
                        next = *end;
                    }
                }
                Op::NextTick => {
                    executor.task.clock = now + 1.0;
                    break Stop::Waits;
                }
                Op::Steer(step) => executor.steer(step, next - 1),
                Op::Ask(step) => {
                    executor.ask(step);
                    steps += REQUEST_STEPS;
                }
            }
        };
        (self.frame.next, tick.steps) = (next, steps);
        Ok(stop)
    }
}
