//! Runs one pattern alone, from an emitter fixed at the origin.

use glam::Vec2;

use super::{Beam, Emission, MAX_SHOTS, MAX_STEPS, Program, Runaway, Script, Surroundings};

#[derive(Clone, Copy)]
pub(crate) struct LoneShot {
    pub number: u64,
    pub kind: u32,
    pub at: Vec2,
    pub direction: Vec2,
    /// For a laser: its timing, and the tick in which it was fired.
    pub beam: Option<(Beam, u32)>,
    /// The tick in which it vanishes or burns out.
    ends: u32,
}

pub(crate) struct Sandbox {
    pub tick: u32,
    /// Three columns, so that moving is one vectorised loop. The first has each shot where it was fired.
    shots: Vec<LoneShot>,
    places: Vec<Vec2>,
    velocities: Vec<Vec2>,
    /// The scripts that still run, each with its row, in order.
    scripts: Vec<(usize, Script)>,
    /// No shot ends before this tick.
    next_end: u32,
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
            places: Vec::new(),
            velocities: Vec::new(),
            scripts: Vec::new(),
            next_end: u32::MAX,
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

    pub fn shots(&self) -> impl ExactSizeIterator<Item = LoneShot> {
        self.shots.iter().zip(&self.places).map(|(shot, at)| LoneShot { at: *at, ..*shot })
    }

    pub fn step(&mut self, programs: &[Program], shot_speeds: &[f32]) -> Result<(), Runaway> {
        self.tick += 1;
        let (target, rank, fixed_rand) = (self.target, self.rank, self.fixed_rand);
        self.run_scripts(Surroundings { programs, shot_speeds, at: Vec2::ZERO, target, rank, fixed_rand })?;
        self.places.iter_mut().zip(&self.velocities).for_each(|(at, velocity)| *at += *velocity);
        if self.tick >= self.next_end
            || (self.reach.is_finite() && self.places.iter().any(|at| at.abs().max_element() > self.reach))
        {
            self.drop_the_done();
        }
        if self.shots.len() + self.emissions.len() > MAX_SHOTS {
            return Err(Runaway::Shots);
        }
        if !self.emissions.is_empty() {
            self.add_the_fired();
        }
        Ok(())
    }

    fn run_scripts(&mut self, mut around: Surroundings) -> Result<(), Runaway> {
        self.emissions.clear();
        let (mut steps, mut any_done) = (0, false);
        if let Some(emitter) = &mut self.emitter
            && emitter.wakes()
        {
            steps = emitter.advance(&around, &mut self.emissions)?;
        }
        for (row, script) in &mut self.scripts {
            if !script.wakes() {
                continue;
            }
            around.at = self.places[*row];
            steps += script.advance(&around, &mut self.emissions)?;
            if steps > MAX_STEPS {
                return Err(Runaway::AllSteps);
            }
            (self.velocities[*row], self.shots[*row].direction) = (script.velocity(), script.direction());
            if script.has_vanished() {
                (self.shots[*row].ends, self.next_end) = (self.tick, self.tick);
            }
            any_done |= script.is_done();
        }
        if any_done {
            self.scripts.retain(|(_, script)| !script.is_done());
        }
        Ok(())
    }

    /// The rest keep their order.
    fn drop_the_done(&mut self) {
        let (mut kept, mut scripts) = (0, self.scripts.iter_mut().peekable());
        self.next_end = u32::MAX;
        for row in 0..self.shots.len() {
            let stays = self.tick < self.shots[row].ends && self.places[row].abs().max_element() <= self.reach;
            if let Some((owner, _)) = scripts.next_if(|(owner, _)| *owner == row) {
                *owner = if stays { kept } else { usize::MAX };
            }
            if stays {
                (self.shots[kept], self.places[kept], self.velocities[kept]) =
                    (self.shots[row], self.places[row], self.velocities[row]);
                self.next_end = self.next_end.min(self.shots[kept].ends);
                kept += 1;
            }
        }
        self.scripts.retain(|(owner, _)| *owner < kept);
        self.shots.truncate(kept);
        self.places.truncate(kept);
        self.velocities.truncate(kept);
    }

    fn add_the_fired(&mut self) {
        for Emission { shot, at, direction, speed, script, beam } in self.emissions.drain(..) {
            let ends = beam.map_or(u32::MAX, |beam| self.tick + beam.warning + beam.lasts);
            (self.fired, self.next_end) = (self.fired + 1, self.next_end.min(ends));
            self.scripts.extend(script.map(|script| (self.shots.len(), script.seeded(0, self.fired))));
            self.shots.push(LoneShot {
                number: self.fired,
                kind: shot,
                at,
                direction,
                beam: beam.map(|beam| (beam, self.tick)),
                ends,
            });
            self.places.push(at);
            self.velocities.push(direction * speed);
        }
    }
}
