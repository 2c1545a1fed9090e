//! Lets `check` hurry through a stage.

use bevy::prelude::*;

use super::Progress;
use crate::engine::clock::Clock;
use crate::engine::objects::{Mount, Plane};

impl Progress {
    pub fn position(&self) -> Position {
        let fighting = self.fight.as_ref().filter(|fight| fight.transit.is_none());
        Position { next_entry: self.next_entry, phase: fighting.map(|fight| fight.phase) }
    }
}

/// What a stage is waiting for.
#[derive(Default, PartialEq)]
pub(crate) struct Position {
    next_entry: usize,
    phase: Option<usize>,
}

/// Ends the timeline's wait, or wins the boss's phase.
pub(crate) fn skip_ahead(world: &mut World) {
    let (tick, mut progress) = (world.resource::<Clock>().tick, world.resource_mut::<Progress>());
    progress.until = progress.until.min(tick);
    progress.pending.iter_mut().for_each(|waiting| waiting.tick = tick);
    if progress.position().phase.is_some() {
        let mut planes = world.query_filtered::<&mut Plane, Without<Mount>>();
        planes.iter_mut(world).filter(|plane| plane.boss).for_each(|mut plane| plane.hp = 0);
    }
}
