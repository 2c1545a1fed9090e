//! Whether the debug overlay and the timeline are shown.

use bevy::prelude::*;

use crate::director::{Director, RunPurpose};
use crate::engine::setup::Setup;
use crate::ui::UiInput;

/// Whether the debug overlay is on.
#[derive(Resource, Default)]
pub(crate) struct Debugging(pub bool);

/// Whether a menu covers the run. The debug overlay is hidden while it does.
#[derive(Resource, Default)]
pub(crate) struct MenuIsOpen(pub bool);

impl Debugging {
    /// Whether the developer's timeline is shown. A mode with only random spawns, such as Classic, has none.
    pub fn shows_timeline(&self, director: &Director, setup: &Setup) -> bool {
        let is_scripted = setup.mode().stages || setup.mode().course.is_some();
        self.0 && is_scripted && matches!(director.purpose, RunPurpose::Play | RunPurpose::Practice)
    }
}

pub(super) fn toggle_debugging(
    mut input: ResMut<UiInput>,
    mut debugging: ResMut<Debugging>,
    mut director: ResMut<Director>,
) {
    debugging.0 ^= input.key(KeyCode::F3);
    director.seekable = debugging.0;
}
