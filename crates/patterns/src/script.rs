//! A running pattern, as plain data that can be saved at any tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::coast::Coast;
use crate::machine::Machine;
use crate::mix;
use crate::motion::{Look, Motion};
use crate::pool::PooledBox;
use crate::program::{Frame, Program};
use crate::request::Request;
use crate::surroundings::Surroundings;
use crate::task::SharedState;

/// The value of `idle` for a script that has finished.
pub(crate) const DONE: u32 = u32::MAX;

/// A pattern being run by a gun or a shot. Most ticks it is waiting or coasting, and its machine isn't touched.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C)]
pub struct Script {
    /// Ticks for which it has yet to wait, or [`DONE`].
    pub(crate) idle: u32,
    pub(crate) machine: PooledBox<Machine>,
    pub(crate) coast: Coast,
}

impl Script {
    /// Starts a pattern from its first step.
    pub fn start(programs: &[Program], pattern: u32, shot: u32, heading: f64, mirrored: bool) -> Self {
        let program = &programs[pattern as usize];
        let frame = Frame { program: pattern, next: program.routines[0], base: 0 };
        let motion = Motion::new(heading, 1.0);
        let mirror_sign = if mirrored { -1.0 } else { 1.0 };
        Self::new(
            SharedState { motion, shot, mirror_sign, ..SharedState::default() },
            (0.0, Vec2::Y),
            frame,
            &program.defaults,
        )
    }

    /// `facing` is any heading and its vector.
    #[inline(always)]
    pub(crate) fn new(shared: SharedState, facing: (f64, Vec2), frame: Frame, slots: &[f64]) -> Self {
        Self { idle: 0, machine: PooledBox::new(Machine::new(shared, frame, slots)), coast: Coast::new(facing) }
    }

    /// One with no steps, for a shot that only needs what scripted shots have.
    pub fn finished() -> Self {
        let mut script = Self::new(SharedState::default(), (0.0, Vec2::Y), Frame::default(), &[]);
        (script.idle, script.machine.shared.motion) = (DONE, Motion::new(0.0, 0.0));
        script
    }

    /// Says which plane's gun runs it, the plane that this is a part of, and how often the gun has run it before.
    pub fn of_plane(mut self, plane: u64, group: u64, runs: u32) -> Self {
        let owner = &mut self.machine.shared.owner;
        (owner.plane, owner.group, owner.runs) = (plane, group, runs);
        self
    }

    /// Makes `Ahead` turn as its plane does from this tilt on.
    pub fn turning_from(mut self, tilt: Vec2) -> Self {
        self.machine.shared.steering_mut().first_tilt = Some(tilt);
        self
    }

    /// Gives the script the number of its plane or shot, and a random stream of its own.
    #[inline]
    pub fn seeded(mut self, seed: u64, owner: u64) -> Self {
        let shared = &mut self.machine.shared;
        (shared.rng_state, shared.owner.id) = (mix(mix(seed) ^ owner), owner);
        self
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.idle == DONE
    }

    #[inline]
    pub fn has_vanished(&self) -> bool {
        self.is_done() && self.machine.shared.vanished
    }

    /// Its shot's present kind and look.
    #[inline]
    pub fn look(&self) -> (u32, Look) {
        let shared = &self.machine.shared;
        (shared.shot, Look { size: shared.motion.size, tint: shared.tint, bend: shared.motion.bend })
    }

    /// The plane whose signals it hears.
    pub fn group(&self) -> u64 {
        self.machine.shared.owner.group
    }

    /// How far its shot jumped in the last tick that it ran, as at an edge that wraps.
    #[inline]
    pub fn jump(&self) -> Vec2 {
        self.machine.shared.motion.jump
    }

    pub fn has_death_steps(&self) -> bool {
        self.machine.shared.steering.as_ref().is_some_and(|steering| steering.at_death.is_some())
    }

    /// Whether it asked for anything in the last tick that it ran.
    #[inline]
    pub fn has_requests(&self) -> bool {
        !self.machine.shared.requests.is_empty()
    }

    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        self.machine.shared.requests.drain(..)
    }

    /// Starts to bring into the processor's cache what a tick of coasting reads.
    #[inline]
    pub fn prefetch_coast(&self) {
        self.coast.prefetch();
    }

    /// Starts to bring its machine into the processor's cache, for a script that is about to wake.
    #[inline]
    pub fn prefetch(&self) {
        self.machine.prefetch();
    }

    /// The same for what its machine points to, once that has come.
    #[inline]
    pub fn prefetch_steering(&self) {
        self.machine.shared.steering.iter().for_each(PooledBox::prefetch);
    }

    /// For how many of the coming ticks its shot certainly flies straight on from `at`, and it does nothing. The caller
    /// may move the shot itself for those, and then [`Self::skip`] them.
    #[inline]
    pub fn straight_ticks(&self, at: Vec2, field: &Surroundings) -> u32 {
        if self.idle > 0 { self.idle } else { self.coast.straight_ticks(at, field) }
    }

    #[inline]
    pub fn skip(&mut self, ticks: u32) {
        match self.idle {
            DONE => {}
            0 => self.coast.skip(ticks),
            _ => self.idle -= ticks,
        }
    }

    /// Whether the script must run in this tick. If not, this counts down its wait.
    #[inline]
    pub(crate) fn poll_awake(&mut self) -> bool {
        let sleeps = self.idle > 0;
        self.idle -= u32::from(sleeps && !self.is_done());
        !sleeps
    }
}
