//! What the director knows of the run in progress.

use bevy::prelude::*;

use super::keyframes::Keyframes;
use crate::autopilot::Autopilot;
pub(crate) use crate::autopilot::Pilot;
use crate::autopilot::coach::History;
use crate::engine::setup::Setup;
use crate::engine::snapshot::Snapshot;
use crate::replay::Replay;
use crate::save::Helps;

/// What a run is for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum RunPurpose {
    /// It plays behind the menus, and is not kept.
    #[default]
    Demo,
    Play,
    /// It was taken over from a replay, or started part of the way in. It is kept, but is never suspended and sets no
    /// record.
    Practice,
    Watch,
    /// One moment, flown again and again. Nothing of it is kept.
    Rehearsal,
}

#[derive(Resource, Default)]
pub(crate) struct Director {
    pub purpose: RunPurpose,
    pub pilot: Pilot,
    /// After a seek back it extends past the current tick, and is played back until the player steers.
    pub recording: Replay,
    /// The ticks in which the player was hit.
    pub hits: Vec<u32>,
    /// Paused by the timeline, not by a menu.
    pub timeline_paused: bool,
    /// At the second tick, the run goes back to the first.
    pub looping: Option<(u32, u32)>,
    /// Whether to keep the snapshots that make seeking quick.
    pub seekable: bool,
    /// The best score of its table when the run began: of all, and of the clean runs.
    pub(super) bests: [Option<u64>; 2],
    /// The player's medals when it began.
    pub medals_before: u32,
    /// The game's speed in percent, where practice or a drill lowers it.
    pub speed: Option<u32>,
    /// The replay that it is a race against.
    pub rival: Option<Replay>,
    pub history: History,
    /// Each of the player's hits, with the id of the text that names its place.
    pub(super) hit_places: Vec<(u32, String)>,
    /// The tick that a seek has yet to reach, where that takes several frames.
    pub seeking_to: Option<u32>,
    /// Set while a suspended run is played up to its last tick. It isn't saved until then.
    pub is_resuming: bool,
    /// The tick of the snapshot that is kept for Continue, or 0.
    pub(super) resume_point: u32,
    /// The tick of the snapshot that Continue started from, if it did.
    pub resumed_from: Option<u32>,
    pub(super) autopilot: Autopilot,
    pub(super) keyframes: Keyframes,
    /// Whether the recording, as it stands, has been saved as a finished run.
    pub(super) is_saved: bool,
    /// The tick at which the player took control of a replay.
    pub taken_over: Option<u32>,
    /// Set while a run is put aside, for its replay or the coach.
    pub reviewed: Option<Box<Reviewed>>,
}

impl Director {
    /// The run will set no record. A replay that is being watched stays as it was recorded.
    pub fn unrank(&mut self) {
        if self.purpose != RunPurpose::Watch {
            (self.recording.header.ranked, self.recording.header.logged) = (false, false);
        }
    }

    /// The score to beat. A clean run is measured only against clean ones.
    pub fn best(&self) -> Option<u64> {
        self.bests[usize::from(Helps::of(&self.recording.header).is_clean())]
    }
}

/// A run that is put aside, as it stood.
pub(crate) struct Reviewed {
    pub(super) director: Director,
    pub(super) setup: Setup,
    pub(super) state: Snapshot,
}
