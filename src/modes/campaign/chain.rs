//! The chain: kills in a row raise the multiplier, and a hit or a lull ends it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::engine::clock::{Clock, Module};
use crate::engine::objects::{Life, Place, Plane, Side};
use crate::engine::run::{Run, Setup};

/// The chain, and the counts that a stage's tally is made of.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Ledger {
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
    (mut run, mut ledger): (ResMut<Run>, ResMut<Ledger>),
    planes: Query<(&Plane, &Place, &Life)>,
) {
    let Some(rule) = &setup.mode().chain else { return };
    let (mut fed, mut hurt, mut targets) = (std::mem::take(&mut ledger.fed), false, false);
    for (plane, place, life) in &planes {
        let wounded = plane.wound.is_some_and(|wound| wound.tick == clock.tick);
        if plane.side == Side::Enemy {
            ledger.chain += u32::from(plane.killed_at == Some(clock.tick));
            fed |= wounded;
            targets |= !life.is_dead() && !plane.is_safe(clock.tick) && setup.field().contains(place.at);
        } else {
            hurt |= wounded;
        }
    }
    // An empty sky is not the player's fault, so the chain waits.
    let passed = u32::from(targets) * clock.period(Module::Collision);
    ledger.left = if fed { rule.time } else { ledger.left.saturating_sub(passed) };
    ledger.best_chain = ledger.best_chain.max(ledger.chain);
    if hurt || ledger.left == 0 {
        (ledger.chain, ledger.left) = (0, 0);
    }
    run.boost = (ledger.chain / rule.step).min(rule.most - 1);
}
