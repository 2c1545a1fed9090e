//! Keeps a snapshot from shortly before the last hit, so that the coach needn't play the whole run again.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_patterns::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use crate::engine::clock::Clock;
use crate::engine::objects::{Life, Plane, Player, Serial};
use crate::engine::run::Run;
use crate::engine::snapshot::{Snapshot, snapshot};

const SPACING: u32 = 3 * TICKS_PER_SECOND;
/// Few shots are older than this when they hit.
const REACH_BACK: u32 = 8 * TICKS_PER_SECOND;
const KEPT: usize = (REACH_BACK / SPACING) as usize + 2;
/// With more living objects than this, a snapshot would hold up its frame, and the older ones have to do.
const MAX_OBJECTS: usize = 5000;

/// A hit on a player.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Case {
    pub tick: u32,
    pub seat: usize,
    /// The shot or the plane.
    pub(super) by: Serial,
    /// With none, the run is played from its start.
    pub(super) before: Option<Arc<Snapshot>>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct History {
    recent: VecDeque<Arc<Snapshot>>,
    pub last: Option<Case>,
}

fn count_living(world: &mut World) -> usize {
    world.query::<&Life>().contiguous_iter(world).expect("objects are stored in tables").map(Life::count_living).sum()
}

impl History {
    pub fn latest(&self) -> Option<&Snapshot> {
        self.recent.back().map(|snapshot| &**snapshot)
    }

    /// What is needed of it to follow the run again from its oldest snapshot, which is the latest of the result.
    pub fn at_its_oldest(&self) -> Self {
        let Some(oldest) = self.recent.front() else { return Self::default() };
        let (last, is_earlier) = (self.last.as_ref(), |last: &&Case| last.tick <= oldest.tick);
        // A later hit will be met again, and then needs the snapshot before it.
        let before = last.filter(|last| !is_earlier(last)).and_then(|last| last.before.clone());
        let recent = before.filter(|before| before.tick < oldest.tick).into_iter().chain([oldest.clone()]).collect();
        Self { recent, last: last.filter(is_earlier).cloned() }
    }

    /// Call it after each tick, with the hits that the run had before it. Says whether a player was hit in that tick.
    pub fn follow(&mut self, world: &mut World, hits_before: u32) -> bool {
        let (tick, hits) = (world.resource::<Clock>().tick, world.resource::<Run>().hits_taken);
        // The run may have been wound back.
        self.recent.retain(|snapshot| snapshot.tick < tick);
        self.last.take_if(|last| last.tick >= tick);
        if tick.is_multiple_of(SPACING) && count_living(world) <= MAX_OBJECTS {
            self.recent.push_back(Arc::new(snapshot(world)));
            self.recent.drain(..self.recent.len().saturating_sub(KEPT));
        }
        if hits == hits_before {
            return false;
        }
        let mut players = world.query::<(&Player, &Plane)>();
        let hit = players.iter(world).filter_map(|(player, plane)| Some((player.seat, plane.last_hit?)));
        let Some((seat, hit)) = hit.filter(|(_, hit)| hit.tick == tick).min_by_key(|(seat, _)| *seat) else {
            return false;
        };
        let before = self.recent.iter().rfind(|snapshot| snapshot.tick + REACH_BACK <= tick).cloned();
        self.last = Some(Case { tick, seat, by: hit.by, before });
        true
    }
}
