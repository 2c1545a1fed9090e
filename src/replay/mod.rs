//! A run as its content, seed and controls, with checksums to show that it plays the same.

mod clip;
mod controls;
mod format;
mod link;
mod recording;
mod releases;
mod summary;
mod track;

pub(crate) use clip::{MAX_CLIP_TICKS, make_clip};
pub(crate) use format::{MAX_TICKS, PackedFiles, Unreadable, read_file};
pub(crate) use link::{Link, link_to_replay, link_to_run};
pub(crate) use recording::{Header, Replay, fly};
pub(crate) use summary::{Summary, Verdict};
pub(crate) use track::ControlTrack;
