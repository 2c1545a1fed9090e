//! The interpreter: a running pattern, as plain data that can be saved at any tick.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::change::{Change, Motion};
use super::program::{Op, Program};
use super::volley::Actor;
use super::{MAX_SHOTS, MAX_STEPS, along, heading_of, mix};

/// Steps that one script may take in one tick. A shot fired counts as a step.
pub(super) const MAX_SCRIPT_STEPS: u32 = 20_000;
const MAX_CALLS: usize = 512;
/// Parameters and loop counters, over all the calls in progress.
const MAX_SLOTS: usize = 2048;
const MAX_TASKS: usize = 128;
/// Units a tick. Keeps places finite whatever a script says.
const MAX_SPEED: f64 = 1000.0;

/// Why a script was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Runaway {
    Steps,
    Calls,
    Tasks,
    AllSteps,
    Shots,
}

impl fmt::Display for Runaway {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "this pattern was stopped: ")?;
        match self {
            Self::Steps => write!(
                f,
                "it took over {MAX_SCRIPT_STEPS} steps in one tick; does it loop or call itself without waiting?"
            ),
            Self::Calls => write!(f, "its calls nest too deep ({MAX_CALLS} at most); does it call itself for ever?"),
            Self::Tasks => write!(f, "it runs over {MAX_TASKS} things side by side"),
            Self::AllSteps => write!(f, "its shots together took over {MAX_STEPS} steps in one tick"),
            Self::Shots => write!(f, "it made over {MAX_SHOTS} living shots; does it multiply without end?"),
        }
    }
}

/// What a script can see in one tick.
pub(crate) struct Surroundings<'a> {
    pub programs: &'a [Program],
    /// Each shot kind's own speed, in units a second.
    pub shot_speeds: &'a [f32],
    pub at: Vec2,
    pub target: Vec2,
    pub rank: f64,
    /// Makes every random draw give this.
    pub fixed_rand: Option<f64>,
}

impl Surroundings<'_> {
    pub(super) fn aim(&self) -> f64 {
        heading_of(self.target - self.at)
    }
}

/// A shot or a laser that a script fired.
pub(crate) struct Emission {
    pub shot: u32,
    pub at: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    /// Units a tick.
    pub speed: f32,
    pub script: Option<Script>,
    pub beam: Option<Beam>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Beam {
    /// Ticks for which it is harmless.
    pub warning: u32,
    /// Ticks for which it then burns.
    pub lasts: u32,
    pub width: f32,
}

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
    callers: SmallVec<[Frame; 2]>,
    pub slots: SmallVec<[f64; 6]>,
    /// The script's age at which this task goes on. Fractions carry over, so short waits keep pace.
    pub clock: f64,
    /// The earliest age at which it may go on, after a yield.
    not_before: u32,
    yielded: bool,
    pub last_direction: Option<f64>,
    pub last_speed: Option<f64>,
    pub changes: SmallVec<[Change; 1]>,
    id: u32,
    parent: Option<u32>,
    children: u32,
    joining: bool,
    done: bool,
}

impl Task {
    /// A task that starts at `next` and sees this one's slots.
    pub fn branch(&self, next: u32) -> Self {
        let frame = Frame { program: self.frame.program, next, base: 0 };
        Self { frame, slots: self.slots[self.frame.base as usize..].into(), ..Self::default() }
    }
}

/// What the tasks of a script share.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Body {
    pub motion: Motion,
    /// The kind fired where a step names none.
    pub shot: u32,
    /// 1, or -1 to swap left and right.
    pub hand: f64,
    pub dice: u64,
    pub pattern: u32,
    pub vanished: bool,
}

/// A pattern being run by a gun or a shot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Script {
    body: Body,
    tasks: SmallVec<[Task; 1]>,
    age: u32,
    forks: u32,
}

impl Script {
    /// Starts a pattern from its top.
    pub fn start(programs: &[Program], pattern: u32, shot: u32, heading: f64, mirrored: bool) -> Self {
        let program = &programs[pattern as usize];
        let frame = Frame { program: pattern, next: program.routines[0], base: 0 };
        let task = Task { frame, slots: program.defaults[..].into(), ..Task::default() };
        let motion = Motion { heading, speed: 1.0, drift: [0.0; 2] };
        let hand = if mirrored { -1.0 } else { 1.0 };
        Self::new(Body { motion, shot, hand, dice: 0, pattern, vanished: false }, task)
    }

    pub(super) fn new(body: Body, task: Task) -> Self {
        Self { body, tasks: SmallVec::from_buf([task]), age: 0, forks: 0 }
    }

    /// Gives the script a random stream of its own.
    pub fn seeded(mut self, seed: u64, owner: u64) -> Self {
        self.body.dice = mix(mix(seed) ^ owner);
        self
    }

    /// The pattern that the gun started, which is the one to blame.
    pub fn pattern(&self) -> u32 {
        self.body.pattern
    }

    pub fn is_done(&self) -> bool {
        self.tasks.is_empty()
    }

    pub fn has_vanished(&self) -> bool {
        self.body.vanished
    }

    pub fn direction(&self) -> Vec2 {
        along(self.body.motion.heading)
    }

    /// Units a tick.
    pub fn velocity(&self) -> Vec2 {
        let Motion { speed, drift: [x, y], .. } = self.body.motion;
        let velocity = self.direction() * speed as f32 + Vec2::new(x as f32, -y as f32);
        velocity.clamp(Vec2::splat(-MAX_SPEED as f32), Vec2::splat(MAX_SPEED as f32))
    }

    /// Runs one tick, and gives the steps it took. A runaway fires nothing and is done.
    pub fn advance(&mut self, around: &Surroundings, out: &mut Vec<Emission>) -> Result<u32, Runaway> {
        let (fired, mut steps) = (out.len(), 0);
        let result = self.run_tasks(around, out, &mut steps);
        self.age += 1;
        self.tasks.retain(|task| !task.done || !task.changes.is_empty());
        if result.is_err() || self.body.vanished {
            self.tasks.clear();
        }
        if result.is_err() {
            out.truncate(fired);
        }
        result.map(|()| steps)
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
