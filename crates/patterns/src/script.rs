//! A running pattern, as plain data that can be saved at any tick.

use std::cell::RefCell;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::change::Motion;
use crate::machine::Machine;
use crate::program::Program;
use crate::task::{Frame, SharedState};
use crate::{MAX_SHOTS, heading_vector, mix};

/// The value of `idle` for a script that has finished.
pub(crate) const DONE: u32 = u32::MAX;
const HAS_STATE: &str = "a script has its state until it is dropped";
/// Units a tick. Keeps positions finite whatever a script does.
const MAX_SPEED: f64 = 1000.0;

/// A pattern being run by a gun or a shot. Most ticks it is waiting, and its machine isn't touched.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    /// Ticks for which it has yet to wait, or [`DONE`].
    idle: u32,
    /// Taken only when the script is dropped.
    state: Option<Box<State>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct State {
    machine: Machine,
    /// Caches a heading's unit vector, so that a change of speed computes no sine.
    facing: (f64, Vec2),
}

thread_local! {
    /// The memory of dropped scripts, so that new ones allocate nothing. It holds no state of a run.
    #[expect(clippy::vec_box, reason = "the boxes are what is kept")]
    static STATE_POOL: RefCell<Vec<Box<State>>> = const { RefCell::new(Vec::new()) };
}

impl Drop for Script {
    fn drop(&mut self) {
        // The pool is already destroyed if the thread is exiting.
        _ = STATE_POOL.try_with(|pool| {
            let mut pool = pool.borrow_mut();
            if pool.len() < MAX_SHOTS {
                pool.extend(self.state.take());
            }
        });
    }
}

impl Script {
    /// Starts a pattern from its first step.
    pub fn start(programs: &[Program], pattern: u32, shot: u32, heading: f64, mirrored: bool) -> Self {
        let program = &programs[pattern as usize];
        let frame = Frame { program: pattern, next: program.routines[0], base: 0 };
        let motion = Motion { heading, speed: 1.0, drift: [0.0; 2] };
        let mirror_sign = if mirrored { -1.0 } else { 1.0 };
        Self::new(
            SharedState { motion, shot, mirror_sign, rng_state: 0, vanished: false },
            (0.0, Vec2::Y),
            frame,
            &program.defaults,
        )
    }

    /// `facing` is any heading and its vector.
    #[inline]
    pub(crate) fn new(shared: SharedState, facing: (f64, Vec2), frame: Frame, slots: &[f64]) -> Self {
        let mut state = STATE_POOL.with_borrow_mut(Vec::pop).unwrap_or_default();
        state.machine.restart(shared, frame, slots);
        state.facing = facing;
        Self { idle: 0, state: Some(state) }
    }

    #[inline]
    fn state(&self) -> &State {
        self.state.as_ref().expect(HAS_STATE)
    }

    #[inline]
    fn state_mut(&mut self) -> &mut State {
        self.state.as_mut().expect(HAS_STATE)
    }

    /// Gives the script a random stream of its own.
    #[inline]
    pub fn seeded(mut self, seed: u64, owner: u64) -> Self {
        self.state_mut().machine.shared.rng_state = mix(mix(seed) ^ owner);
        self
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.idle == DONE
    }

    #[inline]
    pub fn has_vanished(&self) -> bool {
        self.is_done() && self.state().machine.shared.vanished
    }

    /// Its owner's velocity in units a tick, and the way it points.
    #[inline(always)]
    pub(crate) fn velocity_and_direction(&mut self) -> (Vec2, Vec2) {
        let State { machine, facing } = self.state_mut();
        let Motion { heading, speed, drift: [x, y] } = machine.shared.motion;
        if facing.0 != heading {
            *facing = (heading, heading_vector(heading));
        }
        let velocity = facing.1 * speed as f32 + Vec2::new(x as f32, -y as f32);
        (velocity.clamp(Vec2::splat(-MAX_SPEED as f32), Vec2::splat(MAX_SPEED as f32)), facing.1)
    }

    /// Whether the script must run in this tick. If not, this counts down its wait.
    #[inline]
    pub(crate) fn poll_awake(&mut self) -> bool {
        let sleeps = self.idle > 0;
        self.idle -= u32::from(sleeps && !self.is_done());
        !sleeps
    }

    /// Its machine, and the ticks for which it has yet to wait.
    #[inline]
    pub(crate) fn machine_and_idle(&mut self) -> (&mut Machine, &mut u32) {
        (&mut self.state.as_mut().expect(HAS_STATE).machine, &mut self.idle)
    }
}
