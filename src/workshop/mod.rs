//! The content developer's tools: hot reload, the fault panel, the debug overlay, the timeline and pictures.

mod faults;
mod overlay;
pub(crate) mod pattern_view;
pub(crate) mod pictures;
mod reload;
pub(crate) mod timeline;

use bevy::prelude::*;

pub(crate) use faults::Faults;
pub(crate) use reload::Watcher;

use crate::director::{Director, Purpose};
use crate::engine::pace::Frame;
use crate::engine::run::Setup;
use crate::ui::{UiInput, gather_input};

/// Whether the debug overlay is on.
#[derive(Resource, Default)]
pub(crate) struct Debugging(pub bool);

/// Whether a menu lies over the run. The debug overlay makes way for it.
#[derive(Resource, Default)]
pub(crate) struct Covered(pub bool);

impl Debugging {
    /// Whether the developer's timeline is up. A game of chance, as Classic is, has none.
    pub fn shows_timeline(&self, director: &Director, setup: &Setup) -> bool {
        let composed = setup.mode().stages || setup.mode().course.is_some();
        self.0 && composed && matches!(director.purpose, Purpose::Play | Purpose::Practice)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Debugging>().init_resource::<Covered>().init_resource::<Faults>();
    app.add_systems(
        Update,
        (reload::swap_content.before(gather_input), toggle_debugging.after(gather_input)).in_set(Frame::Commands),
    );
    let over_a_run = (
        (overlay::paint_boxes, overlay::paint_counts).chain().run_if(|covered: Res<Covered>| !covered.0),
        timeline::for_developers,
    )
        .chain();
    app.add_systems(
        Update,
        (over_a_run.run_if(resource_exists::<Setup>), faults::paint).chain().in_set(Frame::PaintOverlays),
    );
}

fn toggle_debugging(mut input: ResMut<UiInput>, mut debugging: ResMut<Debugging>, mut director: ResMut<Director>) {
    debugging.0 ^= input.key(KeyCode::F3);
    director.seekable = debugging.0;
}
