//! How far a run has got through its stages.

use std::collections::BTreeMap;
use std::ops::Range;

use bevy::prelude::*;
use cloudbreak_content::{BossKind, Id, Stage};
use serde::{Deserialize, Serialize};

use crate::engine::setup::{Setup, Start};

/// How far the stages have got.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The index of the current stage among the run's stages.
    pub stage: usize,
    /// The index of the next entry of its timeline.
    pub next_entry: usize,
    /// The tick until which the timeline waits.
    pub(super) until: u32,
    /// Whether the wait ends early once no enemy is left.
    pub(super) clearing: bool,
    pub(super) pending: Vec<PendingPlane>,
    pub(super) fight: Option<BossFight>,
    /// Between stages: what is shown, and since which tick.
    pub interlude: Option<(InterludePage, u32)>,
    pub section: Option<Section>,
    /// The entry and the tick of each bookmark passed in this stage.
    pub bookmarks: Vec<(usize, u32)>,
    /// Where a continue would start.
    pub checkpoint: Start,
    /// The stages begun, each with the number of phases seen of each of its bosses.
    pub reached: BTreeMap<String, BTreeMap<String, usize>>,
    pub cleared: Vec<String>,
    /// Whether a boss ran out of time and left alive.
    pub escaped: bool,
}

impl Progress {
    pub fn stage_id(&self, setup: &Setup) -> Option<Id<Stage>> {
        setup.stages.get(self.stage).copied()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct BossFight {
    pub(super) kind: Id<BossKind>,
    /// Past the last phase, the boss is leaving.
    pub(super) phase: usize,
    pub(super) since: u32,
    /// While it flies into position or leaves: where from, and for how many ticks.
    pub(super) transit: Option<(Vec2, u32)>,
}

/// A plane that is yet to enter.
#[derive(Serialize, Deserialize)]
pub(super) struct PendingPlane {
    pub(super) tick: u32,
    /// Its wave's stage and entry, and its number in the formation.
    pub(super) place: [usize; 3],
    pub(super) mirrored: bool,
}

/// The part of a stage's timeline that Endless is playing.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Section {
    /// How many came before it.
    pub number: u32,
    pub(super) entries: Range<usize>,
    pub(super) mirrored: bool,
    /// The stage whose scenery, ground targets and boss this round uses.
    pub(super) theme_stage: usize,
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
