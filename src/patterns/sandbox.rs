//! Runs one pattern alone, from an emitter fixed at the origin.

use glam::Vec2;

use super::flock::Flock;
use super::{Beam, Emission, MAX_SHOTS, MAX_STEPS, Program, Runaway, Script, Surroundings};

#[derive(Clone, Copy)]
pub(crate) struct LoneShot {
    pub number: u64,
    pub kind: u32,
    pub at: Vec2,
    pub direction: Vec2,
    /// For a laser: its timing, and the tick in which it was fired.
    pub beam: Option<(Beam, u32)>,
}

#[derive(Clone, Copy)]
struct Record {
    number: u64,
    born: u32,
    is_gone: bool,
}

pub(crate) struct Sandbox {
    pub tick: u32,
    /// A row for each shot, in the order of firing. Scripts fire straight into it, and the next two then catch up.
    shots: Vec<Emission>,
    records: Vec<Record>,
    flock: Flock,
    /// Rows whose shots are gone. They are cleared away once there are many.
    gone: usize,
    /// The scripts that still run, each with its row, in order.
    scripts: Vec<(usize, Script)>,
    /// Ticks to come in which no shot is fired or ends. The scripts that sleep through them have been told.
    lull: u32,
    /// The other scripts, which steer their owners, by their places in `scripts`.
    steering: Vec<usize>,
    emitter_steers: bool,
    /// No laser burns out before this tick.
    next_end: u32,
    pub target: Vec2,
    pub rank: f64,
    pub fixed_rand: Option<f64>,
    /// Shots farther than this from the emitter on either axis are dropped.
    pub reach: f32,
    emitter: Option<Script>,
    pub fired: u64,
}

impl Sandbox {
    /// With no pattern.
    pub fn empty() -> Self {
        Self {
            tick: 0,
            shots: Vec::new(),
            records: Vec::new(),
            flock: Flock::default(),
            gone: 0,
            scripts: Vec::new(),
            lull: 0,
            steering: Vec::new(),
            emitter_steers: false,
            next_end: u32::MAX,
            target: Vec2::new(0.0, -300.0),
            rank: 0.5,
            fixed_rand: None,
            reach: f32::INFINITY,
            emitter: None,
            fired: 0,
        }
    }

    /// Starts a pattern from its top, with the same settings and in the same memory.
    pub fn start(&mut self, programs: &[Program], pattern: u32, shot: u32) {
        self.scripts.clear();
        self.keep_rows(0);
        (self.tick, self.lull, self.next_end, self.fired) = (0, 0, u32::MAX, 0);
        self.emitter = Some(Script::start(programs, pattern, shot, 180.0, false).seeded(0, 0));
    }

    pub fn emitter_is_done(&self) -> bool {
        self.emitter.as_ref().is_none_or(Script::is_done)
    }

    pub fn living(&self) -> usize {
        self.records.len() - self.gone
    }

    pub fn shots(&self) -> impl Iterator<Item = LoneShot> {
        let rows = self.records.iter().zip(&self.shots).enumerate();
        rows.filter(|(_, (record, _))| !record.is_gone).map(|(row, (record, shot))| LoneShot {
            number: record.number,
            kind: shot.shot,
            at: self.flock.place(row),
            direction: shot.direction,
            beam: shot.beam.map(|beam| (beam, record.born)),
        })
    }

    /// Runs one tick.
    #[inline(always)]
    pub fn step(&mut self, programs: &[Program], shot_speeds: &[f32]) -> Result<(), Runaway> {
        self.tick += 1;
        if self.lull == 0 {
            self.take_turns(programs, shot_speeds)?;
        } else {
            self.lull -= 1;
            if self.emitter_steers || !self.steering.is_empty() {
                self.steer(programs, shot_speeds);
            }
            self.flock.fly();
        }
        Ok(())
    }

    /// A tick in which anything may happen.
    #[inline(never)]
    fn take_turns(&mut self, programs: &[Program], shot_speeds: &[f32]) -> Result<(), Runaway> {
        let is_bounded = self.reach.is_finite();
        // What was fired in a tick that ran away is lost.
        self.shots.truncate(self.records.len());
        let Self { target, rank, fixed_rand, .. } = *self;
        let around = Surroundings { programs, shot_speeds, at: Vec2::ZERO, target, rank, fixed_rand };
        let mut quiet = self.run_scripts(around)?;
        self.flock.fly();
        if is_bounded || self.tick >= self.next_end {
            self.drop_the_done();
        }
        if self.shots.len() > self.records.len() {
            quiet = quiet.min(self.add_the_fired()?);
        }
        if self.gone > 16 + self.living() / 2 {
            self.clear_away();
        }
        self.lull = if is_bounded { 0 } else { quiet.min((self.next_end - 1).saturating_sub(self.tick)) };
        if self.lull > 0 {
            self.emitter_steers = self.emitter.as_mut().is_some_and(|emitter| !emitter.sleeps(self.lull));
            self.steering.clear();
            for (place, (_, script)) in self.scripts.iter_mut().enumerate() {
                if !script.sleeps(self.lull) {
                    self.steering.push(place);
                }
            }
        }
        Ok(())
    }

    /// Gives the ticks for which they will all be quiet.
    fn run_scripts(&mut self, mut around: Surroundings) -> Result<u32, Runaway> {
        let (mut steps, mut any_done, mut quiet) = (0, false, u32::MAX);
        if let Some(emitter) = &mut self.emitter {
            (steps, quiet) = (emitter.advance(&around, &mut self.shots)?, emitter.quiet());
        }
        for (row, script) in &mut self.scripts {
            if script.wakes() {
                around.at = self.flock.place(*row);
                steps += script.advance(&around, &mut self.shots)?;
                if steps > MAX_STEPS {
                    return Err(Runaway::AllSteps);
                }
                let (velocity, direction) = script.course();
                self.flock.set_velocity(*row, velocity);
                self.shots[*row].direction = direction;
                if script.has_vanished() {
                    (self.records[*row].is_gone, self.gone) = (true, self.gone + 1);
                }
            }
            (any_done, quiet) = (any_done | script.is_done(), quiet.min(script.quiet()));
        }
        if any_done {
            self.scripts.retain(|(_, script)| !script.is_done());
        }
        Ok(quiet)
    }

    /// The scripts' part of a tick of the lull.
    #[inline(never)]
    fn steer(&mut self, programs: &[Program], shot_speeds: &[f32]) {
        let (target, rank, fixed_rand) = (self.target, self.rank, self.fixed_rand);
        let around = |at| Surroundings { programs, shot_speeds, at, target, rank, fixed_rand };
        if self.emitter_steers
            && let Some(emitter) = &mut self.emitter
        {
            emitter.steer(|| around(Vec2::ZERO));
        }
        for &place in &self.steering {
            let (row, script) = &mut self.scripts[place];
            if script.steer(|| around(self.flock.place(*row))) {
                let (velocity, direction) = script.course();
                self.flock.set_velocity(*row, velocity);
                self.shots[*row].direction = direction;
            }
        }
    }

    /// Drops the lasers that have burnt out, and the shots that are out of reach.
    #[inline(never)]
    fn drop_the_done(&mut self) {
        self.next_end = u32::MAX;
        for (row, (record, shot)) in self.records.iter_mut().zip(&self.shots).enumerate() {
            let ends = shot.beam.map_or(u32::MAX, |beam| record.born + beam.warning + beam.lasts);
            if self.tick < ends && self.flock.place(row).abs().max_element() <= self.reach {
                self.next_end = self.next_end.min(ends);
            } else if !record.is_gone {
                (record.is_gone, self.gone) = (true, self.gone + 1);
            }
        }
        self.scripts.retain(|(row, _)| !self.records[*row].is_gone);
    }

    /// Gives the ticks for which they will all be quiet.
    fn add_the_fired(&mut self) -> Result<u32, Runaway> {
        if self.shots.len() - self.gone > MAX_SHOTS {
            return Err(Runaway::Shots);
        }
        let (scripts, rows, born) = (self.scripts.len(), self.records.len()..self.shots.len(), self.tick);
        self.flock.resize(rows.end);
        for row in rows {
            let shot = &mut self.shots[row];
            self.fired += 1;
            self.records.push(Record { number: self.fired, born, is_gone: false });
            self.flock.set(row, shot.at, shot.direction * shot.speed);
            if let Some(beam) = shot.beam {
                self.next_end = self.next_end.min(born + beam.warning + beam.lasts);
            }
            if let Some(script) = shot.script.take() {
                self.scripts.push((row, script.seeded(0, self.fired)));
            }
        }
        Ok(if self.scripts.len() > scripts { 0 } else { u32::MAX })
    }

    /// Removes the rows of the shots that are gone. The rest keep their order.
    #[inline(never)]
    fn clear_away(&mut self) {
        let (mut kept, mut scripts) = (0, self.scripts.iter_mut().peekable());
        for row in 0..self.records.len() {
            if let Some((owner, _)) = scripts.next_if(|(owner, _)| *owner == row) {
                *owner = kept;
            }
            if !self.records[row].is_gone {
                self.shots.swap(kept, row);
                self.records[kept] = self.records[row];
                self.flock.copy(row, kept);
                kept += 1;
            }
        }
        self.keep_rows(kept);
    }

    fn keep_rows(&mut self, rows: usize) {
        self.shots.truncate(rows);
        self.records.truncate(rows);
        self.flock.resize(rows);
        self.gone = 0;
    }
}
