//! What passes between the game and the device that it runs on.

use std::path::PathBuf;

use bevy::prelude::*;

/// Where the player's files are.
#[derive(Clone, Default)]
pub(crate) struct DataFolders {
    /// For saves. With none, nothing is read or kept.
    pub private: Option<PathBuf>,
    /// For what players pass around, where other apps can't reach the first: mods, replays and the crash log.
    pub shared: Option<PathBuf>,
}

/// What the game asks of the device in this frame.
#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct DeviceRequests {
    pub keep_awake: bool,
    pub vibrate: bool,
    /// A drag from a side edge steers, and isn't the system's Back.
    pub capture_edge_swipes: bool,
    /// The most frames a second that are worth drawing, where that is under the display's rate.
    pub frame_rate: Option<u32>,
}

/// The real pixels at the window's sides that a cut-out or the system's bars cover. Present where a system tells.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Insets {
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

impl Insets {
    pub const NONE: Self = Self { top_left: Vec2::ZERO, bottom_right: Vec2::ZERO };
}
