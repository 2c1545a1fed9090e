//! Stages: timelines of waves and bosses.

mod boss;
mod timeline;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::engine::clock::{Begin, Collision, Movement, Step};
use crate::engine::run::Setup;
use crate::engine::snapshot::SavedState;

/// How far the stage has got.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The next entry of the timeline.
    pub beat: usize,
    /// The tick at which the last entry is over, at the latest.
    until: u32,
    /// Whether it is over sooner once no enemy is left.
    clearing: bool,
    /// Planes yet to enter: their tick, their wave's entry, and their number in its formation.
    pending: Vec<(u32, usize, usize)>,
    fight: Option<boss::Fight>,
    /// The entry and the tick of each bookmark passed.
    pub bookmarks: Vec<(usize, u32)>,
    /// Whether a boss ran out of time and left alive.
    pub escaped: bool,
}

pub(super) fn plugin(app: &mut App) {
    let staged = |setup: Res<Setup>| setup.stage.is_some();
    app.save_resource::<Progress>().add_systems(Begin, timeline::set_the_scene);
    let enter = (boss::manoeuvre, timeline::advance).chain().after(super::classic::let_enemies_in);
    app.add_systems(Movement, enter.in_set(Step::Enter).run_if(staged));
    app.add_systems(Collision, boss::end_phases.in_set(Step::Judge).run_if(staged));
}
