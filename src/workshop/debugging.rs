//! Whether the debug overlay and the timeline are shown.

use bevy::prelude::*;

use crate::director::{Director, Purpose};
use crate::engine::setup::Setup;
use crate::ui::UiInput;

/// Whether the debug overlay is on.
#[derive(Resource, Default)]
pub(crate) struct Debugging(pub bool);

/// Whether a menu lies over the run. The debug overlay makes way for it.
#[derive(Resource, Default)]
pub(crate) struct MenuIsOpen(pub bool);

impl Debugging {
    /// Whether the developer's timeline is up. A game of chance, as Classic is, has none.
    pub fn shows_timeline(&self, director: &Director, setup: &Setup) -> bool {
        let composed = setup.mode().stages || setup.mode().course.is_some();
        self.0 && composed && matches!(director.purpose, Purpose::Play | Purpose::Practice)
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
