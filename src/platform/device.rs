//! What passes between the game and the device that it runs on.

use std::path::PathBuf;
use std::time::Duration;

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

/// Whether the window is worth drawing.
#[derive(Resource, Default)]
pub(crate) struct WindowState {
    pub is_minimised: bool,
    /// Wholly behind other windows.
    pub is_covered: bool,
    /// It has no GPU, so each frame takes much of the processor.
    pub is_drawn_in_software: bool,
    /// The time since its last event.
    pub untouched: Duration,
    /// The time for which it has also shown nothing new.
    pub still_for: Duration,
    /// This frame needn't be drawn: it is as the last, or can't be seen.
    pub is_resting: bool,
}

impl WindowState {
    pub fn is_hidden(&self) -> bool {
        self.is_minimised || self.is_covered
    }
}

/// What the system brings to the game.
#[derive(Message, Clone)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page brings some of them"))]
pub(crate) enum DeviceEvent {
    /// A link's query and fragment, with whatever comes before them.
    Link(String),
    /// A file that was dropped, picked or fetched, or why it can't be read. One that a link names comes with the
    /// tick to show, and may only be a replay.
    File { name: String, bytes: Result<Vec<u8>, cloudbreak_content::Cause>, tick: Option<u32> },
    /// The zip that a link names, and the rest of that link.
    LinkedMod { url: String, bytes: std::sync::Arc<[u8]>, link: String },
    /// The page was loaded again in the middle of a run.
    Continue,
    /// What was typed on the system's own keyboard, unless the player cancelled.
    Typed(Option<String>),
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
