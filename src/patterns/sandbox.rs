//! Runs one pattern alone, from an emitter fixed at the origin.

use glam::Vec2;

use super::{Beam, Emission, MAX_SHOTS, MAX_STEPS, Program, Runaway, Script, Surroundings};

pub(crate) struct LoneShot {
    pub number: u64,
    pub kind: u32,
    pub at: Vec2,
    pub direction: Vec2,
    velocity: Vec2,
    script: Option<Script>,
    /// For a laser: its timing, and the tick in which it was fired.
    pub beam: Option<(Beam, u32)>,
    /// The tick in which it vanishes or burns out.
    ends: u32,
}

impl LoneShot {
    fn is_done(&self, tick: u32, reach: f32) -> bool {
        tick >= self.ends || self.at.x.abs() > reach || self.at.y.abs() > reach
    }
}

pub(crate) struct Sandbox {
    pub tick: u32,
    pub shots: Vec<LoneShot>,
    pub target: Vec2,
    pub rank: f64,
    pub fixed_rand: Option<f64>,
    /// Shots farther than this from the emitter on either axis are dropped.
    pub reach: f32,
    emitter: Option<Script>,
    emissions: Vec<Emission>,
    pub fired: u64,
}

impl Sandbox {
    pub fn new(programs: &[Program], pattern: u32, shot: u32) -> Self {
        Self { emitter: Some(Script::start(programs, pattern, shot, 180.0, false).seeded(0, 0)), ..Self::empty() }
    }

    /// With no pattern.
    pub fn empty() -> Self {
        Self {
            tick: 0,
            shots: Vec::new(),
            target: Vec2::new(0.0, -300.0),
            rank: 0.5,
            fixed_rand: None,
            reach: f32::INFINITY,
            emitter: None,
            emissions: Vec::new(),
            fired: 0,
        }
    }

    pub fn emitter_is_done(&self) -> bool {
        self.emitter.as_ref().is_none_or(Script::is_done)
    }

    pub fn step(&mut self, programs: &[Program], shot_speeds: &[f32]) -> Result<(), Runaway> {
        self.tick += 1;
        let (target, rank, fixed_rand) = (self.target, self.rank, self.fixed_rand);
        let mut around = Surroundings { programs, shot_speeds, at: Vec2::ZERO, target, rank, fixed_rand };
        let (out, mut any_done) = (&mut self.emissions, false);
        out.clear();
        let mut steps = self.emitter.as_mut().map_or(Ok(0), |emitter| emitter.advance(&around, out))?;
        for shot in &mut self.shots {
            if let Some(script) = &mut shot.script
                && script.wakes()
            {
                around.at = shot.at;
                steps += script.advance(&around, out)?;
                if steps > MAX_STEPS {
                    return Err(Runaway::AllSteps);
                }
                (shot.velocity, shot.direction) = (script.velocity(), script.direction());
                if script.has_vanished() {
                    shot.ends = self.tick;
                }
                shot.script.take_if(|script| script.is_done());
            }
            shot.at += shot.velocity;
            any_done |= shot.is_done(self.tick, self.reach);
        }
        if any_done {
            self.shots.retain(|shot| !shot.is_done(self.tick, self.reach));
        }
        if self.shots.len() + out.len() > MAX_SHOTS {
            return Err(Runaway::Shots);
        }
        for Emission { shot, at, direction, speed, script, beam } in out.drain(..) {
            self.fired += 1;
            self.shots.push(LoneShot {
                number: self.fired,
                kind: shot,
                at,
                direction,
                velocity: direction * speed,
                script: script.map(|script| script.seeded(0, self.fired)),
                ends: beam.map_or(u32::MAX, |beam| self.tick + beam.warning + beam.lasts),
                beam: beam.map(|beam| (beam, self.tick)),
            });
        }
        Ok(())
    }
}
