//! Starting a run, and how it stands.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use rand_core::SeedableRng;
use serde::{Deserialize, Serialize};

use super::Library;
use super::clock::{Begin, Clock, Module, Rendering};
use super::generator::Generator;
use super::objects::{Backdrop, SEATS, Serial, spawn_player};
use super::rules::RulesVersion;
use super::snapshot::{SavedState, clear};
use super::space::Bounds;
use crate::content::{Content, Id, Kind, Mode, PlaneKind, Stage, Steering};
use crate::patterns::{MAX_SHOTS, Runaway};

/// What to play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunOptions {
    pub(crate) mode: String,
    pub(crate) seed: u64,
    pub(crate) stage: Option<String>,
    pub(crate) ship: Option<String>,
    /// With one, two play.
    pub(crate) second_ship: Option<String>,
    pub(crate) difficulty: Option<String>,
    pub(crate) start: Option<Start>,
    pub(crate) invulnerable: bool,
    /// Periods, in ticks, that differ from the mode's.
    pub(crate) periods: BTreeMap<Module, u32>,
}

/// A start part of the way in, for practice or after a continue.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Start {
    /// Its place among the run's stages.
    pub stage: usize,
    /// The entry of the stage's timeline and, if that is a boss, its phase.
    pub beat: usize,
    pub phase: usize,
    pub score: u64,
    pub continues: u32,
}

impl RunOptions {
    /// A run of the mode with this id, with the mode's own ship, stage and difficulty.
    pub fn new(mode: &str, seed: u64) -> Self {
        Self { mode: mode.into(), seed, ..Self::default() }
    }
}

/// The longest period that a module may have.
pub(crate) const MAX_PERIOD: u32 = 3600;

/// What a run was started with. It never changes during the run.
#[derive(Resource, Clone)]
pub(crate) struct Setup {
    pub content: Arc<Content>,
    /// With every default filled in.
    pub options: RunOptions,
    mode: Id<Mode>,
    /// By seat.
    pub ships: Vec<Id<PlaneKind>>,
    /// The stage that was asked for, or else the whole campaign. A mode without stages has none.
    pub stages: Vec<Id<Stage>>,
    pub rank: f64,
    pub rules: RulesVersion,
    /// Only benchmarks raise it.
    pub max_shots: usize,
}

impl Setup {
    pub fn new(content: Arc<Content>, options: &RunOptions) -> Result<Self, String> {
        let mode = content.modes.find(&options.mode)?;
        let rules = &content.modes[mode];
        if options.stage.is_some() && !rules.stages {
            return Err(format!("the mode `{}` has no stages", options.mode));
        }
        if options.second_ship.is_some() && rules.steering != Steering::Relative {
            return Err(format!("the mode `{}` is for one player", options.mode));
        }
        if options.periods.values().any(|period| !(1..=MAX_PERIOD).contains(period)) {
            return Err(format!("a period is from 1 to {MAX_PERIOD} ticks"));
        }
        let ship = options.ship.as_ref().map_or(Ok(rules.ship), |id| content.planes.find(id))?;
        let second = options.second_ship.as_ref().map(|id| content.planes.find(id)).transpose()?;
        let stage = options.stage.as_ref().map(|id| content.stages.find(id)).transpose()?;
        let stages =
            if rules.stages { stage.map_or_else(|| content.campaign(), |stage| vec![stage]) } else { Vec::new() };
        if rules.stages && stages.is_empty() {
            return Err("no stage has an `order`, so there is no campaign; name one with --stage".into());
        }
        if options.start.as_ref().is_some_and(|start| start.stage >= stages.len() || start.score > u64::MAX / 4) {
            return Err("the place to start from is not in this run".into());
        }
        let difficulty =
            options.difficulty.as_ref().map(|id| content.difficulties.find(id)).transpose()?.or(rules.difficulty);
        let options = RunOptions {
            mode: content.modes.name(mode).to_string(),
            ship: Some(content.planes.name(ship).to_string()),
            second_ship: second.map(|id| content.planes.name(id).to_string()),
            stage: stage.map(|id| content.stages.name(id).to_string()),
            difficulty: difficulty.map(|id| content.difficulties.name(id).to_string()),
            ..options.clone()
        };
        let rank = difficulty.map_or(0.5, |id| content.difficulties[id].rank);
        Ok(Self {
            content,
            options,
            mode,
            ships: [ship].into_iter().chain(second).collect(),
            stages,
            rank,
            rules: RulesVersion::LATEST,
            max_shots: MAX_SHOTS,
        })
    }

    /// The same run, under the rules that a recording of it was made with.
    pub fn under(self, rules: RulesVersion) -> Self {
        Self { rules, ..self }
    }

    /// The first player's plane.
    pub fn ship(&self) -> &PlaneKind {
        &self.content.planes[self.ships[0]]
    }

    pub fn mode(&self) -> &Mode {
        &self.content.modes[self.mode]
    }

    pub fn field(&self) -> Bounds {
        Bounds::around(Vec2::ZERO, self.mode().field)
    }

    /// A shot outside these is done.
    pub fn shot_limits(&self) -> Bounds {
        self.field().grown(self.mode().shot_margin)
    }

    /// How near a shot must pass a player to be grazed.
    pub fn graze(&self) -> f32 {
        self.mode().the_break.as_ref().map_or(0.0, |rule| rule.graze)
    }

    /// Where a player's centre may be.
    pub fn room_for(&self, size: Vec2) -> Bounds {
        Bounds::around(Vec2::ZERO, (self.mode().field - size).max(Vec2::ZERO))
    }

    /// The name and text of every file that this run can depend on.
    pub fn files(&self) -> BTreeMap<String, String> {
        let RunOptions { mode, ship, second_ship, difficulty, .. } = self.options.clone();
        let named =
            [(Kind::Mode, Some(mode)), (Kind::Plane, ship), (Kind::Plane, second_ship), (Kind::Difficulty, difficulty)];
        let stages = self.stages.iter().map(|stage| (Kind::Stage, self.content.stages.name(*stage).to_string()));
        self.content.gameplay_files(named.into_iter().filter_map(|(kind, id)| Some((kind, id?))).chain(stages))
    }
}

/// How a run has ended, if it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It hasn't.
    #[default]
    Running,
    /// The player won.
    Won,
    /// The player lost.
    Lost,
}

/// How the run stands.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    /// The player's score.
    pub score: u64,
    pub(crate) outcome: Outcome,
    pub(crate) ended_at: u32,
    /// The tick at which the gate closes. With no run it is 0.
    pub(crate) closes_at: u32,
    pub(crate) last_serial: u64,
    pub(crate) invulnerable: bool,
    /// Each seat's hit points, kept here since its plane may be freed.
    pub(crate) hp: [u32; SEATS],
    /// What patterns see as `rank`.
    pub(crate) rank: f64,
    /// Percent added to enemies' hit points.
    pub(crate) toughness: u32,
    /// What the chain adds to the multiplier of 1.
    pub(crate) boost: u32,
    pub(crate) hits_taken: u32,
    /// Counts by kind's id.
    pub(crate) spawned: Vec<u64>,
    pub(crate) killed: Vec<u64>,
    pub(crate) fired: Vec<u64>,
    /// Patterns that passed a limit. They don't run again.
    pub(crate) stopped: BTreeMap<u32, Runaway>,
}

impl Run {
    /// How it has ended, if it has.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Ends the run, unless it has ended already. The schedules stop after the last explosion.
    pub fn end(&mut self, outcome: Outcome, clock: &Clock) {
        if self.outcome == Outcome::Running && outcome != Outcome::Running {
            (self.outcome, self.ended_at) = (outcome, clock.tick);
        }
    }

    /// Adds to the score, times the multiplier. Gives what was added.
    pub(crate) fn award(&mut self, points: u32) -> u32 {
        self.score += u64::from(points * (1 + self.boost));
        points * (1 + self.boost)
    }

    pub(crate) fn next_serial(&mut self) -> Serial {
        self.last_serial += 1;
        Serial::new(self.last_serial)
    }

    pub(crate) fn toughened(&self, hp: u32) -> u32 {
        (u64::from(hp) * (100 + u64::from(self.toughness)) / 100).min(u64::from(u32::MAX)) as u32
    }

    pub(crate) fn is_open(&self, tick: u32) -> bool {
        tick < self.closes_at
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome != Outcome::Running
    }
}

pub(super) fn plugin(app: &mut App) {
    app.save_resource::<Clock>().save_resource::<Run>();
}

/// Starts a run, in place of any that is in progress.
///
/// # Errors
/// A message for the user, if the options name something that the content lacks.
pub fn start_run(world: &mut World, options: &RunOptions) -> Result<(), String> {
    let setup = Setup::new(world.resource::<Library>().0.clone(), options)?;
    begin(world, setup);
    Ok(())
}

pub(crate) fn begin(world: &mut World, setup: Setup) {
    clear(world);
    let (mode, content) = (setup.mode(), &setup.content);
    let mut periods = mode.periods;
    setup.options.periods.iter().for_each(|(module, period)| periods[*module as usize] = *period);
    world.insert_resource(Clock { tick: 0, periods });
    world.insert_resource(Run {
        closes_at: u32::MAX,
        invulnerable: setup.options.invulnerable,
        rank: setup.rank,
        score: setup.options.start.as_ref().map_or(0, |start| start.score),
        spawned: vec![0; content.planes.items.len()],
        killed: vec![0; content.planes.items.len()],
        fired: vec![0; content.shots.items.len()],
        ..Run::default()
    });
    world.insert_resource(Backdrop { scenery: mode.scenery.clone(), music: mode.music.clone(), ..Backdrop::default() });
    *Generator::of(world) = Generator::seed_from_u64(setup.options.seed);
    let first = setup.stages.get(setup.options.start.as_ref().map_or(0, |start| start.stage));
    let (seats, power) = (setup.ships.len(), first.map_or(0, |stage| content.stages[*stage].power));
    world.insert_resource(setup);
    (0..seats).for_each(|seat| spawn_player(world, seat, power));
    world.run_schedule(Begin);
    world.flush();
    world.run_schedule(Rendering);
}
