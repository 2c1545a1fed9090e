//! What a run is started with.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Content, Difficulty, Id, Key, Kind, Mission, Mode, PlaneKind, Stage, Steering, Twist};
use cloudbreak_patterns::{MAX_SHOTS, max_shots};
use cloudbreak_source::RulesVersion;
use serde::{Deserialize, Serialize};

use super::clock::Module;
use super::space::Bounds;

/// What to play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunOptions {
    pub(crate) mode: String,
    pub(crate) seed: u64,
    pub(crate) stage: Option<String>,
    /// It sets the stage, the ship, the difficulty and the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mission: Option<String>,
    pub(crate) ship: Option<String>,
    /// Set for a two-player run.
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
    /// The stage's index among the run's stages.
    pub stage: usize,
    /// The index of the timeline entry and, if that is a boss, of its phase.
    pub beat: usize,
    pub phase: usize,
    pub score: u64,
    pub continues: u32,
    /// For practice: the level of power, the game's speed in percent, and whether the run ends with this phase.
    pub power: Option<u32>,
    pub speed: Option<u32>,
    pub is_one_phase: bool,
}

impl RunOptions {
    /// A run of the mode with this id, with the mode's own ship, stage and difficulty.
    pub fn new(mode: &str, seed: u64) -> Self {
        Self { mode: mode.into(), seed, ..Self::default() }
    }

    pub(crate) fn of_mission(mission: &str) -> Self {
        Self { mission: Some(mission.into()), ..Self::default() }
    }

    /// Runs that have the same slot take one another's place as the run to continue.
    pub(crate) fn slot(&self) -> &str {
        if self.mission.is_some() { "missions/" } else { &self.mode }
    }

    /// With all that a mission sets.
    fn for_mission(&self, id: Id<Mission>, content: &Content) -> Result<Self, String> {
        let (mission, given) = (&content.missions[id], Some(&*self.mode).filter(|mode| !mode.is_empty()));
        let mode = mission.mode.map(|mode| &**content.modes.name(mode)).or(given);
        let mode =
            mode.or(content.campaign_mode().map(|mode| &**mode)).ok_or("no mode has stages, as a mission needs")?;
        Ok(Self {
            mission: Some(content.missions.name(id).to_string()),
            stage: Some(content.stages.name(mission.stage).to_string()),
            invulnerable: self.invulnerable,
            periods: self.periods.clone(),
            ..Self::new(mode, mission.seed.into())
        })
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
    mission: Option<Id<Mission>>,
    /// By seat.
    pub ships: Vec<Id<PlaneKind>>,
    /// The stage that was asked for, or else the whole campaign. A mode without stages has none.
    pub stages: Vec<Id<Stage>>,
    pub difficulty: Option<Id<Difficulty>>,
    pub rank: f64,
    pub rules: RulesVersion,
    /// Only benchmarks raise it.
    pub max_shots: usize,
}

impl Setup {
    pub fn new(content: Arc<Content>, options: &RunOptions) -> Result<Self, String> {
        let mission = options.mission.as_ref().map(|id| content.missions.find(id)).transpose()?;
        let options = &mission.map_or_else(|| Ok(options.clone()), |id| options.for_mission(id, &content))?;
        let mode = content.modes.find(&options.mode)?;
        let rules = &content.modes[mode];
        let twist = mission.map(|id| &content.missions[id].rules).or(rules.twist_of(options.seed));
        if options.stage.is_some() && !rules.stages {
            return Err(format!("the mode `{}` has no stages", options.mode));
        }
        if options.second_ship.is_some() && rules.steering != Steering::Relative {
            return Err(format!("the mode `{}` is for one player", options.mode));
        }
        if options.periods.values().any(|period| !(1..=MAX_PERIOD).contains(period)) {
            return Err(format!("a period is from 1 to {MAX_PERIOD} ticks"));
        }
        let usual_ship = twist.and_then(|twist| twist.ship).unwrap_or(rules.ship);
        let ship = options.ship.as_ref().map_or(Ok(usual_ship), |id| content.planes.find(id))?;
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
        let difficulty = options.difficulty.as_ref().map(|id| content.difficulties.find(id)).transpose()?;
        let difficulty = difficulty.or(twist.and_then(|twist| twist.difficulty)).or(rules.difficulty);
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
            mission,
            ships: [ship].into_iter().chain(second).collect(),
            stages,
            difficulty,
            rank,
            rules: RulesVersion::LATEST,
            max_shots: MAX_SHOTS,
        })
    }

    /// The same run, under the rules that a recording of it was made with.
    pub fn under(self, rules: RulesVersion) -> Self {
        Self { rules, max_shots: max_shots(rules), ..self }
    }

    /// The first player's plane.
    pub fn ship(&self) -> &PlaneKind {
        &self.content.planes[self.ships[0]]
    }

    pub fn mode(&self) -> &Mode {
        &self.content.modes[self.mode]
    }

    pub fn mission(&self) -> Option<&Mission> {
        self.mission.map(|id| &self.content.missions[id])
    }

    /// What its mission or its day changes of the mode's rules.
    pub fn twist(&self) -> Option<&Twist> {
        self.mission().map(|mission| &mission.rules).or_else(|| self.mode().twist_of(self.options.seed))
    }

    /// The hit points that a seat starts with.
    pub fn full_hp(&self, seat: usize) -> u32 {
        self.twist().and_then(|twist| twist.hp).unwrap_or(self.content.planes[self.ships[seat]].hp)
    }

    /// Whether it plays stages as they are written: not cut up for Endless, nor as a mission.
    pub fn is_campaign(&self) -> bool {
        self.mode().stages && self.mode().endless.is_none() && self.mission.is_none()
    }

    /// Whether it ends with the phase that it starts at.
    pub fn is_one_phase(&self) -> bool {
        self.options.start.as_ref().is_some_and(|start| start.is_one_phase)
    }

    pub fn field(&self) -> Bounds {
        Bounds::around(Vec2::ZERO, self.mode().field)
    }

    /// A shot outside these bounds is removed.
    pub fn shot_limits(&self) -> Bounds {
        self.field().grown(self.mode().shot_margin)
    }

    /// How near a shot must pass a player to be grazed.
    pub fn graze(&self) -> f32 {
        self.mode().the_break.as_ref().map_or(0.0, |rule| rule.graze)
    }

    /// Whether something that takes this many hit points passes through a plane.
    pub fn is_harmless(&self, damage: u32) -> bool {
        damage == 0 && !self.rules.hits_with_no_damage()
    }

    /// Whether planes of this kind are only scenery, which nothing aims at or counts.
    pub fn is_scenery(&self, kind: Id<PlaneKind>) -> bool {
        self.content.planes[kind].intangible && !self.rules.counts_intangible_planes()
    }

    /// Where a player's centre may be.
    pub fn player_bounds(&self, size: Vec2) -> Bounds {
        Bounds::around(Vec2::ZERO, (self.mode().field - size).max(Vec2::ZERO))
    }

    /// The name and text of every file that this run can depend on.
    pub fn files(&self) -> BTreeMap<String, String> {
        self.content.gameplay_files(self.roots())
    }

    /// The files that it is started from.
    pub fn roots(&self) -> Vec<Key> {
        let RunOptions { mode, mission, ship, second_ship, difficulty, .. } = self.options.clone();
        let named = [
            (Kind::Mode, Some(mode)),
            (Kind::Plane, ship),
            (Kind::Plane, second_ship),
            (Kind::Difficulty, difficulty),
            (Kind::Mission, mission),
        ];
        let stages = self.stages.iter().map(|stage| (Kind::Stage, self.content.stages.name(*stage).to_string()));
        named.into_iter().filter_map(|(kind, id)| Some((kind, id?))).chain(stages).collect()
    }
}

/// How many can play at once.
pub(crate) const SEATS: usize = 2;

/// The content that new runs start with, and that all art, sound and text come from.
#[derive(Resource, Clone, Deref)]
pub(crate) struct LoadedContent(pub Arc<Content>);
