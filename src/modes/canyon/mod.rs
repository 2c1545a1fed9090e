//! Canyon: a one-button side-scroller through an endless map.

mod chunks;
mod flight;
mod gates;
mod physics;
mod search;

use bevy::prelude::*;

use crate::engine::clock::{Begin, Movement, Step};
use crate::engine::saved_state::SavedState;
use crate::engine::setup::Setup;

pub(crate) use gates::{Canyon, Gate};
pub(crate) use physics::{CanyonFlight, CoursePhysics};
pub(crate) use search::find_taps;

pub(super) fn plugin(app: &mut App) {
    let has_course = |setup: Res<Setup>| setup.mode().course.is_some();
    app.save_resource::<Canyon>().save_component::<chunks::MapSegment>().save_component::<chunks::Swing>();
    let rebuild = || chunks::rebuild_chunks.pipe(chunks::spawn_riders);
    let begin = (flight::start_flight, gates::generate_gates, chunks::spawn_chunks, rebuild(), chunks::scroll);
    app.add_systems(Begin, begin.chain().run_if(has_course));
    let rebuild = rebuild().run_if(chunks::one_has_scrolled_out);
    let enter = (flight::fly, gates::generate_gates, rebuild, chunks::scroll)
        .chain()
        .before(super::classic::spawn_random_enemies);
    app.add_systems(Movement, enter.in_set(Step::Enter).run_if(has_course));
}
