//! Stages, alone, in a row or cut up for Endless, and the Break and the chain that they are played with.

mod boss;
mod chain;
mod endless;
mod interlude;
mod the_break;
mod timeline;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use chain::Ledger;
pub(crate) use endless::daily_seed;
pub(crate) use interlude::{Rest, Tally};

use crate::content::{Id, Stage};
use crate::engine::clock::{Begin, Collision, GameRules, Movement, Step};
use crate::engine::run::{Run, Setup, Start};
use crate::engine::snapshot::SavedState;

/// How far the stages have got.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The place of the present stage among the run's.
    pub stage: usize,
    /// The next entry of its timeline.
    pub beat: usize,
    /// The tick at which the last entry is over, at the latest.
    until: u32,
    /// Whether it is over sooner once no enemy is left.
    clearing: bool,
    pending: Vec<timeline::Entrant>,
    fight: Option<boss::Fight>,
    /// Between stages: what is shown, and since which tick.
    pub rest: Option<(Rest, u32)>,
    pub section: Option<endless::Section>,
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

pub(super) fn plugin(app: &mut App) {
    let staged = |setup: Res<Setup>| !setup.stages.is_empty();
    let running = |run: Res<Run>| !run.is_over();
    app.save_resource::<Progress>().save_resource::<Ledger>().add_systems(Begin, interlude::open_run.run_if(staged));
    let stages =
        (boss::manoeuvre, interlude::fade_scenery, (interlude::pass, timeline::advance).chain().run_if(running));
    let enter = (the_break::heed_controls, stages.chain().run_if(staged)).chain();
    app.add_systems(Movement, enter.after(super::classic::let_enemies_in).in_set(Step::Enter));
    let judge = (the_break::parry, the_break::graze, the_break::spread_rings, boss::end_phases.run_if(staged));
    app.add_systems(Collision, judge.chain().in_set(Step::Judge));
    let late = (the_break::reward_close_kills, chain::keep_chain).chain();
    app.add_systems(Collision, late.after(Step::Aftermath).before(GameRules));
}
