//! Runs one pattern alone, from an emitter fixed at the origin.

use glam::Vec2;

use crate::context::ScriptContext;
use crate::fired_shot::{Beam, FiredShot};
use crate::flight::ShotFlight;
use crate::limits::{LimitExceeded, MAX_SHOTS, MAX_STEPS};
use crate::program::Program;
use crate::script::Script;

pub struct SandboxShot {
    /// From 1, in the order of firing.
    pub number: u64,
    pub kind: u32,
    pub flight: ShotFlight,
    /// For a laser: its timing, and the tick in which it was fired.
    pub beam: Option<(Beam, u32)>,
    script: Option<Script>,
}

pub struct Sandbox {
    pub tick: u32,
    /// The living shots, in the order of firing.
    pub shots: Vec<SandboxShot>,
    /// How many have been fired.
    pub fired: u64,
    pub target: Vec2,
    pub rank: f64,
    /// Makes every random draw give this.
    pub fixed_rand: Option<f64>,
    /// Shots farther than this from the emitter on either axis are dropped.
    pub reach: f32,
    emitter: Option<Script>,
    new_shots: Vec<FiredShot>,
}

impl Sandbox {
    /// With no pattern.
    pub fn empty() -> Self {
        Self {
            tick: 0,
            shots: Vec::new(),
            fired: 0,
            target: Vec2::new(0.0, -300.0),
            rank: 0.5,
            fixed_rand: None,
            reach: f32::INFINITY,
            emitter: None,
            new_shots: Vec::new(),
        }
    }

    /// Restarts with a pattern, keeping the settings and reusing the memory.
    pub fn start(&mut self, programs: &[Program], pattern: u32, shot: u32) {
        self.shots.clear();
        (self.tick, self.fired) = (0, 0);
        self.fire_again(programs, pattern, shot);
    }

    /// Starts the emitter anew, as a gun does after its reload.
    pub fn fire_again(&mut self, programs: &[Program], pattern: u32, shot: u32) {
        self.emitter = Some(Script::start(programs, pattern, shot, 180.0, false).seeded(self.tick.into(), 0));
    }

    pub fn emitter_is_done(&self) -> bool {
        self.emitter.as_ref().is_none_or(Script::is_done)
    }

    /// Runs one tick. `shot_speeds` has each kind's own speed, in units a second.
    pub fn step(&mut self, programs: &[Program], shot_speeds: &[f32]) -> Result<(), LimitExceeded> {
        self.tick += 1;
        self.new_shots.clear();
        let Self { tick, target, rank, fixed_rand, reach, .. } = *self;
        let context = |at| ScriptContext { programs, shot_speeds, at, target, rank, fixed_rand };
        if let Some(emitter) = &mut self.emitter {
            emitter.advance(&context(Vec2::ZERO), &mut self.new_shots)?;
        }
        // As in play, the shots have a budget of their own.
        let mut steps = 0;
        let is_over = |shot: &SandboxShot| {
            shot.flight.at.abs().max_element() > reach
                || shot.script.as_ref().is_some_and(Script::has_vanished)
                || shot.beam.is_some_and(|(beam, born)| tick >= born + beam.warning + beam.lasts)
        };
        let mut any_over = false;
        for shot in &mut self.shots {
            steps += shot.flight.step(shot.script.as_mut(), context, &mut self.new_shots).unwrap_or(Ok(0))?;
            if steps > MAX_STEPS {
                return Err(LimitExceeded::AllSteps);
            }
            any_over |= is_over(shot);
        }
        if any_over {
            self.shots.retain(|shot| !is_over(shot));
        }
        self.add_new_shots()
    }

    fn add_new_shots(&mut self) -> Result<(), LimitExceeded> {
        if self.shots.len() + self.new_shots.len() > MAX_SHOTS {
            return Err(LimitExceeded::Shots);
        }
        for fired_shot in &mut self.new_shots {
            self.fired += 1;
            self.shots.push(SandboxShot {
                number: self.fired,
                kind: fired_shot.shot,
                flight: ShotFlight::of(fired_shot),
                beam: fired_shot.beam.map(|beam| (beam, self.tick)),
                script: fired_shot.script.take().map(|script| script.seeded(0, self.fired)),
            });
        }
        Ok(())
    }
}
