//! Canyon: a one-button side-scroller through an endless map.

mod chunks;
mod flight;
mod gates;
mod search;

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use flight::{Flight, Rules};
pub(crate) use gates::Gate;
pub(crate) use search::find_way;

use crate::engine::clock::{Begin, Movement, Step};
use crate::engine::run::Setup;
use crate::engine::snapshot::SavedState;

/// The state of the course.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Canyon {
    pub flight: Flight,
    /// From the last that was passed to beyond the far chunk.
    pub gates: VecDeque<Gate>,
    /// The column of the last gate that was scored.
    scored: u64,
}

pub(super) fn plugin(app: &mut App) {
    let has_course = |setup: Res<Setup>| setup.mode().course.is_some();
    app.save_resource::<Canyon>().save_component::<chunks::Stretch>().save_component::<chunks::Swing>();
    let begin = (flight::take_off, gates::lay_gates, chunks::spawn_chunks, chunks::remake_chunks, chunks::scroll);
    app.add_systems(Begin, begin.chain().run_if(has_course));
    let remake = chunks::remake_chunks.run_if(chunks::one_has_scrolled_out);
    let enter = (flight::fly, gates::lay_gates, remake, chunks::scroll).chain().before(super::classic::let_enemies_in);
    app.add_systems(Movement, enter.in_set(Step::Enter).run_if(has_course));
}
