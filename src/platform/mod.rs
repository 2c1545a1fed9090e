//! All that the game asks of the system: storage, time, seeds, background jobs, sound output, sharing and insets.
//!
//! Each operating system has one file, which exports the same items. Shared code is in the other files.
#![expect(clippy::disallowed_methods, reason = "this is where files, threads and clocks are used")]

#[cfg(not(target_os = "android"))]
mod desktop;
mod device;
mod folder_watch;
mod jobs;
mod process;
mod sound_output;
pub(crate) mod storage;
#[cfg(test)]
pub(crate) mod storage_faults;
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "android", target_os = "linux", target_os = "macos", windows)), path = "other.rs")]
mod system;
pub(crate) mod time;

pub(crate) use device::{DataFolders, DeviceRequests, Insets};
pub(crate) use folder_watch::watch_folders;
pub(crate) use jobs::{Job, JobQueue, run_jobs_in_slices};
pub(crate) use process::{fresh_seed, relaunch};
pub(crate) use sound_output::SoundOutput;
pub(crate) use system::*;
