//! How far a run has got through its stages.

use std::collections::BTreeMap;
use std::ops::Range;

use bevy::prelude::*;
use cloudbreak_content::{Beat, BossKind, Id, Name, Stage, TimelineEntry};
use serde::{Deserialize, Serialize};

use super::track::Track;
use crate::engine::objects::NewPlane;
use crate::engine::setup::{Setup, Start};

/// The stages begun, each with the number of phases seen of each of its bosses.
type Reached = BTreeMap<String, BTreeMap<String, usize>>;

/// How far the stages have got.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The index of the current stage among the run's stages.
    pub stage: usize,
    /// The tick at which that stage began.
    pub(super) began: u32,
    /// The place in its own timeline, and in those beside it.
    pub(super) main: Track,
    pub(super) beside: Vec<Track>,
    pub(super) last_track_id: u32,
    /// The planes that are yet to enter, each with its tick.
    pub(super) pending: Vec<(u32, NewPlane)>,
    pub(super) fight: Option<BossFight>,
    /// Between stages: what is shown, and since which tick.
    pub interlude: Option<(InterludePage, u32)>,
    pub section: Option<Section>,
    /// The entry and the tick of each bookmark passed in this stage.
    pub bookmarks: Vec<(usize, u32)>,
    /// Where a continue would start.
    pub checkpoint: Start,
    pub reached: Reached,
    pub cleared: Vec<String>,
    /// How each of those was flown.
    pub flights: Vec<StageFlight>,
    /// The named attacks that have begun.
    pub attacks: Vec<AttackTry>,
    /// The indexes of the stages whose secret was found.
    pub secrets: Vec<usize>,
    /// Whether a boss ran out of time and left alive.
    pub escaped: bool,
}

impl Progress {
    /// The index of the next beat of the stage's own timeline.
    pub fn next_beat(&self) -> usize {
        self.main.next
    }

    /// The boss and the phase that is fought, or that the boss is flying to.
    pub fn boss_phase(&self) -> Option<(Id<BossKind>, usize)> {
        self.fight.as_ref().map(|fight| (fight.kind, fight.phase))
    }

    /// The indexes of the stages that are in play or can come soon. It may reach past the last.
    pub fn coming_stages(&self, setup: &Setup) -> Range<usize> {
        if setup.mode().endless.is_some() {
            return 0..setup.stages.len();
        }
        // The next stage is near once the last boss has entered.
        let is_boss_ahead = self.stage_id(setup).is_some_and(|stage| {
            let mut ahead = setup.content.stages[stage].timeline.beats.iter().skip(self.next_beat());
            ahead.any(|beat| matches!(beat, Beat::Entry(TimelineEntry::Boss(_))))
        });
        self.stage..self.stage + if is_boss_ahead { 1 } else { 2 }
    }

    pub fn stage_id(&self, setup: &Setup) -> Option<Id<Stage>> {
        setup.stages.get(self.stage).copied()
    }

    /// The id of the text that names the attack or the section in play.
    pub fn place_text(&self, setup: &Setup) -> Option<String> {
        let (content, stage) = (&setup.content, self.stage_id(setup)?);
        let phase = self.boss_phase().and_then(|(boss, phase)| content.bosses[boss].phases.get(phase));
        let passed = content.stages[stage].timeline.bookmarks().take_while(|(beat, _)| *beat < self.next_beat());
        let section = passed.last().map(|(_, bookmark)| section_text(content.stages.name(stage), bookmark));
        phase.and_then(|phase| phase.name.as_deref()).map(String::from).or(section)
    }
}

/// Notes how many phases of a boss have been seen in a stage. Only the first time allocates.
pub(super) fn note_phases(reached: &mut Reached, stage: &str, boss: &str, phases: usize) {
    match reached.get_mut(stage).and_then(|bosses| bosses.get_mut(boss)) {
        Some(seen) => *seen = phases,
        None => _ = reached.entry(stage.into()).or_default().insert(boss.into(), phases),
    }
}

pub(crate) fn section_text(stage: &str, bookmark: &str) -> String {
    format!("section-{stage}-{bookmark}")
}

/// What a stage's medals ask for. Each is perfect at 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct StageFlight {
    /// Its index among the run's stages.
    pub stage: usize,
    pub missed: u32,
    pub hits: u32,
    /// Named attacks that weren't won cleanly.
    pub attacks_lost: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct AttackTry {
    pub name: Name,
    pub stage: usize,
    pub began: u32,
    pub(super) score_before: u64,
    /// What was scored in it, once it is won.
    pub score: Option<u64>,
    pub is_clean: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct BossFight {
    pub(super) kind: Id<BossKind>,
    /// Past the last phase, the boss is leaving.
    pub(super) phase: usize,
    pub(super) since: u32,
    /// While it flies into position or leaves: where from, and for how many ticks.
    pub(super) transit: Option<(Vec2, u32)>,
    /// Whether it has this phase's body and parts yet.
    pub(super) is_fitted: bool,
    /// The run's hits and Breaks together, when the phase began.
    pub(super) lapses_before: u32,
    /// The scenery and the tune that a phase's own have replaced.
    pub(super) replaced: [Option<Option<Name>>; 2],
}

/// The part of a stage's timeline that Endless is playing.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Section {
    /// How many came before it.
    pub number: u32,
    pub(super) entries: Range<usize>,
    /// The stage whose scenery, ground targets and boss this round uses.
    pub(super) theme_stage: usize,
    /// The run ends with it.
    pub(super) is_finale: bool,
    /// Where there is a finale: the stage and the first entry of each section so far.
    pub(super) played: Vec<(usize, usize)>,
}

/// What is shown while no stage is being played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum InterludePage {
    Tally(Tally),
    /// Of the stage to come.
    Story,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// The percentage of enemies shot down.
    pub kills: u32,
    pub best_chain: u32,
    pub grazes: u32,
    pub broken: u32,
    pub hits: u32,
    pub bonus: u64,
}
