//! Runs one pattern alone, from an emitter that starts at the origin.

use glam::Vec2;

use crate::beam::{BeamBody, BeamKind};
use crate::context::ScriptContext;
use crate::fired_shot::FiredShot;
use crate::flight::ShotFlight;
use crate::glide::Glide;
use crate::limits::{LimitExceeded, MAX_LASERS, MAX_SHOTS, MAX_STEPS};
use crate::motion::Look;
use crate::program::Program;
use crate::request::Request;
use crate::script::Script;
use crate::surroundings::{PlaneFacts, Signal, Surroundings};
use crate::{TICKS_PER_SECOND, fly_straight};

pub struct SandboxShot {
    /// From 1, in the order of firing.
    pub number: u64,
    kind: u32,
    pub flight: ShotFlight,
    /// For a laser: its body, and the tick in which it was fired.
    pub laser: Option<Box<(BeamBody, u32)>>,
    script: Option<Script>,
    has_fired: bool,
}

impl SandboxShot {
    /// Its present kind and look.
    pub fn look(&self) -> (u32, Look) {
        self.script.as_ref().map_or((self.kind, Look::default()), Script::look)
    }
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
    /// The emitter is its one plane, which is whole and has no parts.
    pub surroundings: Surroundings,
    emitter: Option<Script>,
    runs: u32,
    /// The emitter's `Move`, and the ticks done of it.
    glide: Option<(Glide, u32)>,
    sent: Vec<Signal>,
    has_emitters: bool,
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
            surroundings: Surroundings {
                centre: Vec2::new(0.0, -150.0),
                half_size: Vec2::new(240.0, 360.0),
                planes: vec![PlaneFacts { tilt: Vec2::X, health: 1.0, ..PlaneFacts::default() }],
                ..Surroundings::default()
            },
            emitter: None,
            runs: 0,
            glide: None,
            sent: Vec::new(),
            has_emitters: false,
            new_shots: Vec::new(),
        }
    }

    /// Restarts with a pattern, keeping the settings and reusing the memory.
    pub fn start(&mut self, programs: &[Program], pattern: u32, shot: u32) {
        self.shots.clear();
        self.sent.clear();
        self.surroundings.emitters.clear();
        (self.tick, self.fired, self.runs, self.glide, self.surroundings.planes[0].at) = (0, 0, 0, None, Vec2::ZERO);
        self.fire_again(programs, pattern, shot);
    }

    /// Starts the emitter anew, as a gun does after its reload.
    pub fn fire_again(&mut self, programs: &[Program], pattern: u32, shot: u32) {
        let script = Script::start(programs, pattern, shot, 180.0, false).of_plane(0, 0, self.runs);
        (self.emitter, self.runs) = (Some(script.seeded(self.tick.into(), 0)), self.runs + 1);
    }

    pub fn emitter_place(&self) -> Vec2 {
        self.surroundings.planes[0].at
    }

    /// Moves the emitter, and brings the surroundings up to this tick. Returns the move.
    fn update_surroundings(&mut self) -> Vec2 {
        let (around, mut moved) = (&mut self.surroundings, Vec2::ZERO);
        let plane = &mut around.planes[0];
        self.glide.take_if(|(glide, done)| {
            (moved, *done) = (glide.step(plane.at, *done), *done + 1);
            *done == glide.ticks
        });
        (plane.at, plane.speed, plane.age) = (plane.at + moved, moved.length() * TICKS_PER_SECOND as f32, self.tick);
        (around.tick, around.phase_age) = (self.tick, self.tick);
        around.hear(&mut self.sent);
        if std::mem::take(&mut self.has_emitters) {
            let next_place = |shot: &SandboxShot| (shot.number, fly_straight(shot.flight.at, shot.flight.velocity, 1));
            around.emitters.clear();
            around.emitters.extend(self.shots.iter().filter(|shot| shot.has_fired).map(next_place));
            self.has_emitters = !around.emitters.is_empty();
        }
        moved
    }

    pub fn emitter_is_done(&self) -> bool {
        self.emitter.as_ref().is_none_or(Script::is_done)
    }

    /// Runs one tick. `shot_speeds` has each kind's own speed, in units a second.
    pub fn step(&mut self, programs: &[Program], shot_speeds: &[f32]) -> Result<(), LimitExceeded> {
        self.tick += 1;
        self.new_shots.clear();
        let moved = self.update_surroundings();
        let Self { tick, target, rank, fixed_rand, reach, ref surroundings, .. } = *self;
        let context = |at| ScriptContext { programs, shot_speeds, surroundings, at, target, rank, fixed_rand };
        // What needs the rest of a game is left out.
        let mut take_requests = |script: &mut Script| {
            for request in script.take_requests() {
                match request {
                    Request::Signal(signal) => self.sent.push(signal),
                    Request::Move(glide) => self.glide = Some((glide, 0)),
                    _ => {}
                }
            }
        };
        if let Some(emitter) = &mut self.emitter {
            emitter.advance(&context(surroundings.planes[0].at), &mut self.new_shots)?;
            take_requests(emitter);
        }
        // As in play, the shots have a budget of their own.
        let mut steps = 0;
        let is_over = |shot: &SandboxShot| {
            shot.flight.at.abs().max_element() > reach
                || shot.script.as_ref().is_some_and(Script::has_vanished)
                || shot.laser.as_deref().is_some_and(|(body, born)| tick >= born + body.beam.warning + body.beam.lasts)
        };
        let mut any_over = false;
        for shot in &mut self.shots {
            let (from, fired, mut has_jumped) = (shot.flight.at, self.new_shots.len(), false);
            if let Some(taken) = shot.flight.step(shot.script.as_mut(), context, &mut self.new_shots)
                && let Some(script) = &mut shot.script
            {
                steps += taken?;
                if steps > MAX_STEPS {
                    return Err(LimitExceeded::AllSteps);
                }
                if script.has_requests() {
                    take_requests(script);
                }
                if self.new_shots[fired..].iter().any(|child| child.script.is_some()) {
                    (shot.has_fired, self.has_emitters) = (true, true);
                }
                has_jumped = script.jump() != Vec2::ZERO;
            }
            if let Some((body, _)) = shot.laser.as_deref_mut() {
                body.follow(from, has_jumped);
                if body.beam.kind == BeamKind::OnPlane {
                    shot.flight.at = from + moved;
                }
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
        let mut has_new_lasers = false;
        for fired_shot in &mut self.new_shots {
            self.fired += 1;
            has_new_lasers |= fired_shot.beam.is_some();
            self.shots.push(SandboxShot {
                number: self.fired,
                kind: fired_shot.shot,
                flight: ShotFlight::of(fired_shot),
                laser: fired_shot.beam.map(|beam| Box::new((BeamBody::new(beam), self.tick))),
                script: fired_shot.script.take().map(|script| script.seeded(0, self.fired)),
                has_fired: false,
            });
        }
        let lasers = self.shots.iter().filter(|shot| shot.laser.is_some() && shot.script.is_some());
        if has_new_lasers && lasers.count() > MAX_LASERS { Err(LimitExceeded::Lasers) } else { Ok(()) }
    }
}
