//! The chain: kills in a row raise the multiplier, and a hit or a lull ends it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::engine::clock::{Clock, Module};
use crate::engine::objects::{Life, Place, Plane, Side};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

/// The chain, and the counts that a stage's tally is made of.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct StageStats {
    pub chain: u32,
    /// Ticks until the chain ends.
    pub left: u32,
    pub(super) best_chain: u32,
    pub(super) grazes: u32,
    pub(super) broken: u32,
    /// Whether something in this step has kept the chain alive.
    pub(super) fed: bool,
    /// The run's enemies spawned, enemies killed and hits taken when the stage began.
    pub(super) before: [u64; 3],
}

pub(super) fn keep_chain(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut stats): (ResMut<Run>, ResMut<StageStats>),
    planes: Query<(&Plane, &Place, &Life)>,
) {
    let Some(rule) = &setup.mode().chain else { return };
    let (mut fed, mut hurt, mut targets) = (std::mem::take(&mut stats.fed), false, false);
    for (plane, place, life) in &planes {
        let wounded = plane.last_hit.is_some_and(|wound| wound.tick == clock.tick);
        if plane.side == Side::Enemy {
            stats.chain += u32::from(plane.killed_at == Some(clock.tick));
            fed |= wounded;
            targets |= !life.is_dead() && !plane.is_safe(clock.tick) && setup.field().contains(place.at);
        } else {
            hurt |= wounded;
        }
    }
    // An empty sky is not the player's fault, so the chain waits.
    let passed = u32::from(targets) * clock.period(Module::Collision);
    stats.left = if fed { rule.time } else { stats.left.saturating_sub(passed) };
    stats.best_chain = stats.best_chain.max(stats.chain);
    if hurt || stats.left == 0 {
        (stats.chain, stats.left) = (0, 0);
    }
    run.extra_multiplier = (stats.chain / rule.step).min(rule.most - 1);
}
