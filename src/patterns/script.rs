//! A running pattern, as plain data that can be saved at any tick.

use std::cell::RefCell;
use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::change::Motion;
use super::machine::{DONE, MAX_TASKS, Machine};
use super::program::Program;
use super::task::{Body, Frame, MAX_CALLS, MAX_SCRIPT_STEPS};
use super::{MAX_SHOTS, MAX_STEPS, along, heading_of, mix};

const HAS_STATE: &str = "a script has its state until it is dropped";
/// Units a tick. Keeps places finite whatever a script says.
const MAX_SPEED: f64 = 1000.0;

/// Why a script was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
// As wide as a count of steps, so that either is returned in a register.
#[repr(u32)]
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
    #[inline(never)]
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

impl Emission {
    pub(super) const BLANK: Self =
        Self { shot: 0, at: Vec2::ZERO, direction: Vec2::ZERO, speed: 0.0, script: None, beam: None };
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Beam {
    /// Ticks for which it is harmless.
    pub warning: u32,
    /// Ticks for which it then burns.
    pub lasts: u32,
    pub width: f32,
}

/// A pattern being run by a gun or a shot. Most ticks it is waiting, and its machine isn't touched.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Script {
    /// Ticks for which it has yet to wait, or [`DONE`].
    idle: u32,
    /// Taken only when the script is dropped.
    state: Option<Box<State>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct State {
    machine: Machine,
    /// A heading and its vector, since a change of speed needs no new sine.
    facing: (f64, Vec2),
}

thread_local! {
    /// The memory of dropped scripts, so that new ones allocate nothing. It holds no state of a run.
    #[expect(clippy::vec_box, reason = "the boxes are what is kept")]
    static SPARE: RefCell<Vec<Box<State>>> = const { RefCell::new(Vec::new()) };
}

impl Drop for Script {
    fn drop(&mut self) {
        // A thread that is ending has no spares any more.
        _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            if spare.len() < MAX_SHOTS {
                spare.extend(self.state.take());
            }
        });
    }
}

impl Script {
    /// Starts a pattern from its top.
    pub fn start(programs: &[Program], pattern: u32, shot: u32, heading: f64, mirrored: bool) -> Self {
        let program = &programs[pattern as usize];
        let frame = Frame { program: pattern, next: program.routines[0], base: 0 };
        let motion = Motion { heading, speed: 1.0, drift: [0.0; 2] };
        let mirror_sign = if mirrored { -1.0 } else { 1.0 };
        Self::new(
            Body { motion, shot, mirror_sign, dice: 0, vanished: false },
            (0.0, Vec2::Y),
            frame,
            &program.defaults,
        )
    }

    /// `facing` is any heading and its vector.
    #[inline]
    pub(super) fn new(body: Body, facing: (f64, Vec2), frame: Frame, slots: &[f64]) -> Self {
        let mut state = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        state.machine.restart(body, frame, slots);
        state.facing = facing;
        Self { idle: 0, state: Some(state) }
    }

    fn state(&self) -> &State {
        self.state.as_ref().expect(HAS_STATE)
    }

    fn state_mut(&mut self) -> &mut State {
        self.state.as_mut().expect(HAS_STATE)
    }

    /// Gives the script a random stream of its own.
    #[inline]
    pub fn seeded(mut self, seed: u64, owner: u64) -> Self {
        self.state_mut().machine.body.dice = mix(mix(seed) ^ owner);
        self
    }

    pub fn is_done(&self) -> bool {
        self.idle == DONE
    }

    pub fn has_vanished(&self) -> bool {
        self.is_done() && self.state().machine.body.vanished
    }

    /// Its owner's velocity in units a tick, and the way it points.
    #[inline(always)]
    pub fn course(&mut self) -> (Vec2, Vec2) {
        let State { machine, facing } = self.state_mut();
        let Motion { heading, speed, drift: [x, y] } = machine.body.motion;
        if facing.0 != heading {
            *facing = (heading, along(heading));
        }
        let velocity = facing.1 * speed as f32 + Vec2::new(x as f32, -y as f32);
        (velocity.clamp(Vec2::splat(-MAX_SPEED as f32), Vec2::splat(MAX_SPEED as f32)), facing.1)
    }

    /// Whether it has something to do in this tick. If not, the tick has passed for it.
    #[inline]
    pub fn wakes(&mut self) -> bool {
        !self.sleeps(1)
    }

    /// Ticks in which it will at most steer its owner: it won't fire or vanish.
    #[inline]
    pub fn quiet(&self) -> u32 {
        if self.idle > 0 { self.idle } else { self.state().machine.until_next_turn() }
    }

    /// Lets these ticks pass, if it has nothing to do in them. Says whether it did.
    #[inline]
    pub fn sleeps(&mut self, ticks: u32) -> bool {
        let sleeps = self.idle >= ticks;
        self.idle -= if sleeps && !self.is_done() { ticks } else { 0 };
        sleeps
    }

    /// Runs a tick that is [`Self::quiet`], and says whether its course may have changed.
    #[inline(always)]
    pub fn steer<'a>(&mut self, around: impl Fn() -> Surroundings<'a>) -> bool {
        let wakes = self.wakes();
        if wakes && !self.state_mut().machine.only_steers(|| around().aim()) {
            // No task goes on, so none fires or runs away.
            _ = self.advance(&around(), &mut Vec::new());
        }
        wakes
    }

    /// Runs one tick, and gives the steps it took. A runaway fires nothing and is done.
    #[inline(always)]
    pub fn advance(&mut self, around: &Surroundings, out: &mut Vec<Emission>) -> Result<u32, Runaway> {
        if !self.wakes() {
            return Ok(0);
        }
        let machine = &mut self.state.as_mut().expect(HAS_STATE).machine;
        if machine.only_steers(|| around.aim()) { Ok(0) } else { machine.take_turn(around, out, &mut self.idle) }
    }
}
