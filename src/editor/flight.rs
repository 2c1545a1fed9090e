//! The run in the middle of the editor. It shows any tick, and follows each change from the keyframe before it can matter.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use cloudbreak_authoring::{Impact, Library, Readings, RunFiles};
use cloudbreak_content::Kind;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::subject::Subject;
use super::survey::{self, Keyframe, Log, advance, holding_at, unhurt};
use crate::autopilot::{Pilot, Skill};
use crate::engine::clock::Clock;
use crate::engine::objects::{ControlFeed, Controls};
use crate::engine::setup::Setup;
use crate::engine::snapshot::{restore, snapshot};
use crate::engine::start::begin;
use crate::engine::tick::{is_simulating, reset_interpolation, step, step_without_rendering};
use crate::platform::{Deadline, Job, time};
use crate::replay::ControlTrack;

/// How long a rerun may take before anything is shown, and the fewest and the most ticks that it is given for that.
const RERUN_TIME: Duration = Duration::from_millis(40);
const RERUN_TICKS: (u32, u32) = (4 * TICKS_PER_SECOND, 40 * TICKS_PER_SECOND);
/// In place of a longer one, up to this much is rerun from the run as it was, until the survey has caught up.
const ROUGH_TICKS: u32 = 12 * TICKS_PER_SECOND;
/// Fewer ticks say too little of what one costs.
const LEAST_TIMED_TICKS: u32 = 10;
/// A plane that is dragged has been at its new place for this long, so that the shots in sight were aimed there.
const HELD_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Past this, every other keyframe is dropped.
const MAX_KEYFRAME_BYTES: usize = 256 << 20;
pub(super) const USUAL_PILOT: Pilot = Pilot::Model(Skill::Skilled);

/// Who flies the player's plane. Where a recording or the author's flight ends, the usual pilot goes on.
#[derive(Clone, PartialEq)]
pub(crate) enum Flyer {
    Pilot(Pilot),
    /// With its file's name.
    Recording(String),
    Author,
    Held(Vec2),
}

/// How the world stands to the files.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Outdated,
    /// It has gone on under the new numbers from a state of the old run.
    Rough,
    Exact,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Playback {
    Paused,
    Playing,
    /// The author flies, unhurt, and the flight is kept.
    Recording,
    /// The author plays for real, and then comes back to the same tick.
    Testing,
}

/// A moment of a run, and how the plane came there.
#[derive(Clone)]
pub(super) struct Bookmark {
    tick: u32,
    flyer: Flyer,
    controls: ControlTrack,
}

impl Bookmark {
    pub fn at_start(pilot: Pilot) -> Self {
        Self { tick: 0, flyer: Flyer::Pilot(pilot), controls: default() }
    }
}

pub(crate) struct Flight {
    pub setup: Setup,
    pub files: RunFiles,
    pub flyer: Flyer,
    /// The tick to show.
    pub goal: u32,
    /// What the timeline shows. While the survey is on its way, it may be of the run before the last change.
    pub log: Arc<Log>,
    /// The length that the run had when it was last flown to its end.
    pub(super) length: u32,
    pub(super) playback: Playback,
    /// Goes up whenever the run changes.
    pub(super) revision: u64,
    pub rerun_time: Duration,
    /// What a tick of the last rerun took.
    tick_time: Duration,
    controls: ControlTrack,
    keyframes: BTreeMap<u32, Arc<Keyframe>>,
    /// Of the run under other numbers.
    stale: BTreeMap<u32, Arc<Keyframe>>,
    shown: Shown,
    survey: Option<Job<(Arc<Keyframe>, ControlTrack)>>,
}

impl Flight {
    pub fn new(setup: Setup) -> Self {
        let (files, log, controls, keyframes, stale) = default();
        let (flyer, playback, shown) = (Flyer::Pilot(USUAL_PILOT), Playback::Paused, Shown::Outdated);
        Self {
            setup,
            files,
            flyer,
            goal: 0,
            log,
            length: 0,
            playback,
            revision: 0,
            rerun_time: RERUN_TIME,
            tick_time: Duration::from_micros(100),
            controls,
            keyframes,
            stale,
            shown,
            survey: None,
        }
    }

    /// The same flight with nothing to start from but its first tick, for the benchmark's baseline and for tests.
    pub fn without_keyframes(&self) -> Self {
        Self { goal: self.goal, controls: self.controls.clone(), flyer: Flyer::Author, ..Self::new(self.setup.clone()) }
    }

    /// That of the last keyframe that holds under the present files.
    pub fn last_log(&self) -> Arc<Log> {
        self.keyframes.last_key_value().map(|(_, frame)| frame.log.clone()).unwrap_or_default()
    }

    pub(super) fn readings(&self) -> Readings {
        self.log.readings(&self.setup.content, &self.files)
    }

    /// Reads the run's files as the library now has them. If they are faulty, the run stays as it was.
    pub fn follow(&mut self, library: &Library, subject: &Subject, world: &mut World) -> Result<(), String> {
        let files = subject.files(library);
        let content = files.load().map_err(|_| "the run's files have errors".to_string())?;
        let setup = Setup::new(Arc::new(content), &subject.options)?;
        let is_same_run = setup.options == self.setup.options;
        if is_same_run && files.is_same(&self.files) {
            return Ok(());
        }
        // Endless and a late start read a timeline out of turn.
        let is_in_turn = setup.mode().endless.is_none() && setup.options.start.is_none();
        let impact = self.files.impact_of(&files, &self.last_log().readings(&self.setup.content, &self.files));
        let impact = Impact {
            first_tick: if is_same_run && is_in_turn { impact.first_tick } else { 0 },
            keeps_shape: is_same_run && impact.keeps_shape,
        };
        let has_new_times = setup.stages.iter().map(|stage| setup.content.stages.name(*stage)).any(|stage| {
            let [old, new] = [&self.files, &files].map(|files| files.get(Kind::Stage, stage).map(Arc::as_ptr));
            old != new
        });
        world.insert_resource(setup.clone());
        (self.setup, self.files) = (setup, files);
        let old_log = self.log.clone();
        self.forget_from(impact);
        if matches!(self.flyer, Flyer::Pilot(_)) {
            self.controls.truncate(if is_same_run { self.goal.max(impact.first_tick) as usize } else { 0 });
        }
        if impact.keeps_shape && !has_new_times {
            self.log = old_log;
        }
        Ok(())
    }

    fn forget_from(&mut self, Impact { first_tick, keeps_shape }: Impact) {
        self.stale.append(&mut self.keyframes.split_off(&first_tick));
        self.stale.retain(|tick, _| keeps_shape && *tick < self.goal && tick + 3 * ROUGH_TICKS > self.goal);
        (self.survey, self.shown, self.log, self.revision) =
            (None, Shown::Outdated, self.last_log(), self.revision + 1);
    }

    /// Keeps the controls of so many ticks, and all that followed from those.
    fn keep_controls(&mut self, ticks: u32) {
        self.controls.truncate(ticks as usize);
        self.forget_from(Impact { first_tick: ticks + 1, keeps_shape: false });
    }

    /// Has the run flown anew from its start, with these controls as far as they go.
    pub(super) fn fly_again(&mut self, flyer: Flyer, controls: &ControlTrack) {
        self.keep_controls(0);
        (self.flyer, self.controls) = (flyer, controls.iter().copied().map(unhurt).collect());
    }

    /// A pilot flies anew, since the files may change before it is used.
    pub(super) fn bookmark(&self) -> Bookmark {
        let controls = if matches!(self.flyer, Flyer::Pilot(_)) { default() } else { self.controls.clone() };
        Bookmark { tick: self.goal, flyer: self.flyer.clone(), controls }
    }

    pub(super) fn go_to(&mut self, Bookmark { tick, flyer, controls }: Bookmark) {
        self.fly_again(flyer, &controls);
        (self.goal, self.length, self.playback) = (tick, 0, Playback::Paused);
    }

    /// Puts the player's plane at a place, from a little before the tick on screen.
    pub(super) fn hold_at(&mut self, at: Vec2) {
        let (log, to) = (self.log.clone(), self.reachable_goal());
        self.keep_controls(to.saturating_sub(HELD_TICKS));
        (self.controls.len() as u32..to).for_each(|_| self.controls.push(holding_at(at)));
        (self.flyer, self.log) = (Flyer::Held(at), log);
    }

    pub(super) fn is_surveyed(&self) -> bool {
        self.last_log().is_whole
    }

    /// Takes the survey's results. With `may_start`, it starts one if the run isn't known to its end.
    pub(super) fn update_survey(&mut self, may_start: bool) {
        if may_start && self.survey.is_none() && !self.is_surveyed() && !self.is_flown_by_author() {
            let flyer = match self.flyer {
                Flyer::Pilot(pilot) => (pilot, None),
                Flyer::Held(at) => (Pilot::Idle, Some(at)),
                _ => (USUAL_PILOT, None),
            };
            self.survey = Some(survey::start(
                self.setup.clone(),
                self.keyframes.values().last().cloned(),
                self.controls.clone(),
                flyer,
            ));
        }
        let results = self.survey.as_mut().map(Job::poll).unwrap_or_default();
        self.take(results);
    }

    pub fn wait_for_survey(&mut self) {
        self.update_survey(true);
        let results = self.survey.as_mut().map(Job::wait).unwrap_or_default();
        self.take(results);
    }

    fn take(&mut self, results: Vec<(Arc<Keyframe>, ControlTrack)>) {
        for (frame, controls) in results {
            if frame.log.is_whole || frame.log.tick >= self.log.tick {
                self.log = frame.log.clone();
                self.length = if self.log.is_whole { self.log.tick } else { self.length.max(self.log.tick) };
            }
            if self.keyframes.values().map(|frame| frame.state.bytes()).sum::<usize>() > MAX_KEYFRAME_BYTES {
                self.keyframes = std::mem::take(&mut self.keyframes).into_iter().step_by(2).collect();
            }
            self.keyframes.insert(frame.log.tick, frame);
            self.controls = controls;
        }
    }

    fn reachable_goal(&self) -> u32 {
        let last = self.last_log();
        self.goal.min(self.controls.len() as u32).min(if last.is_whole { last.tick } else { u32::MAX })
    }

    /// Whether the world has yet to reach a tick that it can.
    pub(super) fn is_behind(&self, world: &World) -> bool {
        self.shown == Shown::Outdated
            || (world.resource::<Clock>().tick < self.reachable_goal() && is_simulating(world))
    }

    /// Whether it shows the goal, or the end of a run that is shorter.
    pub(super) fn has_arrived(&self, world: &World) -> bool {
        !self.is_behind(world) && (self.reachable_goal() == self.goal || self.is_surveyed())
    }

    pub fn is_rough(&self) -> bool {
        self.shown == Shown::Rough
    }

    pub(super) fn is_flown_by_author(&self) -> bool {
        matches!(self.playback, Playback::Recording | Playback::Testing)
    }

    /// Brings the world to the goal, or as near as time allows.
    pub fn catch_up(&mut self, world: &mut World, deadline: &Deadline) {
        if self.is_flown_by_author() {
            return;
        }
        let (goal, now) = (self.reachable_goal(), world.resource::<Clock>().tick);
        let exact = self.keyframes.range(..=goal).next_back();
        let exact_tick = exact.map_or(0, |(tick, _)| *tick);
        let affordable = (self.rerun_time.div_duration_f32(self.tick_time) as u32).clamp(RERUN_TICKS.0, RERUN_TICKS.1);
        let (is_far, rough_ticks) = (goal - exact_tick > affordable, affordable.min(ROUGH_TICKS));
        let rough = self
            .stale
            .range(goal.saturating_sub(rough_ticks)..=goal)
            .next()
            .filter(|(tick, _)| is_far && **tick > exact_tick && self.shown != Shown::Exact);
        let (wanted, base) = if rough.is_some() { (Shown::Rough, rough) } else { (Shown::Exact, exact) };
        let can_go_on = self.shown == wanted && (base.map_or(0, |(tick, _)| *tick)..=goal).contains(&now);
        match base {
            _ if can_go_on && (now == goal || !is_simulating(world)) => return,
            _ if can_go_on => {}
            Some((_, frame)) => restore(world, &frame.state),
            None => begin(world, self.setup.clone()),
        }
        self.shown = wanted;
        let (first, watch) = (world.resource::<Clock>().tick, time::Stopwatch::start());
        for tick in first..goal {
            // So that the next change has a state to start from, even if no survey has come this far.
            if is_far
                && wanted == Shown::Exact
                && [ROUGH_TICKS, ROUGH_TICKS / 2, RERUN_TICKS.0].contains(&(goal - tick))
            {
                self.stale.insert(tick, Keyframe::of(world));
            }
            if !advance(world, self.controls.get(tick as usize), step_without_rendering) || deadline.has_passed() {
                break;
            }
        }
        let ticks = world.resource::<Clock>().tick - first;
        if ticks >= LEAST_TIMED_TICKS {
            self.tick_time = watch.elapsed() / ticks;
        }
        reset_interpolation(world);
    }

    /// Calls `visit` after each of the next ticks, and then puts the world back.
    pub(super) fn look_ahead(&self, world: &mut World, ticks: u32, mut visit: impl FnMut(&mut World)) {
        let now = snapshot(world);
        for tick in now.tick..now.tick + ticks {
            advance(world, Some(self.controls.get(tick as usize).unwrap_or(unhurt(default()))), step_without_rendering);
            visit(world);
        }
        restore(world, &now);
        reset_interpolation(world);
    }

    pub(super) fn set_playback(&mut self, playback: Playback, world: &World) {
        let now = world.resource::<Clock>().tick;
        if self.is_flown_by_author() {
            self.shown = Shown::Outdated;
        } else if playback == Playback::Recording {
            self.keep_controls(now);
            (self.flyer, self.goal) = (Flyer::Author, now);
        } else if playback != Playback::Paused {
            self.goal = if is_simulating(world) { now } else { 0 };
        }
        self.playback = playback;
    }

    /// Runs one tick in real time.
    pub(super) fn drive(&mut self, world: &mut World) -> bool {
        let tick = world.resource::<Clock>().tick;
        // A test begins with a second in which to find the plane.
        let is_unhurt = self.playback == Playback::Recording
            || (self.playback == Playback::Testing && tick < self.goal + TICKS_PER_SECOND);
        let controls =
            self.controls.get(tick as usize).filter(|_| tick == self.goal && self.playback == Playback::Playing);
        world.resource_mut::<ControlFeed>().forced_buttons = u8::from(is_unhurt) * Controls::INVULNERABLE;
        let has_run = (controls.is_some() || self.is_flown_by_author()) && advance(world, controls, step);
        world.resource_mut::<ControlFeed>().forced_buttons = 0;
        if has_run && self.playback == Playback::Recording {
            self.controls.push(world.resource::<ControlFeed>().used);
        }
        if has_run && self.playback != Playback::Testing {
            self.goal = tick + 1;
        }
        has_run
    }
}
