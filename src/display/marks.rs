//! What text and panels a frame has, for the test that nothing is clipped.

use bevy::prelude::*;

#[derive(Clone, Debug)]
pub(crate) enum Drawn {
    /// With its size in units, after any shrinking.
    Text {
        text: String,
        size: f32,
    },
    Panel,
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub pixels: Rect,
    pub drawn: Drawn,
    pub opacity: f32,
    /// It lies in a list, part of it out of sight.
    pub is_cut: bool,
}
